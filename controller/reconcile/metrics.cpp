#include "pod_diagnosis/reconcile/metrics.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include <prometheus/histogram.h>
#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

namespace pod_diagnosis {
namespace {

using prometheus::MetricType;
using LabelSet = std::vector<prometheus::ClientMetric::Label>;

/// Room for the longest name, and for its kind before it in `cause`.
constexpr std::size_t kLongestLabel = 280;

class Family {
 public:
  Family(std::string_view name, const char* help, MetricType type = MetricType::Gauge)
      : family_{"pod_diagnosis_" + std::string(name), help, type, {}} {}

  template <typename Number>
  Family& add(LabelSet labels, Number value) {
    prometheus::ClientMetric metric;
    metric.gauge.value = metric.counter.value = static_cast<double>(value);
    return addMetric(std::move(labels), std::move(metric));
  }

  Family& addMetric(LabelSet labels, prometheus::ClientMetric metric) {
    for (auto& label : labels) label.value = sanitize(label.value, kLongestLabel);
    metric.label = std::move(labels);
    family_.metric.push_back(std::move(metric));
    if (family_.metric.size() == kSeriesAtOnce) serialize();
    return *this;
  }

  void writeTo(std::string& text) {
    serialize();
    for (const std::string& part : std::exchange(parts_, {})) text += part;
  }

 private:
  /// A series takes five times the room of its text.
  static constexpr std::size_t kSeriesAtOnce = 100;

  void serialize() {
    std::vector<prometheus::MetricFamily> families{{family_.name, family_.help, family_.type, {}}};
    std::swap(families[0].metric, family_.metric);
    std::string part = prometheus::TextSerializer().Serialize(families);
    while (!parts_.empty() && part.starts_with('#')) part.erase(0, part.find('\n') + 1);  // HELP and TYPE come once
    parts_.push_back(std::move(part));
  }

