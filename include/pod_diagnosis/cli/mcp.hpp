#pragma once

#include "pod_diagnosis/cli/plugin.hpp"

namespace pod_diagnosis {

/// Serves the Model Context Protocol, reading from a file descriptor until it ends. `defaults` are the command line's.
void serveMcp(const PluginOptions& defaults, int input, std::ostream& out);

}  // namespace pod_diagnosis
