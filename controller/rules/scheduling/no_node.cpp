#include <algorithm>

#include "scheduling.hpp"

namespace pod_diagnosis {
namespace {

/// The condition has the scheduler's current words in full; its Events are cut and go stale.
std::string schedulerSaid(const Context& context) {
  const Condition& scheduled = context.pod.condition("PodScheduled");
  if (scheduled.reason != "SchedulingGated" && !scheduled.message.empty()) return scheduled.message;
  const Event* event =
      newest(context.eventsOf({"FailedScheduling"}), [](const Event& each) { return !isFromKarpenter(each); });
  return event != nullptr ? event->message : "";
}

Time pendingSince(const Context& context) {
  const Time since = std::max(context.pod.meta.created, context.pod.condition("PodScheduled").changed);
  // Lifting a gate leaves the condition's time as it was. Past an hour, the first Event may have expired.
  const Events tries = context.eventsOf({"FailedScheduling"});
  if (tries.empty() || context.now - since > std::chrono::minutes{55}) return since;
  return std::max(since, (*std::ranges::min_element(tries, {}, &Event::first))->first);
}

Finding unseen(const Context& context) {
  const std::string& name = context.pod.schedulerName;
  if (!context.pod.deviceClaims.empty() && name == "default-scheduler") {
    Finding finding(Reason::DeviceClaimUnsatisfied, Step::Scheduling);
    finding
        .say(
            "The scheduler has not reported on the Pod. It waits in silence for ResourceClaims, so likely that of {} "
            "does not exist.",
            listOf(inQuotes(context.pod.deviceClaims)))
        .advise("Create the claim or its template. If it exists, check that kube-scheduler is running:")
        .run(context.kubectl("get resourceclaims,resourceclaimtemplates", {}));
    return context.waiting(std::move(finding), context.pod.meta.created);
  }
  Finding finding(Reason::SchedulerNotResponding, Step::Scheduling);
  finding.cause = "scheduler/" + name;
  finding.say("The Pod is left to scheduler {}, which has never reported on it.", inQuotes(name));
  if (name == "default-scheduler") {
    finding.advise("Check that kube-scheduler is running and renews its Lease:")
        .run("kubectl get lease -n kube-system kube-scheduler -o yaml");
  } else {
    finding.advise("Start that scheduler, or correct or remove schedulerName in {}.", context.manifest());
  }
  return context.waiting(std::move(finding), context.pod.meta.created);
}

/// The model's account of the Pod by itself, if it can be had.
std::shared_ptr<const Explanation> modelledAlone(const Context& context) {
  const Cluster& cluster = context.cluster;
  if (!context.settings.namesNodes || !cluster.knowsAll(Kind::Node) || !cluster.knowsAll(Kind::Pod)) return nullptr;
  auto explanation = context.explainer.explain(context.pod, cluster);
  return explanation->nearest ? explanation : nullptr;
}

/// The model knows neither devices nor gangs, and could prove no fix for them.
std::shared_ptr<const Explanation> modelled(const Context& context) {
  return context.pod.deviceClaims.empty() && context.pod.schedulingGroup.empty() ? modelledAlone(context) : nullptr;
}

bool accountsFor(const Explanation& explanation, const Refusal& refusal) {
  Obstacles alike{refusal.obstacle};
  // Recent schedulers do not say which taint, and old ones do not tell names from selectors.
  if (refusal.obstacle == Obstacle::Taint) alike = {Obstacle::Taint, Obstacle::ControlPlane, Obstacle::NodeCondition};
  if (refusal.obstacle == Obstacle::NodeSelector || refusal.obstacle == Obstacle::NotNamed)
    alike = {Obstacle::NodeSelector, Obstacle::NotNamed};
  return std::ranges::any_of(explanation.groups, [&](const NodeGroup& group) { return group.obstacles.hasAny(alike); });
}

/// Whether the scheduler applies a rule that the model lacks, or finds a device that no node lists, as DRA can.
bool knowsMore(const SchedulerMessage& message, const Miss& miss) {
  const auto isUnmodelled = [](const Refusal& each) { return each.obstacle >= Obstacle::Device; };
  const bool weighedResources =
      std::ranges::any_of(message.refusals, [](const Refusal& each) { return each.obstacle >= Obstacle::PodCount; });
  const auto isDenied = [&](const Shortage& shortage) {
    const auto namesIt = [&](const Refusal& each) { return contains(each.text, shortage.resource); };
    return shortage.largestAllocatable == 0 && weighedResources && std::ranges::none_of(message.refusals, namesIt) &&
           !miss.obstacles.hasAny({Obstacle::Cordoned, Obstacle::ControlPlane, Obstacle::NodeCondition, Obstacle::Taint,
                                   Obstacle::NodeSelector, Obstacle::HostPort});
  };
  return std::ranges::any_of(message.refusals, isUnmodelled) || std::ranges::any_of(miss.shortages, isDenied);
}

/// Each Fargate node is made to the size of its one Pod, so whatever else it lacks says nothing.
bool hasOnlyFargate(const Explanation& explanation) {
  return explanation.nearest && std::ranges::count(explanation.nearest->taints, kFargateTaint, &Taint::key) > 0 &&
         std::ranges::all_of(explanation.groups,
                             [](const NodeGroup& each) { return each.obstacles.has(Obstacle::ControlPlane); });
}

/// A Pod that no node could hold even when empty does not merely wait for its turn.
MaybeFinding tooLargeForAnyNode(const Context& context) {
  const auto explanation = modelledAlone(context);
  const auto isBeyondAll = [](const Shortage& each) {
    // Volcano shares out its own resources, which nodes need not list.
    return each.largestAllocatable < each.requested && !each.resource.starts_with("volcano.sh/");
  };
  if (!explanation || std::ranges::none_of(explanation->nearest.value_or(Miss{}).shortages, isBeyondAll))
    return std::nullopt;
  return explainMiss(context, explanation);
}

/// Whether a crowded cluster lacks CPU or memory for a Pod turns on where room happens to be just now.
std::vector<Reason> crowdingReasons(const Finding& finding, const SchedulerMessage& message) {
  const bool crowded = finding.reason == Reason::InsufficientCPU || finding.reason == Reason::InsufficientMemory;
  if (!crowded || finding.scope != Scope::Cluster) return {};
  const auto nodesShortOf = [&](Obstacle resource) {
    std::int64_t nodes = 0;
    if (finding.scheduling) {
      for (const NodeGroup& each : finding.scheduling->suitable)
        nodes += each.obstacles.has(resource) ? static_cast<std::int64_t>(each.count) : 0;
    } else {
      for (const Refusal& each : message.refusals) nodes += each.obstacle == resource ? each.nodes : 0;
    }
    return nodes;
  };
  const std::int64_t cpu = nodesShortOf(Obstacle::Cpu);
  const std::int64_t memory = nodesShortOf(Obstacle::Memory);
  if (cpu == 0 || memory == 0) return {};
  if (cpu < memory) return {Reason::InsufficientMemory, Reason::InsufficientCPU};
  return {Reason::InsufficientCPU, Reason::InsufficientMemory};
}

Finding refused(const Context& context, const std::string& said) {
  const SchedulerMessage message = SchedulerMessage::parse(said);
  const Refusal* nearest = nearestRefusal(context.pod, message);
  const auto explanation = nearest != nullptr ? modelled(context) : nullptr;
  const bool agrees =
      explanation && accountsFor(*explanation, *nearest) && !knowsMore(message, explanation->nearest.value_or(Miss{}));
  Finding finding = agrees ? explainMiss(context, explanation) : explainRefusal(context, message);
  if (explanation && hasOnlyFargate(*explanation)) finding = explainFargateOnly(context);
  finding.interchangeable = crowdingReasons(finding, message);
  // Room appears in the model a moment before the scheduler uses it, and Nodes may be out of sight for a while.
  if (!finding.scheduling && nearest != nullptr) finding.atBest(Basis::Absent);
  finding.symptom = {{"refused", nearest != nullptr ? replaceAll(digitsAsFigures(nearest->text).facts, kFigureMark, "")
                                                    : message.other}};
  if (!said.empty()) finding.evidence.emplace_back("Scheduler: " + sanitize(withoutPreemption(said), 700));
  return finding;
}

/// A node is nominated after a preemption, and since Kubernetes 1.35 also while the scheduler prepares to bind to it.
Finding nominated(const Context& context, const Finding& blocked) {
  const Pod& pod = context.pod;
  const Event* device = newest(context.eventsOf({"BindingConditionsPending"}));
  Finding finding(Reason::WaitingForNode, Step::Scheduling);
  if (device != nullptr || !pod.deviceClaims.empty()) {
    finding
        .say("The scheduler has chosen node {}, and {}waits there for the Pod's devices to be ready.",
             pod.nominatedNode, figure(device != nullptr ? "" : "likely "))
        .advise(
            "Wait. If it lasts, check the controller of the devices' driver. The claim's status names what is awaited:")
        .run(context.kubectl("describe resourceclaims", {}));
    if (device != nullptr) finding.cite(*device);
    if (device == nullptr) finding.atBest(Basis::Inferred);
  } else if (blocked.reason == Reason::Unschedulable) {
    finding.say("The scheduler has chosen node {}, and has not bound the Pod to it yet.", pod.nominatedNode)
        .advise("Wait. If it lasts, see what a volume or a scheduler plugin waits for:")
        .run(context.eventsCommand());
  } else {
    finding.say("The scheduler is making room on node {} by preempting Pods of lower priority.", pod.nominatedNode)
        .advise("Wait for them to end, which can take their whole grace period:")
        .run("kubectl get pods -A --field-selector " + shellQuote("spec.nodeName=" + pod.nominatedNode));
  }
  finding.evidence.insert(finding.evidence.end(), blocked.evidence.begin(), blocked.evidence.end());
  return finding;
}

/// Figures, since the Event expires while the Pod still waits.
void notePreemptedPredecessor(const Context& context, Finding& finding) {
  const Seconds slack = context.pod.gracePeriod + Seconds{30};
  const Event* event = newest(context.eventsOfReplicas(), [&](const Event& each) {
    return each.reason == "Preempted" && std::chrono::abs(each.last - context.pod.meta.created) <= slack;
  });
  if (event == nullptr) return;
  finding.note(figure("It replaces a replica that was preempted for a Pod of higher priority."))
      .advise("{}",
              figure(fmt::format("If it should not give way, give {} a higher priorityClassName.", context.manifest())))
      .cite(*event);
}

}  // namespace

MaybeFinding checkScheduling(const Context& context) {
  const Pod& pod = context.pod;
  if (!pod.nodeName.empty() || pod.phase != Pod::Phase::Pending) return std::nullopt;
  if (!pod.schedulingGates.empty()) return context.waiting(explainGates(context), pod.meta.created);
  const std::string said = schedulerSaid(context);
  const Time began = pendingSince(context);
  if (MaybeFinding claim = checkClaims(context, said, began)) {
    if (const auto explanation = modelled(context)) {
      const Finding other = explainMiss(context, explanation);
      if (infoOf(other.reason).stage != Stage::Storage)
        claim->also(other, joined(other.message, " ")).scheduling = explanation;
    }
    return claim;
  }
  const Event* autoscaler = autoscalerSaid(context);
  const bool scalingUp = isAddingNode(context, autoscaler);
  if (MaybeFinding group = scalingUp ? std::nullopt : explainGroupWait(context, said)) {
    if (MaybeFinding hopeless = tooLargeForAnyNode(context)) return context.timed(std::move(*hopeless), began, true);
    return context.waiting(std::move(*group), began);
  }
  if (said.empty() && autoscaler == nullptr && pod.nominatedNode.empty() &&
      pod.condition("PodScheduled").reason != "Unschedulable")
    return unseen(context);

  Finding finding = refused(context, said);
  if (scalingUp) return context.waiting(waitingForNewNode(finding, *autoscaler), began);
  if (!pod.nominatedNode.empty()) return context.waiting(nominated(context, finding), began);
  notePreemptedPredecessor(context, finding);
  const bool expected = autoscaler != nullptr && addAutoscalersWord(context, *autoscaler, finding);
  const bool willFit = finding.scheduling && finding.scheduling->fitsOnceOthersLeave;
  if (willFit) finding.note(figure("It will fit when Pods that are shutting down have gone."));
  return context.timed(std::move(finding), began, !willFit && !expected);
}

}  // namespace pod_diagnosis
