#include "pod_diagnosis/reconcile/impact.hpp"

#include <algorithm>

namespace pod_diagnosis {
namespace {

using Workload = std::pair<std::string_view, Reference>;

bool isAmong(Reason reason, std::initializer_list<Reason> reasons) { return std::ranges::count(reasons, reason) > 0; }

/// As opposed to being on its way, however slowly.
bool isFailing(const StuckPod& pod, Time now) {
  constexpr std::chrono::minutes kLongestWarmUp{8};  // with --slow-after, a Deployment's usual progress deadline
  const Diagnosis& diagnosis = *pod.diagnosis;
  if (diagnosis.reason == Reason::KubeletPullThrottled || pod.rootPending) return false;
  // A DaemonSet's Pod serves its own node, and is not missed when that is gone.
  if (diagnosis.reason == Reason::NodeNotReady && pod.workload->kind == "DaemonSet") return false;
  if (diagnosis.failed || *pod.root != *pod.workload) return true;
  if (isAmong(diagnosis.reason, {Reason::ReadinessProbeFailing, Reason::StartupProbeFailing})) {
    const bool explained = !diagnosis.because.empty() && diagnosis.because != nameOf(Because::StillStarting);
    return explained || now - diagnosis.since > kLongestWarmUp;
  }
  return isAmong(diagnosis.reason, {Reason::SchedulerNotResponding, Reason::KubeletNotResponding,
                                    Reason::FinalizerBlocking, Reason::TerminationStuck});
}

/// Whether a slip in the name of a registry, class, driver or scheduler looks just like this.
bool mayBeTypo(const Diagnosis& diagnosis) {
  if (diagnosis.scope != Scope::Cluster || diagnosis.cause == "scheduler/default-scheduler") return false;
  return isAmong(diagnosis.podReason.value_or(diagnosis.reason),
                 {Reason::RegistryUnreachable, Reason::RegistryTLSError, Reason::PVCUnbound, Reason::CSIDriverMissing,
                  Reason::RuntimeHandlerMissing, Reason::SchedulerNotResponding});
}

/// One slip can be in two workloads, such as an app and its worker. More, or another namespace's, show a real fault.
void markTypos(Snapshot& snapshot) {
  std::map<std::string_view, std::set<Workload>> byCause;
  for (const StuckPod& pod : snapshot.stuck) {
    if (mayBeTypo(*pod.diagnosis)) byCause[pod.diagnosis->cause].emplace(pod.ns, *pod.workload);
  }
  for (const BlockedEntry& each : snapshot.blocked) {
    if (mayBeTypo(*each.diagnosis)) byCause[each.diagnosis->cause].emplace(each.ns, *each.object);
  }
  const auto mark = [&](auto& subject) {
    if (!mayBeTypo(*subject.diagnosis)) return;
    const std::set<Workload>& sharing = byCause.at(subject.diagnosis->cause);
    subject.likelyTypo = sharing.size() <= 2 && sharing.begin()->first == sharing.rbegin()->first;
  };
  std::ranges::for_each(snapshot.stuck, mark);
  std::ranges::for_each(snapshot.blocked, mark);
}

/// A chain ends early at a workload that is about to try again, or where it is too long to be told.
void followRoots(Snapshot& snapshot) {
  constexpr int kMostSteps = 8;
  std::map<Workload, const Reference*> roots;
  for (const StuckPod& pod : snapshot.stuck) {
    if (*pod.root != *pod.workload) roots.try_emplace({pod.ns, *pod.workload}, pod.root);
  }
  for (StuckPod& pod : snapshot.stuck) {
    for (int step = 0; step < kMostSteps && *pod.root != *pod.workload; ++step) {
      const auto next = roots.find({pod.ns, *pod.root});
      if (next == roots.end()) break;
      pod.root = next->second;
    }
  }
}

/// Those of one of its Pods, or else of its template.
Labels podLabelsOf(const Cluster& cluster, const std::string& ns, const Reference& object) {
  const Service* service = object.kind == "Service" ? cluster.services.find(ns, object.name) : nullptr;
  const Autoscaler* scaler =
      object.kind == infoOf(Kind::Autoscaler).name ? cluster.autoscalers.find(ns, object.name) : nullptr;
  const std::vector<const PodShape*> shapes = service != nullptr
                                                  ? cluster.pods.select(ns, service->selector)->shapes
                                                  : cluster.shapesOf(ns, scaler != nullptr ? scaler->target : object);
  if (!shapes.empty()) return shapes.front()->labels;
  for (const auto& [kind, store] : cluster.podCreators()) {
    const Owner* owner = infoOf(kind).name == object.kind ? store->find(ns, object.name) : nullptr;
    if (owner != nullptr) return owner->podTemplate.labels();
    for (const Owner* made : ownedBy(*store, ns, object)) {
      if (Labels labels = made->podTemplate.labels(); !labels.empty()) return labels;
    }
  }
  return {};
}

class Impact {
 public:
  Impact(const Cluster& cluster, const WorkloadHistory& history, const ControllerOptions& options, Time now)
      : cluster_(cluster), history_(history), options_(options), now_(now) {}

