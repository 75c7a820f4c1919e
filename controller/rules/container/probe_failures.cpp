#include <algorithm>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

using Result = ProbeResult::Kind;

/// One probe of one container, and what it got.
struct Probing {
  const Context& context;
  const Container& container;
  const Probe& probe;
  std::string name;  ///< "liveness", "readiness" or "startup"
  ProbeResult result;

  Probing(const Context& where, const Container& whose, const Probe& which, std::string kind, Time notBefore)
      : context(where),
        container(whose),
        probe(which),
        name(std::move(kind)),
        result(findProbeResult(where, whose, which, capitalize(name), notBefore)) {}
};

/// The ports that the container declares, if the probe asks for none that the Pod declares.
Strings declaredInstead(const Probing& probing) {
  const int asked = portNumber(probing.container, probing.probe.action);
  if (!probing.container.addedBy.empty() || asked == 15020 || asked == 15021) return {};  // a mesh's own ports
  for (const Container& each : probing.context.pod.containers) {
    if (std::ranges::find(each.ports, asked, &Port::number) != each.ports.end()) return {};
  }
  Strings declared;
  for (const Port& port : probing.container.ports) {
    if (port.protocol == "TCP" && asked != 0) declared.push_back(std::to_string(port.number));
  }
  return declared;
}

std::string budgetOf(const Probe& probe) {
  const std::string delay =
      probe.initialDelay > Seconds{0} ? formatDuration(probe.initialDelay) + " of delay, then " : "";
  return fmt::format("about {} ({}{}, {} apart)", formatDuration(probe.budget()), delay,
                     countOf(probe.failureThreshold, "failure"), formatDuration(probe.period));
}

bool pathIsUnknown(const ProbeResult& result) { return result.status == "404" || result.status == "405"; }

/// Another probe of the same port that has been asked and is not turned away, or else the revision before, has the
/// path.
void offerPath(const Probing& probing, Finding& finding) {
  const Container& container = probing.container;
  const Action& asked = probing.probe.action;
  const auto& end = container.status.lastEnd;
  const Seconds ran = std::max(end ? end->lifetime() : Seconds{0},
                               container.running() ? probing.context.now - container.status.runningSince : Seconds{0});
  std::string path = pathOfRevisionBefore(probing.context, container, probing.name + "Probe");
  std::string witness = "The revision before is Ready with the path";
  for (const auto& [name, other] : {std::pair{"startup", &container.startup},
                                    {"readiness", &container.readiness},
                                    {"liveness", &container.liveness}}) {
    if ((!path.empty() && path != asked.path) || !*other || probing.name == "startup") continue;
    const Probe& probe = **other;
    if (probe.action.kind != asked.kind || portNumber(container, probe.action) != portNumber(container, asked) ||
        ran <= probe.initialDelay + probe.period ||
        findProbeResult(probing.context, container, probe, capitalize(name), kNoTime).kind > Result::Refused)
      continue;
    path = probe.action.path;
    witness = fmt::format("Its {} probe is answered at", name);
  }
  if (path.empty() || path == asked.path) return;
  finding.note(figure(fmt::format("{} {}.", witness, path)))
      .offer({fmt::format("point the {} probe at {}", probing.name, path), container.name,
              std::vector<Edit::ProbeTarget>{{probing.name + "Probe", "httpGet", 0, path}}});
}

void adviseOnStatus(const Probing& probing, Finding& finding) {
  const std::string& status = probing.result.status;
  const std::string manifest = probing.context.manifest();
  if (status == "500" && probing.probe.action.path.starts_with("/app-health/")) {
    finding.say("Istio's agent relays this probe, and also answers 500 when the app does not answer at all.")
        .advise(
            "If the app is slow to start, add a startupProbe to {}. Otherwise check the port and path of the probe "
            "there.",
            manifest);
  } else if (pathIsUnknown(probing.result)) {
    finding.advise("Correct the probe's path in {}: the app does not serve it.", manifest);
    offerPath(probing, finding);
  } else if (status == "401" || status == "403") {
    finding.advise("Let the app answer that path without authentication, or point the probe in {} at one that does.",
                   manifest);
  } else if (status == "400") {
    finding.advise(
        "If the port serves TLS, set scheme: HTTPS on the probe in {}. Otherwise give it the Host header that the app "
        "expects.",
        manifest);
  } else {
    finding.advise("The app itself reports a problem, often with something that it depends on.");
  }
}

