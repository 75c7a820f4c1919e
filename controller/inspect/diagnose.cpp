#include "pod_diagnosis/inspect/diagnose.hpp"

#include <fmt/format.h>

#include "examination.hpp"
#include "fetch.hpp"
#include "logs.hpp"
#include "missing.hpp"
#include "objects.hpp"
#include "pod_diagnosis/rules/objects.hpp"
#include "pod_diagnosis/verdict/own_events.hpp"
#include "saved_files.hpp"

namespace pod_diagnosis {
namespace {

/// Keeps only what the examination will read. `earliest` is no later than the time at which it will judge.
std::shared_ptr<Cluster> emptyCluster(const Targets& targets, Time earliest) {
  auto cluster = std::make_shared<Cluster>();
  cluster->pods.keepsLaunch = true;
  cluster->events.keepsReason = keepsEvent;
  cluster->pods.keepsFull = [self = cluster.get(), targets, earliest](const Pod& pod) {
    // A named workload's healthy replicas are compared with its stuck ones.
    const bool asked = !targets.objects.empty() && targets.includes(pod.meta, self->workloadOf(pod.meta));
    return asked || targets.has("service") || mayBeStuck(pod, earliest) || !ownAnnotations(pod.meta).empty();
  };
  return cluster;
}

/// For files that do not show how long ago a Pod's status last changed. A failure that it records has outlasted the
/// usual time, unless the container is running again. A wait may have just begun.
Assessment assessAtUnknownTime(const std::function<Assessment(const Question&)>& assessPod, Question question) {
  Assessment assessment = assessPod(question);
  if (assessment.state != Assessment::State::NotYet || !assessment.diagnosis->failed) return assessment;
  const Container* container = question.pod.findContainer(assessment.diagnosis->container);
  const Time due = assessment.diagnosis->since;
  if ((container != nullptr && container->running()) || due > question.now + Settings().stuckAfter) return assessment;
  question.now = due;
  return assessPod(question);
}

Task<> hearWitnesses(const Transport* transport, ApiReader* reader, const Inquiry* inquiry, Gathered* gathered) {
  PodStore& pods = reader->cluster().pods;
  chooseWitnesses(reader->cluster(), inquiry->targets, *gathered);
  const auto keptBefore = std::exchange(pods.keepsFull, [](const Pod&) { return true; });
  for (auto& [service, witness] : gathered->witnesses) {
    const auto [ns, name] = splitKey(witness.podKey);
    if (pods.findFull(witness.podKey) == nullptr) co_await reader->get(Kind::Pod, std::string(ns), std::string(name));
    const Pod* pod = pods.findFull(witness.podKey);
    const Container* container = pod != nullptr ? servingContainer(*pod) : nullptr;
    if (container == nullptr) continue;
    const Response log =
        co_await transport->send({.path = LogRequest{container->name}.path(ns, name), .timeout = Seconds{3}});
    if (log.status == 403 || log.transient()) break;
    if (log.ok()) witness.log = readClue(catalogueOf(inquiry->settings), log.body, container->image);
  }
  pods.keepsFull = keptBefore;
}

void hearWitnesses(const SavedLogs& logs, const Cluster& cluster, const Inquiry& inquiry, Gathered& gathered) {
  chooseWitnesses(cluster, inquiry.targets, gathered);
  for (auto& [service, witness] : gathered.witnesses) {
    const Pod* pod = cluster.pods.findFull(witness.podKey);
    const Container* container = pod != nullptr ? servingContainer(*pod) : nullptr;
    if (const auto tail = container != nullptr ? logs.tailOf(pod->meta, {container->name}) : std::nullopt)
      witness.log = readClue(catalogueOf(inquiry.settings), *tail, container->image);
  }
}

}  // namespace

Task<Report> diagnose(Transport transport, Inquiry inquiry) {
  // This clock may be ahead of the API server's, which may not be known yet.
  const Time lately = transport.now() - std::chrono::hours{1};
  const std::shared_ptr<Cluster> cluster = emptyCluster(inquiry.targets, inquiry.now.value_or(lately));
  Report report{.cluster = cluster};
  ApiReader reader(transport, *cluster);
  co_await fetchObjects(&reader, &inquiry.targets);
  reader.addWarningsTo(report);
  if (co_await fetchAlternatives(&reader, &inquiry.targets)) {
    const std::string problem = describeMissingNamespace(*cluster, inquiry.targets.ns);
    if (!inquiry.targets.objects.empty()) throw InputError(problem);
    report.warn(problem);
  }
  requireTargets(inquiry.targets, reader.forbidden(), report);

  report.now = inquiry.now.value_or(transport.now());
  Gathered gathered;
  co_await hearWitnesses(&transport, &reader, &inquiry, &gathered);
  std::set<std::string> tried;
  for (int round = 1;; ++round) {
    Examination examination(inquiry, report, gathered);
    if (!reader.hasGivenUp()) co_await readLogs(&transport, &examination, &report, &gathered);
    std::vector<const Pod*> awaited = examination.followChains();
    if (round < Examination::kMostRounds && co_await fetchFurther(&reader, &report, std::move(awaited), &tried))
      continue;
    examination.finish();
    reader.addWarningsTo(report);
    co_return report;
  }
}

Report diagnoseFiles(const Strings& paths, std::istream& standardInput, Inquiry inquiry) {
  const std::shared_ptr<Cluster> cluster = emptyCluster(inquiry.targets, inquiry.now.value_or(kNoTime));
  SavedLogs logs;
  Report report{.cluster = cluster};
  const SavedAt saved = loadFiles(paths, standardInput, *cluster, logs, report);
  report.now = inquiry.now.value_or(saved.earliest);
  if (!inquiry.now && !saved.isClose) inquiry.assessPod = std::bind_front(assessAtUnknownTime, inquiry.assessPod);
  inquiry.targets.resolve(*cluster);
  requireTargets(inquiry.targets, {}, report);
  if (const std::string& ns = inquiry.targets.ns; !ns.empty() && !holdsAnythingIn(*cluster, ns))
    report.warn("in the files, " + describeMissingNamespace(*cluster, ns));
  Gathered gathered;
  hearWitnesses(logs, *cluster, inquiry, gathered);
  for (int round = 1;; ++round) {
    Examination examination(inquiry, report, gathered);
    for (Verdict& each : report.verdicts) {
      for (const LogRequest& request : std::vector(each.assessment.wantedLogs)) {
        if (const auto tail = logs.tailOf(*each.meta, request)) examination.addLog(each, request, *tail);
      }
    }
    if (!examination.followChains().empty() && round < Examination::kMostRounds) continue;
    examination.finish();
    return report;
  }
}

}  // namespace pod_diagnosis
