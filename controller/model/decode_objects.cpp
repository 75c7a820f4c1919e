#include <algorithm>

#include "decode_parts.hpp"

namespace pod_diagnosis {
namespace {

/// core/v1 and events.k8s.io/v1 name the same fields differently.
Json either(const Json& object, std::string_view coreName, std::string_view newName) {
  const Json core = object[coreName];
  return core.exists() ? core : object[newName];
}

std::string containerOf(std::string_view fieldPath) {
  const std::size_t open = fieldPath.find('{');
  if (open == std::string_view::npos || !fieldPath.ends_with('}')) return "";
  return std::string(fieldPath.substr(open + 1, std::min<std::size_t>(fieldPath.size() - open - 2, 253)));
}

std::string legacyClass(const Json& object, const std::string& fallback) {
  return object["metadata"]["annotations"]["volume.beta.kubernetes.io/storage-class"].text(fallback);
}

}  // namespace

EventSubject decodeEventSubject(const Json& object) {
  const Json subject = either(object, "involvedObject", "regarding");
  // The Event's own namespace, so that a tenant cannot plant evidence about another namespace's Pods.
  return {subject["kind"].text(), object["metadata"]["namespace"].scalar(), subject["name"].scalar(),
          subject["uid"].scalar()};
}

Event decodeEvent(const Json& object) {
  const Json series = object["series"];
  Event event{.reason = object["reason"].text(),
              .message = decodeMessage(either(object, "message", "note")),
              .container = containerOf(either(object, "involvedObject", "regarding")["fieldPath"].view()),
              .reporter = decodeMessage(either(object, "reportingComponent", "reportingController")),
              .first = either(object, "firstTimestamp", "deprecatedFirstTimestamp").time(),
              .count = std::max({1, series["count"].int32(), either(object, "count", "deprecatedCount").int32()})};
  if (event.reporter.empty()) event.reporter = decodeMessage(either(object, "source", "deprecatedSource")["component"]);
  const Time occurred = object["eventTime"].time();
  for (const Time time :
       {series["lastObservedTime"].time(), either(object, "lastTimestamp", "deprecatedLastTimestamp").time(), occurred,
        event.first, object["metadata"]["creationTimestamp"].time()}) {
    if (event.last == kNoTime) event.last = time;
  }
  if (event.first == kNoTime) event.first = occurred != kNoTime ? occurred : event.last;
  return event;
}

Node decodeNode(const Json& object) {
  const Json spec = object["spec"];
  const Json status = object["status"];
  Node node{.meta = decodeMetadata(object),
            .cordoned = spec["unschedulable"].flag(),
            .taints = spec["taints"].map([](const Json& taint) {
              return Taint{taint["key"].text(), taint["value"].scalar(), taint["effect"].text()};
            })};
  for (const Resource& resource : decodeResources(status["allocatable"])) {
    const std::int64_t amount = resource.quantity.amountOf(resource.name);
    if (amount > 0) node.allocatable.emplace_back(resource.name, amount);
  }
  std::ranges::sort(node.allocatable);
  for (const Json& each : status["conditions"].items()) {
    Condition condition = decodeCondition(each);
    if (condition.type == "Ready" || condition.isTrue()) node.conditions.push_back(std::move(condition));
  }
  return node;
}

Namespace decodeNamespace(const Json& object) { return {decodeMetadata(object)}; }

Claim decodeClaim(const Json& object) {
  const Json spec = object["spec"];
  Claim claim{.meta = decodeMetadata(object),
              .phase = object["status"]["phase"].text(),
              .volumeName = spec["volumeName"].scalar(),
              .accessModes = spec["accessModes"].strings(),
              .volumeMode = spec["volumeMode"].text("Filesystem"),
              .requests = decodeResources(spec["resources"]["requests"]),
              .selector = decodeSelector(spec["selector"])};
  const std::string name = legacyClass(object, spec["storageClassName"].scalar());
  if (!name.empty() || spec["storageClassName"].exists()) claim.storageClass = name;
  return claim;
}

PersistentVolume decodePersistentVolume(const Json& object) {
  const Json spec = object["spec"];
  const Json claim = spec["claimRef"];
  return {.meta = decodeMetadata(object),
          .phase = object["status"]["phase"].text(),
          .storageClass = legacyClass(object, spec["storageClassName"].scalar()),
          .accessModes = spec["accessModes"].strings(),
          .volumeMode = spec["volumeMode"].text("Filesystem"),
          .capacity = decodeResources(spec["capacity"]),
          .claimKey = claim.exists() ? objectKey(claim["namespace"].scalar(), claim["name"].scalar()) : "",
          .csiDriver = spec["csi"]["driver"].text(),
          .nodeAffinity = decodeNodeSelector(spec["nodeAffinity"]["required"])};
}

StorageClass decodeStorageClass(const Json& object) {
  const Json annotations = object["metadata"]["annotations"];
  return {.meta = decodeMetadata(object),
          .provisioner = object["provisioner"].text(),
          .waitsForConsumer = object["volumeBindingMode"].view() == "WaitForFirstConsumer",
          .isDefault = annotations["storageclass.kubernetes.io/is-default-class"].scalar() == "true" ||
                       annotations["storageclass.beta.kubernetes.io/is-default-class"].scalar() == "true",
          .allowedTopologies = object["allowedTopologies"].map([](const Json& term) {
            return NodeSelectorTerm{.labels = {term["matchLabelExpressions"].map([](const Json& each) {
                                      return Requirement{.key = each["key"].text(), .values = each["values"].strings()};
                                    })}};
          })};
}

}  // namespace pod_diagnosis
