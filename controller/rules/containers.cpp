#include <algorithm>
#include <tuple>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

using Role = Container::Role;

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
                         std::max(context.imageArrived(container), wasUp ? context.notReadySince() : kNoTime));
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
    return finding.dueAt <= horizon || (finding.failed && context.wasStuck() && finding.reviewAt == kNoTime);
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
