#include <algorithm>
#include <tuple>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

using Role = Container::Role;

/// When the container could first have started: a long pull does not count against it.
Time imageArrived(const Context& context, const Container& container) {
  const Events pulls = context.eventsOf(container, {"Pulled"});
  const auto first = std::ranges::min_element(pulls, {}, &Event::first);
  return std::max(context.turnOf(container), first != pulls.end() ? (*first)->first : kNoTime);
}

/// The waiting message, or else the Event that says the same.
std::string creationError(const Context& context, const Container& container) {
  if (!container.status.waitingMessage.empty()) return container.status.waitingMessage;
  const Event* event = newest(context.eventsOf(container, {"Failed"}), [](const Event& each) {
    static const Pattern kPull = "Failed to pull image|Error: (?:ErrImage|ImagePull|InvalidImage)";
    return !kPull.foundIn(each.message);
  });
  return event != nullptr ? event->message : "";
}

MaybeFinding checkCreation(const Context& context, const Container& container) {
  static const Pattern kStartState = "^(?:CreateContainerError|RunContainerError|Pre(?:Create|Start)HookError)$";
  const ContainerStatus& status = container.status;
  MaybeFinding finding;
  if (status.waitingReason == "CreateContainerConfigError") {
    finding = explainConfigError(context, container, creationError(context, container));
  } else if (status.waitingReason == "PostStartHookError") {
    finding = explainPostStartFailure(context, container, true);
  } else if (kStartState.foundIn(status.waitingReason)) {
    const std::string error = creationError(context, container);
    const bool ofLastEnd = error.empty() && status.lastEnd && status.lastEnd->reason == "StartError";
    finding = explainStartError(context, container, ofLastEnd ? status.lastEnd->message : error);
  } else {
    return std::nullopt;
  }
  finding->failure = {"create", container.name, container.image};
  const bool wasUp = context.pod.phase == Pod::Phase::Running && !context.pod.ready();
  return context.failing(std::move(*finding),
                         std::max(imageArrived(context, container), wasUp ? context.notReadySince() : kNoTime));
}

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
  if (context.wasStuck && context.pod.ready())
    from = std::max(from, std::min(context.pod.condition("Ready").changed, from + length));
  // A run that has not got past the startup probe yet shows nothing, however long that probe waits.
  if (container.startup && !container.status.started)
    return from + std::max(length, container.startup->budget() + context.pod.gracePeriod + Seconds{60});
  return from + length;
}

MaybeFinding checkDeaths(const Context& context, const Container& container) {
  const ContainerStatus& status = container.status;
  if (!status.lastEnd) return std::nullopt;
  const Termination& end = *status.lastEnd;
  if (container.role == Role::Init && end.exitCode == 0) return std::nullopt;  // it runs again in a new sandbox
  const bool repeated = status.restarts >= 2;
  const Event* sandboxChange = sandboxChangeAround(context, end);
  const bool sandboxFlaps =
      repeated && sandboxChange != nullptr && sandboxChange->count >= 3 && end.reason != "OOMKilled" &&
      sandboxChange->last - sandboxChange->first < std::chrono::minutes{15} * sandboxChange->count;
  if (!sandboxFlaps && diedOfOutsideCause(context, container, end)) return std::nullopt;
  const Time history = container.running() ? probationEnd(context, container, end) : kNoTime;
  if (container.running() && (context.now >= history || (status.ready && !repeated && !context.wasStuck)))
    return std::nullopt;

  const Time ended = end.finished != kNoTime ? end.finished : context.notReadySince();
  Finding finding = context.failing(
      sandboxFlaps ? explainSandboxLoss(context, *sandboxChange) : explainDeath(context, container, end),
      std::max(context.notReadySince(), ended));
  if (repeated) {
    // Ready's transition time resets with every cycle, so it cannot time this.
    finding.dueAt = std::max(imageArrived(context, container) + context.settings.stuckAfter,
                             std::min(context.notReadySince(), ended));
    if (findLabel(context.pod.meta.annotations, kStuckAfterAnnotation) == nullptr)
      finding.dueAt = std::min(finding.dueAt, finding.began + context.settings.stuckAfter);
  }
  finding.reviewAt = history;
  finding.failure = {"death", container.name, container.image, std::to_string(end.exitCode)};
  // It is stuck for such a death already, so a better account of it need not wait.
  if (hashOf(finding.failure) == context.previousFailure) finding.dueAt = std::min(finding.dueAt, context.now);
  return finding;
}

