#include <algorithm>

#include "family.hpp"

namespace pod_diagnosis {
namespace {

LabelSet withVerdict(LabelSet labels, const Diagnosis& diagnosis) {
  labels.insert(labels.end(), {{"stage", std::string(nameOf(infoOf(diagnosis.reason).stage))},
                               {"reason", std::string(nameOf(diagnosis.reason))},
                               {"scope", std::string(nameOf(diagnosis.scope))}});
  return labels;
}

LabelSet labelsOf(const StuckPod& pod) {
  LabelSet labels = withVerdict(
      {{"namespace", std::string(pod.ns)}, {"workload_kind", pod.workload->kind}, {"workload", pod.workload->name}},
      *pod.diagnosis);
  labels.push_back({"cause", pod.diagnosis->cause});
  return labels;
}

LabelSet labelsOf(const BlockedEntry& entry) {
  return withVerdict({{"namespace", std::string(entry.ns)}, {"kind", entry.object->kind}, {"name", entry.object->name}},
                     *entry.diagnosis);
}

/// With what an alert needs for its text and its route.
template <typename Subject>
LabelSet detailsOf(const Subject& subject, const Reference& root, const ControllerOptions& options) {
  const Diagnosis& diagnosis = *subject.diagnosis;
  LabelSet labels = labelsOf(subject);
  labels.insert(labels.end(), {{"because", diagnosis.because}, {"root", root.name}});
  if (subject.likelyTypo) labels.push_back({"alert_scope", std::string(nameOf(Scope::Workload))});
  if (options.summaryLabel) labels.push_back({"summary", diagnosis.summary});
  if (!diagnosis.runbook.empty()) labels.push_back({"runbook", std::string(diagnosis.runbook)});
  for (std::size_t i = 0; i < subject.labels.size(); ++i)
    labels.push_back({options.metricLabels.at(i).name, subject.labels[i]});
  return labels;
}

struct Series {
  const StuckPod* sample = nullptr;
  std::size_t pods = 0;
  Time since = Time::max();
  bool harmless = true;
};

/// Oldest first, so that under the cap a series that has an alert keeps its place.
std::vector<Series> aggregate(const std::vector<StuckPod>& stuck) {
  std::map<std::tuple<std::string_view, Reference, Reason, Scope, std::string_view>, Series> byLabels;
  for (const StuckPod& pod : stuck) {
    // A Pod may name any owner, and two that differ only in what a label drops must not repeat a series.
    const Reference shown{sanitize(pod.workload->kind, kLongestLabel), sanitize(pod.workload->name, kLongestLabel)};
    Series& series = byLabels[{pod.ns, shown, pod.diagnosis->reason, pod.diagnosis->scope, pod.diagnosis->cause}];
    series = {series.sample == nullptr || speaksBefore(pod, *series.sample) ? &pod : series.sample, series.pods + 1,
              std::min(series.since, pod.diagnosis->since), series.harmless && pod.harmless};
  }
  std::vector<Series> all;
  all.reserve(byLabels.size());
  for (const auto& entry : byLabels) all.push_back(entry.second);
  std::ranges::stable_sort(all, {}, &Series::since);
  return all;
}

void writeStuck(const std::vector<StuckPod>& stuck, const ControllerOptions& options, std::string& text) {
  std::vector<Series> shown = aggregate(stuck);
  std::size_t overflow = 0;
  for (; shown.size() > options.maxSeries; shown.pop_back()) overflow += shown.back().pods;
  Family pods(text, "stuck_pods", "Pods that are stuck now.");
  for (const Series& series : shown) pods.add(labelsOf(*series.sample), series.pods);
  pods.end();
  Family since(text, "stuck_since_timestamp_seconds", "When the oldest of those Pods became stuck.");
  for (const Series& series : shown) since.add(labelsOf(*series.sample), series.since.time_since_epoch().count());
  since.end();
  Family info(text, "stuck_info", "The diagnosis of one of those Pods.");
  for (const Series& series : shown) {
    LabelSet labels = detailsOf(*series.sample, *series.sample->root, options);
    if (series.harmless) labels.push_back({"harmless", "true"});
    info.add(std::move(labels), 1);
  }
  info.end();
  Family(text, "overflow_pods", "Stuck Pods left out of pod_diagnosis_stuck_pods by --max-series.")
      .add({}, overflow)
      .end();
  if (!options.perPodMetrics) return;
  Family each(text, "stuck_pod_info", "One series for each stuck Pod.");
  for (std::size_t i = 0; i < std::min(stuck.size(), options.maxSeries); ++i) {
    LabelSet labels = labelsOf(stuck[i]);
    labels.insert(labels.end(), {{"pod", std::string(stuck[i].name)}, {"container", stuck[i].diagnosis->container}});
    each.add(std::move(labels), 1);
  }
  each.end();
}

void writeBlocked(const std::vector<BlockedEntry>& blocked, const ControllerOptions& options, std::string& text) {
  Family objects(text, "blocked_objects",
                 "Workloads that cannot create Pods, failing Jobs and CronJobs, Services that reach no Pod, and "
                 "autoscalers that cannot scale.");
  const std::size_t shown = std::min(blocked.size(), options.maxSeries);
  for (std::size_t i = 0; i < shown; ++i) objects.add(labelsOf(blocked[i]), 1);
  objects.end();
  Family info(text, "blocked_info", "The diagnosis of each of those objects.");
  for (std::size_t i = 0; i < shown; ++i) info.add(detailsOf(blocked[i], *blocked[i].object, options), 1);
  info.end();
  Family(text, "overflow_objects", "Objects left out of pod_diagnosis_blocked_objects by --max-series.")
      .add({}, blocked.size() - shown)
      .end();
}

}  // namespace

bool speaksBefore(const StuckPod& a, const StuckPod& b) {
  const auto rank = [](const StuckPod& pod) {
    return std::tuple(pod.diagnosis->scope != Scope::Cluster, *pod.root == *pod.workload,
                      pod.diagnosis->because.empty(), pod.diagnosis->since);
  };
  return rank(a) < rank(b);
}

void writeDiagnoses(const Snapshot& snapshot, const ControllerOptions& options, std::string& text) {
  writeStuck(snapshot.stuck, options, text);
  writeBlocked(snapshot.blocked, options, text);
  Family down(text, "workload_down", "Workloads that were serving, have no ready Pod, and are failing.");
  for (std::size_t i = 0; i < std::min(snapshot.down.size(), options.maxSeries); ++i)
    down.add(detailsOf(snapshot.down[i], *snapshot.down[i].root, options), 1);
  down.end();
}

}  // namespace pod_diagnosis
