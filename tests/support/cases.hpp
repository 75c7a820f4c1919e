#pragma once

#include <string>
#include <vector>

#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {

/// One of tests/unit/cases, whose README has the format.
struct Case {
  std::string name;
  std::string reason;
  Strings nearMissOf;
  std::string scene;
  bool pinned = true;
  bool hasLog = false;  ///< which the plugin shows as evidence
};

const std::vector<Case>& allCases();

}  // namespace pod_diagnosis
