#include <algorithm>
#include <map>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

constexpr int kSigkill = 137;
constexpr int kSigterm = 143;

Phrase lifetimeOf(const Termination& end) {
  const Seconds lived = end.lifetime();
  if (end.started == kNoTime) return figure("");
  if (lived < Seconds{15}) return figure(" within seconds of starting");
  if (lived < Seconds{90}) return figure(" within about a minute of starting");
  return figure(lived < std::chrono::hours{1} ? " after running for minutes" : " after running for an hour or more");
}

std::string_view signalName(int exitCode) {
  static const std::map<int, std::string_view> kSignals{
      {129, "SIGHUP"},  {130, "SIGINT"},  {131, "SIGQUIT"}, {132, "SIGILL"},  {133, "SIGTRAP"},
      {134, "SIGABRT"}, {135, "SIGBUS"},  {136, "SIGFPE"},  {137, "SIGKILL"}, {139, "SIGSEGV"},
      {141, "SIGPIPE"}, {143, "SIGTERM"}, {159, "SIGSYS"}};
  const auto found = kSignals.find(exitCode);
  return found == kSignals.end() ? "" : found->second;
}

Phrase exitHint(const Container& container, const Termination& end) {
  const Resource* limit = findResource(container.limits, "memory");
  switch (end.exitCode) {
    case 132: return "Likely the program uses CPU instructions that this node lacks.";
    case 134: return "The process aborted itself: likely a failed assertion, or a runtime out of heap.";
    case kSigkill:
      return fmt::format(
          "The runtime reports no out-of-memory kill, but can miss one{}. Otherwise something else killed it.",
          limit != nullptr ? " (the limit is " + limit->text + ")" : "");
    case 139: return figure("Likely that is a bad memory access, or an abort of the container's first process.");
    case kSigterm: return "No probe or hook is known to have stopped it.";
    case 159: return "Likely its seccomp profile forbids a system call that it makes.";
    case 255:
      return figure(
          end.lifetime() > Seconds{1}
              ? ""
              : "An image for another CPU architecture, or a script whose interpreter is missing, also ends this way.");
    default: return "";
  }
}

Finding outOfMemory(const Context& context, const Container& container, const Termination& end) {
  const Resource* own = findResource(container.limits, "memory");
  const Resource* limit = own != nullptr ? own : findResource(context.pod.podLimits, "memory");
  if (limit != nullptr && !intendedAmount(*limit).empty()) {
    if (MaybeFinding tiny = explainTinyMemoryLimit(context, &container, "")) return *tiny;
  }
  Finding finding(Reason::OOMKilled, Step::Run);
  if (limit == nullptr) {
    const std::string& qos = context.pod.qosClass;
    return finding.say("{} was killed for lack of memory{}.", describe(container), lifetimeOf(end))
        .say("It has no memory limit, so {} itself ran short{}.", context.node(),
             qos.empty() ? "" : "; the Pod's QoS class is " + qos)
        .advise(
            "Set a memory request in {} that covers what it really uses, so that it gets a node with room, and a "
            "limit.",
            context.manifest());
  }
  if (const auto& actual = container.status.actualMemoryLimit;
      own != nullptr && actual && actual->quantity < own->quantity) {
    finding.because = nameOf(Because::ResizeNotApplied);
    return finding
        .say("{} was killed for lack of memory at its old limit of {}: {} has not granted the resize to {}.",
             describe(container), actual->text, context.node(), own->text)
        .advise("Put the new size in {}, so that a new Pod is placed where it fits, or make room on the node.",
                context.manifest());
  }
  finding
      .say("{} was killed for lack of memory{}. {} memory limit is {}.", describe(container), lifetimeOf(end),
           own != nullptr ? "Its" : "The Pod's", limit->text)
      .note(limitRangeNote(context.pod, container, "memory", "limit"));
  if (own != nullptr && end.lifetime() < Seconds{90} && own->quantity.value() < std::int64_t{1} << 40)
    finding.offer(setMemoryLimit(container, formatAmount("memory", 2 * own->quantity.value()), ", as a first try"));
  return finding.advise("Raise the limit in {}{}", context.manifest(),
                        figure(end.lifetime() < Seconds{90}
                                   ? ": it likely needs more just to start. Keep any heap size well below the limit."
                                   : " if the load explains it. If usage only ever grows, look for a leak."));
}

