#include "missing.hpp"

#include "fetch.hpp"
#include "past_failures.hpp"

namespace pod_diagnosis {
namespace {

/// The least distant of the names that are offered, if any is near.
class Nearest {
 public:
  std::string shown;

  explicit Nearest(const std::string& wanted)
      : wanted_(truncate(wanted, 253)), least_(std::max<std::size_t>(2, wanted_.size() / 4) + 1) {}

  void offer(const std::string& name, const std::string& as, std::size_t handicap = 0) {
    const bool extends = name.starts_with(wanted_ + "-") || name.ends_with("-" + wanted_);
    const std::size_t distance = (extends ? 2 : editDistance(name, wanted_)) + handicap;
    if (distance >= least_ || distance > wanted_.size()) return;
    least_ = distance;
    shown = as;
  }

 private:
  std::string wanted_;
  std::size_t least_;
};

std::string describeTarget(const std::string& ns, const Reference& target) {
  return fmt::format("{} {}{}", target.kind == "pod" ? "Pod" : target.kind, inQuotes(target.name),
                     ns.empty() || target.kind == "node" ? "" : " in namespace " + ns);
}

}  // namespace

bool holdsAnythingIn(const Cluster& cluster, const std::string& ns) {
  return cluster.namespaces.find(ns) != nullptr || !cluster.pods.select(ns, {})->shapes.empty() ||
         cluster.namespacesWithObjects().contains(ns);
}

Task<bool> fetchAlternatives(ApiReader* reader, const Targets* targets) {
  const Cluster& cluster = reader->cluster();
  const std::string& ns = targets->ns;
  if (!ns.empty() && !holdsAnythingIn(cluster, ns)) {
    const Response found = co_await reader->get(Kind::Namespace, "", ns);
    if (found.status == 404) {
      co_await reader->list(Kind::Namespace, "", "");
      co_return true;
    }
  }
  if (targets->absentFrom(cluster).empty()) co_return false;
  if (targets->has("node")) co_await reader->list(Kind::Node, "", "");
  if (targets->onlyNames() && !ns.empty()) {
    co_await reader->list(Kind::Pod, ns, "");
    co_await fetchOwnEvents(reader, ns);
  }
  co_return false;
}

std::string describeMissingNamespace(const Cluster& cluster, const std::string& ns) {
  Nearest nearest(ns);
  for (const Namespace* each : cluster.namespaces.all()) nearest.offer(each->meta.name, each->meta.name);
  cluster.pods.forEachShape("", [&](const PodShape& shape) { nearest.offer(shape.ns, shape.ns); });
  return "there is no namespace " + inQuotes(ns) +
         (nearest.shown.empty() ? "; check -n and the context" : "; did you mean " + inQuotes(nearest.shown) + "?");
}

std::string describeMissingTarget(const Cluster& cluster, const std::string& ns, const Reference& target) {
  const std::string opening = "there is no " + describeTarget(ns, target);
  if (const auto past = findPastFailures(cluster, {ns, {target}}, {}); !past.empty()) {
    const Diagnosis& diagnosis = past.front().diagnosis;
    return fmt::format("{} any more. It last failed at {}, with {}: {} Next: {}", opening, formatTime(diagnosis.since),
                       nameOf(diagnosis.reason), textOf(diagnosis.message), textOf(diagnosis.nextStep));
  }
  Nearest nearest(target.name);
  const auto offer = [&](std::string_view kind, const std::string& name) {
    const std::string type = lowercase(kind);
    nearest.offer(name, type + "/" + name, type == target.kind ? 0 : 1);
  };
  cluster.forEachObject(ns, [&](Kind kind, const Metadata& meta) { offer(infoOf(kind).name, meta.name); });
  cluster.pods.forEachShape(ns, [&](const PodShape& shape) {
    if (const Reference workload = cluster.workloadOf(shape); !workload.name.empty())
      offer(workload.kind, workload.name);
  });
  if (target.kind == "pod") cluster.pods.forEach(ns, [&](const PodSummary& pod) { offer("pod", pod.name()); });
  if (target.kind == "node") {
    for (const Node* node : cluster.nodes.all()) offer("node", node->meta.name);
  }
  return opening + (nearest.shown.empty() ? "; check the name and -n" : "; did you mean " + nearest.shown + "?");
}

void requireTargets(const Targets& targets, const std::set<Kind>& forbidden, Report& report) {
  for (const Reference& target : targets.absentFrom(*report.cluster)) {
    const std::string what = describeTarget(targets.ns, target);
    for (const KindInfo& info : kKinds) {
      if (lowercase(info.name) != target.kind || info.kind == Kind::Pod) continue;
      if (info.role == KindInfo::Role::Evidence && info.kind != Kind::Node)
        throw InputError(fmt::format("{} are not diagnosed themselves; name a Pod or its workload", info.plural));
      if (forbidden.contains(info.kind))
        throw InputError(fmt::format("cannot look for {}: you may not list {}; ask for that right", what, info.plural));
    }
    if (target.kind == "pod" || !report.incomplete)
      throw InputError(describeMissingTarget(*report.cluster, targets.ns, target));
    report.warn(fmt::format("{} is not among what could be read", what));
  }
}

}  // namespace pod_diagnosis
