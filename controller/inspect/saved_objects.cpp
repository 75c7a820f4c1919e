#include "saved_objects.hpp"

#include <fmt/format.h>

#include "pod_diagnosis/inspect/targets.hpp"
#include "pod_diagnosis/model/decode.hpp"
#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

/// Null for a kind that is not read, and for another project's kind of the same name.
const KindInfo* kindOf(const ObjectType& type) {
  const KindInfo* info = findKind(type.kind);
  if (info == nullptr || type.apiVersion.empty()) return info;
  const std::string_view group = groupOf(type.apiVersion);
  const bool isAlias = group == (info->kind == Kind::Event ? "events.k8s.io" : "extensions");
  return isAlias || group == groupOf(info->apiVersion) ? info : nullptr;
}

}  // namespace

void SavedObjects::add(const ObjectType& type, const Json& object) {
  const KindInfo* info = kindOf(type);
  const Time created = object["metadata"]["creationTimestamp"].time();
  ++objects_;
  if (created == kNoTime && object["spec"].exists() && !object["metadata"]["uid"].exists() &&
      (info == nullptr || object["status"].fields().empty())) {
    ++unapplied_;
    return;
  }
  if (type.kind == "Lease" && type.apiVersion.starts_with("coordination.k8s.io/"))
    newestTick_ = std::max(newestTick_, object["spec"]["renewTime"].time());
  if (info != nullptr && info->kind == Kind::Event) {
    newestTick_ = std::max({newestTick_, created, decodeEvent(object).last});
  } else {
    newest_ = std::max(newest_, created);
  }
  if (info == nullptr) return;
  if (info->kind == Kind::Pod) {
    addPod(cluster_.pods.decode(object), object);
    return;
  }
  for (const Json& each : object["status"]["conditions"].items()) {
    newest_ = std::max(newest_, each["lastTransitionTime"].time());
    newestTick_ = std::max(newestTick_, each["lastHeartbeatTime"].time());
  }
  cluster_.store(info->kind).put(object);
}

void SavedObjects::remove(const ObjectType& type, const Json& object) {
  sawDeletion_ = true;
  if (const KindInfo* info = kindOf(type)) cluster_.remove(info->kind, object);
}

void SavedObjects::noteList(const ObjectType& ofItems) {
  const KindInfo* info = kindOf(ofItems);
  hasList_ = true;
  hasServiceList_ = hasServiceList_ || (info != nullptr && info->kind == Kind::Service);
}

void SavedObjects::addPod(Pod pod, const Json& object) {
  static const Pattern kNodeCount = R"(^0/(\d{1,9}) nodes)";
  const Seconds grace{
      object["metadata"]["deletionGracePeriodSeconds"].int32(static_cast<int>(pod.gracePeriod.count()))};
  newest_ = std::max({newest_, pod.lastActivity(), pod.meta.deletionDeadline - grace});
  for (const Json& entry : object["metadata"]["managedFields"].items())
    newest_ = std::max(newest_, entry["time"].time());
  podNamespaces_.insert(pod.meta.ns);
  const Condition& scheduled = pod.condition("PodScheduled");
  if (const std::string count = scheduled.message.empty() ? "" : kNodeCount.extract(scheduled.message);
      !count.empty()) {
    nodesCounted_ = std::max(nodesCounted_, {scheduled.changed, std::stoul(count)});
  }
  cluster_.pods.put(std::move(pod));
}

SavedAt SavedObjects::finish(const std::string& names) {
  bool empty = cluster_.pods.size() == 0;
  cluster_.forEachObject("", [&](Kind /*kind*/, const Metadata& /*object*/) { empty = false; });
  if (empty && unapplied_ > 0) {
    throw InputError(
        fmt::format("{}: this is a manifest with no status, so nothing has gone wrong in it yet; apply it, then run "
                    "kubectl diagnose without -f",
                    names));
  }
  if (empty && !sawDeletion_ && (objects_ > 0 || !hasList_))
    throw InputError(fmt::format("{}: there is no Pod in it; save the objects with: {}", names, kHowToSave));
  // Files may hold any part of a cluster. Absent claims are left to the scheduler's word.
  for (const Kind kind : {Kind::PersistentVolume, Kind::StorageClass, Kind::Deployment})
    cluster_.setKnown(kind, "", cluster_.store(kind).size() > 0);
  cluster_.setKnown(Kind::Node, "", cluster_.nodes.size() >= std::max<std::size_t>(nodesCounted_.second, 1));
  for (const Service* each : cluster_.services.all()) cluster_.setKnown(Kind::Service, each->meta.ns, true);
  cluster_.setKnown(Kind::Pod, "", podNamespaces_.size() > 1);
  for (const std::string& ns : podNamespaces_) {
    cluster_.setKnown(Kind::Pod, ns, true);
    if (hasServiceList_) cluster_.setKnown(Kind::Service, ns, true);
  }
  return {std::max(newest_, newestTick_), newestTick_ >= newest_};
}

}  // namespace pod_diagnosis
