#include <algorithm>
#include <tuple>

#include "verdict.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::chrono::minutes kLongSilence{30};

constexpr std::size_t kMostLogs = 3;

/// The kubelet has lost its record of the death that the Pod is stuck for.
void recallDeath(const Diagnosis& earlier, Finding& finding) {
  const ReasonInfo& info = infoOf(earlier.reason);
  finding.reason = earlier.reason;
  finding.container = earlier.container;
  finding.step = info.stage == Stage::Run || info.stage == Stage::Probes ? Step::Run : Step::Start;
  finding.say("The controller saw it before that: {}", info.meaning);
  finding.nextStep.emplace(finding.nextStep.begin(), std::string(info.remedy));
}

/// An aftermath counts only for a Pod that is stuck, and then in place of whatever else its container shows.
Findings weigh(Findings found, const Diagnosis* earlier, Time now) {
  Findings kept;
  for (Finding& finding : found) {
    for (LogRequest& log : finding.logs) log.failure = hashOf(finding.symptom.subject) + finding.symptom.variant;
    if (earlier != nullptr && finding.symptom.isDeath() && sameSymptom(*earlier, finding.symptom)) {
      // The Pod is stuck for such a death already, so a better account of it need not wait.
      finding.dueAt = std::min(finding.dueAt, now);
      if (finding.reason == Reason::Unknown && earlier->reason != Reason::Unknown) recallDeath(*earlier, finding);
    }
    if (finding.aftermath && (earlier == nullptr || finding.reason == Reason::Unknown)) continue;
    if (kept.empty() || !kept.back().aftermath || kept.back().container != finding.container)
      kept.push_back(std::move(finding));
  }
  return kept;
}

/// Of several blocked containers, the one that stopped at the earliest step. It names the others.
Finding foremost(Findings findings, bool stuck, Time now) {
  const Time firstDue = std::ranges::min_element(findings, {}, &Finding::dueAt)->dueAt;
  // Containers that fail together fall due seconds apart; judging them together saves a second write.
  const Time horizon = std::max(now, firstDue) + Seconds{10};
  std::ranges::stable_sort(findings, {}, [&](const Finding& finding) {
    return std::tuple(finding.dueAt > horizon, finding.reason == Reason::Unknown, finding.faultIsElsewhere,
                      finding.step);
  });
  Finding first = std::move(findings.front());
  first.dueAt = firstDue;
  for (std::size_t i = 1; i < findings.size(); ++i) {
    const Finding& other = findings[i];
    for (const Time time : {other.dueAt, other.reviewAt}) {
      if (time > now && (first.reviewAt <= now || time < first.reviewAt)) first.reviewAt = time;
    }
    if (first.logs.size() < kMostLogs && other.dueAt <= horizon)
      first.logs.insert(first.logs.end(), other.logs.begin(), other.logs.end());
    const bool counts = other.dueAt <= horizon || (other.failed && stuck && other.reviewAt == kNoTime);
    Blocker blocker = other.asBlocker();
    if (other.reason == Reason::Unknown && other.symptom.isDeath()) blocker.container = other.symptom.subject.at(1);
    if (counts && !blocker.container.empty()) first.alsoBlocking.push_back(std::move(blocker));
  }
  return first;
}

/// Their reasons are figures, since what shows them comes and goes.
void nameOtherContainers(Finding& finding) {
  Strings names;
  Strings withReasons;
  for (const Blocker& other : finding.alsoBlocking) {
    names.push_back(inQuotes(other.container).append(kFigureMark));
    withReasons.push_back(fmt::format("{} ({})", inQuotes(other.container), nameOf(other.reason)));
  }
  if (!names.empty()) finding.say("Also blocked: container {}.", Phrase(listOf(withReasons), listOf(names)));
}

}  // namespace

MaybeFinding choose(const Context& context, const Diagnosis* earlier) {
  for (Findings& stage : walk(context)) {
    Findings findings = weigh(std::move(stage), earlier, context.now);
    if (findings.empty()) continue;
    const bool several = findings.size() > 1;
    Finding finding = foremost(std::move(findings), earlier != nullptr, context.now);
    // Events that have stopped coming expire one by one, and what is left of them tells a different story each time.
    const Time lastHeard = std::max(finding.lastCited, lastSeen(newest(context.events)));
    if (finding.sources.events && context.now - lastHeard > kLongSilence) finding.atBest(Basis::Absent);
    if (finding.dueAt <= context.now || (finding.failed && context.settings.explainsEarly))
      noteWorkloadAndServices(context, finding);
    if (several) nameOtherContainers(finding);
    return finding;
  }
  return std::nullopt;
}

}  // namespace pod_diagnosis
