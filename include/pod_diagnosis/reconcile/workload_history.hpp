#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>

#include "pod_diagnosis/cluster/cluster.hpp"
#include "pod_diagnosis/kube/work_queue.hpp"
#include "pod_diagnosis/reconcile/metrics.hpp"

namespace pod_diagnosis {

/// The kubelet's, between two runs of a container, with time for the restart itself.
constexpr Seconds kLongestCrashBackOff{320};

/// How long a Pod that may be in a crash loop must be Ready before that counts.
inline Seconds steadyAfter(const Settings& settings) { return std::max(settings.stuckAfter, Seconds{5}); }

/// Of all the workload's Pods, whichever revision they are of.
Replicas replicasOf(const Cluster& cluster, const std::string& ns, const Reference& workload);

/// What outlasts a workload's Pods: that it was serving, and that stuck ones were replaced. A workload is here only
/// from losing its ready or stuck Pods until it is well again, so healthy ones cost nothing. It has no clock.
class WorkloadHistory {
 public:
  using Instant = WorkQueue::Instant;

  WorkloadHistory(const Cluster& cluster, Metrics& metrics, const Settings& settings)
      : cluster_(cluster), metrics_(metrics), settings_(settings) {}

  /// See PodStore::onLastReadyLost.
  void noteLoss(const PodShape& shape, const Pod* after, Instant now);
  /// For a Pod that may have stopped serving before anyone watched.
  void noteFirstSight(const Pod& pod, const std::optional<Memory>& memory, Instant now);
  bool wasServing(std::string_view ns, const Reference& workload) const;

  /// A stuck Pod is being deleted. That is a recovery if the workload gets well, and none if it goes.
  void noteReplaced(const std::string& ns, const Reference& workload, const Memory& memory, Instant now);
  /// For a workload whose recovery was counted by one of its Pods.
  void forgetReplaced(const std::string& ns, const Reference& workload);
  void forgetAllReplaced();

  /// Looks at one workload that is due. False if none is.
  bool checkNext(Instant now);
  std::optional<Instant> nextCheck() const { return checks_.nextDue(); }

 private:
  struct Entry {
    bool served = false;
    Stage stage = Stage::Unknown;
    Time stuckSince;  ///< of the Pods that were replaced
    Time replaced;
    Time hadPods;
  };

  Entry& enter(const std::string& ns, const Reference& workload, Instant now);
  bool review(const std::string& ns, const Reference& workload, Entry& entry, Time now);

  const Cluster& cluster_;
  Metrics& metrics_;
  const Settings& settings_;
  std::map<std::string, Entry> entries_;  ///< by "namespace/Kind/name"
  WorkQueue checks_;
};

}  // namespace pod_diagnosis
