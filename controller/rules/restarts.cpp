#include <algorithm>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

const Event* sandboxChangeAround(const Context& context, const Termination& end) {
  return newest(context.eventsOf({"SandboxChanged"}, end.finished - Seconds{5}),
                [&](const Event& event) { return event.first <= end.finished + Seconds{30}; });
}

/// Deaths that say nothing about the container: the node restarted, or it was changed in place.
bool diedOfOutsideCause(const Context& context, const Container& container, const Termination& end) {
  static const Pattern kOnPurpose = "definition changed|resize requires restart";
  if (end.reason == "Unknown" || end.reason == "ContainerStatusUnknown") return true;
  if (container.status.waitingReason == "CrashLoopBackOff" || end.reason == "OOMKilled") return false;
  const Event* kill = newest(context.eventsOf(
      container, {"Killing"}, std::max(end.started, end.finished - context.pod.gracePeriod - Seconds{5})));
  return (kill != nullptr && kOnPurpose.foundIn(kill->message)) || sandboxChangeAround(context, end) != nullptr;
}

/// Until when a running container's last death is recent.
Time probationEnd(const Context& context, const Container& container, const Termination& end) {
  const Seconds length = std::clamp<Seconds>(2 * end.lifetime(), std::chrono::minutes{1}, kLongestProbation);
  Time from = std::max(container.status.runningSince, end.finished);
  // Recovery counts from Ready, which comes later than the start, but a later flap of Ready revives nothing.
  if (context.wasStuck() && context.pod.ready())
    from = std::max(from, std::min(context.pod.condition("Ready").changed, from + length));
  // A run that has not got past the startup probe yet shows nothing, however long that probe waits.
  if (container.startup && !container.status.started)
    return from + std::max(length, container.startup->budget() + context.pod.gracePeriod + Seconds{60});
  return from + length;
}

Strings failureOf(const Container& container, int exitCode) {
  return {"death", container.name, container.image, std::to_string(exitCode)};
}

/// The death of this container that the Pod is stuck for, if any. Only its hash is kept, so each exit code is tried.
Strings rememberedDeath(const Context& context, const Container& container) {
  if (!context.wasStuck() || context.previous->container != container.name) return {};
  for (int exitCode = 0; exitCode <= 255; ++exitCode) {
    Strings failure = failureOf(container, exitCode);
    if (hashOf(failure) == context.previous->failure) return failure;
  }
  return {};
}

/// A busy kubelet can remove the dead container first, and then report the restart with no last state.
MaybeFinding checkForgottenDeath(const Context& context, const Container& container) {
  const ContainerStatus& status = container.status;
  const bool restarted = container.running() && status.restarts > 0;
  if (!restarted && status.waitingReason != "CrashLoopBackOff") return std::nullopt;
  Strings failure = rememberedDeath(context, container);
  if (failure.empty()) return std::nullopt;
  const ReasonInfo& earlier = infoOf(context.previous->reason);
  Finding finding(earlier.reason,
                  earlier.stage == Stage::Run || earlier.stage == Stage::Probes ? Step::Run : Step::Start);
  if (restarted) {
    const Seconds cycle = (status.runningSince - context.turnOf(container)) / status.restarts;
    finding.reviewAt =
        probationEnd(context, container, {.started = status.runningSince - cycle, .finished = status.runningSince});
    if (context.now >= finding.reviewAt) return std::nullopt;
  }
  finding.say("The controller found this earlier. How {} last ended is no longer recorded.", describe(container))
      .advise("{}", earlier.remedy);
  finding.failure = std::move(failure);
  finding.couldBe = {earlier.reason};
  finding.failed = true;
  finding.began = finding.dueAt = context.now;
  return finding;
}

}  // namespace

MaybeFinding checkDeaths(const Context& context, const Container& container) {
  const ContainerStatus& status = container.status;
  if (!status.lastEnd) return checkForgottenDeath(context, container);
  const Termination& end = *status.lastEnd;
  if (container.role == Container::Role::Init && end.exitCode == 0)
    return std::nullopt;  // it runs again in a new sandbox
  const bool repeated = status.restarts >= 2;
  const Event* sandboxChange = sandboxChangeAround(context, end);
  const bool sandboxFlaps =
      repeated && sandboxChange != nullptr && sandboxChange->count >= 3 && end.reason != "OOMKilled" &&
      sandboxChange->last - sandboxChange->first < std::chrono::minutes{15} * sandboxChange->count;
  if (!sandboxFlaps && diedOfOutsideCause(context, container, end)) return std::nullopt;
  const Time history = container.running() ? probationEnd(context, container, end) : kNoTime;
  if (container.running() && (context.now >= history || (status.ready && !repeated && !context.wasStuck())))
    return std::nullopt;

  const Time ended = end.finished != kNoTime ? end.finished : context.notReadySince();
  Finding finding = context.failing(
      sandboxFlaps ? explainSandboxLoss(context, *sandboxChange) : explainDeath(context, container, end),
      std::max(context.notReadySince(), ended));
  if (repeated) {
    // Ready's transition time resets with every cycle, so it cannot time this.
    finding.dueAt = std::max(context.imageArrived(container) + context.settings.stuckAfter,
                             std::min(context.notReadySince(), ended));
    if (findLabel(context.pod.meta.annotations, kStuckAfterAnnotation) == nullptr)
      finding.dueAt = std::min(finding.dueAt, finding.began + context.settings.stuckAfter);
  }
  finding.reviewAt = history;
  finding.failure = failureOf(container, end.exitCode);
  // It is stuck for such a death already, so a better account of it need not wait.
  if (context.wasStuck() && hashOf(finding.failure) == context.previous->failure)
    finding.dueAt = std::min(finding.dueAt, context.now);
  return finding;
}

}  // namespace pod_diagnosis
