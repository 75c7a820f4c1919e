#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "pod_diagnosis/inspect/report.hpp"
#include "pod_diagnosis/inspect/targets.hpp"
#include "pod_diagnosis/inspect/wait.hpp"
#include "pod_diagnosis/kube/config.hpp"

namespace pod_diagnosis {

struct PluginOptions {
  Strings targets;
  std::string ns;
  bool allNamespaces = false;
  std::string selector;
  Strings files;
  std::string output = "text";
  std::optional<Time> now;
  ConfigChoice config;
  Settings settings;
  bool colour = false;
  Strings reasons;
  Strings causes;
  bool waits = false;
  WaitOptions wait;
  bool scrubsLogs = false;
  std::size_t liveLineWidth = 0;  ///< 0 unless progress goes to a terminal
};

enum class PluginOutcome : std::uint8_t {
  Fine,
  Stuck,         ///< or a wait did not complete
  Inconclusive,  ///< nothing was found stuck, but a read or a rule failed
};

/// Throws InputError or ConfigError.
PluginOutcome runPlugin(const PluginOptions& options, std::istream& in, std::ostream& out, std::ostream& warnings);

/// The two halves of that, for anything but `explain`.
Report inquire(const PluginOptions& options, std::istream& in);
PluginOutcome outcomeOf(const Report& report);
PluginOutcome printReport(const Report& report, const PluginOptions& options, std::ostream& out,
                          std::ostream& warnings);

}  // namespace pod_diagnosis
