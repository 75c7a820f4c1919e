#pragma once

#include "examination.hpp"

namespace pod_diagnosis {

/// A ready Pod for each of a few Services that were asked about, and whose targetPort is in doubt.
void chooseWitnesses(const Cluster& cluster, const Targets& targets, Gathered& gathered);

/// Adds the verdicts and notes on what is not a Pod. `failuresOfJobs` is by the Job's key.
void examineObjects(const Inquiry& inquiry, const Gathered& gathered,
                    const std::map<std::string, Diagnosis>& failuresOfJobs, Explainer& explainer, Report& report);

}  // namespace pod_diagnosis
