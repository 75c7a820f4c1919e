#pragma once

#include <deque>
#include <optional>
#include <string>

#include "pod_diagnosis/cluster/cluster.hpp"
#include "pod_diagnosis/kube/work_queue.hpp"

namespace pod_diagnosis {

/// Turns changes of other objects into the Pods that they can affect. It has no clock.
class WakeUps {
 public:
  using Instant = WorkQueue::Instant;

  explicit WakeUps(const Cluster& cluster) : cluster_(cluster) {}

  /// Changes come in bursts, so the Pods are woken a little later.
  void noteChange(Kind kind, const std::string& key, Instant now);
  void wakeAll(Instant when);
  void clear();

  /// The key of a Pod that is due.
  std::optional<std::string> next(Instant now);
  std::optional<Instant> nextDue() const { return woken_.empty() ? groups_.nextDue() : Instant(); }

 private:
  PodStore::Pods membersOf(std::string_view group, std::string_view name) const;

  const Cluster& cluster_;
  WorkQueue groups_;  ///< of Pods, as "group/name"
  std::deque<std::string> woken_;
};

}  // namespace pod_diagnosis
