#include "examination.hpp"

#include <fmt/core.h>

#include "patterns.hpp"
#include "pod_diagnosis/verdict/assess_objects.hpp"

namespace pod_diagnosis {

Examination::Examination(const Inquiry& inquiry, Report& report, Gathered& gathered)
    : inquiry_(inquiry), report_(report), gathered_(gathered), cluster_(*report.cluster), settings_(inquiry.settings) {
  settings_.readsLogs = settings_.crossesNamespaces = true;
  settings_.quoting = Settings::Quoting::Names;
  report.verdicts.clear();
  report.notStuckYet.clear();
  report.queued.clear();
  report.podsSeen = 0;
  cluster_.pods.forEach(gathered.supporting.empty() ? inquiry.targets.ns : "",
                        [this](const PodSummary& summary) { addPod(summary); });
  if (inquiry.targets.onlyNames()) return;
  addObjects();
  addQueuedJobs();
}

void Examination::addPod(const PodSummary& summary) {
  const Metadata meta = metadataOf(cluster_, summary);
  const Reference workload = cluster_.workloadOf(meta);
  const bool asked = inquiry_.targets.includes(meta, workload);
  if (!asked && !gathered_.supporting.contains(objectKey(meta))) return;
  report_.podsSeen += asked ? 1 : 0;
  const Pod* pod = cluster_.pods.findFull(summary);
  const bool named = asked && inquiry_.targets.names(meta);
  if (pod == nullptr) return;
  examined_[pod] = std::nullopt;
  Verdict verdict{
      .kind = Kind::Pod, .meta = &pod->meta, .pod = pod, .workload = workload, .named = named, .supporting = !asked};
  if ((!named && isIgnored(meta, cluster_)) || !assessPod(verdict)) return;
  if (asked && !named && verdict.assessment.state == Assessment::State::NotYet)
    report_.notStuckYet.push_back(sanitize(objectKey(meta), 320));
  if (!named && !verdict.stuck()) return;
  if (!verdict.assessment.wantedLogs.empty()) {
    const Diagnosis& diagnosis = verdict.diagnosis();
    verdict.alikeWithoutLog =
        join({meta.ns, workload.kind, workload.name, verdict.stuck() ? "stuck" : "",
              std::string(nameOf(diagnosis.reason)), diagnosis.fingerprint.facts, diagnosis.cause},
             "/");
  }
  report_.verdicts.push_back(std::move(verdict));
}

void Examination::addObjects() {
  const Targets& targets = inquiry_.targets;
  for (BlockedObject& each : assessObjects(cluster_, targets.ns, explainer_, inquiry_.settings, report_.now)) {
    if (!targets.includesObject(each.kind, *each.meta, each.workload)) continue;
    if (!each.error.empty()) {
      report_.warn(fmt::format("a rule failed on {} {}: {}; please report this as a bug", infoOf(each.kind).name,
                               objectKey(*each.meta), each.error));
      report_.incomplete = true;
      continue;
    }
    if (each.diagnosis.since > report_.now) {
      report_.notStuckYet.push_back(sanitize(std::string(infoOf(each.kind).name) + " " + objectKey(*each.meta), 320));
      continue;
    }
    report_.verdicts.push_back(
        {each.kind, each.meta, nullptr, each.workload, {Assessment::State::Stuck, std::move(each.diagnosis)}});
  }
}

void Examination::addQueuedJobs() {
  const Targets& targets = inquiry_.targets;
  for (const Owner* job : cluster_.jobs.in(targets.ns)) {
    const Condition& queued = findCondition(job->conditions, "Queued");
    if (!queued.isTrue() || !targets.includesObject(Kind::Job, job->meta, {"Job", job->meta.name})) continue;
    report_.queued.push_back(
        sanitize(fmt::format("Job {} waits in LocalQueue {} until Kueue admits it. Nothing has failed.",
                             objectKey(job->meta), inQuotes(queued.message)),
                 500));
  }
}

void Examination::addLog(Verdict& verdict, const LogRequest& request, std::string_view tail) {
  Gathered::Logs& logs = gathered_.logs[objectKey(*verdict.meta)];
  const Container* container = verdict.pod->findContainer(request.container);
  if (!guarded(*verdict.pod, "the log of ",
               [&] { logs.clues[request.container] = readClue(catalogueOf(settings_), tail, container->image); }))
    return;
  LogTail& kept = logs.tails[request.container] = {request};
  for (const std::string& line : split(trim(tail), "\n")) kept.lines.push_back(sanitize(withoutColours(line), 2000));
  assessPod(verdict);
}

std::vector<const Pod*> Examination::followChains() {
  for (int round = 0; round < kMostRounds; ++round) {
    bool changed = false;
    for (Verdict& each : report_.verdicts) {
      if (!dependants_.contains(each.pod) || !each.assessment.diagnosis) continue;
      const Diagnosis before = each.diagnosis();
      assessPod(each);
      changed = changed || before.fingerprint.facts != each.diagnosis().fingerprint.facts ||
                before.dependsOn != each.diagnosis().dependsOn;
    }
    if (!changed) break;
  }
  std::vector<const Pod*> unexamined;
  for (const Pod* pod : consulted_) {
    if (!examined_.contains(pod) && gathered_.supporting.insert(objectKey(pod->meta)).second) unexamined.push_back(pod);
  }
  return unexamined;
}

void Examination::finish() {
  std::erase_if(report_.verdicts, [](const Verdict& each) { return each.supporting; });
  report_.patterns = findPatterns(cluster_, report_.verdicts);
  report_.sharedCauses = findSharedCauses(report_.verdicts);
}

bool Examination::assessPod(Verdict& verdict) {
  const Pod& pod = *verdict.pod;
  const auto consult = [&](const Pod& other) {
    dependants_.insert(&pod);
    consulted_.insert(&other);
    const auto known = examined_.find(&other);
    return known != examined_.end() ? known->second : std::nullopt;
  };
  const Gathered::Logs& logs = gathered_.logs[objectKey(pod.meta)];
  return guarded(pod, logs.clues.empty() ? "" : "the log of ", [&] {
    verdict.assessment = inquiry_.assessPod(
        {pod, cluster_, explainer_, settings_, report_.now, recall(pod.meta), OldText::Distrust, logs.clues, consult});
    examined_[&pod] = verdict.stuck() ? verdict.assessment.diagnosis : std::nullopt;
    verdict.logRead = !logs.clues.empty();
    const auto tail = verdict.assessment.diagnosis ? logs.tails.find(verdict.diagnosis().container) : logs.tails.end();
    verdict.log = tail != logs.tails.end() ? std::optional(tail->second) : std::nullopt;
  });
}

bool Examination::guarded(const Pod& pod, std::string_view part, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    report_.warn(fmt::format("a rule failed on {}Pod {}: {}; please report this as a bug", part, objectKey(pod.meta),
                             error.what()));
    report_.incomplete = true;
    return false;
  }
}

}  // namespace pod_diagnosis