  prometheus::MetricFamily family_;
  Strings parts_;
};

LabelSet labelsOf(const StuckPod& pod) {
  const Diagnosis& diagnosis = *pod.diagnosis;
  return {{"namespace", std::string(pod.ns)},
          {"workload_kind", pod.workload->kind},
          {"workload", pod.workload->name},
          {"stage", std::string(nameOf(infoOf(diagnosis.reason).stage))},
          {"reason", std::string(nameOf(diagnosis.reason))},
          {"scope", std::string(nameOf(diagnosis.scope))},
          {"cause", diagnosis.cause}};
}

struct Series {
  const StuckPod* sample = nullptr;
  std::size_t pods = 0;
  Time since = Time::max();
};

/// Oldest first, so that under the cap a series that has an alert keeps its place.
std::vector<Series> aggregate(const std::vector<StuckPod>& stuck) {
  std::map<std::tuple<std::string_view, Reference, Reason, Scope, std::string_view>, Series> byLabels;
  for (const StuckPod& pod : stuck) {
    // A Pod may name any owner, and two that differ only in what a label drops must not repeat a series.
    const Reference shown{sanitize(pod.workload->kind, kLongestLabel), sanitize(pod.workload->name, kLongestLabel)};
    Series& series = byLabels[{pod.ns, shown, pod.diagnosis->reason, pod.diagnosis->scope, pod.diagnosis->cause}];
    series = {&pod, series.pods + 1, std::min(series.since, pod.diagnosis->since)};
  }
  std::vector<Series> all;
  all.reserve(byLabels.size());
  for (const auto& entry : byLabels) all.push_back(entry.second);
  std::ranges::stable_sort(all, {}, &Series::since);
  return all;
}

void writeStuck(const std::vector<StuckPod>& stuck, std::size_t maxSeries, bool perPod, std::string& text) {
  std::vector<Series> shown = aggregate(stuck);
  std::size_t overflow = 0;
  for (; shown.size() > maxSeries; shown.pop_back()) overflow += shown.back().pods;
  Family pods("stuck_pods", "Pods that are stuck now.");
  for (const Series& series : shown) pods.add(labelsOf(*series.sample), series.pods);
  pods.writeTo(text);
  Family since("stuck_since_timestamp_seconds", "When the oldest of those Pods became stuck.");
  for (const Series& series : shown) since.add(labelsOf(*series.sample), series.since.time_since_epoch().count());
  since.writeTo(text);
  Family("overflow_pods", "Stuck Pods left out of pod_diagnosis_stuck_pods by --max-series.")
      .add({}, overflow)
      .writeTo(text);
  if (!perPod) return;
  Family each("stuck_pod_info", "One series for each stuck Pod.");
  for (std::size_t i = 0; i < std::min(stuck.size(), maxSeries); ++i) {
    LabelSet labels = labelsOf(stuck[i]);
    labels.insert(labels.end(), {{"pod", std::string(stuck[i].name)}, {"container", stuck[i].diagnosis->container}});
    each.add(std::move(labels), 1);
  }
  each.writeTo(text);
}

void writeBlocked(const std::vector<BlockedEntry>& blocked, std::size_t maxSeries, std::string& text) {
  Family objects("blocked_objects",
                 "Workloads that cannot create Pods, failing Jobs and CronJobs, Services that reach no Pod, and "
                 "autoscalers that cannot scale.");
  const std::size_t shown = std::min(blocked.size(), maxSeries);
  for (std::size_t i = 0; i < shown; ++i) {
    const Diagnosis& diagnosis = *blocked[i].diagnosis;
    objects.add({{"namespace", std::string(blocked[i].ns)},
                 {"kind", std::string(blocked[i].kind)},
                 {"name", std::string(blocked[i].name)},
                 {"stage", std::string(nameOf(infoOf(diagnosis.reason).stage))},
                 {"reason", std::string(nameOf(diagnosis.reason))},
                 {"scope", std::string(nameOf(diagnosis.scope))}},
                1);
  }
  objects.writeTo(text);
  Family("overflow_objects", "Objects left out of pod_diagnosis_blocked_objects by --max-series.")
      .add({}, blocked.size() - shown)
      .writeTo(text);
}

void writeHealth(const Snapshot& snapshot, std::string& text) {
  Family synced("synced", "Whether the resource has been listed and may be watched.");
  Family up("watch_up", "Whether the resource is being kept current. While Pods are not, no diagnosis changes.");
  Family contact("last_contact_timestamp_seconds",
                 "When the API server was last heard on the resource's quietest watch.");
  Family objects("cached_objects", "Objects held in memory.");
  Family undecodable("undecodable_objects_total", "Objects skipped because they could not be decoded.",
                     MetricType::Counter);
  for (const WatchHealth& watch : snapshot.watches) {
    const LabelSet labels{{"resource", watch.resource}};
    synced.add(labels, watch.synced);
    up.add(labels, watch.up);
    contact.add(labels, watch.lastContact.time_since_epoch().count());
    objects.add(labels, watch.objects);
    undecodable.add(labels, watch.undecodable);
  }
  for (Family* family : {&synced, &up, &contact, &objects, &undecodable}) family->writeTo(text);
  Family("queue_depth", "Pods that wait for a timed check, and objects that wait for a write.")
      .add({{"queue", "checks"}}, snapshot.waitingChecks)
      .add({{"queue", "writes"}}, snapshot.waitingWrites)
      .writeTo(text);
  Family("longest_turn_seconds", "The most CPU time that one piece of work has taken since the caches were filled.")
      .add({}, snapshot.longestTurn.count())
      .writeTo(text);
  Family("leader", "Whether this replica diagnoses. A standby reports 0.").add({}, snapshot.leader).writeTo(text);
  Family("build_info", "The controller's version.").add({{"version", POD_DIAGNOSIS_VERSION}}, 1).writeTo(text);
}

}  // namespace

struct Metrics::State {
  std::size_t maxSeries;
  bool perPod;
  std::map<std::pair<std::string, Reason>, std::uint64_t> diagnoses;
  std::map<Stage, prometheus::Histogram> recoveries;
  std::map<std::pair<std::string, int>, std::uint64_t> requests;
  std::uint64_t ruleErrors = 0;
};

Metrics::Metrics(std::size_t maxSeries, bool perPod)
    : state_(std::make_unique<State>(State{.maxSeries = maxSeries, .perPod = perPod})) {}
Metrics::~Metrics() = default;

void Metrics::countDiagnosis(const std::string& ns, Reason reason) {
  auto& counts = state_->diagnoses;
  // Past the cap, new namespaces are counted together under the empty name.
  ++counts[{counts.size() < state_->maxSeries || counts.contains({ns, reason}) ? ns : "", reason}];
}

void Metrics::countRecovery(Stage stage, Seconds stuckFor) {
  const prometheus::Histogram::BucketBoundaries bounds{15, 60, 180, 600, 1800, 3600, 14400, 86400};
  state_->recoveries.try_emplace(stage, bounds)
      .first->second.Observe(static_cast<double>(std::max(stuckFor, Seconds{0}).count()));
}

void Metrics::countRequest(const std::string& method, int status) { ++state_->requests[{method, status}]; }

void Metrics::countRuleError() { ++state_->ruleErrors; }

void Metrics::forgetNamespace(const std::string& ns) {
  std::erase_if(state_->diagnoses, [&](const auto& entry) { return entry.first.first == ns; });
}

std::string Metrics::render(const Snapshot& snapshot) const {
  std::string text;
  text.reserve(400 * std::min(snapshot.stuck.size(), state_->maxSeries));  // spares the copies of growing
  writeStuck(snapshot.stuck, state_->maxSeries, state_->perPod, text);
  writeBlocked(snapshot.blocked, state_->maxSeries, text);

  Family diagnoses("diagnoses_total", "Diagnoses that appeared or changed their reason.", MetricType::Counter);
  for (const auto& [key, count] : state_->diagnoses) {
    diagnoses.add({{"namespace", key.first},
                   {"stage", std::string(nameOf(infoOf(key.second).stage))},
                   {"reason", std::string(nameOf(key.second))}},
                  count);
  }
  diagnoses.writeTo(text);
  Family recoveries("recovery_seconds", "Time from stuck to recovered, by the stage of the last diagnosis.",
                    MetricType::Histogram);
  for (const auto& [stage, histogram] : state_->recoveries)
    recoveries.addMetric({{"stage", std::string(nameOf(stage))}}, histogram.Collect());
  recoveries.writeTo(text);
  Family requests("api_requests_total",
                  "Finished requests to the API server. The code is \"error\" when no answer came.",
                  MetricType::Counter);
  for (const auto& [key, count] : state_->requests)
    requests.add({{"method", key.first}, {"code", key.second == 0 ? "error" : std::to_string(key.second)}}, count);
  requests.writeTo(text);
  Family("rule_errors_total", "Checks of an object or a log in which a rule failed.", MetricType::Counter)
      .add({}, state_->ruleErrors)
      .writeTo(text);

  writeHealth(snapshot, text);
  return text;
}

}  // namespace pod_diagnosis
