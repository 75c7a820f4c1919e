// What the Reconciler writes on a Pod, and when it lets go of one.
#include "pod_diagnosis/reconcile/reconciler.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::chrono::minutes kRetrySummary{10};

std::string lastRecovery(const Cluster& cluster, const Pod& pod) {
  Time last;
  for (const Event* event : cluster.events.about("Pod", pod.meta)) {
    if (event->reason == kRecoveredReason) last = event->last;
  }
  return formatTime(last);
}

/// Versions of one resource are increasing integers.
bool isOlder(const std::string& a, const std::string& b) { return a.size() != b.size() ? a.size() < b.size() : a < b; }

}  // namespace

/// Queues what is left to write, or else lets go of what is no longer needed. `pod` and `tracked` may then be gone.
void Reconciler::settle(const std::string& key, const Pod& pod, Tracked& tracked, Instant now) {
  if (tracked.patched && !isOlder(pod.resourceVersion, tracked.patched->first)) {
    outbox_.confirmPatch(key, ownAnnotations(pod.meta) == tracked.patched->second, now);
    tracked.patched.reset();
  }
  const std::optional<Write> write = plan(pod, tracked);
  if (write && (tracked.patched || outbox_.isUnderWay(key) || !write->patches ||
                !rivals_.yields(pod.meta, write->annotations, tracked.memory, now))) {
    outbox_.add(key, tracked.workload.kind + "/" + tracked.workload.name, *this,
                (tracked.patched ? tracked.patched->second : ownAnnotations(pod.meta)).empty() ? Urgency::First
                                                                                               : Urgency::Refresh);
    return;
  }
  if (write) outbox_.remove(key);
  const bool storedForGood = pod.phase == Pod::Phase::Failed && !pod.meta.deleting() && !options_.dryRun;
  if (tracked.patched || outbox_.isUnderWay(key) || logReads_.awaits(pod) || (tracked.memory && !storedForGood)) return;
  const bool atRest = !pod.meta.deleting() && !isIgnored(pod.meta, cluster_) &&
                      (pod.finished() || (pod.ready() && !checks_.contains(key)));
  forget(key);
  if (atRest) cluster_.pods.dropFull(key);
}

std::optional<Write> Reconciler::plan(const Pod& pod, const Tracked& tracked) const {
  if (options_.dryRun || (pod.meta.deleting() && !tracked.inGauge)) return std::nullopt;
  const Labels stored = tracked.patched ? tracked.patched->second : ownAnnotations(pod.meta);
  Write write{.ns = pod.meta.ns, .name = pod.meta.name, .uid = pod.meta.uid};
  const std::size_t room = kAnnotationLimit - std::min(pod.othersAnnotationBytes, kAnnotationLimit);
  if (tracked.memory)
    write.annotations = annotationsFor(*tracked.memory, pod.meta.uid, room, lastSeenNow_ >= summaryRefusedUntil_);
  write.patches = write.annotations != stored;

  // The same until the patch has landed, and different when the same reason comes back later.
  Strings identity{pod.meta.uid, std::string(labelValue(stored, "diagnosis.k8s/fingerprint"))};
  if (tracked.recovered && (write.patches || tracked.announced)) {
    if (stored.empty()) identity.push_back(lastRecovery(cluster_, pod));
    write.announcement = {kRecoveredReason, "The Pod is no longer stuck.", hashOf(identity)};
  } else if (tracked.memory && tracked.memory->diagnosis && tracked.announced != tracked.memory->diagnosis->reason) {
    const Diagnosis& diagnosis = *tracked.memory->diagnosis;
    identity.insert(identity.end(), {std::string(nameOf(diagnosis.reason)), lastRecovery(cluster_, pod)});
    // With no annotations to tell them apart, as on a Pod that has no room, the changes are counted.
    if (stored.empty() && tracked.announced) identity.push_back(std::to_string(tracked.announcements));
    write.announcement = {kDiagnosedReason, noteFor(diagnosis), hashOf(identity), diagnosis.reason};
  }
  return write.patches || write.announcement ? std::optional(std::move(write)) : std::nullopt;
}

std::optional<Write> Reconciler::writeFor(const std::string& key) {
  const Pod* pod = cluster_.pods.findFull(key);
  const auto tracked = tracked_.find(key);
  if (pod == nullptr || tracked == tracked_.end() || tracked->second.uid != pod->meta.uid) return std::nullopt;
  return plan(*pod, tracked->second);
}

void Reconciler::finishWrite(const Write& write, const WriteOutcome& outcome) {
  const std::string key = objectKey(write.ns, write.name);
  checkSoon(key);
  if (outcome.summaryRefused) {
    summaryRefusedUntil_ = lastSeenNow_ + kRetrySummary;
    wakeUps_.wakeAll(summaryRefusedUntil_);
  }
  const auto found = tracked_.find(key);
  if (found == tracked_.end() || found->second.uid != write.uid) return;
  Tracked& tracked = found->second;
  if (outcome.announced && write.announcement) {
    tracked.announced = write.announcement->diagnosed;
    ++tracked.announcements;
    if (write.announcement->reason == kRecoveredReason) tracked.recovered = false;
  }
  if (!outcome.resourceVersion) return;
  tracked.patched = {*outcome.resourceVersion, write.annotations};
  rivals_.notePatch(key, write.annotations);
}

}  // namespace pod_diagnosis
