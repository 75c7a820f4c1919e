#pragma once

#include <sstream>

#include "pod_diagnosis/cli/plugin.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {

constexpr const char* kMissingSecret =
    R"(events: ['FailedMount: MountVolume.SetUp failed for volume "v" : secret "tls" not found'])";

inline std::string listOfObjects(const std::string& scene) {
  return R"({"apiVersion":"v1","items":[)" + join(expandScene(scene), ",\n") + R"(],"kind":"List"})";
}

/// The output, or the error.
inline std::string run(const std::string& input, PluginOptions options = {}) {
  if (options.files.empty()) options.files = {"-"};
  std::istringstream in(input);
  std::ostringstream out;
  try {
    const bool stuck = runPlugin(options, in, out, out) == PluginOutcome::Stuck;
    return out.str() + (stuck ? "[stuck]" : "[fine]");
  } catch (const InputError& error) {
    return std::string("error: ") + error.what();
  }
}

}  // namespace pod_diagnosis
