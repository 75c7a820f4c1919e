#pragma once

#include "pod_diagnosis/cluster/cluster.hpp"

/// A revision is a Deployment's ReplicaSet, or a StatefulSet's or DaemonSet's ControllerRevision.
namespace pod_diagnosis {

/// The newest first.
std::vector<const Owner*> historyOf(const Cluster& cluster, const std::string& ns, const Reference& workload);
bool isOf(const Owner& revision, const Metadata& pod);
std::shared_ptr<const Selection> podsOf(const Cluster& cluster, const Owner& revision);

}  // namespace pod_diagnosis
