#pragma once

#include "pod_diagnosis/reconcile/workload_history.hpp"

namespace pod_diagnosis {

/// The workload that a Pod waits for in the end, or nothing if the chain names none. All in a cycle get the same.
std::optional<Reference> rootOf(const Cluster& cluster, const std::vector<Link>& chain, bool isCycle);

/// Adds what only the whole shows: which workloads are down, which Pods do no harm, and whose each trouble is.
void addImpact(Snapshot& snapshot, const Cluster& cluster, const WorkloadHistory& history,
               const ControllerOptions& options, Time now);

}  // namespace pod_diagnosis