  void judge(StuckPod& stuck) {
    const Pod* pod = cluster_.pods.findFull(objectKey(stuck.ns, stuck.name));
    if (pod == nullptr) return;
    stuck.labels = chosenLabels(stuck.ns, pod->meta.labels);
    stuck.harmless = stuck.diagnosis->reason == Reason::NodeNotReady && isNotMissed(*pod, {stuck.ns, *stuck.workload});
    if (pod->ready() && !pod->meta.deleting() &&
        now_ - pod->condition("Ready").changed < steadyAfter(options_.settings))
      ++readyForAMoment_[{stuck.ns, *stuck.workload}];
  }

  void judge(BlockedEntry& blocked) const {
    if (!options_.metricLabels.empty())
      blocked.labels = chosenLabels(blocked.ns, podLabelsOf(cluster_, std::string(blocked.ns), *blocked.object));
  }

  /// Once every Pod is judged. One whose root is back only waits for its own next restart.
  bool showsOutage(const StuckPod& pod) {
    return history_.wasServing(pod.ns, *pod.workload) && isFailing(pod, now_) && !isServing({pod.ns, *pod.workload}) &&
           !isServing({pod.ns, *pod.root});
  }

 private:
  Strings chosenLabels(std::string_view ns, const Labels& ofPod) const {
    Strings values;
    const Namespace* home = cluster_.namespaces.find(ns);
    for (const MetricLabel& label : options_.metricLabels) {
      const std::string_view own = labelValue(ofPod, label.key);
      values.emplace_back(own.empty() && home != nullptr ? labelValue(home->meta.labels, label.key) : own);
    }
    return values;
  }

  const Replicas& replicas(const Workload& workload) {
    const auto [entry, added] = replicas_.try_emplace(workload);
    if (added) entry->second = replicasOf(cluster_, std::string(workload.first), workload.second);
    return entry->second;
  }

  bool isServing(const Workload& workload) {
    const auto brief = readyForAMoment_.find(workload);
    return replicas(workload).ready > (brief != readyForAMoment_.end() ? brief->second : 0);
  }

  /// A static Pod, or one that others have replaced. A StatefulSet waits for its own to go.
  bool isNotMissed(const Pod& pod, const Workload& workload) {
    if (pod.meta.controller.kind == "Node") return true;
    if (!pod.meta.deleting() || workload.second.kind == "StatefulSet") return false;
    const Replicas& others = replicas(workload);
    return others.ready > 0 && others.ready == others.live;
  }

  const Cluster& cluster_;
  const WorkloadHistory& history_;
  const ControllerOptions& options_;
  Time now_;
  std::map<Workload, Replicas> replicas_;
  std::map<Workload, int> readyForAMoment_;  ///< stuck Pods, between two crashes
};

}  // namespace

std::optional<Reference> rootOf(const Cluster& cluster, const std::vector<Link>& chain, bool isCycle) {
  std::optional<Reference> root;
  for (const Link& link : chain) {
    const Pod* pod = link.object.kind == "Pod" ? cluster.pods.findFull(objectKey(link.ns, link.object.name)) : nullptr;
    if (link.object.kind == "Service" || (link.object.kind == "Pod" && pod == nullptr)) continue;
    const Reference workload = pod != nullptr ? cluster.workloadOf(pod->meta) : link.object;
    if (!isCycle || !root || workload < *root) root = workload;
  }
  return root;
}

void addImpact(Snapshot& snapshot, const Cluster& cluster, const WorkloadHistory& history,
               const ControllerOptions& options, Time now) {
  Impact impact(cluster, history, options, now);
  markTypos(snapshot);
  followRoots(snapshot);
  for (StuckPod& pod : snapshot.stuck) impact.judge(pod);
  std::map<Workload, StuckPod> down;
  const auto consider = [&](const StuckPod& pod) {
    if (!impact.showsOutage(pod)) return;
    const auto [entry, added] = down.try_emplace({pod.ns, *pod.workload}, pod);
    if (!added && speaksBefore(pod, entry->second)) entry->second = pod;
  };
  std::ranges::for_each(snapshot.stuck, consider);
  for (BlockedEntry& blocked : snapshot.blocked) {
    impact.judge(blocked);
    if (infoOf(blocked.diagnosis->reason).stage == Stage::Admission)
      consider(
          {.ns = blocked.ns, .workload = blocked.object, .diagnosis = blocked.diagnosis, .labels = blocked.labels});
  }
  for (const auto& [workload, pod] : down) {
    // A root can take longer to count as stuck than those that wait for it, and its page is to come first.
    if (down.contains({pod.ns, *pod.root}) || now - pod.diagnosis->since > steadyAfter(options.settings))
      snapshot.down.push_back(pod);
  }
  // So that under the cap an outage that has paged keeps its place.
  std::ranges::stable_sort(snapshot.down, {}, [](const StuckPod& pod) { return pod.diagnosis->since; });
}

}  // namespace pod_diagnosis