void adviseOnTimeout(const Probing& probing, Finding& finding) {
  const Resource* cpu = findResource(probing.container.limits, "cpu");
  const bool throttled = cpu != nullptr && cpu->quantity.milliValue() > 0 && cpu->quantity.milliValue() <= 250;
  if (throttled)
    finding.say("Its CPU limit of {} may be throttling it.", cpu->text)
        .note(limitRangeNote(probing.context.pod, probing.container, "cpu", "limit"));
  if (probing.probe.timeout <= Seconds{1}) {
    finding.advise("Raise the probe's timeoutSeconds{} in {}: the default of 1s is easily missed under load.",
                   throttled ? " and the CPU limit" : "", probing.context.manifest());
  } else {
    finding.advise("Find out why the app answers slowly or not at all{}.",
                   throttled ? ", and try a higher CPU limit" : "");
  }
}

/// Adds what the spec says about the result, and what to do about it.
void interpret(const Probing& probing, Finding& finding) {
  const std::string manifest = probing.context.manifest();
  const int port = portNumber(probing.container, probing.probe.action);
  const Strings declared = declaredInstead(probing);
  const Result kind = probing.result.kind;
  if (!declared.empty() && (kind == Result::Refused || kind == Result::Unrecorded)) {
    finding.say("The container declares port {}, not {}.", listOf(declared), port)
        .advise("If the app does not listen on {}, point the {} probe in {} at its port, likely {}.", port,
                probing.name, manifest, declared.front());
    if (declared.size() == 1 && kind == Result::Refused)
      finding.offer(moveProbes(probing.container, port, std::stoi(declared.front())));
  } else if (kind == Result::Refused) {
    finding.advise("Check that the app listens on 0.0.0.0:{}: the kubelet cannot reach a listener on localhost.", port);
  } else if (kind == Result::Status) {
    adviseOnStatus(probing, finding);
  } else if (kind == Result::Timeout) {
    adviseOnTimeout(probing, finding);
  } else if (kind == Result::WantsHttps || kind == Result::WantsHttp) {
    finding.advise("Set the probe's scheme to {} in {}.", kind == Result::WantsHttps ? "HTTPS" : "HTTP", manifest);
  } else if (kind == Result::NoProgram) {
    finding.advise("Add the program to the image, or use an httpGet or tcpSocket probe in {}.", manifest);
  } else if (kind == Result::BadPort) {
    finding.advise("Give one of the container's ports that name in {}, or use the number.", manifest);
    if (const auto& ports = probing.container.ports; ports.size() == 1)
      finding.offer(moveProbes(probing.container, port, ports.front().number));
  } else if (kind == Result::CommandFailed) {
    finding.advise("Read the command's output in the Unhealthy Events:").run(probing.context.eventsCommand());
  } else if (kind == Result::Cut) {
    finding.advise("Check that the probe speaks the protocol that the port serves (HTTP, HTTPS or gRPC).");
  } else if (kind == Result::Unreachable) {
    finding.advise("Check the network plugin on {}.", probing.context.node());
  }
  if (kind == Result::Unrecorded) {
    finding.atBest(Basis::Absent);
  } else {
    finding.cite({.reason = "Unhealthy",
                  .message = phrase("the {} probe {}", probing.name, probing.result.describe(probing.probe)).text});
  }
}

Trouble troubleOf(const Probing& probing, bool ofEndedRun) {
  using Mode = Trouble::Mode;
  const ProbeResult& result = probing.result;
  const int port = portNumber(probing.container, probing.probe.action);
  Mode mode = Mode::ProbeFails;
  if (result.kind <= Result::Refused && port != 0) mode = Mode::ProbeFindsNothing;
  if (result.status.starts_with('4')) mode = Mode::ProbeIsTurnedAway;
  if (pathIsUnknown(result)) mode = Mode::ProbeFindsNoPath;
  if (result.kind > Result::Status) mode = Mode::ProbeIsWrong;
  return {mode, ofEndedRun, result.output, port};
}

/// Whether the run ended when the probe would have ended it, had it never passed.
bool endedAtBudget(const Context& context, const Probe& probe, const Termination& end) {
  const Seconds earliest = probe.initialDelay + probe.period * (probe.failureThreshold - 1);
  const Seconds latest = probe.initialDelay + std::max(probe.period, probe.timeout) * (probe.failureThreshold + 1) +
                         probe.timeout + probe.gracePeriod.value_or(context.pod.gracePeriod) + Seconds{10};
  return end.lifetime() + Seconds{1} >= earliest && end.lifetime() <= latest;
}

