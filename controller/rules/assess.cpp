#include "pod_diagnosis/rules/assess.hpp"

#include <algorithm>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

using State = Assessment::State;

std::string render(const Strings& lines) {
  Strings clean;
  for (const std::string& line : lines) clean.push_back(sanitize(line, 800));
  return join(clean, "\n");
}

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
  Diagnosis diagnosis{.reason = finding.reason,
                      .scope = finding.scope,
                      .container = sanitize(finding.container, 253),
                      .message = render(finding.message),
                      .nextStep = render(finding.nextStep),
                      .since = since,
                      .failure = hashOf(finding.failure),
                      .step = finding.step,
                      .scheduling = finding.scheduling};
  Strings detail = finding.detail;
  detail.insert(detail.end(), {finding.container, std::string(nameOf(finding.scope))});
  for (const Blocker& other : finding.alsoBlocking) {
    diagnosis.alsoBlocking.push_back({other.reason, sanitize(other.container, 253), sanitize(other.message, 2000)});
    detail.push_back(other.container.empty() ? std::string(nameOf(other.reason)) : other.container);
  }
  diagnosis.detail = hashOf(detail);
  for (const std::string& line : finding.evidence) diagnosis.evidence.push_back(sanitize(line, 800));
  setCause(context, finding.cause, diagnosis);
  return diagnosis;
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
  const std::optional<Finding> finding = walk(context);
  if (!finding) return {};
  Assessment assessment = judge(question, context, *finding);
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

bool isIgnored(const Pod& pod, const Cluster& cluster) {
  const auto ignores = [](const Metadata& meta) { return labelValue(meta.annotations, kIgnoreAnnotation) == "true"; };
  const Namespace* ns = cluster.namespaces.find(pod.meta.ns);
  return ignores(pod.meta) || (ns != nullptr && ignores(ns->meta));
}

bool readsEventReason(std::string_view reason) {
  static const std::set<std::string_view> kRead{"ErrImageNeverPull",
                                                "ExternalProvisioning",
                                                "Failed",
                                                "FailedAttachVolume",
                                                "FailedBinding",
                                                "FailedCreatePodContainer",
                                                "FailedCreatePodSandBox",
                                                "FailedKillPod",
                                                "FailedMapVolume",
                                                "FailedMount",
                                                "FailedPostStartHook",
                                                "FailedPrepareDynamicResources",
                                                "FailedScaleUp",
                                                "FailedScheduling",
                                                "FailedToRetrieveImagePullSecret",
                                                "InspectFailed",
                                                "Killing",
                                                "NetworkNotReady",
                                                "NodeNotReady",
                                                "Nominated",
                                                "NotTriggerScaleUp",
                                                "Provisioning",
                                                "ProvisioningFailed",
                                                "Pulled",
                                                "Pulling",
                                                "SandboxChanged",
                                                "SuccessfulAttachVolume",
                                                "TriggeredScaleUp",
                                                "Unhealthy"};
  return kRead.contains(reason);
}

}  // namespace pod_diagnosis
