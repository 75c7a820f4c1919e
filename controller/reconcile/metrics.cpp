#include "pod_diagnosis/reconcile/metrics.hpp"

#include <algorithm>
#include <utility>

#include <prometheus/histogram.h>

#include "family.hpp"

namespace pod_diagnosis {
namespace {

struct Counter {
  std::uint64_t count = 0;
  bool shown = false;

  std::uint64_t show(bool firstScrape) { return std::exchange(shown, true) || firstScrape ? count : 0; }
};

void writeHealth(const Snapshot& snapshot, std::string& text) {
  const auto ofEachWatch = [&](Family family, const auto& valueOf) {
    for (const WatchHealth& watch : snapshot.watches)
      family.add({{"resource", watch.resource}}, std::invoke(valueOf, watch));
    family.end();
  };
  ofEachWatch({text, "synced", "Whether the resource has been listed and may be watched."}, &WatchHealth::synced);
  ofEachWatch(
      {text, "watch_up", "Whether the resource is being kept current. While Pods are not, no diagnosis changes."},
      &WatchHealth::up);
  ofEachWatch(
      {text, "last_contact_timestamp_seconds", "When the API server was last heard on the resource's quietest watch."},
      [](const WatchHealth& watch) { return watch.lastContact.time_since_epoch().count(); });
  ofEachWatch({text, "cached_objects", "Objects held in memory."}, &WatchHealth::objects);
  ofEachWatch(
      {text, "undecodable_objects_total", "Objects skipped because they could not be decoded.", MetricType::Counter},
      &WatchHealth::undecodable);
  Family(text, "queue_depth", "Pods that wait for a timed check, and objects that wait for a write.")
      .add({{"queue", "checks"}}, snapshot.waitingChecks)
      .add({{"queue", "writes"}}, snapshot.waitingWrites)
      .end();
  Family(text, "longest_turn_seconds",
         "The most CPU time that one piece of work has taken since the caches were filled.")
      .add({}, snapshot.longestTurn.count())
      .end();
  Family(text, "yielded_namespaces", "Namespaces in which another controller's diagnoses are left as they are.")
      .add({}, snapshot.yieldedNamespaces)
      .end();
  Family(text, "leader", "Whether this replica diagnoses. A standby reports 0.").add({}, snapshot.leader).end();
  Family(text, "build_info", "The controller's version.").add({{"version", POD_DIAGNOSIS_VERSION}}, 1).end();
}

}  // namespace

struct Metrics::State {
  const ControllerOptions& options;
  std::map<std::pair<std::string, Reason>, Counter> diagnoses;
  std::map<Stage, prometheus::Histogram> recoveries;
  std::map<std::pair<std::string, int>, Counter> requests;
  std::uint64_t ruleErrors = 0;
  bool scraped = false;
};

Metrics::Metrics(const ControllerOptions& options) : state_(std::make_unique<State>(State{.options = options})) {
  const prometheus::Histogram::BucketBoundaries bounds{15, 60, 180, 600, 1800, 3600, 14400, 86400};
  for (const ReasonInfo& each : allReasons()) state_->recoveries.try_emplace(each.stage, bounds);
}

Metrics::~Metrics() = default;

void Metrics::expectDiagnosis(const std::string& ns, Reason reason) {
  // Half of the room is kept for those that do come.
  if (state_->diagnoses.size() < state_->options.maxSeries / 2) state_->diagnoses.try_emplace({ns, reason});
}

void Metrics::countDiagnosis(const std::string& ns, Reason reason) {
  auto& counts = state_->diagnoses;
  // Past the cap, new namespaces are counted together under the empty name.
  ++counts[{counts.size() < state_->options.maxSeries || counts.contains({ns, reason}) ? ns : "", reason}].count;
}

void Metrics::countRecovery(Stage stage, Seconds stuckFor) {
  state_->recoveries.at(stage).Observe(static_cast<double>(std::max(stuckFor, Seconds{0}).count()));
}

void Metrics::countRequest(const std::string& method, int status) { ++state_->requests[{method, status}].count; }

void Metrics::countRuleError() { ++state_->ruleErrors; }

void Metrics::forgetNamespace(const std::string& ns) {
  std::erase_if(state_->diagnoses, [&](const auto& entry) { return entry.first.first == ns; });
}

std::string Metrics::render(const Snapshot& snapshot) {
  const bool first = !std::exchange(state_->scraped, true);
  std::string text;
  text.reserve(750 * std::min(snapshot.stuck.size(), state_->options.maxSeries));  // spares the copies of growing
  writeDiagnoses(snapshot, state_->options, text);

  Family diagnoses(text, "diagnoses_total", "Diagnoses that appeared or changed their reason.", MetricType::Counter);
  for (auto& [key, counter] : state_->diagnoses) {
    diagnoses.add({{"namespace", key.first},
                   {"stage", std::string(nameOf(infoOf(key.second).stage))},
                   {"reason", std::string(nameOf(key.second))}},
                  counter.show(first));
  }
  diagnoses.end();
  Family recoveries(text, "recovery_seconds", "Time from stuck to recovered, by the stage of the last diagnosis.",
                    MetricType::Histogram);
  for (const auto& [stage, histogram] : state_->recoveries)
    recoveries.addMetric({{"stage", std::string(nameOf(stage))}}, histogram.Collect());
  recoveries.end();
  Family requests(text, "api_requests_total",
                  "Finished requests to the API server. The code is \"error\" when no answer came.",
                  MetricType::Counter);
  for (auto& [key, counter] : state_->requests)
    requests.add({{"method", key.first}, {"code", key.second == 0 ? "error" : std::to_string(key.second)}},
                 counter.show(first));
  requests.end();
  Family(text, "rule_errors_total", "Checks of an object or a log in which a rule failed.", MetricType::Counter)
      .add({}, state_->ruleErrors)
      .end();

  writeHealth(snapshot, text);
  return text;
}

}  // namespace pod_diagnosis
