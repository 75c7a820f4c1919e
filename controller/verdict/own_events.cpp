#include "pod_diagnosis/verdict/own_events.hpp"

#include "pod_diagnosis/text/pattern.hpp"
#include "verdict.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::string_view kNext = " Next: ";

std::string oneLine(const Lines& lines) {
  return replaceAll(replaceAll(joined(lines, "\n").plain, "\\\n", ""), "\n", " ");
}

/// A command follows a colon, and lasts until the next sentence.
Lines stepsIn(std::string text) {
  static const Pattern kCommand = R"((?-i)^(.*?:) +((?:kubectl|helm) .*?)(?: ([A-Z][a-z]* .*))?$)";
  Lines steps;
  while (const auto parts = kCommand.groups(text)) {
    steps.emplace_back(parts->at(0));
    steps.emplace_back(parts->at(1), Line::Kind::Command);
    text = parts->at(2);
  }
  if (!text.empty()) steps.emplace_back(text);
  return steps;
}

}  // namespace

bool keepsEvent(Kind about, std::string_view reason) {
  return readsEvent(about, reason) || reason == kRecoveredReason || reason == kDiagnosedReason;
}

/// The next step keeps its share of a note that is too long.
std::string noteFor(const Diagnosis& diagnosis) {
  const std::string next = truncate(oneLine(diagnosis.nextStep), 480);
  return truncate(fmt::format("{}: {}", nameOf(diagnosis.reason), oneLine(diagnosis.message)), 1000 - next.size()) +
         std::string(kNext) + next;
}

const Event* lastOwnEvent(const std::vector<const Event*>& events) {
  const Event* last = nullptr;
  for (const Event* event : events) {
    if (event->reporter == kReportingController) last = event;
  }
  return last;
}

std::optional<Reason> reasonAnnouncedBy(const Event* event) {
  if (event == nullptr || event->reason != kDiagnosedReason) return std::nullopt;
  const ReasonInfo* info = findReason(event->message.substr(0, event->message.find(':')));
  return info != nullptr ? std::optional(info->reason) : std::nullopt;
}

void trimOwnEvent(Event& event) {
  if (event.reporter != kReportingController) return;
  event.message.resize(std::min(event.message.find(':'), event.message.size()));
  event.message.shrink_to_fit();
}

std::optional<Diagnosis> diagnosisIn(const Event& event) {
  const std::optional<Reason> reason =
      event.reporter == kReportingController ? reasonAnnouncedBy(&event) : std::nullopt;
  if (!reason) return std::nullopt;
  const std::string note = sanitize(event.message.substr(event.message.find(':') + 1), 1024);
  const std::size_t next = note.find(kNext);
  Diagnosis diagnosis{.reason = *reason, .scope = infoOf(*reason).scope, .since = event.last, .failed = true};
  diagnosis.summary = summaryOf(diagnosis.message.emplace_back(note.substr(0, next)).text);
  if (next != std::string::npos) diagnosis.nextStep = stepsIn(note.substr(next + kNext.size()));
  return diagnosis;
}

}  // namespace pod_diagnosis
