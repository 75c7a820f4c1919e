#pragma once

#include <algorithm>
#include <set>
#include <string>

#include "pod_diagnosis/cluster/event_store.hpp"
#include "pod_diagnosis/cluster/kinds.hpp"
#include "pod_diagnosis/cluster/pod_store.hpp"
#include "pod_diagnosis/cluster/store.hpp"
#include "pod_diagnosis/model/objects.hpp"
#include "pod_diagnosis/model/workloads.hpp"

namespace pod_diagnosis {

Store<Owner>::Objects ownedBy(const Store<Owner>& store, const std::string& ns, const Reference& controller);
/// Those whose template the Service selects.
Store<Owner>::Objects makingPodsFor(const Store<Owner>& store, const Service& service);

/// The indexed state that rules read, filled by informers or from files.
class Cluster {
 public:
  using PodCreators = std::array<std::pair<Kind, const Store<Owner>*>,
                                 std::ranges::count(kKinds, KindInfo::Role::PodCreator, &KindInfo::role)>;

  // One store for each row, such as `pods`, `events` and `nodes`.
#define KIND(id, member, store, ...) decltype(store) member = store;  // NOLINT(bugprone-macro-parentheses)
#include "pod_diagnosis/cluster/kinds.def"
#undef KIND

  mutable Memo memo;

  Cluster();

  ObjectStore& store(Kind kind);
  /// Removes a deleted object and the Events about it, which would otherwise stay for an hour.
  void remove(Kind kind, const Json& object);
  /// The kinds that create Pods themselves.
  PodCreators podCreators() const;
  /// The objects of every kind that is a subject, in `ns`, or everywhere for "".
  void forEachObject(std::string_view ns, const std::function<void(Kind, const Metadata&)>& visit) const;
  /// Of such a kind. Null if it is absent.
  const Metadata* findObject(Kind wanted, std::string_view ns, std::string_view name) const;
  std::set<std::string> namespacesWithObjects() const;
  /// Those that select a Pod with these labels.
  Store<Service>::Objects servicesOf(const std::string& ns, const Labels& podLabels) const;

  /// Whether every object of the kind in `ns` ("" for the whole cluster) is here. If not, absence proves nothing.
  bool knowsAll(Kind kind, const std::string& ns = {}) const;
  void setKnown(Kind kind, const std::string& ns, bool known);

  /// Sorted by name. Kept between calls, since gathering it takes longer than checking a Pod against it.
  const std::vector<std::pair<const Node*, const NodeLoad*>>& nodesWithLoads() const;

  /// The Pod's ReplicaSet or Job, if that is here.
  const Owner* ownerOf(const Metadata& pod) const;
  /// The object whose manifest made the Pod: a Deployment or CronJob rather than its ReplicaSet or Job, or the Pod.
  Reference workloadOf(const Metadata& pod) const;
  Reference workloadOf(const PodShape& shape) const;
  /// Of a workload or Service, if that is here.
  Manager managerOf(const std::string& ns, const Reference& object) const;
  /// Those whose controller or workload this is.
  std::vector<const PodShape*> shapesOf(const std::string& ns, const Reference& workload) const;

 private:
  std::set<std::pair<Kind, std::string>> known_;
  mutable std::vector<std::pair<const Node*, const NodeLoad*>> nodesWithLoads_;
  mutable std::uint64_t gatheredAt_ = 0;
};

}  // namespace pod_diagnosis
