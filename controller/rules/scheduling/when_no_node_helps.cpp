// "Add a node" is the usual remedy for a Pod that fits nowhere. These are the Pods that a new node would not take.
#include <algorithm>

#include "scheduling.hpp"

namespace pod_diagnosis {
namespace {

bool lacksRoom(Reason reason) {
  return reason == Reason::InsufficientCPU || reason == Reason::InsufficientMemory ||
         reason == Reason::InsufficientResource || reason == Reason::TooManyPods;
}

std::string forUnitLeftOff(const Context& context) {
  const auto advice = [&](const Resources& requests, const std::string& whose) -> std::string {
    const Resource* request = findResource(requests, "cpu");
    if (request == nullptr || !isLikelyTypo(context, *request)) return "";
    return fmt::format("In {}, set the CPU request of {} to {}.", context.manifest(), whose, intendedAmount(*request));
  };
  for (const Container& container : context.pod.containers) {
    if (std::string found = advice(container.requests, describe(container)); !found.empty()) return found;
  }
  return advice(context.pod.podRequests, "the Pod as a whole");
}

std::string forDaemonSet(const Context& context, const Finding& finding) {
  const std::string manifest = context.manifest();
  // More than the node could ever hold is the workload's own fault.
  if (lacksRoom(finding.reason) && finding.scope == Scope::Cluster) {
    return fmt::format(
        "Make room on its node, the only one that it can use: move a Pod away, or give {} a priorityClassName "
        "high enough to displace one.",
        manifest);
  }
  switch (finding.reason) {
    case Reason::HostPortConflict:
      if (context.workload.name.starts_with("svclb-")) {
        return "This is k3s's load balancer for a Service, and only one Service can have a port. Give the Service "
               "other ports, or remove the one that has them: for 80 and 443 that is Traefik (--disable=traefik).";
      }

      return fmt::format(
          "Stop what holds the port on its node, often a second copy of the same agent, or give {} another port.",
          manifest);
    case Reason::NodesUnavailable: return "Repair its node, the only one that it can use.";
    default:
      return fmt::format("Keep {} off such nodes with a nodeAffinity, or ask for {}: this Pod can use no other node.",
                         manifest, lacksRoom(finding.reason) ? "less" : "what that node can give");
  }
}

bool isLocal(const PersistentVolume& volume) {
  static const Pattern kNodeKey = "[/.](?:hostname|node|nodename|nodeid|name)$";
  if (!volume.nodeAffinity || volume.nodeAffinity->size() != 1) return false;
  return std::ranges::any_of(volume.nodeAffinity->front().labels.requirements, [](const Requirement& each) {
    return each.op == Requirement::Operator::In && each.values.size() == 1 && kNodeKey.foundIn(each.key);
  });
}

bool repelsItsReplicas(const Pod& pod) {
  return std::ranges::any_of(pod.placement.antiAffinity, [&](const PodAffinityTerm& term) {
    return term.selector && term.selector->matches(pod.meta.labels);
  });
}

std::string forTiedVolume(const Context& context, Reason reason) {
  const bool keptApart = reason == Reason::HostPortConflict ||
                         (reason == Reason::PodAntiAffinityConflict && repelsItsReplicas(context.pod));
  for (const Volume& each : context.pod.volumes) {
    const Claim* claim = context.cluster.claims.find(context.pod.meta.ns, each.claim);
    if (claim == nullptr || each.type == "ephemeral") continue;
    const PersistentVolume* volume = context.cluster.volumes.find(claim->volumeName);
    const bool local = volume != nullptr && isLocal(*volume);
    if (keptApart && context.workload.kind == "Deployment" &&
        (local || claim->accessModes == Strings{"ReadWriteOnce"})) {
      return fmt::format(
          "Another node cannot help, since the replicas share claim {}, which only one node can use. Give each its own "
          "with a StatefulSet, or run one replica with the Recreate strategy.",
          inQuotes(each.claim));
    }
    if (local && reason == Reason::NodesUnavailable) {
      return fmt::format(
          "Get the node that holds the volume of claim {} back in service. The Pod can use no other, and a new node "
          "would not have that data.",
          inQuotes(each.claim));
    }
    if (local && (keptApart || lacksRoom(reason) || reason == Reason::PodAntiAffinityConflict))
      return fmt::format("Move another Pod off the node that holds the volume of claim {}: this one can use no other.",
                         inQuotes(each.claim));
  }
  return "";
}

std::string adviceWithoutNewNode(const Context& context, const Finding& finding) {
  // Their advice is about the taint, label, device or claim, and holds for any Pod.
  constexpr std::array kNotAboutNodes{Reason::Unschedulable, Reason::UntoleratedTaint, Reason::DeviceClaimUnsatisfied,
                                      Reason::PVCUnbound, Reason::VolumeInUse};
  if (std::ranges::count(kNotAboutNodes, finding.reason) > 0 || !finding.because.empty()) return "";
  if (hasUnitLeftOff(context, finding)) return forUnitLeftOff(context);
  if (context.pod.meta.controller.kind == "DaemonSet") return forDaemonSet(context, finding);
  return forTiedVolume(context, finding.reason);
}

}  // namespace

bool isLikelyTypo(const Context& context, const Resource& request) {
  if (intendedAmount(request).empty()) return false;
  const Cluster& cluster = context.cluster;
  const auto mostCpu = [&] {
    std::int64_t most = 0;
    for (const Node* node : cluster.nodes.all()) most = std::max(most, amountOf(node->allocatable, "cpu"));
    return most;
  };
  return request.name != "cpu" ||
         *cluster.memo.answer("most cpu", cluster.nodes.version(), mostCpu) < request.quantity.milliValue();
}

bool hasUnitLeftOff(const Context& context, const Finding& finding) {
  return finding.reason == Reason::InsufficientCPU && !forUnitLeftOff(context).empty();
}

bool newNodeWouldHelp(const Context& context, const Finding& finding) {
  return adviceWithoutNewNode(context, finding).empty();
}

void adviseWithoutNewNode(const Context& context, Finding& finding) {
  if (const std::string advice = adviceWithoutNewNode(context, finding); !advice.empty())
    finding.nextStep = {Line(advice)};
}

}  // namespace pod_diagnosis
