#include "pod_diagnosis/inspect/targets.hpp"

#include <algorithm>

namespace pod_diagnosis {
namespace {

/// A kind that is not known may have been given in the plural, or may end in s by itself.
bool means(const Reference& target, const Reference& object) {
  if (object.name != target.name || object.kind.empty()) return false;
  const std::string kind = lowercase(object.kind);
  return target.kind == kind || target.kind == kind + (kind.ends_with('s') ? "es" : "s") ||
         (kind.ends_with('y') && target.kind == kind.substr(0, kind.size() - 1) + "ies");
}

bool matches(const Reference& target, const Metadata& pod, const Reference& workload) {
  const auto is = [&](const Reference& each) { return means(target, each); };
  // Without the Job or the Pod's age, a CronJob shows only in the Job's name.
  const bool ofCronJob = target.kind == "cronjob" && pod.created == kNoTime && workload.kind == "Job" &&
                         workload.name.substr(0, workload.name.rfind('-')) == target.name;
  return is({"pod", pod.name}) || is(pod.controller) || is(workload) || ofCronJob;
}

}  // namespace

Metadata metadataOf(const Cluster& cluster, const PodSummary& pod) {
  if (const Pod* full = cluster.pods.findFull(pod)) return full->meta;
  return {.ns = pod.shape->ns, .name = pod.name(), .labels = pod.shape->labels, .controller = pod.shape->controller};
}

bool Targets::includes(const Metadata& pod, const Reference& workload) const {
  if ((!ns.empty() && pod.ns != ns) || !selector.matches(pod.labels)) return false;
  return objects.empty() || podsBehind.contains(objectKey(pod)) ||
         std::ranges::any_of(objects, [&](const Reference& target) { return matches(target, pod, workload); });
}

bool Targets::includesObject(Kind kind, const Metadata& object, const Reference& workload) const {
  return selector.matches(object.labels) &&
         (objects.empty() || namesObject(infoOf(kind).name, object.name) || namesObject(workload.kind, workload.name) ||
          workloadsBehind.contains({object.ns, workload}));
}

bool Targets::namesObject(std::string_view kind, const std::string& name) const {
  return std::ranges::any_of(objects,
                             [&](const Reference& target) { return means(target, {std::string(kind), name}); });
}

bool Targets::names(const Metadata& pod) const { return namesObject("pod", pod.name); }

bool Targets::has(std::string_view kind) const { return std::ranges::count(objects, kind, &Reference::kind) > 0; }

bool Targets::onlyNodes() const {
  return has("node") && std::ranges::count(objects, "node", &Reference::kind) == std::ssize(objects);
}

void Targets::resolve(const Cluster& cluster) {
  for (const Reference& target : objects) {
    if (target.kind != "node") continue;
    for (const PodSummary* pod : cluster.pods.loadOf(target.name).pods) podsBehind.insert(pod->key());
    for (const Pod* pod : cluster.pods.fullPodsOn(target.name)) podsBehind.insert(objectKey(pod->meta));
  }
  if (!has("service")) return;
  for (const Service* service : cluster.services.in(ns)) {
    if (!namesObject("service", service->meta.name) || service->selector.requirements.empty()) continue;
    const auto selected = cluster.pods.selectFull(service->meta.ns, service->selector);
    for (const Pod* pod : *selected) {
      if (!pod->finished()) podsBehind.insert(objectKey(pod->meta));
    }
    for (const auto& [kind, store] : {std::pair{"Deployment", &cluster.deployments},
                                      {"StatefulSet", &cluster.statefulSets},
                                      {"DaemonSet", &cluster.daemonSets}}) {
      for (const Owner* each : makingPodsFor(*store, *service))
        workloadsBehind.insert({each->meta.ns, {kind, each->meta.name}});
    }
  }
}

std::optional<Strings> Targets::onlyNames() const {
  Strings names;
  for (const Reference& target : objects) {
    if (target.kind != "pod") return std::nullopt;
    names.push_back(target.name);
  }
  return names.empty() ? std::nullopt : std::optional(names);
}

bool Targets::isOnePod() const { return objects.size() == 1 && objects[0].kind == "pod"; }

std::vector<Reference> Targets::absentFrom(const Cluster& cluster) const {
  std::vector<Reference> absent;
  for (const Reference& target : objects) {
    bool found = target.kind == "node" &&
                 (cluster.nodes.find(target.name) != nullptr || !cluster.pods.loadOf(target.name).pods.empty());
    cluster.pods.forEach(ns, [&](const PodSummary& pod) {
      if (found) return;
      const Metadata meta = metadataOf(cluster, pod);
      found = matches(target, meta, cluster.workloadOf(meta));
    });
    cluster.forEachObject(ns, [&](Kind kind, const Metadata& object) {
      found =
          found || target == Reference{lowercase(infoOf(kind).name), object.name} || means(target, object.controller);
    });
    if (!found) absent.push_back(target);
  }
  return absent;
}

}  // namespace pod_diagnosis
