#include <algorithm>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

void adviseOnLostNode(const Context& context, bool isSilent, Finding& finding) {
  if (context.pod.meta.deleting())
    finding.say("The Pod was deleted, and stays until the node confirms that it has stopped.");
  finding.advise("Check the machine, its kubelet and its network:").run(context.describeNodeCommand());
  if (isSilent) {
    finding.advise(
        "If it is switched off for good, deleting the Node releases its Pods. While it may still run, that risks two "
        "copies of a Pod writing to one volume.");
  }
  finding.symptom = {{"node"}};
}

/// A kubelet that reports itself not Ready still runs host-network Pods, and one of those failing (the network
/// plugin, say) is more likely the cause than the effect.
bool failsByItself(const Pod& pod, const Condition& readiness) {
  return readiness.status == "False" && pod.hostNetwork && !pod.meta.deleting() &&
         std::ranges::any_of(pod.containers,
                             [](const Container& each) { return !each.status.ready && !each.succeeded(); });
}

/// Only the node controller sets Ready to False while ContainersReady stays True and no gate is to blame.
bool markedByNodeController(const Pod& pod) {
  const Condition& ready = pod.condition("Ready");
  const auto gateOpen = [&](const std::string& gate) { return pod.condition(gate).isTrue(); };
  return ready.status == "False" && ready.reason != "ReadinessGatesNotReady" &&
         pod.condition("ContainersReady").isTrue() && std::ranges::all_of(pod.readinessGates, gateOpen);
}

MaybeFinding inferLostNode(const Context& context) {
  if (context.pod.meta.deleting() || !markedByNodeController(context.pod)) return std::nullopt;
  Finding finding(Reason::NodeNotReady, Step::Node);
  finding.say(
      "The Pod was marked not Ready while its containers last reported ready, so {} has likely stopped reporting.",
      context.node());
  if (const Event* event = newest(context.eventsOf({"NodeNotReady"}))) finding.cite(*event);
  adviseOnLostNode(context, false, finding);
  return context.failing(finding.atBest(Basis::Absent), context.notReadySince());
}

}  // namespace

MaybeFinding checkNodeAlive(const Context& context) {
  const Pod& pod = context.pod;
  if (pod.nodeName.empty() || pod.finished() || (pod.ready() && !pod.meta.deleting())) return std::nullopt;
  const Node* node = context.cluster.nodes.find(pod.nodeName);
  if (node == nullptr) return inferLostNode(context);
  const Condition& readiness = node->readiness();
  if (readiness.isTrue() || readiness.status.empty() || failsByItself(pod, readiness)) return std::nullopt;

  Finding finding(Reason::NodeNotReady, Step::Node);
  // A node that is drained and switched off takes its Pods with it in the ordinary way.
  finding.aftermath = pod.meta.deleting() && context.now < pod.meta.deletionDeadline + context.settings.slowAfter;
  if (readiness.status == "Unknown") {
    finding.say("{} has stopped reporting, so what the Pod's containers last reported is stale.", context.node());
  } else {
    finding.say("{} is not Ready, so it cannot run the Pod.", context.node());
  }
  finding.quote("Its Ready condition", readiness.message);
  finding.evidence.emplace_back(
      fmt::format("Node {}: Ready is {} ({})", pod.nodeName, readiness.status, readiness.reason));
  adviseOnLostNode(context, readiness.status == "Unknown", finding);
  if (readiness.status == "False") finding = explained(finding, lookUp(context, {Speaker::Runtime, readiness.message}));
  // The kubelet says False, by its own clock, and the node controller says Unknown.
  const Time changed = readiness.changed + (readiness.status == "False" ? pod.clockCorrection : Seconds{0});
  const Time began = std::max(changed, context.scheduledAt());
  const bool joining = readiness.status == "False" && std::chrono::abs(changed - node->meta.created) < Seconds{30};
  return context.timed(std::move(finding), began, !joining);
}

MaybeFinding checkNode(const Settings& settings, const Node& node) {
  const Condition& readiness = node.readiness();
  if (readiness.isTrue() || readiness.status.empty()) return std::nullopt;
  const std::string who = "node " + node.meta.name;
  Finding finding(Reason::NodeNotReady, Step::Node);
  finding.cause = "node/" + node.meta.name;
  finding.say("{} {}.", who, readiness.status == "Unknown" ? "has stopped reporting" : "is not Ready")
      .quote("Its Ready condition", readiness.message)
      .advise("Check the machine, its kubelet and its network:")
      .run("kubectl describe node " + shellQuote(node.meta.name));
  finding.dueAt = readiness.changed;
  return explained(finding, lookUp(settings, {Speaker::Runtime, readiness.message},
                                   {"the Pods' workloads", who, quotable(readiness.message)}));
}

MaybeFinding checkKubeletReported(const Context& context) {
  const Pod& pod = context.pod;
  const bool reported = std::ranges::any_of(pod.containers, [](const Container& container) {
    return container.status.state != ContainerStatus::State::Unreported;
  });
  if (reported || pod.startTime != kNoTime || pod.ready()) return std::nullopt;
  Finding finding(Reason::KubeletNotResponding, Step::Node);
  finding.say("The Pod is bound to {}, whose kubelet has never reported on it.", context.node());
  if (context.cluster.knowsAll(Kind::Node) && context.cluster.nodes.find(pod.nodeName) == nullptr) {
    finding.say("There is no node of that name.").advise("Correct or remove nodeName in {}.", context.manifest());
  } else {
    finding.advise("Check that the node's kubelet is running and can reach the API server:")
        .run(context.describeNodeCommand());
  }
  return context.waiting(std::move(finding), context.scheduledAt());
}

Finding explainDiskFull(const Context& context, Step step, std::string_view what, std::string_view error) {
  Finding finding(Reason::NodeDiskFull, step);
  finding.say("{} has no disk space left to {}.", context.node(), what);
  finding.evidence.emplace_back(quotable(error));
  return finding.advise("Free space or inodes on the node (unused images, logs, emptyDirs), or give it a larger disk:")
      .run(context.describeNodeCommand());
}

}  // namespace pod_diagnosis
