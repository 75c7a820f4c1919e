#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "pod_diagnosis/cluster/memo.hpp"
#include "pod_diagnosis/cluster/store.hpp"
#include "pod_diagnosis/model/requests.hpp"

namespace pod_diagnosis {

/// What a Pod takes of a node and offers to others. Many workloads have the same.
struct PodNeeds {
  Amounts requests;
  std::vector<HostPort> hostPorts;
  std::vector<std::string> claims;
  std::vector<PodAffinityTerm> antiAffinity;
  std::vector<std::string> portNames;
  std::vector<int> tcpPorts;
  Labels unrequested;  ///< "cpu" or "memory", and a long-running container that has no such request

  auto operator<=>(const PodNeeds&) const = default;
};

struct Replicas {
  int all = 0;
  int placed = 0;  ///< holding a place on a node
  int live = 0;    ///< neither finished nor being deleted
  int ready = 0;   ///< of those

  Replicas& operator+=(const Replicas& more) {
    return *this = {all + more.all, placed + more.placed, live + more.live, ready + more.ready};
  }
};

/// What replicas have in common, stored once.
struct PodShape {
  std::string ns;
  Reference controller;
  Labels labels;
  const PodNeeds* needs = nullptr;
  mutable Replicas replicas;
  mutable Time readySince;  ///< without a gap, while any replica is

  /// Within one namespace.
  bool operator<(const PodShape& other) const;
};

/// The Pods of one namespace that a selector matches.
struct Selection {
  std::vector<const PodShape*> shapes;  ///< sorted
  Replicas replicas;
};

struct NodeLoad;

/// All that is kept of a healthy or finished Pod.
struct PodSummary {
  const PodShape* shape = nullptr;
  NodeLoad* load = nullptr;  ///< null unless it holds a place on a node
  /// The end of its name is in one of these two. A std::string would be half of the summary.
  std::unique_ptr<const std::string> longEnd;
  std::array<char, 10> shortEnd{};  ///< ended by a zero
  std::uint8_t nameStart = 0;       ///< how much of its controller's name comes before that
  bool ready : 1 = false;
  bool finished : 1 = false;
  bool deleting : 1 = false;
  bool full : 1 = false;
  bool stale : 1 = false;
  std::uint32_t nameHash = 0;

  std::string_view nameEnd() const { return longEnd ? std::string_view(*longEnd) : shortEnd.data(); }
  std::string name() const { return shape->controller.name.substr(0, nameStart).append(nameEnd()); }
  std::string key() const { return objectKey(shape->ns, name()); }
};

/// The unfinished Pods bound to one node, and their sums.
struct NodeLoad {
  std::string nodeName;
  std::vector<const PodSummary*> pods;
  Amounts requested;
  std::vector<const PodSummary*> withHostPorts;
  std::vector<const PodSummary*> withAntiAffinity;
  std::vector<const PodSummary*> withClaims;
  std::vector<const PodSummary*> deleting;

  void add(const PodSummary& pod);
  void remove(const PodSummary& pod);
};

class PodStore final : public ObjectStore {
 public:
  using Pods = std::vector<const Pod*>;

  /// Decides which Pods keep their full model.
  std::function<bool(const Pod&)> keepsFull = [](const Pod&) { return true; };

  /// Called before the last ready replica of a shape stops being that, with what it becomes: null if it is gone.
  std::function<void(const PodShape&, const Pod*)> onLastReadyLost = [](const PodShape&, const Pod*) {};

  /// Whether those keep what the joins need of their env and arguments.
  bool keepsLaunch = false;

  PodStore();
  ~PodStore() override;

  const PodSummary* find(const std::string& key) const;
  /// In `ns`, or everywhere for "". Sorted by key.
  void forEach(std::string_view ns, const std::function<void(const PodSummary&)>& visit) const;
  /// Likewise.
  void forEachShape(std::string_view ns, const std::function<void(const PodShape&)>& visit) const;
  /// Of one controller, if that is given. Valid until version(ns) changes.
  std::shared_ptr<const Selection> select(const std::string& ns, const Selector& selector,
                                          const Reference& controller = {}) const;
  /// The shapes whose controller is of this kind, and has a name that begins so.
  std::vector<const PodShape*> shapesUnder(const std::string& ns, const Reference& start) const;
  /// Those that some Pod on a node has.
  const std::set<const PodShape*>& placedWithAntiAffinity() const { return placedWithAntiAffinity_; }
  const NodeLoad& loadOf(const std::string& nodeName) const;
  /// Changes whenever a node gets its first Pod or loses its last. Until then, loadOf gives the same objects.
  std::uint64_t loadMembership() const { return loadMembership_; }
  /// Grows whenever a summary in the namespace changes.
  std::uint64_t version(const std::string& ns) const;

  // Pods that keep their full model. Lists are sorted by key.

  /// Null when the Pod is absent or only summarised.
  const Pod* findFull(const std::string& key) const;
  const Pod* findFull(const PodSummary& pod) const { return pod.full ? findFull(pod.key()) : nullptr; }
  std::size_t fullCount() const { return full_.size(); }
  /// In `ns`, or everywhere for "".
  Pods fullPods(std::string_view ns = {}) const;
  Pods fullPodsOf(const std::vector<const PodShape*>& shapes) const;
  std::shared_ptr<const Pods> selectFull(const std::string& ns, const Selector& selector) const;
  /// For "", those that have no node.
  Pods fullPodsOn(std::string_view nodeName) const;
  Pods fullPodsUsing(std::string_view claimKey) const;

  /// Keeps only the summary, until the Pod next changes.
  void dropFull(const std::string& key);

  /// Whole if keepsFull wants that, judging by its outline. Throws DecodeError.
  Pod decode(const Json& object) const;
  void put(Pod pod);
  void put(const Json& object) override;
  void remove(const Json& object) override { erase(keyOf(object)); }
  void markStale(std::string_view ns) override;
  void sweep(std::string_view ns) override;
  std::size_t size() const override { return size_; }
  std::size_t shapeCount() const;

 private:
  struct Space;

  Space* spaceOf(std::string_view ns) const;
  const PodShape& shapeFor(Space& space, const Pod& pod, const PodShape* likely);
  void enter(PodSummary& summary, const PodShape& shape, const Pod& pod);
  void leave(Space& space, PodSummary& summary);
  void keepFull(Space& space, PodSummary& summary, const std::string& key, Pod pod);
  void dropFull(Space& space, PodSummary& summary, const std::string& key);
  void erase(const std::string& key);

  std::map<std::string, std::unique_ptr<Space>> spaces_;  ///< by "namespace/"
  std::map<PodNeeds, std::size_t> needs_;                 ///< and how many shapes have them
  std::set<const PodShape*> placedWithAntiAffinity_;
  std::unordered_map<std::string, NodeLoad> loads_;
  std::map<std::string, Pod> full_;
  Index<Pod> fullIndex_;
  mutable Memo memo_;
  std::size_t size_ = 0;
  std::uint64_t loadMembership_ = 0;
  std::uint64_t changes_ = 0;
};

}  // namespace pod_diagnosis
