#include "pod_diagnosis/scheduling/obstacle.hpp"

#include <algorithm>
#include <array>

namespace pod_diagnosis {

std::string_view nameOf(Obstacle obstacle) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"NotNamed",        "Cordoned",       "ControlPlane", "NodeCondition", "Taint",         "NodeSelector",
       "HostPort",        "PodCount",       "CPU",          "Memory",        "OtherResource", "ClaimInUse",
       "VolumeLimit",     "VolumeAffinity", "NoVolume",     "VolumeZone",    "Spread",        "PodAffinity",
       "PodAntiAffinity", "RepelledByPod",  "Device",       "Other"});
  return kNames.at(static_cast<std::size_t>(obstacle));
}

Obstacle obstacleFor(std::string_view resource) {
  if (resource == "cpu") return Obstacle::Cpu;
  return resource == "memory" ? Obstacle::Memory : Obstacle::OtherResource;
}

Obstacle obstacleFor(const Taint& taint) {
  constexpr auto kControlPlane =
      std::to_array<std::string_view>({"node-role.kubernetes.io/control", "node-role.kubernetes.io/master",
                                       "node-role.kubernetes.io/etcd", "CriticalAddonsOnly"});
  // Kubernetes' own, and those that mark a node as still starting or about to go.
  constexpr auto kCondition = std::to_array<std::string_view>(
      {"node.kubernetes.io/", "node.cloudprovider.kubernetes.io/", "node.cluster.x-k8s.io/uninitialized",
       "ToBeDeletedByClusterAutoscaler", "startup-taint.cluster-autoscaler", "karpenter.sh/disrupt",
       "karpenter.sh/unregistered", "aws-node-termination-handler/", "cloud.google.com/impending-node-termination"});
  const auto begins = [&](std::string_view prefix) { return taint.key.starts_with(prefix); };
  if (std::ranges::any_of(kControlPlane, begins)) return Obstacle::ControlPlane;
  return std::ranges::any_of(kCondition, begins) || taint.key.ends_with("not-ready") ? Obstacle::NodeCondition
                                                                                     : Obstacle::Taint;
}

std::vector<Obstacle> Obstacles::list() const {
  std::vector<Obstacle> all;
  for (std::uint32_t rest = bits_; rest != 0; rest &= rest - 1)
    all.push_back(static_cast<Obstacle>(std::countr_zero(rest)));
  return all;
}

}  // namespace pod_diagnosis
