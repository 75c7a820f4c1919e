#pragma once

#include <string>
#include <variant>
#include <vector>

#include "pod_diagnosis/model/placement.hpp"

namespace pod_diagnosis {

/// A fix that is one change to a workload's Pod template, or to a Service.
struct Edit {
  struct ProbeTarget {
    std::string probe;    ///< the field, such as "readinessProbe"
    std::string handler;  ///< likewise, such as "httpGet"
    int port = 0;         ///< 0 to leave it
    std::string path;     ///< empty to leave it
  };
  struct StartupProbe {
    int port;
    int period;
    int failureThreshold;
  };
  struct EmptyDir {
    std::string volume;
    std::string path;
  };
  struct MemoryLimit {
    std::string limit;
    std::string request;  ///< empty to leave it
  };
  struct Tolerations {
    std::vector<Toleration> added;
    bool templateHasSome;
  };
  struct TargetPort {
    int port;
    int target;
  };

  std::string does;  ///< an imperative clause
  std::string container;
  std::variant<std::vector<ProbeTarget>, StartupProbe, EmptyDir, MemoryLimit, Tolerations, TargetPort> change;
};

}  // namespace pod_diagnosis