struct Kill {
  std::string probe;             ///< "liveness" or "startup"
  const Event* event = nullptr;  ///< null when it is inferred
};

/// Whether the kill in `event` ended this run, or ended an earlier one that looks alike.
bool explains(const Context& context, const Event& event, const Probe& probe, const Termination& end,
              bool failedInThisRun) {
  const bool longEnough =
      end.lifetime() + Seconds{1} >= probe.initialDelay + probe.period * (probe.failureThreshold - 1);
  if (event.last >= end.started && (event.last <= end.finished || (event.first <= end.finished && longEnough)))
    return true;
  if (endedAtBudget(context, probe, end) && end.lifetime() > Seconds{1})
    return wasSignalled(end) || context.eventsMayBeMissing();
  return wasSignalled(end) && longEnough && (failedInThisRun || (context.eventsMayBeMissing() && event.count > 1));
}

std::optional<Kill> findKill(const Context& context, const Container& container, const Termination& end) {
  static const Pattern kKilling = R"(container (\S+) failed (liveness|startup) probe)";
  const auto failedInThisRun = [&](const Probe& probe, const std::string& name) {
    return findProbeResult(context, container, probe, capitalize(name), end.started).kind != Result::Unrecorded;
  };
  const Event* event = newest(context.eventsOf({"Killing"}),
                              [&](const Event& each) { return kKilling.extract(each.message) == container.name; });
  if (event != nullptr) {
    const Kill kill{lowercase(kKilling.groups(event->message).value_or(Strings(2)).at(1)), event};
    const auto& probe = kill.probe == "startup" ? container.startup : container.liveness;
    return probe && explains(context, *event, *probe, end, failedInThisRun(*probe, kill.probe)) ? std::optional(kill)
                                                                                                : std::nullopt;
  }
  // The Killing Event may have been lost. A run that failed the probe, or lasted just as long as it allows, stands in.
  if (!mayHaveBeenStopped(end) || !context.eventsMayBeMissing()) return std::nullopt;
  for (const auto& [name, probe] : {std::pair{"startup", &container.startup}, {"liveness", &container.liveness}}) {
    if (!*probe) continue;
    const bool failed = failedInThisRun(**probe, name);
    const bool atBudget = endedAtBudget(context, **probe, end);
    if (wasSignalled(end) ? failed || (atBudget && context.eventsOf({"Unhealthy"}).empty()) : failed && atBudget)
      return Kill{name};
  }
  return std::nullopt;
}

bool neverAnswered(const Probing& probing, const Termination& end) {
  const Container& container = probing.container;
  const Context& context = probing.context;
  // A readiness probe that passed during the last run shows that the app did come up.
  const Time readyChanged = context.pod.condition("ContainersReady").changed;
  const bool wasReady = container.readiness && (container.status.ready || readyChanged > end.started + Seconds{1});
  return probing.result.kind == Result::Refused && !container.startup && !wasReady &&
         declaredInstead(probing).empty() && endedAtBudget(context, probing.probe, end);
}

Finding slowStart(const Probing& probing) {
  const int port = portNumber(probing.container, probing.probe.action);
  return Finding(Reason::LivenessKillsSlowStart, Step::Run)
      .say("The liveness probe restarts {} before it has ever answered on port {} (connection refused).",
           describe(probing.container), port)
      .say("It allows {} and there is no startupProbe.", budgetOf(probing.probe))
      .advise("Add a startupProbe to {} whose failureThreshold x periodSeconds covers the slowest start.",
              probing.context.manifest())
      .advise("If the app starts faster than that, check that it listens on 0.0.0.0:{}.", port)
      .offer(addStartupProbe(probing.container, probing.probe));
}