bool stoppedEarly(const Context& context, const Termination& end) {
  return mayHaveBeenStopped(end) && end.lifetime() <= context.pod.gracePeriod + Seconds{10};
}

MaybeFinding killedByHook(const Context& context, const Container& container, const Termination& end) {
  static const Pattern kOutput = R"(exited with \d+: (.*?)(?:, message: .*)?$)";
  const Event* event = newest(context.eventsOf(container, {"FailedPostStartHook"}));
  const bool looksAlike = stoppedEarly(context, end) && (end.exitCode != 0 || context.eventsMayBeMissing());
  // A hook also fails when the process under it has crashed, and then the exit code is the process's own.
  if (event == nullptr || (!looksAlike && (!mayHaveBeenStopped(end) || event->last < end.started))) return std::nullopt;
  // Not its message: older kubelets put the hook's command line and output there.
  Finding finding = explainPostStartFailure(context, container, true);
  explainOutput(context, container, {Trouble::Mode::HookFails, true, kOutput.extract(event->message)}, finding);
  return finding.cite({.reason = event->reason, .message = "the hook failed"});
}

MaybeFinding likelyKilledByHook(const Context& context, const Container& container, const Termination& end) {
  if (!container.postStart || !wasSignalled(end) || !stoppedEarly(context, end)) return std::nullopt;
  // Events come in order, so a second start on record shows that the first run's are all in.
  const bool unrecorded = context.startsOnRecord(container) <= std::min(container.status.restarts, 1) &&
                          context.eventsOf(container, {"Killing", "Unhealthy"}).empty();
  if (!unrecorded) return std::nullopt;
  return explainPostStartFailure(context, container, false).atBest(Basis::Absent);
}

Finding shellCouldNotRun(const Context& context, const Container& container, const Termination& end) {
  const bool absent = end.exitCode == 127;
  Finding finding(absent ? Reason::CommandNotFound : Reason::CommandNotExecutable, Step::Start);
  finding.say("{} exits with code {}{}, which is how a shell says that {}.", describe(container), end.exitCode,
              lifetimeOf(end),
              absent ? "a command or a shared library was not found" : "a command could not be executed");
  return finding
      .advise("The log names it. {}:",
              absent ? "Add it to the image, or correct the script" : "Give it the execute bit, or correct the script")
      .run(context.lastLogsCommand(container));
}

Finding exitedCleanly(const Context& context, const Container& container, const Termination& end) {
  Finding finding(Reason::ProcessExitsCleanly, Step::Run);
  finding
      .say("{} finishes with exit code 0{}, and restartPolicy Always starts it again.", describe(container),
           lifetimeOf(end))
      .say(
          "Likely its command is a one-off task, a shell with no input, or a server that puts itself in the "
          "background.");
  return finding
      .advise("Make the command in {} stay in the foreground, or run one-off work as a Job. See what it did:",
              context.manifest())
      .run(context.lastLogsCommand(container));
}

Finding crashed(const Context& context, const Container& container, const Termination& end) {
  Finding finding(Reason::ApplicationCrashed, Step::Run);
  const std::string_view signal = signalName(end.exitCode);
  finding
      .say("{} {}{}.", describe(container),
           signal.empty() ? fmt::format("exited by itself with code {}", end.exitCode)
                          : fmt::format("was ended by {} (exit code {})", signal, end.exitCode),
           lifetimeOf(end))
      .note(exitHint(container, end));
  const auto ofKillingProbe = [](const Event& each) { return !contains(each.message, "Readiness probe"); };
  if (signal.empty() && newest(context.eventsOf(container, {"Unhealthy"}, end.started), ofKillingProbe) != nullptr)
    finding.note(figure("Its probes fail as well, but no probe is known to have killed it."));
  const bool restarts = !container.running() && container.status.restarts > 0;
  return finding
      .advise("Read the end of its log{}:", figure(restarts ? ", with --previous if it is running again" : ""))
      .run(context.lastLogsCommand(container));
}

