#pragma once

#include <iosfwd>

#include "selection.hpp"

namespace pod_diagnosis {

/// Fills the cluster with the selected Pods and what is needed to explain them. What the user may not read is left
/// unknown, with a warning. Gives the API server's time. Throws InputError or ConfigError.
Time loadLive(const Config& config, const Selection& selection, Cluster& cluster, std::ostream& warnings);

/// The answer to each path, or "", under the same key. It gives up after a few seconds.
std::map<std::string, std::string> fetchLogs(const Config& config, std::map<std::string, std::string> paths,
                                             std::ostream& warnings);

}  // namespace pod_diagnosis