Finding killedBy(const Probing& probing, bool recorded) {
  const Container& container = probing.container;
  const bool startup = probing.name == "startup";
  Finding finding(startup ? Reason::StartupProbeFailing : Reason::LivenessProbeFailing, Step::Run);
  finding
      .say("The {} probe {}restarts {}: {} {}.", probing.name, recorded ? "" : "likely ", describe(container),
           describe(container, probing.probe.action), probing.result.describe(probing.probe))
      .say("It allows {}.", budgetOf(probing.probe));
  if (!recorded)
    finding.say(
        "The exit code and the length of the run fit that, but no Event confirms it; something else may be killing "
        "it.");
  if (startup && probing.result.kind <= Result::Timeout && declaredInstead(probing).empty()) {
    finding.advise("If the app is only slow to start, raise the startupProbe's failureThreshold in {}.",
                   probing.context.manifest());
  }
  interpret(probing, finding);
  if (!startup && container.readiness && container.readiness->action == probing.probe.action &&
      probing.probe.action.kind == Action::Kind::Http) {
    finding.say(
        "Liveness and readiness ask the same endpoint, so whatever makes the app unready also gets it restarted.");
  }
  return finding.advise("See what the app was doing:").run(probing.context.lastLogsCommand(container));
}

/// When the time that the container's own probes allow for a start has passed.
Time endOfAllowance(const Container& container, const ProbeResult& readiness) {
  const Time started = container.status.runningSince;
  const auto delay = [](const std::shared_ptr<const Probe>& probe) { return probe ? probe->initialDelay : Seconds{0}; };
  Time allowed = started + std::max(delay(container.readiness), delay(container.liveness));
  if (container.startup) {
    // Readiness is first asked when the startup probe has passed.
    const bool passed = container.status.started && readiness.first != kNoTime;
    allowed = std::max(allowed, passed ? std::min(readiness.first, started + container.startup->budget())
                                       : started + container.startup->budget());
  }
  return allowed;
}

}  // namespace

MaybeFinding explainProbeKill(const Context& context, const Container& container, const Termination& end) {
  const std::optional<Kill> kill = findKill(context, container, end);
  if (!kill) return std::nullopt;
  const auto& probe = kill->probe == "startup" ? container.startup : container.liveness;
  if (!probe) return std::nullopt;
  const Probing probing(context, container, *probe, kill->probe, kNoTime);
  Finding finding = kill->probe == "liveness" && neverAnswered(probing, end)
                        ? slowStart(probing)
                        : killedBy(probing, kill->event != nullptr);
  explainOutput(context, container, troubleOf(probing, true), finding);
  return kill->event != nullptr ? finding.cite(*kill->event) : finding.atBest(Basis::Absent);
}

Finding checkReadiness(const Context& context, const Container& container) {
  const ContainerStatus& status = container.status;
  const bool starting = container.startup && !status.started;
  const auto& probe = starting ? container.startup : container.readiness;
  if (!probe) {
    Finding finding(Reason::Unknown, Step::Readiness);
    finding
        .say("{} is running and has no readiness probe, yet the kubelet has not marked it ready.", describe(container))
        .advise("Read the kubelet's log on {}.", context.node());
    return context.waiting(std::move(finding), std::max(endOfAllowance(container, {}), context.notReadySince()));
  }
  const Probing probing(context, container, *probe, starting ? "startup" : "readiness", status.runningSince);
  // The Pod's readiness can have changed after this run began only if the container was ready in it.
  const Time changed = context.pod.condition("ContainersReady").changed;
  const bool lost = !starting && status.runningSince != kNoTime && changed > status.runningSince + Seconds{2};

  Finding finding(starting ? Reason::StartupProbeFailing : Reason::ReadinessProbeFailing, Step::Readiness);
  finding.say("{} is running but {} its {} probe: {} {}.", describe(container),
              figure(lost ? "no longer passes" : "has not passed"), probing.name, describe(container, probe->action),
              probing.result.describe(*probe));
  if (starting) finding.say("It allows {}.", budgetOf(*probe));
  interpret(probing, finding);
  finding.advise("See what the app says:").run(context.logsCommand(container));
  finding.symptom = {{"unready", container.name, container.image}};
  explainOutput(context, container, troubleOf(probing, false), finding);
  if (lost) return context.failing(std::move(finding), changed);
  // An app that answers 404 is up, and waiting will not give it that path.
  if (pathIsUnknown(probing.result) && !starting && finding.because != nameOf(Because::StillStarting))
    return context.failing(std::move(finding), std::max({endOfAllowance(container, probing.result),
                                                         probing.result.first, context.turnOf(container)}));
  finding = context.waiting(
      std::move(finding),
      std::max(endOfAllowance(container, starting ? ProbeResult{} : probing.result), context.turnOf(container)));
  finding.began = status.runningSince;  // the wait began with the run, though its allowance does not count
  return finding;
}

}  // namespace pod_diagnosis
