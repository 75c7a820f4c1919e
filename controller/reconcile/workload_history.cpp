#include "pod_diagnosis/reconcile/workload_history.hpp"

#include <algorithm>
#include <utility>

#include "pod_diagnosis/reconcile/log.hpp"

namespace pod_diagnosis {
namespace {

constexpr Seconds kRecheck{5};
/// For a workload whose object cannot be seen, and so may have been deleted or scaled to zero.
constexpr std::chrono::minutes kLongestWithoutPods{1};

std::string keyOf(std::string_view ns, const Reference& workload) {
  return objectKey(ns, objectKey(workload.kind, workload.name));
}

/// Bare and static Pods are no workload's, and a Job's do not serve.
bool canServe(const Reference& controller) {
  return !controller.kind.empty() && controller.kind != "Node" && controller.kind != "Job";
}

/// Without a probe, a container that dies at its start is Ready for a moment too.
bool readinessMeansMuch(const Pod& pod) {
  return std::ranges::all_of(pod.containers, [](const Container& each) {
    return each.role == Container::Role::Init || each.readiness || each.startup || !each.status.lastEnd;
  });
}

bool showsThatItServed(const Pod& pod, Seconds longEnough) {
  constexpr std::chrono::minutes kSlowPull{10};
  if (pod.ready() || pod.startTime == kNoTime) return false;
  // The condition keeps its first time until it has once been True.
  const Seconds untilLoss =
      pod.condition("Ready").changed - std::max(pod.startTime, pod.condition("Initialized").changed);
  if (untilLoss < std::max(longEnough, Seconds{10})) return false;
  return readinessMeansMuch(pod) || std::ranges::any_of(pod.containers, [&](const Container& each) {
           if (each.role == Container::Role::Init || !each.status.lastEnd) return false;
           const Seconds run = each.status.lastEnd->lifetime();
           return run >= longEnough || untilLoss > kSlowPull + each.status.restarts * (run + kLongestCrashBackOff);
         });
}

/// Absent if its kind is not watched.
std::optional<bool> wantsPods(const Cluster& cluster, const std::string& ns, const Reference& workload) {
  for (const auto& [kind, store] : {std::pair{Kind::Deployment, &cluster.deployments},
                                    {Kind::StatefulSet, &cluster.statefulSets},
                                    {Kind::DaemonSet, &cluster.daemonSets}}) {
    if (infoOf(kind).name != workload.kind || !cluster.knowsAll(kind, ns)) continue;
    const Owner* owner = store->find(ns, workload.name);
    if (owner != nullptr) return !owner->idle && !owner->meta.deleting();
  }
  return std::nullopt;
}

}  // namespace

Replicas replicasOf(const Cluster& cluster, const std::string& ns, const Reference& workload) {
  Replicas sum;
  for (const PodShape* shape : cluster.shapesOf(ns, workload)) sum += shape->replicas;
  return sum;
}

WorkloadHistory::Entry& WorkloadHistory::enter(const std::string& ns, const Reference& workload, Instant now) {
  const Time second = std::chrono::floor<Seconds>(now);
  const auto [entry, added] = entries_.try_emplace(keyOf(ns, workload));
  entry->second.hadPods = second;
  checks_.add(entry->first, second + Seconds{1});
  return entry->second;
}

void WorkloadHistory::noteLoss(const PodShape& shape, const Pod* after, Instant now) {
  if (!canServe(shape.controller) || (after != nullptr && after->restartPolicy != RestartPolicy::Always)) return;
  if (after == nullptr || now - shape.readySince >= steadyAfter(settings_) || readinessMeansMuch(*after))
    enter(shape.ns, cluster_.workloadOf(shape), now).served = true;
}

void WorkloadHistory::noteFirstSight(const Pod& pod, const std::optional<Memory>& memory, Instant now) {
  if (!canServe(pod.meta.controller) || pod.restartPolicy != RestartPolicy::Always) return;
  if ((memory && memory->served) || showsThatItServed(pod, steadyAfter(settings_)))
    enter(pod.meta.ns, cluster_.workloadOf(pod.meta), now).served = true;
}

bool WorkloadHistory::wasServing(std::string_view ns, const Reference& workload) const {
  const auto found = entries_.find(keyOf(ns, workload));
  return found != entries_.end() && found->second.served;
}

void WorkloadHistory::noteReplaced(const std::string& ns, const Reference& workload, const Memory& memory,
                                   Instant now) {
  if (workload.kind == "Pod" || workload.kind == "Job" || workload.kind == "CronJob") return;
  Entry& entry = enter(ns, workload, now);
  entry.replaced = std::chrono::floor<Seconds>(now);
  if (memory.diagnosis) entry.stage = infoOf(memory.diagnosis->reason).stage;
  if (entry.stuckSince == kNoTime || memory.since < entry.stuckSince) entry.stuckSince = memory.since;
}

void WorkloadHistory::forgetReplaced(const std::string& ns, const Reference& workload) {
  if (const auto found = entries_.find(keyOf(ns, workload)); found != entries_.end())
    found->second.stuckSince = kNoTime;
}

void WorkloadHistory::forgetAllReplaced() {
  for (auto& [key, entry] : entries_) entry.stuckSince = kNoTime;
}

bool WorkloadHistory::checkNext(Instant now) {
  const std::optional<std::string> key = checks_.popDue(now);
  if (!key) return false;
  const Time second = std::chrono::floor<Seconds>(now);
  const auto [ns, rest] = splitKey(*key);
  const auto [kind, name] = splitKey(rest);
  if (review(std::string(ns), {std::string(kind), std::string(name)}, entries_.at(*key), second)) {
    checks_.add(*key, second + kRecheck);
  } else {
    entries_.erase(*key);
  }
  return true;
}

/// False once there is nothing left to remember.
bool WorkloadHistory::review(const std::string& ns, const Reference& workload, Entry& entry, Time now) {
  Replicas replicas;
  Time firstReady = Time::max();
  Time lastReady;
  for (const PodShape* shape : cluster_.shapesOf(ns, workload)) {
    replicas += shape->replicas;
    if (shape->replicas.ready == 0) continue;
    firstReady = std::min(firstReady, shape->readySince);
    lastReady = std::max(lastReady, shape->readySince);
  }
  if (replicas.live + replicas.placed > 0) entry.hadPods = now;  // one on a lost node stays, though it is deleted
  if (replicas.live == 0) return wantsPods(cluster_, ns, workload).value_or(now - entry.hadPods < kLongestWithoutPods);
  const Time steadySince = now - steadyAfter(settings_);
  if (firstReady <= steadySince) entry.served = false;  // the next loss says so again
  if (entry.stuckSince != kNoTime && replicas.ready == replicas.live && lastReady <= steadySince) {
    metrics_.countRecovery(entry.stage, std::max(lastReady, entry.replaced) - std::exchange(entry.stuckSince, kNoTime));
    log(Level::Info, "recovered", {{"namespace", ns}, {"workload_kind", workload.kind}, {"workload", workload.name}});
  }
  return entry.served || entry.stuckSince != kNoTime;
}

}  // namespace pod_diagnosis
