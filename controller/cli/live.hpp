#pragma once

#include <iosfwd>

#include "selection.hpp"

namespace pod_diagnosis {

/// Fills the cluster with the selected Pods and what is needed to explain them. What the user may not read is left
/// unknown, with a warning. Throws InputError or ConfigError.
void loadLive(const Config& config, const PluginOptions& options, const Selection& selection, Cluster& cluster,
              std::ostream& warnings);

}  // namespace pod_diagnosis