Finding initStillRunning(const Context& context, const Container& container) {
  Finding finding(Reason::InitContainerNotFinishing, Step::Start);
  finding
      .say(
          "{} is still running, so the app containers have not started. Likely it waits for something that is not "
          "there.",
          describe(container))
      .advise("See what it is doing:")
      .run(context.logsCommand(container, false))
      .advise("If it is meant to keep running, make it a sidecar with restartPolicy: Always in {}.",
              context.manifest());
  return context.waiting(std::move(finding), std::max(container.status.runningSince, context.turnOf(container)));
}

Finding backingOffUnexplained(const Context& context, const Container& container) {
  Finding finding(Reason::Unknown, Step::Run);
  finding.say("The kubelet is waiting to restart {}, and how it last ended is not recorded.", describe(container))
      .advise("Read the log of its last run:")
      .run(context.lastLogsCommand(container));
  return context.failing(std::move(finding), context.notReadySince());
}

MaybeFinding checkContainer(const Context& context, const Container& container) {
  const bool runsOnce = container.role == Role::Init ||
                        (container.role == Role::App && context.pod.restartPolicy != Pod::RestartPolicy::Always);
  if (runsOnce && container.succeeded()) return std::nullopt;
  for (const auto check : {checkImage, checkCreation, checkDeaths}) {
    if (MaybeFinding finding = check(context, container)) return finding;
  }
  if (container.status.waitingReason == "CrashLoopBackOff") return backingOffUnexplained(context, container);
  if (!container.running()) return checkCreating(context, container);
  if (container.role == Role::Init) return initStillRunning(context, container);
  if (container.status.ready) return std::nullopt;
  return checkReadiness(context, container);
}

/// The containers that are blocked, leaving out those whose turn has not come.
std::vector<Finding> blockedContainers(const Context& context) {
  const auto& containers = context.pod.containers;
  const bool appRuns =
      std::ranges::any_of(containers, [](const Container& each) { return each.role == Role::App && each.running(); });
  const bool appsDone = context.pod.restartPolicy != Pod::RestartPolicy::Always &&
                        std::ranges::all_of(containers, [](const Container& each) {
                          return each.role != Role::App || each.terminated();
                        });
  std::vector<Finding> findings;
  bool heldUp = false;
  for (const Container& container : containers) {
    if ((container.role == Role::Init && appRuns) || (container.role == Role::Sidecar && appsDone)) continue;
    if (context.pod.ready() && container.status.state == ContainerStatus::State::Unreported) continue;
    if (heldUp && container.status.waitingReason == "PodInitializing") continue;
    MaybeFinding finding = checkContainer(context, container);
    if (!finding) continue;
    if (finding->reason != Reason::Unknown && infoOf(finding->reason).stage != Stage::Sandbox) {
      finding->container = container.name;
      finding->note(originNote(context, container));
    }
    if (!container.status.waitingReason.empty()) {
      finding->evidence.insert(finding->evidence.begin(),
                               capitalize(describe(container)) + " is waiting: " + container.status.waitingReason);
    }
    findings.push_back(std::move(*finding));
    if (container.role == Role::Init) break;
    heldUp = heldUp || (container.role == Role::Sidecar && !container.status.started);
  }
  return findings;
}

}  // namespace

MaybeFinding checkContainers(const Context& context) {
  std::vector<Finding> findings = blockedContainers(context);
  if (findings.empty()) return std::nullopt;
  const Time firstDue = std::ranges::min_element(findings, {}, &Finding::dueAt)->dueAt;
  // Containers that fail together fall due seconds apart; judging them together saves a second write.
  const Time horizon = std::max(context.now, firstDue) + Seconds{10};
  const auto counts = [&](const Finding& finding) {
    return finding.dueAt <= horizon || (finding.failed && context.wasStuck && finding.reviewAt == kNoTime);
  };
  std::ranges::stable_sort(findings, {}, [&](const Finding& finding) {
    return std::tuple(finding.dueAt > horizon, finding.reason == Reason::Unknown, finding.step);
  });

  Finding first = std::move(findings.front());
  first.dueAt = firstDue;
  Strings others;
  for (std::size_t i = 1; i < findings.size(); ++i) {
    const Finding& other = findings[i];
    for (const Time time : {other.dueAt, other.reviewAt}) {
      if (time > context.now && (first.reviewAt <= context.now || time < first.reviewAt)) first.reviewAt = time;
    }
    if (!counts(other) || other.container.empty()) continue;
    first.alsoBlocking.push_back(other.asBlocker());
    others.push_back(fmt::format("{} ({})", inQuotes(other.container), nameOf(other.reason)));
  }
  if (!others.empty()) first.lastLine = fmt::format("Also blocked: container {}.", listOf(others));
  return first;
}

}  // namespace pod_diagnosis
