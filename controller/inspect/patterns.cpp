#include "patterns.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "pod_diagnosis/inspect/targets.hpp"

namespace pod_diagnosis {
namespace {

using Verdicts = std::vector<const Verdict*>;
using Siblings = std::vector<const PodSummary*>;

constexpr Seconds kAtOnce{60};

std::string onOneNode(const Verdicts& stuck, const Siblings& replicas) {
  const std::string& node = stuck.front()->pod->nodeName;
  const auto there = [&](const Verdict* each) { return each->pod->nodeName == node; };
  // Replicas of another revision say nothing about the node.
  const auto readyOn = [&](bool same) {
    return std::ranges::any_of(replicas, [&](const PodSummary* each) {
      return each->ready && each->load != nullptr && (each->load->nodeName == node) == same &&
             each->shape->controller == stuck.front()->meta->controller &&
             labelValue(each->shape->labels, "controller-revision-hash") ==
                 labelValue(stuck.front()->meta->labels, "controller-revision-hash");
    });
  };
  if (node.empty() || !std::ranges::all_of(stuck, there) || readyOn(true) || !readyOn(false)) return "";
  return fmt::format("It fails only on node {} and is Ready elsewhere, so that node may be at fault.", node);
}

std::string mixedDigests(const Cluster& cluster, const Siblings& replicas) {
  std::map<std::string, std::set<std::string>> digests;
  for (const PodSummary* replica : replicas) {
    const Pod* pod = cluster.pods.findFull(*replica);
    if (pod == nullptr) continue;
    for (const Container& container : pod->containers) {
      const std::string& id = container.status.imageId;
      if (contains(id, "@") && !contains(container.image, "@"))
        digests[container.image].insert(id.substr(id.find('@')));
    }
  }
  const auto mixed = std::ranges::find_if(digests, [](const auto& entry) { return entry.second.size() > 1; });
  if (mixed == digests.end()) return "";
  return fmt::format("Image {} runs as {} different digests: the tag was likely pushed again. Pin a digest.",
                     inQuotes(mixed->first), mixed->second.size());
}

bool together(const std::vector<Time>& times) {
  return times.size() > 1 && std::ranges::max(times) - std::ranges::min(times) <= kAtOnce;
}

std::string lostReadinessAtOnce(const Verdicts& stuck, const Siblings& replicas) {
  std::vector<Time> times;
  for (const Verdict* each : stuck) {
    const Diagnosis& diagnosis = each->diagnosis();
    const Container* container = each->pod->findContainer(diagnosis.container);
    const Time changed = each->pod->condition("ContainersReady").changed;
    if (diagnosis.reason == Reason::ReadinessProbeFailing && container != nullptr &&
        changed > container->status.runningSince + Seconds{2})
      times.push_back(changed);
  }
  if (times.size() != replicas.size() || !together(times)) return "";
  return fmt::format("All {} replicas lost readiness at once, which suggests something that they depend on.",
                     times.size());
}

std::string initRace(const Verdicts& stuck) {
  std::map<std::string, std::vector<Time>> started;
  for (const Verdict* each : stuck) {
    const Diagnosis& diagnosis = each->diagnosis();
    const Container* container = each->pod->findContainer(diagnosis.container);
    const bool ownFault =
        diagnosis.reason == Reason::ApplicationCrashed || diagnosis.reason == Reason::InitContainerNotFinishing;
    if (ownFault && container != nullptr && container->role == Container::Role::Init)
      started[container->name].push_back(each->pod->startTime);
  }
  const auto racing = std::ranges::find_if(started, [](const auto& entry) { return together(entry.second); });
  if (racing == started.end()) return "";
  return fmt::format(
      "Init container {} fails in {} replicas that started together. If it migrates or takes a lock, they may be "
      "racing: run it once, as a Job.",
      inQuotes(racing->first), racing->second.size());
}

}  // namespace

std::vector<ReplicaPattern> findPatterns(const Cluster& cluster, const std::vector<Verdict>& verdicts) {
  using Workload = std::pair<std::string, Reference>;
  std::map<Workload, Verdicts> stuck;
  std::set<std::string> namespaces;
  for (const Verdict& each : verdicts) {
    if (each.pod == nullptr || !each.stuck() || each.pod->finished() || each.workload.kind == "Pod") continue;
    if (!cluster.knowsAll(Kind::Pod, each.meta->ns)) continue;  // some replicas may be missing
    stuck[{each.meta->ns, each.workload}].push_back(&each);
    namespaces.insert(each.meta->ns);
  }
  std::map<Workload, Siblings> replicas;
  for (const std::string& ns : namespaces) {
    cluster.pods.forEach(ns, [&](const PodSummary& pod) {
      if (!pod.finished && !pod.deleting) replicas[{ns, cluster.workloadOf(metadataOf(cluster, pod))}].push_back(&pod);
    });
  }
  std::vector<ReplicaPattern> patterns;
  for (const auto& [workload, its] : stuck) {
    const Siblings& all = replicas[workload];
    const std::string digests = mixedDigests(cluster, all);
    for (const std::string& text :
         {digests.empty() ? onOneNode(its, all) : digests, lostReadinessAtOnce(its, all), initRace(its)}) {
      if (!text.empty()) patterns.push_back({workload.first, workload.second, sanitize(text, 800)});
    }
  }
  return patterns;
}

std::vector<SharedCause> findSharedCauses(const std::vector<Verdict>& verdicts) {
  std::map<std::pair<std::string, Reason>, std::set<std::pair<std::string, Reference>>> workloads;
  for (const Verdict& each : verdicts) {
    if (!each.stuck() || each.diagnosis().cause.empty() || (each.pod != nullptr && each.pod->finished())) continue;
    workloads[{each.diagnosis().cause, each.diagnosis().reason}].emplace(each.meta->ns, each.workload);
  }
  std::vector<SharedCause> shared;
  for (const auto& [cause, affected] : workloads) {
    if (affected.size() > 1) shared.push_back({cause.first, cause.second, affected.size()});
  }
  std::ranges::stable_sort(shared, std::greater{}, &SharedCause::workloads);
  return shared;
}

}  // namespace pod_diagnosis
