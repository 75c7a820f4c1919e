#include "pod_diagnosis/cluster/revisions.hpp"

namespace pod_diagnosis {

std::vector<const Owner*> historyOf(const Cluster& cluster, const std::string& ns, const Reference& workload) {
  std::vector<const Owner*> history =
      ownedBy(workload.kind == "Deployment" ? cluster.replicaSets : cluster.revisions, ns, workload);
  std::ranges::sort(history, std::greater{}, &Owner::revision);
  return history;
}

/// A ReplicaSet owns its Pods. Those of a ControllerRevision carry its name, or the hash that ends it.
bool isOf(const Owner& revision, const Metadata& pod) {
  const Reference& controller = pod.controller;
  if (controller.kind == "ReplicaSet") return controller.name == revision.meta.name;
  const std::string hash(labelValue(pod.labels, "controller-revision-hash"));
  return controller == revision.meta.controller &&
         (revision.meta.name == hash || revision.meta.name == controller.name + "-" + hash);
}

std::shared_ptr<const Selection> podsOf(const Cluster& cluster, const Owner& revision) {
  const Metadata& meta = revision.meta;
  if (meta.controller.kind == "Deployment") return cluster.pods.select(meta.ns, {}, {"ReplicaSet", meta.name});
  Requirement hash{.key = "controller-revision-hash", .values = {meta.name}};
  if (meta.name.starts_with(meta.controller.name + "-"))
    hash.values.push_back(meta.name.substr(meta.controller.name.size() + 1));
  return cluster.pods.select(meta.ns, {{hash}}, meta.controller);
}

}  // namespace pod_diagnosis