/// For when the log has not said why: a Pod's containers share their ports, so only the first to listen gets one.
MaybeFinding sharesPort(const Context& context, const Container& container, const Termination& end) {
  if (container.role == Container::Role::Init || end.exitCode == 0 || end.exitCode > 128 ||
      end.lifetime() >= Seconds{90})
    return std::nullopt;
  for (const Container& other : context.pod.containers) {
    if (&other == &container || !other.running()) continue;
    for (const Port& port : container.ports) {
      const auto isSame = [&](const Port& each) {
        return each.number == port.number && each.protocol == port.protocol;
      };
      if (std::ranges::none_of(other.ports, isSame)) continue;
      Finding cause(Reason::Unknown, Step::Run);
      cause.because = nameOf(Because::AddressInUse);
      return cause
          .say("{} likely cannot listen on port {}, which {} of the same Pod declares too.", describe(container),
               port.number, describe(other))
          .advise("Give one of the two another port in {}: a Pod's containers share their ports. Its log settles it:",
                  context.manifest())
          .run(context.lastLogsCommand(container));
    }
  }
  return std::nullopt;
}

Finding whyItDied(const Context& context, const Container& container, const Termination& end) {
  static const Pattern kExecFormat =
      R"((?:^|\n)(?:exec \S+|standard_init_linux\S* exec user process caused):? "?exec format error)";
  const auto withOutput = [&](Finding finding, Trouble::Mode mode) {
    explainOutput(context, container, {mode, true, end.message}, finding);
    return finding;
  };
  if (end.reason == "OOMKilled") return withOutput(outOfMemory(context, container, end), Trouble::Mode::OutOfMemory);
  if (end.reason == "StartError" || end.reason == "ContainerCannotRun")
    return explainStartError(context, container, end.message);
  if (MaybeFinding hook = killedByHook(context, container, end)) return *hook;
  if (MaybeFinding probe = explainProbeKill(context, container, end)) return *probe;
  if (MaybeFinding hook = likelyKilledByHook(context, container, end)) return *hook;
  if (kExecFormat.foundIn(end.message)) return explainWrongPlatform(context, container, Step::Start);
  if (end.exitCode == 126 || end.exitCode == 127)
    return withOutput(shellCouldNotRun(context, container, end), Trouble::Mode::Crashed);
  Finding finding = end.exitCode == 0 ? exitedCleanly(context, container, end) : crashed(context, container, end);
  // Only an Event would show that a probe or hook killed it, and no probe does so within a second.
  if (context.eventsMayBeMissing() && (container.postStart || end.lifetime() > Seconds{1}))
    finding.atBest(Basis::Inferred);
  finding = withOutput(std::move(finding), Trouble::Mode::Crashed);
  return finding.because.empty() ? explained(finding, sharesPort(context, container, end)) : finding;
}

}  // namespace

bool wasSignalled(const Termination& end) { return end.exitCode == kSigkill || end.exitCode == kSigterm; }

bool mayHaveBeenStopped(const Termination& end) { return wasSignalled(end) || end.exitCode == 0; }

Finding explainDeath(const Context& context, const Container& container, const Termination& end) {
  Finding finding = whyItDied(context, container, end);
  finding.container = container.name;
  const bool appsNeverStarted = std::ranges::none_of(context.pod.containers, [](const Container& each) {
    return each.role == Container::Role::App && (each.running() || each.status.lastEnd);
  });
  if (container.role != Container::Role::App && appsNeverStarted)
    finding.note(figure("The app containers have never started."));
  finding.evidence.emplace(finding.evidence.begin(),
                           fmt::format("Last run of {}: {}, exit code {}, lasted {}; {}", describe(container),
                                       end.reason.empty() ? "ended" : end.reason, end.exitCode,
                                       formatDuration(end.lifetime()), countOf(container.status.restarts, "restart")));
  return finding;
}

}  // namespace pod_diagnosis
