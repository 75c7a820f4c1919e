// When the Reconciler looks at a Pod, and what it remembers. reconciler_writes.cpp has what it writes.
#include "pod_diagnosis/reconcile/reconciler.hpp"

#include <algorithm>
#include <utility>

#include "log_lines.hpp"
#include "pod_diagnosis/reconcile/impact.hpp"
#include "pod_diagnosis/reconcile/log.hpp"
#include "pod_diagnosis/text/error.hpp"

namespace pod_diagnosis {
namespace {

using State = Assessment::State;

/// Pods come and go on the nodes without a word to the explainer.
constexpr Seconds kOldestExplanation{2};
constexpr int kWakeUpsACheck = 200;
/// Other Pods come and go without waking a Pending one, so it is looked at this often.
constexpr Seconds kPendingRecheck{60};
/// Nor do Services and healthy Pods wake those whose logs name them.
constexpr Seconds kJoinRecheck{20};
constexpr std::chrono::minutes kFigureRefresh{15};
/// A rule that threw gave no time for the next look.
constexpr Seconds kRecheckAfterError{60};
constexpr std::chrono::hours kOldestFailure{1};
constexpr Seconds kTimeToReadALog{60};

bool failedLongAgo(const Pod& pod, Time now) {
  return pod.phase == Pod::Phase::Failed && !pod.meta.deleting() && now - pod.lastActivity() > kOldestFailure;
}

}  // namespace

Reconciler::Reconciler(Cluster& cluster, Metrics& metrics, Outbox& outbox, const ControllerOptions& options)
    : cluster_(cluster),
      metrics_(metrics),
      outbox_(outbox),
      options_(options),
      wakeUps_(cluster),
      logReads_(metrics, options.settings),
      jobFailures_(cluster),
      history_(cluster, metrics, options.settings) {
  cluster.pods.keepsLaunch = options.settings.readsLogs;
  logReads_.onRead = [this](const std::string& key) { checkSoon(key); };
  cluster.pods.keepsFull = [this](const Pod& pod) { return keepsFull(pod); };
  cluster.pods.onLastReadyLost = [this](const PodShape& shape, const Pod* after) {
    if (!options_.excludes(shape.ns)) history_.noteLoss(shape, after, lastSeenNow_);
  };
  cluster.events.keepsReason = keepsEvent;
  cluster.events.trim = trimOwnEvent;
  cluster.pods.onChange = [this](const std::string& key) { checkSoon(key); };
  cluster.events.onChange = [this](const std::string& key) {
    checkSoon(key);
    if (cluster_.claims.contains(key)) noteChange(Kind::Claim, key);
  };
  for (const KindInfo& kind : kKinds) {
    if (kind.wake != KindInfo::Wake::NoOtherPod)
      cluster.store(kind.kind).onChange = [this, &kind](const std::string& key) { noteChange(kind.kind, key); };
  }
  for (const KindInfo& kind : kKinds) cluster.store(kind.kind).keepsLabels = !kind.namespaced;
  cluster.jobs.onChange = [this](const std::string& key) { jobFailures_.noteChangeOfJob(key); };
  cluster.namespaces.onChange = [this](const std::string& key) {
    if (!cluster_.namespaces.contains(key)) {
      metrics_.forgetNamespace(key.substr(1));
      outbox_.forgetNamespace(key.substr(1));
    }
    noteChange(Kind::Namespace, key);
  };
}

void Reconciler::setActive(bool active) {
  if (std::exchange(active_, active) == active) return;
  tracked_.clear();
  dependants_.clear();
  logReads_.clear();
  history_.forgetAllReplaced();
  rivals_ = {};
  checks_ = {};
  wakeUps_.clear();
  if (active) wakeUps_.wakeAll(Instant());
  onWork();
}

void Reconciler::setPaused(bool paused) {
  if (std::exchange(paused_, paused) && !paused) onWork();
}

bool Reconciler::keepsFull(const Pod& pod) const {
  const Time now = std::chrono::floor<Seconds>(lastSeenNow_);
  if (options_.excludes(pod.meta.ns)) return false;
  if (tracked_.contains(objectKey(pod.meta))) return true;
  return !failedLongAgo(pod, now) && (mayBeStuck(pod, now) || !ownAnnotations(pod.meta).empty());
}

void Reconciler::checkSoon(const std::string& key) {
  if (!active_) return;
  if (cluster_.pods.findFull(key) == nullptr && !tracked_.contains(key)) {
    checks_.remove(key);  // a timer must not outlive its Pod
    if (options_.settings.readsLogs || cluster_.pods.find(key) == nullptr) forget(key);
    return;
  }
  checkAt(key, Instant());
  onWork();
}

void Reconciler::checkAt(const std::string& key, Instant when) {
  const auto found = tracked_.find(key);
  checks_.add(key, when, found != tracked_.end() && found->second.memory ? Urgency::Refresh : Urgency::First);
}

void Reconciler::noteChange(Kind kind, const std::string& key) {
  if (!active_) return;
  // Explanations are filed by what their claims demand, and so outlast a change to one.
  if (kind != Kind::Claim && kind != Kind::Revision) explainer_.forget();
  wakeUps_.noteChange(kind, key, lastSeenNow_);
  onWork();
}

void Reconciler::checkAllSoon() {
  if (!active_) return;
  explainer_.forget();
  wakeUps_.wakeAll(lastSeenNow_ + Seconds{2});
  onWork();
}

std::optional<Reconciler::Instant> Reconciler::nextCheck() const {
  if (paused_) return std::nullopt;
  std::optional<Instant> next;
  for (const std::optional<Instant>& each : {checks_.nextDue(), wakeUps_.nextDue(), history_.nextCheck()}) {
    if (each && (!next || each < next)) next = each;
  }
  return next;
}

bool Reconciler::checkNext(Instant now) {
  // A standby keeps the history too, since it may lead in the middle of an outage.
  if (!active_) return !paused_ && history_.checkNext(lastSeenNow_);
  setTime(now);
  if (paused_) return false;
  for (int count = 0; count < kWakeUpsACheck; ++count) {
    const std::optional<std::string> woken = wakeUps_.next(now);
    if (!woken) break;
    checkAt(*woken, now);  // and so behind Pods that have just changed
  }
  const bool reviewed = history_.checkNext(now);
  const std::optional<std::string> key = checks_.popDue(now);
  if (!key) return reviewed;
  if (now - explainerCleared_ > kOldestExplanation) {
    explainer_.forget();
    explainerCleared_ = now;
  }
  check(*key, now);
  return true;
}

std::optional<Diagnosis> Reconciler::consult(const Pod& other, const std::string& key) {
  const std::string otherKey = objectKey(other.meta);
  if (dependants_.emplace(otherKey, key).second) tracked_.at(key).consulted.push_back(otherKey);
  const auto found = tracked_.find(otherKey);
  const bool known = found != tracked_.end() && found->second.uid == other.meta.uid;
  return (known ? found->second.memory : recall(other.meta)).value_or(Memory{}).diagnosis;
}

void Reconciler::stopConsulting(const std::string& key) {
  const auto found = tracked_.find(key);
  if (found == tracked_.end()) return;
  for (const std::string& other : std::exchange(found->second.consulted, {})) dependants_.erase({other, key});
}

void Reconciler::wakeDependants(const std::string& key) {
  for (auto at = dependants_.lower_bound({key, ""}); at != dependants_.end() && at->first == key; ++at)
    checkAt(at->second, lastSeenNow_);
}

void Reconciler::forget(const std::string& key) {
  stopConsulting(key);
  wakeDependants(key);
  tracked_.erase(key);
  outbox_.remove(key);
  // A finished Pod comes back whole with each change or list, and its log must not be read each time.
  const PodSummary* pod = cluster_.pods.find(key);
  if (pod == nullptr || !pod->finished) logReads_.forget(key);
  if (pod == nullptr) rivals_.forget(key);
}

Reconciler::Tracked& Reconciler::track(const Pod& pod, Time now) {
  Tracked& tracked = tracked_[objectKey(pod.meta)];
  if (tracked.textWritten == kNoTime || tracked.uid != pod.meta.uid) {
    noteReplaced(objectKey(pod.meta), tracked);
    outbox_.remove(objectKey(pod.meta));  // a namesake's failures are not this Pod's
    stopConsulting(objectKey(pod.meta));
    tracked = {.uid = pod.meta.uid, .memory = recall(pod.meta), .finished = pod.finished(), .textWritten = now};
    history_.noteFirstSight(pod, tracked.memory, lastSeenNow_);
    // With its annotations edited or gone, our last Event still says what has been announced.
    if (!tracked.memory) tracked.announced = reasonAnnouncedBy(lastOwnEvent(cluster_.events.about("Pod", pod.meta)));
    if (tracked.memory && tracked.memory->diagnosis) tracked.announced = tracked.memory->diagnosis->reason;
  }
  tracked.workload = cluster_.workloadOf(pod.meta);
  if (!pod.meta.deleting()) tracked.finished = pod.finished();
  return tracked;
}

void Reconciler::noteReplaced(const std::string& key, const Tracked& tracked) {
  if (tracked.memory && !tracked.finished)
    history_.noteReplaced(std::string(splitKey(key).first), tracked.workload, *tracked.memory, lastSeenNow_);
}

void Reconciler::check(const std::string& key, Instant now) {
  const Pod* pod = cluster_.pods.findFull(key);
  if (pod == nullptr) {
    if (const auto found = tracked_.find(key); found != tracked_.end()) noteReplaced(key, found->second);
    forget(key);
    return;
  }
  const Time second = std::chrono::floor<Seconds>(now);
  Tracked& tracked = track(*pod, second);
  if (isIgnored(pod->meta, cluster_)) {
    tracked.memory.reset();
    tracked.announced.reset();
    tracked.inGauge = false;
    logReads_.forget(key);
  } else if (failedLongAgo(*pod, second)) {
    if (tracked.memory) diagnose(*pod, tracked, now);
  } else if (!diagnose(*pod, tracked, now)) {
    // What the Pod has stands, even the series of a verdict that was only recalled from its annotations.
    if (!pod->finished() && !pod->meta.deleting()) tracked.inGauge = true;
    checkAt(key, now + kRecheckAfterError);
    return;
  }
  settle(key, *pod, tracked, now);
}

/// False if a rule threw, and `tracked` is then as it was.
bool Reconciler::diagnose(const Pod& pod, Tracked& tracked, Instant now) {
  const Time second = std::chrono::floor<Seconds>(now);
  const OldText oldText = second - tracked.textWritten >= kFigureRefresh ? OldText::RefreshFigures : OldText::Keep;
  const std::string key = objectKey(pod.meta);
  stopConsulting(key);
  std::optional<Assessment> assessment =
      tryToAssess({pod, cluster_, explainer_, options_.settings, second, tracked.memory, oldText,
                   logReads_.cluesFor(pod), [&](const Pod& other) { return consult(other, key); }},
                  now);
  if (!assessment) return false;
  const Diagnosis none;
  const Diagnosis& before = tracked.memory && tracked.memory->diagnosis ? *tracked.memory->diagnosis : none;
  const Diagnosis& after = assessment->state == State::Stuck ? assessment->diagnosis.value() : none;
  if (before.fingerprint.facts != after.fingerprint.facts || before.dependsOn != after.dependsOn) wakeDependants(key);
  const bool joined = !after.because.empty() && !assessment->wantedLogs.empty() && !pod.finished();
  const std::optional<Time> recheckAt = assessment->recheckAt;
  if (oldText == OldText::RefreshFigures) tracked.textWritten = second;
  jobFailures_.note(pod, *assessment);
  apply(pod, std::move(*assessment), tracked, second);
  if (joined) checkAt(key, now + kJoinRecheck);
  if (recheckAt) checkAt(key, *recheckAt);
  if (pod.nodeName.empty()) checkAt(key, now + kPendingRecheck);
  return true;
}

std::optional<Assessment> Reconciler::tryToAssess(Question question, Instant now) {
  try {
    Assessment assessment = assessPod(question);
    if (options_.settings.readsLogs && logReads_.want(question.pod, assessment.wantedLogs, now)) {
      question.logs = logReads_.cluesFor(question.pod);  // one was of another failure
      assessment = assessPod(question);
    }
    return assessment;
  } catch (const std::exception& error) {
    explainer_.forget();  // it may hold half an answer
    reportRuleError(metrics_, Kind::Pod, question.pod.meta.ns, question.pod.meta.name, typeNameOf(error));
    return std::nullopt;
  }
}

void Reconciler::apply(const Pod& pod, Assessment assessment, Tracked& tracked, Time now) {
  const Diagnosis* old = tracked.memory && tracked.memory->diagnosis ? &*tracked.memory->diagnosis : nullptr;
  if (old != nullptr) tracked.lastStage = infoOf(old->reason).stage;
  tracked.inGauge = assessment.state == State::Stuck && (pod.phase != Pod::Phase::Failed || pod.meta.deleting());
  if (assessment.state == State::Stuck && assessment.diagnosis) {
    Diagnosis& diagnosis = *assessment.diagnosis;
    const bool isNew = old == nullptr || old->reason != diagnosis.reason;
    if (isNew) metrics_.countDiagnosis(pod.meta.ns, diagnosis.reason);
    if (isNew || old->because != diagnosis.because) {
      logDiagnosis({{"namespace", pod.meta.ns},
                    {"pod", pod.meta.name},
                    {"reason", nameOf(diagnosis.reason)},
                    {"container", diagnosis.container}},
                   tracked.workload, diagnosis);
    }
    followRoot(pod, diagnosis, tracked, now);
    if (old == nullptr || !readsAlike(*old, diagnosis)) tracked.textWritten = now;
    diagnosis.evidence = {};
    diagnosis.alsoBlocking = {};
    diagnosis.scheduling.reset();
    diagnosis.edit.reset();
    // Not changed later, which would cost a patch.
    const bool served = old != nullptr ? tracked.memory->served : history_.wasServing(pod.meta.ns, tracked.workload);
    tracked.memory = Memory{diagnosis.since, std::move(diagnosis), served};
    tracked.recovered = false;
  } else if (assessment.state == State::NotYet) {
    if (showsFailure(pod, assessment)) metrics_.expectDiagnosis(pod.meta.ns, assessment.diagnosis->reason);
    if (!tracked.memory) return;
    tracked.memory->diagnosis.reset();
    tracked.announced.reset();
  } else if (assessment.state == State::Healthy && tracked.memory) {
    metrics_.countRecovery(tracked.lastStage, now - tracked.memory->since);
    history_.forgetReplaced(pod.meta.ns, tracked.workload);
    log(Level::Info, "recovered",
        {{"namespace", pod.meta.ns},
         {"pod", pod.meta.name},
         {"workload_kind", tracked.workload.kind},
         {"workload", tracked.workload.name}});
    tracked.root.reset();
    tracked.memory.reset();
    tracked.recovered = true;
  }
}

/// A root that is back is still the cause, until the Pod has had time to try again.
void Reconciler::followRoot(const Pod& pod, const Diagnosis& diagnosis, Tracked& tracked, Time now) const {
  const bool isCycle = diagnosis.because == nameOf(Because::DependencyCycle);
  if (std::optional<Reference> root = rootOf(cluster_, diagnosis.dependsOn, isCycle)) {
    tracked.root = std::move(root);
    tracked.rootSeen = now;
    return;
  }
  const bool failedAgain = std::ranges::any_of(pod.containers, [&](const Container& each) {
    return each.status.lastEnd && each.status.lastEnd->started > tracked.rootSeen + kJoinRecheck;
  });
  if (failedAgain || now - tracked.rootSeen > kLongestCrashBackOff + kTimeToReadALog) tracked.root.reset();
}

Snapshot Reconciler::snapshot(std::vector<BlockedEntry> blocked) const {
  const Time now = std::chrono::floor<Seconds>(lastSeenNow_);
  Snapshot snapshot{.blocked = std::move(blocked),
                    .yieldedNamespaces = rivals_.namespaces(lastSeenNow_),
                    .waitingChecks = checks_.size(),
                    .waitingWrites = outbox_.size()};
  for (const auto& [key, tracked] : tracked_) {
    if (!tracked.inGauge || !tracked.memory || !tracked.memory->diagnosis) continue;
    const Diagnosis& diagnosis = *tracked.memory->diagnosis;
    const auto [ns, name] = splitKey(key);
    const bool rootPending = diagnosis.because == nameOf(Because::DependencyDown) && diagnosis.dependsOn.empty() &&
                             now - tracked.textWritten < kTimeToReadALog;
    snapshot.stuck.push_back(
        {ns, name, &tracked.workload, &diagnosis, tracked.root ? &*tracked.root : &tracked.workload, rootPending});
  }
  addImpact(snapshot, cluster_, history_, options_, now);
  return snapshot;
}

}  // namespace pod_diagnosis
