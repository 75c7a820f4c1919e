#pragma once

#include "pod_diagnosis/kube/async.hpp"
#include "pod_diagnosis/kube/config.hpp"

namespace pod_diagnosis {

struct ExecCredential {
  std::string token;
  std::string certificate;
  std::string key;
  Time expires;  ///< kNoTime: when the server refuses it
};

/// Runs the kubeconfig's credential plugin without blocking the event loop. Throws ConfigError.
Task<ExecCredential> runExecPlugin(ExecPlugin plugin, Config config);

}  // namespace pod_diagnosis
