#pragma once

#include <string>
#include <vector>

#include "pod_diagnosis/rules/assess.hpp"

namespace pod_diagnosis {

struct Verdict {
  const Pod* pod;
  Reference workload;
  Assessment assessment;

  bool stuck() const { return assessment.state == Assessment::State::Stuck; }
};

/// The stuck Pods, and those that were asked for by name.
struct Report {
  std::vector<Verdict> verdicts;
  std::size_t podsSeen = 0;
  Strings notStuckYet;  ///< not Ready, and within the time allowed
  Time now;
};

std::string renderJson(const Report& report);
/// With `inFull`, each Pod gets its stages, evidence and nodes; otherwise replicas with one cause are grouped.
std::string renderText(const Report& report, bool inFull, bool colour);
/// One reason, or a table of all for "". Throws InputError.
std::string renderExplanation(const std::string& reason);

}  // namespace pod_diagnosis
