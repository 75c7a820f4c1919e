#include <algorithm>
#include <charconv>

#include "decode_parts.hpp"
#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {
namespace {

/// With the containers and volumes that its Pods are compared with.
PodTemplate decodeTemplate(const Json& json) {
  const Json spec = json["spec"];
  PodTemplate decoded{.labels = decodeLabels(json["metadata"]["labels"]),
                      .volumes = spec["volumes"].map([](const Json& volume) { return volume["name"].scalar(); })};
  for (const std::string_view list : {"initContainers", "containers"}) {
    for (const Json& each : spec[list].items())
      decoded.images.emplace_back(each["name"].scalar(), each["image"].scalar());
  }
  return decoded;
}

Owner decodeOwner(const Json& object, const PodTemplate& podTemplate) {
  Owner owner{.meta = decodeMetadata(object), .podTemplate = PackedTemplate(podTemplate)};
  const std::string& parent = owner.meta.controller.kind;
  if (parent != "Deployment" && parent != "CronJob") owner.manager = PackedManager(object, owner.meta);
  return owner;
}

PodTemplate labelsOnly(const Json& object) {
  return {.labels = decodeLabels(object["spec"]["template"]["metadata"]["labels"])};
}

int shortBy(std::int64_t wanted, std::int64_t present) {
  return static_cast<int>(std::clamp<std::int64_t>(wanted - present, 0, 1'000'000));
}

int missingReplicas(const Json& object) {
  return shortBy(object["spec"]["replicas"].int32(1), object["status"]["replicas"].int32());
}

Condition conditionOf(const Json& object, std::string_view type) {
  return findCondition(object["status"]["conditions"].map(decodeCondition), type);
}

JobRun decodeRun(const Json& job) {
  const Json spec = job["spec"];
  JobRun run{.started = job["status"]["startTime"].time(),
             .backoffLimit = spec["backoffLimitPerIndex"].int32(spec["backoffLimit"].int32(6)),
             .deadline = decodeSeconds(spec["activeDeadlineSeconds"]),
             .failedIndexes = truncate(job["status"]["failedIndexes"].scalar(), 80),
             .hook = truncate(job["metadata"]["annotations"]["helm.sh/hook"].scalar(), 80),
             .restartsInPlace = spec["template"]["spec"]["restartPolicy"].view() == "OnFailure"};
  if (spec["suspend"].flag()) run.queue = job["metadata"]["labels"]["kueue.x-k8s.io/queue-name"].scalar();
  // FailureTarget is as final as Failed, which waits for the Pods to stop.
  for (const std::string_view type : {"Complete", "Failed", "FailureTarget"}) {
    Condition end = conditionOf(job, type);
    if (!end.isTrue()) continue;
    run.ended = std::max(end.changed, Time{Seconds{1}});
    if (type != "Complete") run.failure = std::move(end);
  }
  return run;
}

}  // namespace

Owner decodeReplicated(const Json& object) {
  Owner owner = decodeOwner(object, labelsOnly(object));
  owner.missingPods = missingReplicas(object);
  owner.idle = object["spec"]["replicas"].int32(1) == 0;
  const Json strategy = object["spec"]["updateStrategy"];
  owner.replacesUnready =
      object["spec"]["podManagementPolicy"].view() == "Parallel" && strategy["type"].view() != "OnDelete";
  owner.partition = static_cast<std::uint16_t>(std::clamp(strategy["rollingUpdate"]["partition"].int32(), 0, 65535));
  return owner;
}

Owner decodeReplicaSet(const Json& object) {
  PodTemplate podTemplate = decodeTemplate(object["spec"]["template"]);
  podTemplate.facts = decodeTemplateFacts(object["spec"]["template"]["spec"]);
  Owner owner{.meta = decodeMetadata(object), .missingPods = missingReplicas(object)};
  // Services are compared with its Deployment's template, unless it waits for Pods.
  if (owner.meta.controller.kind == "Deployment" && owner.missingPods == 0) podTemplate.labels.clear();
  owner.podTemplate = PackedTemplate(podTemplate);
  owner.idle = object["spec"]["replicas"].int32(1) == 0 && object["status"]["replicas"].int32() == 0;
  if (Condition failure = conditionOf(object, "ReplicaFailure"); failure.isTrue())
    owner.replicaFailure = {std::make_unique<const Condition>(std::move(failure))};
  const std::string revision = object["metadata"]["annotations"]["deployment.kubernetes.io/revision"].scalar();
  std::from_chars(revision.data(), revision.data() + revision.size(), owner.revision);
  return owner;
}

