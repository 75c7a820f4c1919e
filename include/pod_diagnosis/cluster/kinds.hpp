#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pod_diagnosis {

enum class Kind : std::uint8_t {
  Pod,
  Event,
  Namespace,
  Node,
  Claim,
  PersistentVolume,
  StorageClass,
  ReplicaSet,
  Job,
  Deployment,
  StatefulSet,
  DaemonSet,
  Revision,
  Service,
  Autoscaler
};

struct KindInfo {
  Kind kind;
  std::string_view name;
  std::string_view apiVersion;
  std::string_view plural;
  bool namespaced;
};

/// In the order of Kind. A new kind needs a row here, a decoder, and a Store in Cluster.
constexpr std::array<KindInfo, 15> kKinds{{
    {Kind::Pod, "Pod", "v1", "pods", true},
    {Kind::Event, "Event", "v1", "events", true},
    {Kind::Namespace, "Namespace", "v1", "namespaces", false},
    {Kind::Node, "Node", "v1", "nodes", false},
    {Kind::Claim, "PersistentVolumeClaim", "v1", "persistentvolumeclaims", true},
    {Kind::PersistentVolume, "PersistentVolume", "v1", "persistentvolumes", false},
    {Kind::StorageClass, "StorageClass", "storage.k8s.io/v1", "storageclasses", false},
    {Kind::ReplicaSet, "ReplicaSet", "apps/v1", "replicasets", true},
    {Kind::Job, "Job", "batch/v1", "jobs", true},
    {Kind::Deployment, "Deployment", "apps/v1", "deployments", true},
    {Kind::StatefulSet, "StatefulSet", "apps/v1", "statefulsets", true},
    {Kind::DaemonSet, "DaemonSet", "apps/v1", "daemonsets", true},
    {Kind::Revision, "ControllerRevision", "apps/v1", "controllerrevisions", true},
    {Kind::Service, "Service", "v1", "services", true},
    {Kind::Autoscaler, "HorizontalPodAutoscaler", "autoscaling/v2", "horizontalpodautoscalers", true},
}};

constexpr const KindInfo& infoOf(Kind kind) { return kKinds.at(static_cast<std::size_t>(kind)); }

constexpr const KindInfo* findKind(std::string_view name) {
  for (const KindInfo& info : kKinds) {
    if (info.name == name) return &info;
  }
  return nullptr;
}

}  // namespace pod_diagnosis
