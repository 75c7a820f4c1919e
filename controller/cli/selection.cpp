#include "selection.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

namespace pod_diagnosis {
namespace {

Reference parseTarget(const std::string& target) {
  static const std::map<std::string, std::string> kShortNames{{"po", "pod"},
                                                              {"deploy", "deployment"},
                                                              {"sts", "statefulset"},
                                                              {"ds", "daemonset"},
                                                              {"rs", "replicaset"},
                                                              {"cj", "cronjob"},
                                                              {"rc", "replicationcontroller"},
                                                              {"svc", "service"},
                                                              {"hpa", "horizontalpodautoscaler"}};
  const Strings parts = split(target, "/");
  if (parts.empty() || parts.size() > 2 || parts.front().empty() || parts.back().empty()) {
    throw InputError(fmt::format("{} is neither POD nor KIND/NAME; give the namespace with -n", inQuotes(target)));
  }
  if (parts.size() == 1) return {"pod", target};
  std::string kind = lowercase(parts[0].substr(0, parts[0].find('.')));
  if (const auto known = kShortNames.find(kind); known != kShortNames.end()) return {known->second, parts[1]};
  if (kind.ends_with('s')) kind.pop_back();
  return {kind, parts[1]};
}

}  // namespace

Metadata metadataOf(const PodSummary& pod) {
  if (pod.full) return pod.full->meta;
  return {.ns = pod.shape->ns,
          .name = std::string(pod.name()),
          .labels = pod.shape->labels,
          .controller = pod.shape->controller};
}

Selection::Selection(const PluginOptions& options) : ns(options.ns) {
  Strings targets = options.targets;
  // `kubectl diagnose pod web`, as people type it after `kubectl describe`.
  if (targets.size() >= 2 && (targets[0] == "pod" || targets[0] == "pods" || targets[0] == "po"))
    targets.erase(targets.begin());
  for (const std::string& target : targets) targets_.push_back(parseTarget(target));
  if (options.selector.empty()) return;
  const auto selector = Selector::parse(options.selector);
  if (!selector)
    throw InputError(
        fmt::format("{} is not a label selector; write it like app=web,tier!=cache", inQuotes(options.selector)));
  selector_ = *selector;
}

bool Selection::matches(const Reference& target, const Metadata& pod, const Reference& workload) {
  const auto is = [&](const Reference& each) {
    return each.name == target.name && lowercase(each.kind) == target.kind;
  };
  // Without the Job or the Pod's age, a CronJob shows only in the Job's name.
  const bool ofCronJob = target.kind == "cronjob" && pod.created == kNoTime && workload.kind == "Job" &&
                         workload.name.substr(0, workload.name.rfind('-')) == target.name;
  return is({"pod", pod.name}) || is(pod.controller) || is(workload) || ofCronJob;
}

bool Selection::includes(const Metadata& pod, const Reference& workload) const {
  if ((!ns.empty() && pod.ns != ns) || !selector_.matches(pod.labels)) return false;
  return targets_.empty() ||
         std::ranges::any_of(targets_, [&](const Reference& target) { return matches(target, pod, workload); });
}

bool Selection::includesObject(Kind kind, const Metadata& object, const Reference& workload) const {
  const auto asked = [&](std::string_view itsKind, const std::string& name) {
    return std::ranges::find(targets_, Reference{lowercase(itsKind), name}) != targets_.end();
  };
  return selector_.matches(object.labels) &&
         (targets_.empty() || asked(infoOf(kind).name, object.name) || asked(workload.kind, workload.name));
}

bool Selection::names(const Metadata& pod) const {
  return std::ranges::find(targets_, Reference{"pod", pod.name}) != targets_.end();
}

std::optional<Strings> Selection::onlyNames() const {
  Strings names;
  for (const Reference& target : targets_) {
    if (target.kind != "pod") return std::nullopt;
    names.push_back(target.name);
  }
  return names.empty() ? std::nullopt : std::optional(names);
}

bool Selection::isOnePod() const { return targets_.size() == 1 && targets_[0].kind == "pod"; }

void Selection::requireMatches(const Cluster& cluster) const {
  for (const Reference& target : targets_) {
    bool found = false;
    cluster.pods.forEach(ns, [&](const PodSummary& pod) {
      if (found) return;
      const Metadata meta = metadataOf(pod);
      found = matches(target, meta, cluster.workloadOf(meta));
    });
    cluster.forEachObject(ns, [&](Kind kind, const Metadata& object) {
      found = found || target == Reference{lowercase(infoOf(kind).name), object.name} ||
              target == Reference{lowercase(object.controller.kind), object.controller.name};
    });
    if (found) continue;
    const std::string where = ns.empty() ? "" : " in namespace " + ns;
    throw InputError(fmt::format("there is no {} {}{}; check the name and -n",
                                 target.kind == "pod" ? "Pod" : target.kind, inQuotes(target.name), where));
  }
}

}  // namespace pod_diagnosis