Owner decodeDaemonSet(const Json& object) {
  Owner owner = decodeOwner(object, labelsOnly(object));
  const Json status = object["status"];
  // One whose first Pods are all refused may never get a status.
  const bool unreported = status["observedGeneration"].integer() == 0;
  owner.missingPods =
      unreported ? 1 : shortBy(status["desiredNumberScheduled"].int32(), status["currentNumberScheduled"].int32());
  return owner;
}

Owner decodeJob(const Json& object) {
  const Json spec = object["spec"];
  const Json status = object["status"];
  Owner owner = decodeOwner(object, decodeTemplate(spec["template"]));
  owner.run = {std::make_unique<const JobRun>(decodeRun(object))};
  const bool over = spec["suspend"].flag() || owner.run->ended != kNoTime;
  const int parallelism = spec["parallelism"].int32(1);
  const int left = shortBy(spec["completions"].int32(parallelism), status["succeeded"].int32());
  owner.missingPods = over ? 0 : shortBy(std::min(parallelism, left), status["active"].int32());
  return owner;
}

CronJob decodeCronJob(const Json& object) {
  const Json spec = object["spec"];
  CronJob cronJob{.meta = decodeMetadata(object),
                  .schedule = truncate(spec["schedule"].scalar(), 400),
                  .lastSuccess = object["status"]["lastSuccessfulTime"].time(),
                  .forbidsOverlap = spec["concurrencyPolicy"].view() == "Forbid",
                  .suspended = spec["suspend"].flag()};
  cronJob.manager = PackedManager(object, cronJob.meta);
  cronJob.hasTimeZone = spec["timeZone"].exists() || contains(cronJob.schedule, "TZ=");
  return cronJob;
}

Owner decodeRevision(const Json& object) {
  // Operators keep data of any shape in ControllerRevisions.
  const Metadata meta = decodeMetadata(object);
  if (meta.controller.kind != "StatefulSet" && meta.controller.kind != "DaemonSet") return {.meta = meta};
  return {.meta = meta,
          .podTemplate = PackedTemplate({.facts = decodeTemplateFacts(object["data"]["spec"]["template"]["spec"])}),
          .revision = object["revision"].integer()};
}

Service decodeService(const Json& object) {
  const Json spec = object["spec"];
  Service service{.meta = decodeMetadata(object),
                  .clusterIp = spec["clusterIP"].text(),
                  .publishesNotReady = spec["publishNotReadyAddresses"].flag()};
  service.manager = PackedManager(object, service.meta);
  if (spec["type"].view() == "ExternalName") return service;
  for (const auto& [key, value] : decodeLabels(spec["selector"]))
    service.selector.requirements.push_back({key, Requirement::Operator::In, {value}});
  service.ports = spec["ports"].map([](const Json& json) {
    ServicePort port{.number = json["port"].int32()};
    const std::string target = json["targetPort"].scalar();
    if (target.find_first_not_of("0123456789") != std::string::npos) {
      port.targetName = target;
    } else if (json["protocol"].text("TCP") == "TCP") {
      port.target = target.empty() ? port.number : parsePort(target);
    }
    return port;
  });
  return service;
}

Autoscaler decodeAutoscaler(const Json& object) {
  const Json spec = object["spec"];
  Autoscaler autoscaler{.meta = decodeMetadata(object),
                        .target = {spec["scaleTargetRef"]["kind"].text(), spec["scaleTargetRef"]["name"].scalar()},

                        .desiredReplicas = object["status"]["desiredReplicas"].int32(),
                        .lastScaled = object["status"]["lastScaleTime"].time(),
                        .scalingActive = conditionOf(object, "ScalingActive")};
  if (spec["targetCPUUtilizationPercentage"].exists()) autoscaler.utilizations.push_back({"cpu", ""});
  for (const Json& metric : spec["metrics"].items()) {
    const Json source = metric["resource"].exists() ? metric["resource"] : metric["containerResource"];
    if (source["target"]["type"].view() == "Utilization")
      autoscaler.utilizations.push_back({source["name"].text(), source["container"].scalar()});
  }
  return autoscaler;
}

}  // namespace pod_diagnosis
