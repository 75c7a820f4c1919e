#include <algorithm>
#include <set>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

bool lacksMetrics(const Autoscaler& autoscaler) {
  const Condition& active = autoscaler.scalingActive;
  return active.status == "False" && active.reason.starts_with("FailedGet") &&
         !contains(active.message, "missing request for") && !contains(active.message, "pods might be unready");
}

MaybeFinding checkRequests(const Autoscaler& autoscaler, const std::vector<const PodShape*>& shapes) {
  for (const Autoscaler::Utilization& wanted : autoscaler.utilizations) {
    std::set<std::string> containers;
    for (const PodShape* shape : shapes) {
      for (const auto& [resource, container] : shape->needs->unrequested) {
        if (resource == wanted.resource && (wanted.container.empty() || wanted.container == container))
          containers.insert(container);
      }
    }
    if (containers.empty()) continue;
    const std::string resource = wanted.resource == "cpu" ? "CPU" : wanted.resource;
    Finding finding(Reason::HPAMissingRequests, Step::Readiness);
    finding
        .say(
            "The autoscaler measures {} as a share of requests, and container {} of {} has no {} request, so it cannot "
            "scale on that.",
            resource, listOf(inQuotes(Strings(containers.begin(), containers.end()))), describe(autoscaler.target),
            resource)
        .advise("Set resources.requests.{} on that container, or use a ContainerResource or AverageValue target.",
                wanted.resource);
    if (lacksMetrics(autoscaler))
      finding.say("It gets no metrics either.").advise("Also check that metrics-server is installed and running.");
    finding.failed = true;
    finding.began = autoscaler.meta.created;
    return finding;
  }
  return std::nullopt;
}

Finding noMetrics(const Autoscaler& autoscaler) {
  static const Pattern kPreamble = "^the HPA was unable to compute the replica count: ";
  const Condition& active = autoscaler.scalingActive;
  const bool builtIn = contains(active.reason, "Resource");
  Finding finding(Reason::HPAMetricsUnavailable, Step::Readiness);
  finding.cause = builtIn ? "metrics/resource" : "metrics/custom";
  finding.began = std::max(active.changed, autoscaler.meta.created);
  return finding.say("The autoscaler gets no metrics for {}, so it does not scale.", describe(autoscaler.target))
      .quote("It", kPreamble.replace(active.message, ""))
      .advise("Check that {} is installed and that its APIService is available:",
              builtIn ? "metrics-server" : "the metrics adapter knows this metric,")
      .run("kubectl get apiservices");
}

/// A Deployment that is applied with its autoscaler can be scaled before it has its first ReplicaSet.
bool cameFromRollout(const Owner* owner, const Autoscaler& autoscaler) {
  return owner != nullptr && owner->revision != 1 && owner->meta.created > autoscaler.lastScaled;
}

MaybeFinding checkAddedReplicas(const Cluster& cluster, const Autoscaler& autoscaler,
                                const std::vector<const PodShape*>& shapes, bool othersServe,
                                const StuckWith& stuckWith) {
  if (autoscaler.lastScaled == kNoTime || autoscaler.desiredReplicas <= 1) return std::nullopt;
  for (const Pod* pod : cluster.pods.fullPodsOf(shapes)) {
    const Seconds afterScaling = pod->meta.created - autoscaler.lastScaled;
    const bool added = !cameFromRollout(cluster.ownerOf(pod->meta), autoscaler) &&
                       (afterScaling > -Seconds{10} || (othersServe && pod->meta.created > autoscaler.meta.created)) &&
                       afterScaling < std::chrono::minutes{2};
    if (!added || pod->finished() || pod->meta.deleting()) continue;
    const std::optional<Diagnosis> theirs = stuckWith(*pod);
    if (!theirs) continue;
    Finding finding(Reason::HPAReplicasNotReady, Step::Readiness);
    finding.dueAt = theirs->since;
    return finding
        .say("The autoscaler has scaled {} to {} replicas, but new ones do not become Ready: {}.",
             describe(autoscaler.target), autoscaler.desiredReplicas, nameOf(theirs->reason))
        .advise("Fix what keeps them stuck:")
        .run(fmt::format("kubectl diagnose -n {} {}", shellQuote(pod->meta.ns), shellQuote(pod->meta.name)));
  }
  return std::nullopt;
}

}  // namespace

MaybeFinding checkAutoscaler(const Cluster& cluster, const Autoscaler& autoscaler, const StuckWith& stuckWith) {
  std::vector<const PodShape*> shapes = cluster.shapesOf(autoscaler.meta.ns, autoscaler.target);
  std::erase_if(shapes, [](const PodShape* shape) { return shape->replicas.live == 0; });
  const bool anyReady = std::ranges::any_of(shapes, [](const PodShape* shape) { return shape->replicas.ready > 0; });
  if (MaybeFinding finding = checkRequests(autoscaler, shapes)) return finding;
  if (MaybeFinding finding = checkAddedReplicas(cluster, autoscaler, shapes, anyReady, stuckWith)) return finding;
  // Pods that are not Ready give no metrics, and have a diagnosis of their own.
  return lacksMetrics(autoscaler) && anyReady ? std::optional(noMetrics(autoscaler)) : std::nullopt;
}

}  // namespace pod_diagnosis
