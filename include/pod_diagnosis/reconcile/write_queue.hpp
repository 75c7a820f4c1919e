#pragma once

#include <deque>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace pod_diagnosis {

/// Pods that need a write. Workloads take turns, so that a large one cannot keep the others waiting, and few writes
/// are under way in any namespace, so that a webhook that stalls one cannot stall the rest.
class WriteQueue {
 public:
  static constexpr std::size_t kMostInFlight = 16;
  static constexpr std::size_t kMostInFlightPerNamespace = 4;

  /// `key` is "namespace/name". Does nothing if it is waiting or under way.
  void add(const std::string& key, const std::string& workload);
  /// The next key, which is under way until done().
  std::optional<std::string> take();
  void done(const std::string& key);
  /// Drops those that wait.
  void clear();
  bool contains(const std::string& key) const { return known_.contains(key); }
  std::size_t size() const { return known_.size(); }

 private:
  std::map<std::string, std::deque<std::string>> byWorkload_;
  std::list<std::string> turns_;
  std::set<std::string> known_;
  std::multiset<std::string> inFlight_;  ///< their namespaces
};

}  // namespace pod_diagnosis
