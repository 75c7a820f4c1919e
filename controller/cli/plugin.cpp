#include "pod_diagnosis/cli/plugin.hpp"

#include <algorithm>
#include <ostream>

#include "files.hpp"
#include "live.hpp"
#include "pod_diagnosis/json/yaml.hpp"
#include "pod_diagnosis/scheduling/explainer.hpp"
#include "report.hpp"

namespace pod_diagnosis {
namespace {

Report examine(const Cluster& cluster, const Selection& selection, const Settings& settings, Time now) {
  Report report{.now = now};
  Explainer explainer;
  cluster.pods.forEach(selection.ns, [&](const PodSummary& summary) {
    const Metadata meta = metadataOf(summary);
    const Reference workload = cluster.workloadOf(meta);
    if (!selection.includes(meta, workload)) return;
    ++report.podsSeen;
    const Pod* pod = summary.full.get();
    const bool named = selection.names(meta);
    if (pod == nullptr || (!named && isIgnored(*pod, cluster))) return;
    Verdict verdict{pod, workload, assess({*pod, cluster, explainer, settings, now, recall(meta), OldText::Distrust})};
    if (!named && verdict.assessment.state == Assessment::State::NotYet)
      report.notStuckYet.push_back(sanitize(objectKey(meta), 320));
    if (named || verdict.stuck()) report.verdicts.push_back(std::move(verdict));
  });
  return report;
}

}  // namespace

bool runPlugin(const PluginOptions& options, std::istream& in, std::ostream& out, std::ostream& warnings) {
  if (!options.targets.empty() && options.targets[0] == "explain") {
    if (options.targets.size() > 2) throw InputError("explain takes one reason");
    out << renderExplanation(options.targets.size() == 2 ? options.targets[1] : "");
    return false;
  }
  Selection selection(options);
  const bool live = options.files.empty();
  Time now = std::chrono::floor<Seconds>(std::chrono::system_clock::now());
  Cluster cluster;
  cluster.events.keepsReason = readsEventReason;
  cluster.pods.keepsFull = [&, earliest = options.now.value_or(live ? now : kNoTime)](const Pod& pod) {
    if (!selection.ns.empty() && pod.meta.ns != selection.ns) return false;
    return selection.names(pod.meta) || mayBeStuck(pod, earliest) || !ownAnnotations(pod.meta).empty();
  };
  if (live) {
    const Config config = loadConfig(options.config);
    if (selection.ns.empty() && !options.allNamespaces) selection.ns = config.ns;
    loadLive(config, options, selection, cluster, warnings);
  } else {
    now = loadFiles(options.files, in, cluster);
  }
  selection.requireMatches(cluster);

  const Report report = examine(cluster, selection, options.settings, options.now.value_or(now));
  if (options.output == "text") {
    out << renderText(report, selection.isOnePod(), options.colour);
  } else {
    out << (options.output == "json" ? renderJson(report) : jsonToYaml(renderJson(report)));
  }
  return std::ranges::any_of(report.verdicts, &Verdict::stuck);
}

}  // namespace pod_diagnosis
