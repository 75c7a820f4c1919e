#include "pod_diagnosis/inspect/targets.hpp"

#include <algorithm>

namespace pod_diagnosis {
namespace {

bool matches(const Reference& target, const Metadata& pod, const Reference& workload) {
  const auto is = [&](const Reference& each) {
    return each.name == target.name && lowercase(each.kind) == target.kind;
  };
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
  return objects.empty() ||
         std::ranges::any_of(objects, [&](const Reference& target) { return matches(target, pod, workload); });
}

bool Targets::includesObject(Kind kind, const Metadata& object, const Reference& workload) const {
  const auto asked = [&](std::string_view itsKind, const std::string& name) {
    return std::ranges::find(objects, Reference{lowercase(itsKind), name}) != objects.end();
  };
  return selector.matches(object.labels) &&
         (objects.empty() || asked(infoOf(kind).name, object.name) || asked(workload.kind, workload.name));
}

bool Targets::names(const Metadata& pod) const {
  return std::ranges::find(objects, Reference{"pod", pod.name}) != objects.end();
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
    bool found = false;
    cluster.pods.forEach(ns, [&](const PodSummary& pod) {
      if (found) return;
      const Metadata meta = metadataOf(cluster, pod);
      found = matches(target, meta, cluster.workloadOf(meta));
    });
    cluster.forEachObject(ns, [&](Kind kind, const Metadata& object) {
      found = found || target == Reference{lowercase(infoOf(kind).name), object.name} ||
              target == Reference{lowercase(object.controller.kind), object.controller.name};
    });
    if (!found) absent.push_back(target);
  }
  return absent;
}

}  // namespace pod_diagnosis
