#include "pod_diagnosis/reconcile/object_reconciler.hpp"

#include <algorithm>
#include <utility>

#include "log_lines.hpp"
#include "pod_diagnosis/reconcile/log.hpp"

namespace pod_diagnosis {
namespace {

/// A busy namespace changes all the time, and is looked at no more often than this.
constexpr Seconds kDebounce{5};
constexpr Seconds kRecheck{15};
constexpr std::size_t kMostRounds = 8;
/// A rollout of thousands that are only starting must not hold up the loop.
constexpr std::size_t kMostPodsAssessed = 50;
/// Events usually expire after an hour.
constexpr std::chrono::minutes kRefresh{45};

/// Whether all is known that could show the object to be blocked. If not, no finding is no recovery.
bool canBeJudged(const Cluster& cluster, Kind kind, const std::string& ns) {
  if (kind == Kind::Deployment) return cluster.knowsAll(Kind::ReplicaSet, ns);
  if (kind == Kind::CronJob) return cluster.knowsAll(Kind::Job, ns);
  return (kind != Kind::Service && kind != Kind::Autoscaler) || cluster.knowsAll(Kind::Pod, ns);
}

/// Services and autoscalers do not say since when the Pods have been as they are, so they wait from when it was seen.
Time earliestSince(const Diagnosis& diagnosis, Time firstSeen, const Settings& settings) {
  if (diagnosis.reason == Reason::HPAMetricsUnavailable) return firstSeen + settings.slowAfter;
  const bool undated =
      infoOf(diagnosis.reason).stage == Stage::Traffic || diagnosis.reason == Reason::HPAMissingRequests;
  return undated ? firstSeen + settings.stuckAfter : kNoTime;
}

}  // namespace

ObjectReconciler::ObjectReconciler(Cluster& cluster, Metrics& metrics, Outbox& outbox, const ControllerOptions& options)
    : cluster_(cluster), metrics_(metrics), outbox_(outbox), options_(options) {
  for (const KindInfo& kind : kKinds) {
    if (!kind.namespaced) continue;
    auto& onChange = cluster.store(kind.kind).onChange;
    onChange = [this, before = onChange](const std::string& key) {
      before(key);
      if (active_) checks_.add(key.substr(0, key.find('/')), now_ + kDebounce);
    };
  }
}

void ObjectReconciler::setActive(bool active) {
  if (std::exchange(active_, active) == active) return;
  byNamespace_.clear();
  checks_ = {};
  rounds_.clear();
  checkAllSoon();
}

void ObjectReconciler::checkAllSoon() {
  if (!active_) return;
  for (const std::string& ns : cluster_.namespacesWithObjects()) checks_.add(ns, Instant());
}

bool ObjectReconciler::checkNext(Instant now) {
  now_ = now;
  const std::optional<std::string> due = rounds_.size() < kMostRounds ? checks_.popDue(now) : std::nullopt;
  if (due) startRound(*due);
  if (rounds_.empty()) return due.has_value();
  auto& [ns, round] = rounds_.front();
  const Time second = std::chrono::floor<Seconds>(now);
  if (!round.done()) check(round.next(explainer_, second), second);
  if (round.done()) {
    finishRound(ns);
    rounds_.pop_front();
  } else {
    rounds_.splice(rounds_.end(), rounds_, rounds_.begin());
  }
  return true;
}

void ObjectReconciler::startRound(const std::string& ns) {
  if (std::ranges::any_of(rounds_, [&](const auto& each) { return each.first == ns; })) {
    checks_.add(ns, now_ + kDebounce);
  } else if (!ns.empty() && !options_.excludes(ns)) {
    ObjectRound& round = rounds_.emplace_back(ns, ObjectRound(cluster_, ns, options_.settings)).second;
    round.serviceRule = serviceRule;
    round.failureOf = failureOf;
    round.includeRollouts(ns);
    round.mostPodsAssessed = kMostPodsAssessed;
  }
}

ObjectReconciler::Tracked& ObjectReconciler::track(Objects& objects, Kind kind, const Metadata& meta) {
  Tracked& tracked = objects[std::string(infoOf(kind).name) + "/" + meta.name];
  if (tracked.name.empty() || tracked.uid != meta.uid) {
    outbox_.remove(writeKey(kind, meta.ns, meta.name));  // a namesake's failures are not this object's
    tracked = {.kind = kind, .name = meta.name, .uid = meta.uid};
  }
  return tracked;
}

void ObjectReconciler::check(ObjectRound::Step step, Time now) {
  if (step.meta == nullptr) return;
  const Metadata& meta = *step.meta;
  const Event* last = lastOwnEvent(cluster_.events.about(infoOf(step.kind).name, meta));
  // A Job that has failed does not recover. It only becomes history.
  if (!step.blocked && reasonAnnouncedBy(last) == Reason::JobFailed) return;
  const bool saidBlocked = last != nullptr && last->reason == kDiagnosedReason;
  const Tracked* known = find(writeKey(step.kind, meta.ns, meta.name));
  const bool unsettled = known != nullptr && (known->diagnosis || known->unwritten);
  if ((!step.blocked && !saidBlocked && !unsettled) || meta.deleting() || isIgnored(meta, cluster_) ||
      !canBeJudged(cluster_, step.kind, meta.ns))
    return;

  Tracked& tracked = track(byNamespace_[meta.ns], step.kind, meta);
  tracked.inThisRound = true;
  if (step.blocked && !step.blocked->error.empty()) {
    reportRuleError(metrics_, step.kind, meta.ns, meta.name, step.blocked->error);
    return;  // what it has stands
  }
  update(meta.ns, tracked, dated(step.blocked ? &*step.blocked : nullptr, tracked, last, now), now);
  if (!options_.dryRun) planEvent(meta.ns, tracked, last, now);
}

void ObjectReconciler::finishRound(const std::string& ns) {
  explainer_.forget();
  Objects& objects = byNamespace_[ns];
  for (auto at = objects.begin(); at != objects.end();) {
    Tracked& tracked = at->second;
    const bool gone = !std::exchange(tracked.inThisRound, false);
    if (gone) outbox_.remove(writeKey(tracked.kind, ns, tracked.name));
    at = gone ? objects.erase(at) : std::next(at);
  }
  if (objects.empty()) {
    byNamespace_.erase(ns);
  } else {
    checks_.add(ns, now_ + kRecheck);
  }
}

/// Takes the diagnosis, with the time from which it is due. `blocked` is null when the rules found nothing.
std::optional<Diagnosis> ObjectReconciler::dated(BlockedObject* blocked, Tracked& tracked, const Event* last,
                                                 Time now) const {
  if (blocked == nullptr) {
    tracked.firstSeen = kNoTime;
    return std::nullopt;
  }
  if (tracked.firstSeen == kNoTime) tracked.firstSeen = now;
  const bool autoscaler = tracked.kind == Kind::Autoscaler;
  tracked.shownAs = autoscaler ? Reference{std::string(infoOf(tracked.kind).name), tracked.name} : blocked->workload;
  tracked.repeatsAPod = blocked->repeatsAPod;
  Diagnosis diagnosis = std::move(blocked->diagnosis);
  if (reasonAnnouncedBy(last) != diagnosis.reason)
    diagnosis.since = std::max(diagnosis.since, earliestSince(diagnosis, tracked.firstSeen, options_.settings));
  return diagnosis;
}

void ObjectReconciler::update(const std::string& ns, Tracked& tracked, std::optional<Diagnosis> diagnosis, Time now) {
  const std::string_view kind = infoOf(tracked.kind).name;
  if (!diagnosis) {
    if (tracked.diagnosis && !tracked.repeatsAPod)
      log(Level::Info, "recovered", {{"namespace", ns}, {"kind", kind}, {"name", tracked.name}});
    tracked.diagnosis.reset();
  } else if (diagnosis->since > now) {
    if (!tracked.repeatsAPod) metrics_.expectDiagnosis(ns, diagnosis->reason);
    checks_.add(ns, diagnosis->since);
  } else {
    if (!tracked.repeatsAPod && (!tracked.diagnosis || tracked.diagnosis->reason != diagnosis->reason)) {
      metrics_.countDiagnosis(ns, diagnosis->reason);
      logDiagnosis({{"namespace", ns}, {"kind", kind}, {"name", tracked.name}, {"reason", nameOf(diagnosis->reason)}},
                   tracked.shownAs, *diagnosis);
    }
    tracked.diagnosis = std::move(diagnosis);
  }
}

/// Each Event is named after the one before it, so a repeat after a crash or from a stale cache is refused.
void ObjectReconciler::planEvent(const std::string& ns, Tracked& tracked, const Event* last, Time now) {
  tracked.unwritten.reset();
  if (last != nullptr && now - last->last < kRefresh && yieldsIn(ns)) return;  // it may be the other's
  if (last != nullptr) {
    tracked.seenAnnounced = {reasonAnnouncedBy(last), last->last};
  } else if (tracked.diagnosis && tracked.seenAnnounced.first == tracked.diagnosis->reason &&
             now - tracked.seenAnnounced.second < kRefresh) {
    return;  // Events can no longer be read
  }
  Strings identity{tracked.uid, last != nullptr ? last->reason + formatTime(last->last) : ""};
  if (tracked.diagnosis && (reasonAnnouncedBy(last) != tracked.diagnosis->reason || now - last->last >= kRefresh)) {
    identity.emplace_back(nameOf(tracked.diagnosis->reason));
    tracked.unwritten = {kDiagnosedReason, noteFor(*tracked.diagnosis), hashOf(identity)};
  } else if (tracked.firstSeen == kNoTime && last != nullptr && last->reason == kDiagnosedReason) {
    tracked.unwritten = {kRecoveredReason, "It is no longer blocked.", hashOf(identity)};
  }
  if (tracked.unwritten && tracked.unwritten->identity == tracked.lastIdentity && now - tracked.lastWritten < kRefresh)
    tracked.unwritten.reset();
  // A namespace's objects take turns as one workload, so that many Services do not keep its Pods waiting.
  if (tracked.unwritten) outbox_.add(writeKey(tracked.kind, ns, tracked.name), "", *this);
}

ObjectReconciler::Tracked* ObjectReconciler::find(const std::string& key) {
  const std::size_t slash = key.find('/');
  const auto objects = byNamespace_.find(key.substr(0, slash));
  if (objects == byNamespace_.end()) return nullptr;
  const auto tracked = objects->second.find(key.substr(slash + 1));
  return tracked == objects->second.end() ? nullptr : &tracked->second;
}

std::optional<Write> ObjectReconciler::writeFor(const std::string& key) {
  const Tracked* tracked = find(key);
  if (tracked == nullptr || !tracked->unwritten) return std::nullopt;
  return Write{.kind = tracked->kind,
               .ns = key.substr(0, key.find('/')),
               .name = tracked->name,
               .uid = tracked->uid,
               .announcement = tracked->unwritten};
}

void ObjectReconciler::finishWrite(const Write& write, const WriteOutcome& outcome) {
  Tracked* tracked = find(writeKey(write.kind, write.ns, write.name));
  if (tracked == nullptr || !outcome.announced || !write.announcement) return;
  tracked->unwritten.reset();
  tracked->lastIdentity = write.announcement->identity;
  tracked->lastWritten = std::chrono::floor<Seconds>(now_);
}

std::vector<BlockedEntry> ObjectReconciler::blocked() const {
  std::vector<BlockedEntry> all;
  for (const auto& [ns, objects] : byNamespace_) {
    for (const auto& [key, tracked] : objects) {
      if (tracked.diagnosis && !tracked.repeatsAPod) all.push_back({ns, &tracked.shownAs, &*tracked.diagnosis});
    }
  }
  return all;
}

}  // namespace pod_diagnosis
