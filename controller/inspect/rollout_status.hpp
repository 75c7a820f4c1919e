#pragma once

#include "pod_diagnosis/inspect/report.hpp"

namespace pod_diagnosis {

struct RolloutStatus {
  Progress::State state = Progress::State::Waiting;
  std::string detail;
  int updated = 0;
  bool observed = true;
  std::string revision;  ///< a Deployment's number, or the name of a StatefulSet's
};

/// What the object's own status says; for workloads, as `kubectl rollout status` reads it. Throws DecodeError.
RolloutStatus decodeRolloutStatus(Kind kind, const Json& object);

}  // namespace pod_diagnosis
