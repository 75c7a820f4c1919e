#include "examination.hpp"

#include <fmt/format.h>

#include "objects.hpp"
#include "past_failures.hpp"
#include "patterns.hpp"

namespace pod_diagnosis {
namespace {

void filter(const Inquiry& inquiry, Report& report) {
  const auto isWanted = [&](const Diagnosis& diagnosis) {
    const auto isCause = [&](const std::string& each) {
      return each == lowercase(diagnosis.because) || each == lowercase(diagnosis.cause);
    };
    return (inquiry.reasons.empty() || std::ranges::count(inquiry.reasons, diagnosis.reason) > 0) &&
           (inquiry.causes.empty() || std::ranges::any_of(inquiry.causes, isCause));
  };
  const std::size_t dropped = std::erase_if(
      report.verdicts, [&](const Verdict& each) { return each.assessment.diagnosis && !isWanted(each.diagnosis()); });
  std::erase_if(report.pastFailures, [&](const PastFailure& each) { return !isWanted(each.diagnosis); });
  if (dropped > 0) report.notes.push_back(fmt::format("Left out for having another reason or cause: {}.", dropped));
}

/// Names that were taken from the log have been scrubbed already.
void scrubLogs(Verdict& verdict) {
  constexpr std::ptrdiff_t kMostLines = 20;
  if (!verdict.assessment.diagnosis) return;
  for (Line& line : verdict.assessment.diagnosis->evidence) {
    if (line.kind == Line::Kind::Log) line.text = scrubbed(line.text);
  }
  if (!verdict.log) return;
  Strings& lines = verdict.log->lines;
  lines.erase(lines.begin(), lines.end() - std::min(std::ssize(lines), kMostLines));
  for (std::string& line : lines) line = abridge(scrubbed(line), 300);
}

}  // namespace

Examination::Examination(const Inquiry& inquiry, Report& report, Gathered& gathered)
    : inquiry_(inquiry), report_(report), gathered_(gathered), cluster_(*report.cluster), settings_(inquiry.settings) {
  settings_.readsLogs = settings_.crossesNamespaces = true;
  settings_.quoting = Settings::Quoting::Names;
  settings_.explainsEarly = inquiry.explainsAll;
  report.verdicts.clear();
  report.notStuckYet.clear();
  report.podsSeen = 0;
  cluster_.pods.forEach(gathered.supporting.empty() ? inquiry.targets.ns : "",
                        [this](const PodSummary& summary) { addPod(summary); });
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
  const bool early = asked && !named && verdict.assessment.state == Assessment::State::NotYet;
  const bool explained = early && (inquiry_.explainsAll || inquiry_.targets.has("service"));
  if (early && !explained) report_.notStuckYet.push_back(sanitize(objectKey(meta), 320));
  if (!named && !explained && !verdict.stuck()) return;
  if (!verdict.assessment.wantedLogs.empty()) {
    const Diagnosis& diagnosis = verdict.diagnosis();
    verdict.alikeWithoutLog =
        join({meta.ns, workload.kind, workload.name, verdict.stuck() ? "stuck" : "",
              std::string(nameOf(diagnosis.reason)), diagnosis.fingerprint.facts, diagnosis.cause},
             "/");
  }
  report_.verdicts.push_back(std::move(verdict));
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
  std::map<std::string, Diagnosis> failures = recordedFailuresOfJobs(cluster_, inquiry_.targets.ns);
  for (const auto& [job, failure] : inquiry_.failuresOfJobs) failures[job] = failure;
  for (auto& [job, failure] : failuresOfJobs_) {
    const auto earlier = inquiry_.failuresOfJobs.find(job);
    if (earlier == inquiry_.failuresOfJobs.end() || !tellsMore(earlier->second, failure.second))
      failures[job] = std::move(failure.second);
  }
  if (!inquiry_.targets.onlyNames()) examineObjects(inquiry_, gathered_, failures, explainer_, report_);
  report_.pastFailures = findPastFailures(cluster_, inquiry_.targets, report_.verdicts);
  if (!inquiry_.reasons.empty() || !inquiry_.causes.empty()) filter(inquiry_, report_);
  if (inquiry_.scrubsLogs) std::ranges::for_each(report_.verdicts, scrubLogs);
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
    if (pod.meta.controller.kind == "Job" && showsFailure(pod, verdict.assessment)) {
      auto& newest = failuresOfJobs_[objectKey(pod.meta.ns, pod.meta.controller.name)];
      if (pod.meta.created >= newest.first) newest = {pod.meta.created, verdict.diagnosis()};
    }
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
