#include "pod_diagnosis/reconcile/options.hpp"

#include <algorithm>

#include <fnmatch.h>

#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {

std::vector<MetricLabel> MetricLabel::parse(const Strings& keys) {
  static const Pattern kKey = R"(^(?:[a-z][\w.-]*/[\w.-]+|[a-z][\w.-]*)$)";
  static const Pattern kOtherCharacter = R"(\W)";
  // Those of our series and alerts, and Prometheus' own.
  Strings taken = split(
      "namespace workload_kind workload kind name stage reason scope cause because summary root runbook alert_scope "
      "harmless dependent severity alertname exported_namespace job instance le quantile",
      " ");
  std::vector<MetricLabel> labels;
  for (const std::string& key : keys) {
    if (std::ranges::count(labels, key, &MetricLabel::key) > 0) continue;
    if (!kKey.foundIn(key))
      throw ConfigError(
          fmt::format("--metric-label: {} is not a label's key that begins with a letter", inQuotes(key)));
    const std::string name = kOtherCharacter.replace(key, "_");
    if (std::ranges::count(taken, name) > 0)
      throw ConfigError(
          fmt::format("--metric-label: the series or their alerts have a label {} already", inQuotes(name)));
    taken.push_back(name);
    labels.push_back({key, name});
  }
  return labels;
}

bool ControllerOptions::excludes(const std::string& ns) const {
  return std::ranges::any_of(excludedNamespaces,
                             [&](const std::string& glob) { return fnmatch(glob.c_str(), ns.c_str(), 0) == 0; });
}

}  // namespace pod_diagnosis
