#pragma once

#include <functional>
#include <optional>

#include "pod_diagnosis/inspect/targets.hpp"
#include "pod_diagnosis/verdict/assess.hpp"

namespace pod_diagnosis {

/// What to diagnose, and how to judge it.
struct Inquiry {
  Targets targets;
  Settings settings;
  std::optional<Time> now;  ///< by default the API server's time, or the newest in the files
  std::function<Assessment(const Question&)> assessPod = assess;
  std::vector<Reason> reasons;                      ///< to report; none for all
  Strings causes;                                   ///< likewise: values of `because` or `cause`, in lower case
  std::map<std::string, Diagnosis> failuresOfJobs;  ///< what was seen before of their Pods, by the Job's key
  bool explainsAll = false;                         ///< also what is within the time allowed
  bool scrubsLogs = false;                          ///< for output that goes where credentials must not
};

}  // namespace pod_diagnosis
