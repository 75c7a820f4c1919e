#include <algorithm>

#include "pod_diagnosis/model/image.hpp"
#include "verdict.hpp"

namespace pod_diagnosis {
namespace {

using State = Assessment::State;

/// The shared thing at fault, where it follows from the reason and the Pod.
std::string usualCause(const Pod& pod, Reason reason, const std::string& containerName) {
  const Container* container = pod.findContainer(containerName);
  const bool registry = infoOf(reason).stage == Stage::Image && reason != Reason::KubeletPullThrottled;
  if (registry && container != nullptr)
    return sanitize("registry/" + ImageReference::parse(container->image).registry, 280);
  return pod.nodeName.empty() ? "" : sanitize("node/" + pod.nodeName, 280);
}

/// Whether `a` rests on an Event or a log, and `b` does not.
bool hasMore(const Sources& a, const Sources& b) { return (a.events && !b.events) || (a.log && !b.log); }

/// Whether the finding is about the same failure, and differs only because evidence has gone.
bool knowsLess(const Finding& finding, const Diagnosis& earlier) {
  if (!sameSymptom(earlier, finding.symptom)) return false;
  // Runtimes report only some out-of-memory kills as such.
  if (earlier.reason == Reason::OOMKilled && finding.reason == Reason::ApplicationCrashed)
    return finding.symptom.variant == "137";
  const Sources& had = earlier.fingerprint.sources;
  if (finding.basis == Basis::Shown) return false;
  return hasMore(had, finding.sources) || (finding.basis == Basis::Absent && !hasMore(finding.sources, had));
}

bool sameFacts(const Diagnosis& earlier, const Finding& finding, const Diagnosis& fresh) {
  if (earlier.fingerprint.sources.quotes != fresh.fingerprint.sources.quotes) return false;
  if (earlier.reason != fresh.reason || earlier.scope != fresh.scope) return false;
  const Fingerprint& known = earlier.fingerprint;
  return known.formatOne && known.facts.empty() ? sameFactsInFormatOne(earlier, finding)
                                                : known.facts == fresh.fingerprint.facts;
}

/// Whether the finding only tells the earlier cause from another side.
bool isInterchangeable(const Diagnosis& earlier, const Finding& finding) {
  return earlier.scope == finding.scope && earlier.because == finding.because &&
         std::ranges::count(finding.interchangeable, earlier.reason) > 0;
}

/// Whether text with the same facts is rewritten all the same. Never in a crash loop, whose runs vary.
bool refreshes(const Question& question, const Diagnosis& earlier, const Finding& finding, const Diagnosis& fresh) {
  const Sources& had = earlier.fingerprint.sources;
  const bool pending = finding.step == Step::Scheduling;
  if (finding.symptom.isDeath() || hasMore(had, finding.sources) || (finding.basis == Basis::Absent && !pending))
    return false;
  const bool weighsMost = earlier.reason == finding.reason || finding.interchangeable.at(0) == finding.reason;
  // What an autoscaler says is a figure, but its first word does not wait.
  return ((question.oldText == OldText::RefreshFigures && weighsMost) || (pending && hasMore(finding.sources, had))) &&
         !readsAlike(earlier, fresh);
}

Diagnosis hold(const Pod& pod, Diagnosis earlier, const Diagnosis& fresh, bool unchanged) {
  if (unchanged) {
    earlier.because = fresh.because;
    earlier.dependsOn = fresh.dependsOn;
    earlier.runbook = fresh.runbook;
  }
  earlier.failed = fresh.failed || (earlier.failed && !unchanged);
  if (!earlier.fingerprint.formatOne) return earlier;
  // What format 1 did not store is learnt here, and written only when the text changes.
  if (unchanged && fresh.basis != Basis::Absent) earlier.fingerprint.facts = fresh.fingerprint.facts;
  if (unchanged || earlier.cause.empty()) earlier.cause = earlier.scope == Scope::Cluster ? fresh.cause : "";
  if (earlier.cause.empty() && earlier.scope == Scope::Cluster)
    earlier.cause = usualCause(pod, earlier.reason, earlier.container);
  return earlier;
}

/// 0 for Unknown, 1 for a reason that names only the stage, and 2 for one that names a cause.
int precisionOf(Reason reason) {
  constexpr std::array kStagesOnly{Reason::ApplicationCrashed,   Reason::ProcessExitsCleanly,
                                   Reason::ImagePullFailed,      Reason::ContainerConfigInvalid,
                                   Reason::ContainerStartFailed, Reason::Unschedulable,
                                   Reason::VolumeMountFailed,    Reason::PVCUnbound};
  if (reason == Reason::Unknown) return 0;
  return std::ranges::count(kStagesOnly, reason) > 0 ? 1 : 2;
}

/// Puts an annotated reason that says more before the fresh text, of which nothing is lost.
Diagnosis withReasonOf(const Diagnosis& earlier, const Pod& pod, Diagnosis fresh) {
  const int gain = precisionOf(earlier.reason) - precisionOf(fresh.reason);
  const bool knewMore = hasMore(earlier.fingerprint.sources, fresh.fingerprint.sources);
  if (earlier.reason == fresh.reason || gain < 0 || (gain == 0 && (precisionOf(fresh.reason) < 2 || !knewMore)))
    return fresh;
  const ReasonInfo& info = infoOf(earlier.reason);
  fresh.reason = earlier.reason;
  fresh.scope = info.scope;
  fresh.summary = summaryOf(std::string(info.meaning));
  fresh.cause = info.scope == Scope::Cluster ? usualCause(pod, fresh.reason, fresh.container) : "";
  fresh.message.insert(fresh.message.begin(), {Line(std::string(info.meaning)),
                                               Line("The controller saw that earlier. This much still shows:")});
  fresh.nextStep.emplace(fresh.nextStep.begin(), std::string(info.remedy));
  return fresh;
}

std::optional<Time> earliestAfter(Time now, std::initializer_list<Time> times) {
  std::optional<Time> earliest;
  for (const Time time : times) {
    if (time > now && (!earliest || time < *earliest)) earliest = time;
  }
  return earliest;
}

Assessment judge(const Question& question, const Context& context, const Finding& finding, const Diagnosis* earlier) {
  const Pod& pod = question.pod;
  const bool due = finding.dueAt <= question.now;
  const auto recheckAt = earliestAfter(question.now, {finding.dueAt, finding.reviewAt});
  Diagnosis fresh = toDiagnosis(finding, finding.dueAt, {pod.meta.name, pod.nodeName}, context.settings.quoting);
  // A deleted Pod has left its old failure behind, and will not recover from it.
  if (finding.step == Step::Termination && !due) return {State::Leaving, std::move(fresh), finding.dueAt};

  // What came from a log does not outlast the setting that allowed it.
  const Sources had = earlier != nullptr ? earlier->fingerprint.sources : Sources();
  if ((had.log && !context.settings.readsLogs) ||
      (had.quotes && context.settings.quoting == Settings::Quoting::Nothing))
    earlier = nullptr;
  const bool unchanged =
      earlier != nullptr && (sameFacts(*earlier, finding, fresh) || isInterchangeable(*earlier, finding));
  if (unchanged || (earlier != nullptr && knowsLess(finding, *earlier))) {
    fresh.since = question.previous->since;
    if (question.oldText == OldText::Distrust) return {State::Stuck, withReasonOf(*earlier, pod, fresh), recheckAt};
    const bool refresh = unchanged && refreshes(question, *earlier, finding, fresh);
    return {State::Stuck, refresh ? fresh : hold(pod, *earlier, fresh, unchanged), recheckAt};
  }
  // A Pod passes through other states within a failing cycle, so a verdict outlasts its failure for a moment.
  const Time graceEnds = finding.began + context.settings.stuckAfter;
  if (earlier != nullptr && !due && question.now < graceEnds && question.oldText != OldText::Distrust) {
    return {State::Stuck, hold(pod, *earlier, {}, false),
            earliestAfter(question.now, {finding.dueAt, finding.reviewAt, graceEnds})};
  }
  if (due && question.previous) fresh.since = question.previous->since;
  return {due ? State::Stuck : State::NotYet, std::move(fresh), recheckAt};
}

}  // namespace

Assessment assess(const Question& question) {
  const Context context(question.pod, question.cluster, question.explainer, question.settings, question.now,
                        question.logs, question.stuckWith);
  const auto& previous = question.previous;
  const Diagnosis* earlier = previous && previous->diagnosis ? &*previous->diagnosis : nullptr;
  MaybeFinding finding = choose(context, earlier);
  if (!finding) return {};
  if (finding->cause.empty()) finding->cause = usualCause(question.pod, finding->reason, finding->container);
  Assessment assessment = judge(question, context, *finding, earlier);
  assessment.looksInto = finding->looksInto;
  // Most Pods that are not Ready yet are only starting, so their logs are left alone until the time is nearly up.
  const Time readAt = finding->dueAt - Seconds{15};
  if (finding->symptom.isDeath() || readAt <= question.now || assessment.state == State::Stuck) {
    assessment.wantedLogs = std::move(finding->logs);
  } else if (!finding->logs.empty()) {
    assessment.recheckAt = std::min(assessment.recheckAt.value_or(readAt), readAt);
  }
  return assessment;
}

bool showsFailure(const Pod& pod, const Assessment& assessment) {
  const std::optional<Diagnosis>& diagnosis = assessment.diagnosis;
  return diagnosis && !pod.meta.deleting() && diagnosis->reason != Reason::Unknown &&
         (assessment.state == State::Stuck || diagnosis->failed);
}

bool isIgnored(const Metadata& object, const Cluster& cluster) {
  const auto ignores = [](const Metadata& meta) { return labelValue(meta.annotations, kIgnoreAnnotation) == "true"; };
  const Namespace* ns = cluster.namespaces.find(object.ns);
  return ignores(object) || (ns != nullptr && ignores(ns->meta));
}

}  // namespace pod_diagnosis
