#pragma once

#include "pod_diagnosis/cli/plugin.hpp"

namespace pod_diagnosis {

struct Typed {
  std::string word;     ///< so far
  std::string valueOf;  ///< the flag that it belongs to, without dashes
  Strings flags;        ///< all that there are, each with a tab and its description
};

/// What the word may become, one a line, and then a directive as kubectl expects it. `options` hold the words before.
/// A cluster that cannot be read offers nothing.
std::string complete(const Typed& typed, const PluginOptions& options);

}  // namespace pod_diagnosis
