#pragma once

#include "pod_diagnosis/inspect/report.hpp"
#include "pod_diagnosis/inspect/targets.hpp"

namespace pod_diagnosis {

/// The last of each workload among the targets that has no stuck verdict, the newest first.
std::vector<PastFailure> findPastFailures(const Cluster& cluster, const Targets& targets,
                                          const std::vector<Verdict>& verdicts);

/// What the controller last said of a Pod of each Job, by the Job's key.
std::map<std::string, Diagnosis> recordedFailuresOfJobs(const Cluster& cluster, const std::string& ns);

}  // namespace pod_diagnosis
