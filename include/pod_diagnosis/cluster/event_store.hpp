#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "pod_diagnosis/cluster/kinds.hpp"
#include "pod_diagnosis/cluster/store.hpp"
#include "pod_diagnosis/model/objects.hpp"
#include "pod_diagnosis/text/interned.hpp"

namespace pod_diagnosis {

/// The Events about Pods and other watched objects, a bounded number for each.
class EventStore final : public ObjectStore {
 public:
  static constexpr std::size_t kMaxPerObject = 32;
  static constexpr auto kSharedReasons =
      std::to_array<std::string_view>({"TriggeredScaleUp", "Nominated", "Preempted"});

  std::function<bool(Kind about, std::string_view reason)> keepsReason = [](Kind, std::string_view) { return true; };

  /// May drop the parts of an Event that nothing reads.
  std::function<void(Event&)> trim = [](Event&) {};

  /// Oldest first, in an order that does not depend on how they arrived. Never those of an earlier object of that name.
  std::vector<const Event*> about(std::string_view kind, const Metadata& object) const;

  /// Whether or not their objects still exist. In `ns`, or everywhere for "".
  void forEach(std::string_view ns, const std::function<void(Kind, const std::string& key, const Event&)>& visit) const;

  /// An Event about one replica that bears on the others, and the key of its Pod.
  struct Shared {
    const std::string* podKey;
    const Event* event;
  };
  /// Scale-ups and preemptions of Pods whose keys begin so; of a bounded number of them.
  std::vector<Shared> sharedBy(const std::string& keyPrefix) const;

  /// That a Pod was preempted outlasts it.
  void forget(const std::string& key, const std::string& uid);

  void put(const Json& object) override;
  void remove(const Json& object) override;
  void markStale(std::string_view ns) override;
  void sweep(std::string_view ns) override;
  std::size_t size() const override { return size_; }

 private:
  /// Most Events are never read, and replicas' say the same, so the words are shared until they are asked for.
  class PackedEvent {
   public:
    explicit PackedEvent(const Event& event);

    Event copy() const;
    const Event& whole() const;

   private:
    mutable Interned words_;
    mutable std::unique_ptr<const Event> whole_;
    Time first_;
    Time last_;
    int count_;
  };

  struct Entry {
    [[no_unique_address]] PackedEvent event;  // which lets the next two use its padding
    Kind kind;
    bool stale;
    std::uint64_t name;     ///< hashed
    std::uint64_t subject;  ///< the hashed UID, or 0 if the Event gave none
  };

  void eraseIf(const std::string& key, const std::function<bool(const Entry&)>& doomed);
  static void evictOne(std::vector<Entry>& entries);

  std::map<std::string, std::vector<Entry>> bySubject_;
  std::set<std::string> sharing_;  ///< the keys that have, or had, such an Event
  std::size_t size_ = 0;
};

}  // namespace pod_diagnosis
