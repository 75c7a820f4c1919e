#pragma once

#include "pod_diagnosis/reconcile/options.hpp"

namespace pod_diagnosis {

/// Runs until SIGTERM or SIGINT. Throws ConfigError if it cannot start.
void runController(const ControllerOptions& options);

}  // namespace pod_diagnosis
