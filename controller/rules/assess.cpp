#include "pod_diagnosis/rules/assess.hpp"

#include <algorithm>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

using State = Assessment::State;

/// The shared thing at fault, where it follows from the reason and the Pod.
std::string usualCause(const Context& context, Reason reason, const std::string& containerName) {
  const Container* container = context.pod.findContainer(containerName);
  const bool registry = infoOf(reason).stage == Stage::Image && reason != Reason::KubeletPullThrottled;
  if (registry && container != nullptr) return "registry/" + ImageReference::parse(container->image).registry;
  return context.pod.nodeName.empty() ? "" : "node/" + context.pod.nodeName;
}

void setCause(const Context& context, const std::string& named, Diagnosis& diagnosis) {
  if (diagnosis.scope != Scope::Cluster) return;
  diagnosis.cause = sanitize(named.empty() ? usualCause(context, diagnosis.reason, diagnosis.container) : named, 280);
}

Diagnosis conclude(const Context& context, const Finding& finding, Time since) {
  Diagnosis diagnosis = toDiagnosis(finding, since);
  setCause(context, finding.cause, diagnosis);
  return diagnosis;
}

/// Adds what the log showed, and says which log that is.
LogRequest addLogClue(const Question& question, const Container& container, Finding& finding) {
  if (const auto& clue = question.logClue) {
    finding.reason = clue->reason.value_or(finding.reason);
    finding.message.insert(finding.message.begin() + 1, fmt::format("Its log ends with {}.", clue->kind));
    finding.nextStep.emplace(finding.nextStep.begin(), clue->advice);
    finding.detail.emplace_back(clue->kind);
    for (const std::string& line : clue->lines) finding.evidence.push_back("Log: " + line);
  } else if (question.settings.readsLogs) {
    finding.couldBe.insert({finding.reason, Reason::ImagePlatformMismatch, Reason::CommandNotFound});
  }
  // While the kubelet waits to restart a container, its current log is the last run's.
  return {container.name, container.running(), hashOf(finding.failure)};
}

/// The remembered verdict in place of `fresh`, which knows less or is not due yet.
Diagnosis hold(const Context& context, const Diagnosis& old, Diagnosis fresh, OldText oldText) {
  const bool sameReason = old.reason == fresh.reason;
  if (oldText == OldText::Distrust) {
    if (sameReason) return fresh;
    const ReasonInfo& info = infoOf(old.reason);
    fresh.reason = old.reason;
    fresh.scope = info.scope;
    fresh.evidence.insert(fresh.evidence.begin(), split(fresh.message, "\n").front());
    fresh.message = fmt::format("{}\nThe controller found this earlier; the evidence for it is gone.", info.meaning);
    fresh.nextStep = info.remedy;
    fresh.cause.clear();
    setCause(context, "", fresh);
    return fresh;
  }
  Diagnosis held = old;
  if (sameReason && !fresh.cause.empty() && (held.cause.empty() || old.detail == fresh.detail))
    held.cause = fresh.cause;
  if (held.cause.empty()) setCause(context, "", held);
  return held;
}

std::optional<Time> earliestAfter(Time now, std::initializer_list<Time> times) {
  std::optional<Time> earliest;
  for (const Time time : times) {
    if (time > now && (!earliest || time < *earliest)) earliest = time;
  }
  return earliest;
}

Assessment judge(const Question& question, const Context& context, const Finding& finding) {
  const Time now = question.now;
  const bool due = finding.dueAt <= now;
  const auto& previous = question.previous;
  Diagnosis fresh = conclude(context, finding, previous ? previous->since : finding.dueAt);
  const auto recheckAt = earliestAfter(now, {finding.dueAt, finding.reviewAt});

  if (previous && previous->diagnosis) {
    const Diagnosis& old = *previous->diagnosis;
    const bool unchanged = old.reason == fresh.reason && old.detail == fresh.detail;
    if (unchanged && finding.hasFigures && question.oldText == OldText::RefreshFigures) {
      return {State::Stuck, std::move(fresh), recheckAt};
    }
    const bool evidenceLost = old.failure == fresh.failure && finding.couldBe.contains(old.reason);
    if (unchanged || evidenceLost)
      return {State::Stuck, hold(context, old, std::move(fresh), question.oldText), recheckAt};
    // A Pod passes through other states within a failing cycle, so a verdict outlasts its failure for a moment.
    const Time graceEnds = finding.began + context.settings.stuckAfter;
    if (!due && now < graceEnds && question.oldText != OldText::Distrust) {
      return {State::Stuck, hold(context, old, std::move(fresh), question.oldText),
              earliestAfter(now, {finding.dueAt, finding.reviewAt, graceEnds})};
    }
  }
  if (!due) fresh.since = finding.dueAt;
  return {due ? State::Stuck : State::NotYet, std::move(fresh), recheckAt};
}

}  // namespace

Assessment assess(const Question& question) {
  const Context context(question);
  std::optional<Finding> finding = walk(context);
  if (!finding) return {};
  std::optional<LogRequest> wantedLog;
  const Container* container = question.pod.findContainer(finding->container);
  if (finding->logWouldTell && container != nullptr) wantedLog = addLogClue(question, *container, *finding);
  if (finding->dueAt <= question.now) noteSurroundings(context, *finding);
  Assessment assessment = judge(question, context, *finding);
  assessment.wantedLog = std::move(wantedLog);
  // A deleted Pod has left its old failure behind, and will not recover from it.
  if (finding->step == Step::Termination && finding->dueAt > question.now) {
    return {State::Leaving, conclude(context, *finding, finding->dueAt), finding->dueAt};
  }
  return assessment;
}

bool mayBeStuck(const Pod& pod, Time now) {
  if (pod.meta.deleting()) return true;
  if (pod.phase == Pod::Phase::Succeeded) return false;
  return !pod.ready() || pod.finished() || std::ranges::any_of(pod.containers, [&](const Container& container) {
    const ContainerStatus& status = container.status;
    if (container.role == Container::Role::Init) return false;
    return !status.ready || (status.restarts >= 2 && now < status.runningSince + kLongestProbation);
  });
}

bool isIgnored(const Metadata& object, const Cluster& cluster) {
  const auto ignores = [](const Metadata& meta) { return labelValue(meta.annotations, kIgnoreAnnotation) == "true"; };
  const Namespace* ns = cluster.namespaces.find(object.ns);
  return ignores(object) || (ns != nullptr && ignores(ns->meta));
}

bool readsEvent(Kind about, std::string_view reason) {
  if (about == Kind::Claim) return reason == "ProvisioningFailed";
  // A ReplicaSet's condition says whether it still fails; other workloads show that only by a later success.
  if (about != Kind::Pod)
    return reason == "FailedCreate" || (reason == "SuccessfulCreate" && about != Kind::ReplicaSet);
  static const Strings kRead = split(
      "ErrImageNeverPull Failed FailedAttachVolume FailedCreatePodContainer FailedCreatePodSandBox FailedKillPod "
      "FailedMapVolume FailedMount FailedPostStartHook FailedPrepareDynamicResources FailedScaleUp FailedScheduling "
      "FailedToRetrieveImagePullSecret InspectFailed Killing NetworkNotReady NodeNotReady Nominated NotTriggerScaleUp "
      "Pulled Pulling SandboxChanged SuccessfulAttachVolume TriggeredScaleUp Unhealthy",
      " ");
  return std::ranges::find(kRead, reason) != kRead.end();
}

}  // namespace pod_diagnosis
