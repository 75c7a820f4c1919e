// Chooses what the app said, and the join for it.
#include <algorithm>

#include "joins.hpp"

namespace pod_diagnosis {
namespace {

using Mode = Trouble::Mode;

MaybeFinding uncaught(const Join& join) {
  return Join::answer(Because::UncaughtException)
      .say("{} ends with {} that no rule explains.", join.who(), join.named("name", "an uncaught exception or panic"));
}

MaybeFinding joinGeneral(const Join& join) {
  const bool fromAValue = join.kind() == Because::LoginRefused || join.kind() == Because::SettingInvalid ||
                          contains(join.said["host"] + join.said["path"], "$(");
  if (MaybeFinding late = fromAValue ? joinLateReference(join) : std::nullopt) return late;
  switch (join.kind()) {
    case Because::HostNotFound:
    case Because::ConnectionRefused:
    case Because::ConnectionTimedOut:
    case Because::DependencyAwaited: return joinConnection(join);
    case Because::LoginRefused: return joinLogin(join);
    case Because::AddressInUse:
    case Because::BindDenied:
    case Because::BindAddressInvalid: return joinBind(join);
    case Because::SettingMissing:
    case Because::SettingInvalid: return joinVariable(join);
    case Because::FlagUnknown:
    case Because::FlagInvalid:
    case Because::FlagMissing: return joinFlag(join);
    case Because::ApiForbidden:
    case Because::ApiKindMissing: return joinApiRequest(join);
    case Because::HeapExhausted:
    case Because::ChildKilled: return joinMemory(join);
    case Because::UncaughtException: return uncaught(join);
    default: return joinPath(join);
  }
}

MaybeFinding joinStatement(const Join& join) {
  MaybeFinding finding =
      join.said.entry->general ? joinGeneral(join) : wordEntry(join.said, {join.manifest(), join.context.node()});
  if (finding) finding->referTo(join.said.entry->runbook);
  return finding;
}

/// Whether a statement of the log can explain this kind of trouble, and is not just something that the app also said.
bool bearsOn(const LogClue& clue, Mode mode) {
  const Entry& entry = *clue.deciding->entry;
  if (mode == Mode::Crashed || !entry.builtIn) return true;
  // A server that runs also logs its own users' failed logins and requests.
  if (entry.port == 0 && entry.is(Because::LoginRefused) && mode != Mode::Waits) return false;
  if (mode == Mode::ProbeFindsNothing && clue.aboutARequest) return false;
  if (mode == Mode::OutOfMemory || mode >= Mode::ProbeFindsNoPath) return false;
  return mode == Mode::ProbeIsTurnedAway ? !entry.general : !entry.is(Because::UncaughtException);
}

/// Likewise for what a probe or hook printed. One that cannot reach its own container adds nothing to its result.
bool outputBearsOn(const LogClue& clue, Mode mode) {
  const Statement& said = *clue.deciding;
  static const Pattern kOwn = R"(^(?:$|localhost|127\.|0\.0\.0\.0|\[?::|/))";
  const Entry& entry = *said.entry;
  if (mode == Mode::Crashed || mode == Mode::OutOfMemory) return bearsOn(clue, mode);
  if (!entry.general || entry.is(Because::LoginRefused)) return true;
  return !kOwn.foundIn(said["host"]) || (mode == Mode::HookFails && !(said["path"] + said["name"]).empty());
}

struct Explained {
  MaybeFinding answer;
  const Statement* said;
  const LogClue* clue;
};

MaybeFinding withoutStatement(const Join& join, const Trouble& trouble, const LogClue& log) {
  switch (trouble.mode) {
    case Mode::OutOfMemory: return joinHeapWithLimit(join);
    case Mode::Crashed: {
      const auto& end = join.container.status.lastEnd;
      if (end && end->exitCode == 137) return joinHeapWithLimit(join);
      MaybeFinding clash = joinServiceLinks(join);
      return clash || !log.gaveUp ? clash : joinSettingsWithServices(join);
    }
    case Mode::ProbeFindsNoPath: return joinManagementPort(join, log.listening, trouble.port);
    case Mode::Waits: return joinSettingsWithServices(join);
    case Mode::ProbeFails: return log.stillStarting ? std::nullopt : joinSettingsWithServices(join);
    case Mode::ProbeFindsNothing:
      return log.stillStarting ? std::nullopt : joinListeners(join, log.listening, trouble.port, false);
    default: return std::nullopt;
  }
}

Explained explain(const Join& silent, const Trouble& trouble, const LogClue& log, const LogClue& output) {
  if (trouble.mode == Mode::ProbeFindsNothing) {
    if (MaybeFinding sure = joinListeners(silent, log.listening, trouble.port, true)) return {sure, &silent.said, &log};
  }
  std::vector<const LogClue*> clues;
  if (output.deciding && outputBearsOn(output, trouble.mode)) clues.push_back(&output);
  if (log.deciding && bearsOn(log, trouble.mode)) clues.push_back(&log);
  Explained vague{{}, &silent.said, log.lines.empty() ? &output : &log};
  for (const LogClue* clue : clues) {
    Explained found{joinStatement({silent.context, silent.container, *clue->deciding}), &*clue->deciding, clue};
    if (found.answer && !clue->deciding->entry->is(Because::UncaughtException)) return found;
    if (found.answer) vague = std::move(found);
  }
  if (MaybeFinding guess = withoutStatement(silent, trouble, log)) vague.answer = std::move(guess);
  return vague;
}

void adopt(Finding answer, const Join& join, Finding& finding) {
  // The stage follows the cause, and the rule's guesses from the stage alone go.
  answer.message.push_back(finding.message.front());
  finding.message = std::move(answer.message);
  if (!answer.nextStep.empty()) {
    finding.nextStep = std::move(answer.nextStep);
    finding.edit = std::move(answer.edit);
  }
  const auto withholds = [](const Lines& lines) {
    return std::ranges::any_of(lines, [](const Line& line) { return line.text != line.plain; });
  };
  const bool unnamed = answer.because == nameOf(Because::SettingInvalid) && join.said["name"].empty();
  const bool needsName = unnamed || withholds(finding.nextStep) ||
                         (withholds(finding.message) && join.said.entry->general && join.said["host"].empty() &&
                          join.kind() != Because::PathReadOnly);
  if (needsName && join.context.settings.quoting == Settings::Quoting::Nothing &&
      answer.because != nameOf(Because::UncaughtException))
    finding.advise("{}:", unnamed ? "Its log may show which" : "The name is in its log")
        .run(join.context.lastLogsCommand(join.container));
  finding.because = answer.because;
  finding.runbook = answer.runbook;
  finding.dependsOn = std::move(answer.dependsOn);
  finding.faultIsElsewhere = answer.faultIsElsewhere;
  finding.looksInto = answer.looksInto;
  finding.basis = std::max(std::min(finding.basis, Basis::Inferred), answer.basis);
  for (const auto& capture : join.said.captures) {
    if (capture.first != "value") finding.quotedFacts += digitsAsFigures(capture.second).facts;
  }
  const bool misdirected =
      answer.because == nameOf(Because::ListensOnLoopback) || answer.because == nameOf(Because::ListensOnAnotherPort);
  if (finding.reason == Reason::LivenessKillsSlowStart && misdirected) {
    finding.reason = Reason::LivenessProbeFailing;
  } else if (infoOf(finding.reason).stage != Stage::Probes) {
    if (answer.because == "WrongArchitecture") finding.reason = Reason::ImagePlatformMismatch;
    if (answer.because == "InterpreterMissing") finding.reason = Reason::CommandNotFound;
  }
}

}  // namespace

Finding Join::answer(std::string_view because) {
  Finding finding(Reason::Unknown, Step::Run);
  finding.because = because;
  return finding;
}

Finding Join::answer(Because because) { return answer(nameOf(because)); }

const Launch& Join::launch() const {
  static const Launch kUnknown;
  return container.launch ? *container.launch : kUnknown;
}

Phrase Join::named(std::string_view capture, const std::string& otherWords) const {
  const std::string value = said[capture];
  return value.empty() ? Phrase(otherWords) : quoted(inQuotes(value), otherWords);
}

const ConfigReference* Join::sourceOf(std::string_view variable) const {
  const auto found = std::ranges::find(container.configReferences, variable, &ConfigReference::variable);
  return variable.empty() || found == container.configReferences.end() ? nullptr : &*found;
}

std::string Join::user() const {
  return container.runAsUser ? fmt::format("user {}", *container.runAsUser) : "the image's user";
}

void explainOutput(const Context& context, const Container& container, const Trouble& trouble, Finding& finding) {
  static const LogClue kUnread;
  static const Entry kNoEntry;
  static const Statement kSilence{&kNoEntry};
  if (!context.settings.readsLogs) return;
  const bool previous = container.running() && trouble.ofEndedRun;
  finding.logs = {{container.name, previous, "", container.status.restarts - (previous ? 1 : 0), !trouble.ofEndedRun}};
  const auto read = context.logs.find(container.name);
  if (read == context.logs.end()) finding.atBest(Basis::Inferred);
  const LogClue& log = read != context.logs.end() ? read->second : kUnread;
  const LogClue output =
      trouble.output.empty() ? kUnread : readClue(catalogueOf(context.settings), trouble.output, container.image);
  Explained found = explain({context, container, kSilence}, trouble, log, output);
  if (found.answer) {
    adopt(std::move(*found.answer), {context, container, *found.said}, finding);
  } else if (log.stillStarting && trouble.mode >= Mode::ProbeFails) {
    finding.say("Its log shows that it is still starting.").because = nameOf(Because::StillStarting);
    // What follows the first step is for an app that is not slow after all.
    if (finding.reason == Reason::LivenessKillsSlowStart)
      finding.nextStep.erase(finding.nextStep.begin() + 1, finding.nextStep.end());
  }
  finding.sources.log = read != context.logs.end();
  if (finding.because.empty() && trouble.mode >= Mode::ProbeIsTurnedAway) return;  // the probe's result says it all
  for (const std::string& line : found.clue->lines) finding.evidence.emplace_back(quoted(line, ""), Line::Kind::Log);
}

}  // namespace pod_diagnosis
