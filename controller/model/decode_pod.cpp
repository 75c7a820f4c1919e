#include <algorithm>

#include "decode_parts.hpp"

namespace pod_diagnosis {
namespace {

void addConfigSources(const Json& json, std::vector<ConfigReference>& references) {
  for (const auto& [field, kind] : {std::pair{"secret", "Secret"}, {"configMap", "ConfigMap"}}) {
    const Json source = json[field];
    if (!source.exists()) continue;
    references.push_back({.kind = kind,
                          .name = (source["secretName"].exists() ? source["secretName"] : source["name"]).scalar(),
                          .keys = source["items"].map([](const Json& item) { return item["key"].scalar(); })});
  }
}

std::vector<std::string> fieldOfEach(const Json& list, std::string_view field) {
  return list.map([&](const Json& item) { return item[field].scalar(); });
}

void decodeOutline(const Json& spec, Depth depth, Pod& pod) {
  const std::vector<Json> inits = spec["initContainers"].items();
  const std::vector<Json> apps = spec["containers"].items();
  pod.containers.reserve(inits.size() + apps.size());
  for (const Json& each : inits) pod.containers.push_back(decodeContainer(each, Container::Role::Init, depth));
  for (const Json& each : apps) pod.containers.push_back(decodeContainer(each, Container::Role::App, depth));
  for (const Json& each : spec["volumes"].items()) {
    const bool claims = each["persistentVolumeClaim"].exists() || each["ephemeral"].exists();
    if (claims || depth != Depth::Outline) pod.volumes.push_back(decodeVolume(each, pod.meta.name));
  }
  if (depth != Depth::Outline || spec["affinity"].exists()) pod.placement = decodePlacement(spec, pod.meta);
  pod.overhead = decodeResources(spec["overhead"]);
  pod.podRequests = decodeResources(spec["resources"]["requests"]);
  pod.nodeName = spec["nodeName"].scalar();
}

RestartPolicy decodeRestartPolicy(const Json& owner, RestartPolicy fallback) {
  const std::string_view policy = owner["restartPolicy"].view();
  if (policy == "Always") return RestartPolicy::Always;
  if (policy == "OnFailure") return RestartPolicy::OnFailure;
  return policy == "Never" ? RestartPolicy::Never : fallback;
}

void decodeRestOfSpec(const Json& object, Depth depth, Pod& pod) {
  const Json spec = object["spec"];
  if (const Json user = spec["securityContext"]["runAsUser"]; user.exists()) {
    for (Container& container : pod.containers) container.runAsUser = container.runAsUser.value_or(user.integer());
  }
  pod.podLimits = decodeResources(spec["resources"]["limits"]);
  pod.schedulerName = spec["schedulerName"].text("default-scheduler");
  pod.serviceAccount = spec["serviceAccountName"].text("default");
  pod.runtimeClass = spec["runtimeClassName"].text();
  pod.pullSecrets = fieldOfEach(spec["imagePullSecrets"], "name");
  pod.schedulingGates = fieldOfEach(spec["schedulingGates"], "name");
  pod.readinessGates = fieldOfEach(spec["readinessGates"], "conditionType");
  pod.deviceClaims = fieldOfEach(spec["resourceClaims"], "name");
  pod.schedulingGroup = spec["schedulingGroup"]["podGroupName"].text(
      spec["workloadRef"]["name"].text(object["metadata"]["annotations"][kGroupAnnotation].view()));
  pod.restartPolicy = decodeRestartPolicy(spec, RestartPolicy::Always);
  auto container = pod.containers.begin();
  for (const std::string_view list : {"initContainers", "containers"}) {
    for (const Json& each : spec[list].items()) {
      container->restartPolicy = decodeRestartPolicy(each, pod.restartPolicy);
      if (depth == Depth::WithLaunch && (!container->status.ready || container->status.lastEnd))
        container->launch = decodeLaunch(each);
      ++container;
    }
  }
  if (const Json grace = spec["terminationGracePeriodSeconds"]; grace.exists()) pod.gracePeriod = decodeSeconds(grace);
  pod.activeDeadline = decodeSeconds(spec["activeDeadlineSeconds"]);
  pod.hostNetwork = spec["hostNetwork"].flag();
  const std::string dns = spec["dnsPolicy"].text("ClusterFirst");
  pod.usesClusterDns = dns == "ClusterFirstWithHostNet" || (dns == "ClusterFirst" && !pod.hostNetwork);
  pod.serviceLinks = spec["enableServiceLinks"].flag(true);
  if (const Json group = spec["securityContext"]["fsGroup"]; group.exists()) pod.fsGroup = group.integer();
  pod.fsGroupOnRootOnly = spec["securityContext"]["fsGroupChangePolicy"].view() == "OnRootMismatch";
}

void decodeStatus(const Json& status, Pod& pod) {
  const std::string_view phase = status["phase"].view();
  if (phase == "Running" || phase == "Unknown") pod.phase = Pod::Phase::Running;
  if (phase == "Succeeded") pod.phase = Pod::Phase::Succeeded;
  if (phase == "Failed") pod.phase = Pod::Phase::Failed;
  pod.reason = status["reason"].text();
  pod.message = decodeMessage(status["message"]);
  pod.qosClass = status["qosClass"].text();
  if (!pod.podRequests.empty()) pod.podGranted = decodeResources(status["resources"]["requests"]);
  pod.nominatedNode = status["nominatedNodeName"].text();
  pod.conditions = status["conditions"].map(decodeCondition);
  pod.startTime = status["startTime"].time();
  for (const std::string_view list : {"initContainerStatuses", "containerStatuses"}) {
    for (const Json& each : status[list].items()) {
      const auto container = std::ranges::find(pod.containers, each["name"].scalar(), &Container::name);
      if (container != pod.containers.end()) container->status = decodeContainerStatus(each);
    }
  }
}

}  // namespace

Volume decodeVolume(const Json& json, const std::string& podName) {
  Volume volume{.name = json["name"].scalar(),
                .claim = json["persistentVolumeClaim"]["claimName"].scalar(),
                .hostPath = json["hostPath"]["path"].text(),
                .hostPathType = json["hostPath"]["type"].text(),
                .csiDriver = json["csi"]["driver"].text(),
                .image = json["image"]["reference"].text(),
                .sizeLimit = json["emptyDir"]["sizeLimit"].scalar(),
                .readOnly = json["persistentVolumeClaim"]["readOnly"].flag()};
  for (const Json& field : json.fields()) {
    if (field.key() != "name") volume.type = field.key();
  }
  if (volume.type == "ephemeral") volume.claim = podName + "-" + volume.name;
  addConfigSources(json, volume.configReferences);
  for (const Json& source : json["projected"]["sources"].items()) addConfigSources(source, volume.configReferences);
  return volume;
}

Pod decodePod(const Json& object, Depth depth) {
  const Json metadata = object["metadata"];
  Pod pod;
  pod.meta = decodeMetadata(object);
  pod.resourceVersion = metadata["resourceVersion"].scalar();
  pod.finalizers = metadata["finalizers"].strings();
  decodeOutline(object["spec"], depth, pod);
  decodeStatus(object["status"], pod);
  // In an outline, times matter only for how recent a death is.
  const auto hasDied = [](const Container& each) { return each.status.restarts > 0; };
  if (depth == Depth::Outline && std::ranges::none_of(pod.containers, hasDied)) return pod;
  const Json withManagers = object.whole()["metadata"];
  correctNodeClock(withManagers, pod);
  if (depth == Depth::Outline) return pod;
  decodeRestOfSpec(object, depth, pod);
  markInjected(withManagers, pod);
  for (const Json& each : metadata["annotations"].fields()) {
    if (!each.key().starts_with(kAnnotationPrefix))
      pod.othersAnnotationBytes += each.key().size() + each.scalar().size();
  }
  return pod;
}

}  // namespace pod_diagnosis
