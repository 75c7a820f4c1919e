#include <algorithm>
#include <numeric>

#include "scheduling.hpp"

namespace pod_diagnosis {
namespace {

/// Words each obstacle on the nearest node. The next step of each is what can be done without touching the Pod.
class MissWriter {
 public:
  MissWriter(const Context& context, const Explanation& explanation, const Miss& miss)
      : context_(context), pod_(context.pod), explanation_(explanation), miss_(miss) {
    for (const NodeGroup& group : explanation.suitable) suitable_ += group.count;
  }

  /// The most fundamental first.
  std::vector<Finding> findings() const {
    std::vector<Finding> all;
    const Obstacles obstacles = miss_.obstacles;
    if (obstacles.hasAny({Obstacle::NodeSelector, Obstacle::NotNamed})) all.push_back(selector());
    for (const Shortage& each : miss_.shortages) {
      if (each.largestAllocatable == 0) all.push_back(explainShortage(context_, each, miss_, suitable_, all.empty()));
    }
    for (const VolumeMiss& each : miss_.volumes) all.push_back(volume(each));
    for (const Shortage& each : miss_.shortages) {
      if (each.largestAllocatable > 0 && each.largestAllocatable < each.requested)
        all.push_back(explainShortage(context_, each, miss_, suitable_, all.empty()));
    }
    if (obstacles.hasAny({Obstacle::Taint, Obstacle::ControlPlane})) all.push_back(taints());
    if (obstacles.hasAny({Obstacle::Cordoned, Obstacle::NodeCondition})) all.push_back(unavailable());
    if (obstacles.has(Obstacle::PodAffinity)) all.push_back(affinity());
    if (!miss_.ports.empty()) all.push_back(port(miss_.ports.front()));
    if (!miss_.avoided.empty() || !miss_.repelled.empty()) all.push_back(antiAffinity());
    for (const SpreadMiss& each : miss_.spread) all.push_back(spread(each));
    for (const Shortage& each : miss_.shortages) {
      if (each.largestAllocatable >= each.requested)
        all.push_back(explainShortage(context_, each, miss_, suitable_, all.empty()));
    }
    if (obstacles.has(Obstacle::PodCount)) all.push_back(podCount());
    return all;
  }

  /// The suitable nodes that fail for other causes than the nearest does.
  std::string others() const {
    Strings parts;
    for (const NodeGroup& group : explanation_.suitable) {
      if (group.obstacles.hasAny(miss_.obstacles) || parts.size() == 3) continue;
      parts.push_back(fmt::format("{} for {}", group.count, nameOf(reasonFor(group.obstacles.first()))));
    }
    return parts.empty() ? "" : "Other suitable nodes are ruled out too: " + listOf(parts) + ".";
  }

 private:
  static Finding start(Obstacle obstacle) { return {reasonFor(obstacle), Step::Scheduling}; }

  /// "its one suitable node (a)", "its 3 suitable nodes (such as a)" or "the node that comes nearest (a)".
  Phrase nodesWith(Obstacles obstacles) const {
    const bool all = std::ranges::all_of(explanation_.suitable,
                                         [&](const NodeGroup& group) { return group.obstacles.hasAny(obstacles); });
    if (suitable_ == 1) return figure(fmt::format("its one suitable node ({})", miss_.node));
    return figure(all ? fmt::format("each of its {} suitable nodes (such as {})", suitable_, miss_.node)
                      : fmt::format("the node that comes nearest ({})", miss_.node));
  }

  Phrase nameIfOwn(const PodName& other) const {
    return figure(other.ns == pod_.meta.ns ? "Pod " + inQuotes(other.name) : "a Pod of another namespace");
  }

  Finding selector() const {
    Finding finding = start(Obstacle::NodeSelector);
    for (const LabelMiss& label : miss_.labels) {
      if (label.onSomeNode) continue;
      finding.say("No node matches {}, which the Pod requires.{}", label.wanted.describe(),
                  figure(label.nearest.empty() ? "" : " The nearest label is " + label.nearest + "."));
    }
    if (finding.message.empty())
      finding.say("No node matches all that the Pod requires ({}).", describeSelection(pod_.placement));
    return finding.advise("Label or add a node that matches.");
  }

  Finding taints() const {
    if (std::ranges::count(miss_.taints, kFargateTaint, &Taint::key) > 0) return explainFargateOnly(context_);
    Finding finding = start(Obstacle::Taint);
    Strings names;
    for (const Taint& taint : miss_.taints) {
      if (obstacleFor(taint) == Obstacle::NodeCondition) continue;
      names.push_back(fmt::format("{}{}{}:{}", taint.key, taint.value.empty() ? "" : "=", taint.value, taint.effect));
    }
    if (names.empty()) {
      return finding.say("Only the control plane suits the Pod, and that is kept free of other work.")
          .advise("Add a worker node that suits the Pod.");
    }
    finding.say("The Pod does not tolerate taint {} on {}.", listOf(names),
                nodesWith({Obstacle::Taint, Obstacle::ControlPlane}));
    if (!miss_.obstacles.has(Obstacle::ControlPlane))
      return finding.advise("Use other nodes if these are reserved for other work.");
    finding.say("That taint reserves a node for the control plane or the system.")
        .advise("Add a worker node that suits the Pod.");
    if (context_.cluster.nodes.size() == 1)
      finding.advise("{}", figure("If the cluster is meant to be this one machine, remove the taint from it, at the "
                                  "risk of starving the API server."));
    return finding;
  }

  Finding unavailable() const {
    Finding finding = start(Obstacle::Cordoned);
    Strings states;
    if (miss_.obstacles.has(Obstacle::Cordoned)) states.emplace_back("is cordoned");
    for (const Taint& taint : miss_.taints) {
      const std::string state = "is marked " + taint.key;
      if (obstacleFor(taint) == Obstacle::NodeCondition && !taint.key.ends_with("/unschedulable") &&
          std::ranges::find(states, state) == states.end())
        states.push_back(state);
    }
    finding.say("Every node that would suit the Pod is out of service: {}{} {}.", figure(miss_.node),
                figure(suitable_ > 1 ? ", for one," : ""), states.empty() ? "is marked unschedulable" : listOf(states));
    if (suitable_ == 1) finding.cause = "node/" + miss_.node;
    const auto worst = std::ranges::max_element(miss_.taints, {}, [](const Taint& each) {
      return each.key.ends_with("/unschedulable") ? Outage::None : outageOf(each.key);
    });
    finding.advise("{}", miss_.obstacles.has(Obstacle::NodeCondition) ? remedyFor(worst->key) : "Add a node like it.");
    const Node* node = context_.cluster.nodes.find(miss_.node);
    if (node == nullptr || node->readiness().status != "False") return finding;
    const std::string& said = node->readiness().message;
    return explained(finding,
                     lookUp(context_.settings, {Speaker::Runtime, said},
                            {context_.manifest(), suitable_ == 1 ? "node " + miss_.node : "the node", quotable(said)}));
  }

  Finding port(const PortClash& clash) const {
    return start(Obstacle::HostPort)
        .say("Host port {}/{} is taken on {}, by {}.", clash.port.number, clash.port.protocol,
             nodesWith({Obstacle::HostPort}), nameIfOwn(clash.holder))
        .advise("Stop that Pod, or add a node: only one Pod on each can have the port.");
  }

  Finding podCount() const {
    return start(Obstacle::PodCount)
        .say("{} is at its limit of {}.", nodesWith({Obstacle::PodCount}), figure(countOf(miss_.maxPods, "Pod")))
        .advise("Add a node, or raise the kubelet's maxPods if the Pod network has addresses to spare.");
  }

  Finding volume(const VolumeMiss& miss) const {
    Finding finding = start(miss.obstacle == Obstacle::NoVolume ? Obstacle::VolumeAffinity : miss.obstacle);
    if (miss.obstacle == Obstacle::ClaimInUse) {
      return finding.say("Claim {} is ReadWriteOncePod, and {} holds it.", inQuotes(miss.claim), nameIfOwn(miss.holder))
          .advise("Stop that Pod or give each its own claim. A Deployment needs the Recreate strategy.");
    }
    const Claim* claim = context_.cluster.claims.find(pod_.meta.ns, miss.claim);
    if (miss.obstacle == Obstacle::NoVolume && miss.place.empty() && claim != nullptr)
      return explainNoMatchingVolume(context_, *claim);
    finding.say("Claim {} {} only where {}, and no node that the Pod may use is there.", inQuotes(miss.claim),
                miss.volume.empty() ? "can get a volume"
                                    : "is bound to volume " + inQuotes(miss.volume) + ", which can be used",
                miss.place);
    return finding.advise("Add a node there that suits the Pod, or move the data to a new volume.");
  }

  Finding spread(const SpreadMiss& miss) const {
    const SpreadConstraint& constraint = miss.constraint;
    Finding finding = start(Obstacle::Spread);
    if (!miss.domain) {
      return finding
          .say("The Pod must spread over {}, and {} lacks that label.", constraint.topologyKey,
               nodesWith({Obstacle::Spread}))
          .advise("Label the nodes, or correct topologyKey.");
    }
    if (miss.emptiestDomain.empty()) {
      return finding
          .say(
              "The Pod must spread over at least {} values of {}, and its nodes have {}. Until then each takes {} at "
              "most.",
              constraint.minDomains, constraint.topologyKey, figure(miss.domains), countOf(constraint.maxSkew, "Pod"))
          .advise("Add a node with another {}, or lower minDomains.", constraint.topologyKey);
    }
    return finding
        .say("On node {} there would be {} of these Pods in {}={} against {} in {}: a skew of {}, above maxSkew {}.",
             figure(miss_.node), figure(miss.pods), constraint.topologyKey, figure(*miss.domain), figure(miss.fewest),
             figure(miss.emptiestDomain), figure(miss.pods - miss.fewest), constraint.maxSkew)
        .advise(
            "Add a node or make room in {}. Nodes that are tainted or down still count unless nodeTaintsPolicy is "
            "Honor.",
            figure(miss.emptiestDomain));
  }

  Finding affinity() const {
    Strings terms;
    for (const PodAffinityTerm& term : pod_.placement.affinity) terms.push_back(describe(term, pod_));
    Finding finding = start(Obstacle::PodAffinity);
    finding.say("The Pod must share a {} with a Pod matching {}, and {}.", pod_.placement.affinity.front().topologyKey,
                join(terms, " and "), miss_.companionsExist ? "no suitable node does" : "no such Pod is on any node");
    return finding.advise("{}", miss_.companionsExist
                                    ? "Check that the nodes have that label, or add a node beside those Pods."
                                    : "Start that Pod, or correct the term's labels and namespaces.");
  }

  Finding antiAffinity() const {
    Finding finding = start(Obstacle::PodAntiAffinity);
    const Phrase nodes = nodesWith({Obstacle::PodAntiAffinity, Obstacle::RepelledByPod});
    if (miss_.avoided.empty()) {
      const Repulsion& by = miss_.repelled.front();
      return finding
          .say("The anti-affinity of {} keeps this Pod out of its {}, and so off {}.", nameIfOwn(by.other),
               by.term.topologyKey, nodes)
          .advise("Add a node elsewhere, or relax that Pod's podAntiAffinity.");
    }
    const Repulsion& from = miss_.avoided.front();
    finding.say("The Pod may not share a {} with a Pod matching {}, which rules out {}: {} is there.",
                from.term.topologyKey, describe(from.term, pod_), nodes, nameIfOwn(from.other));
    const bool ownReplicas =
        context_.workload.kind == "Deployment" && from.term.selector && from.term.selector->matches(pod_.meta.labels);
    return finding.advise(
        "Add a node elsewhere{}.",
        ownReplicas ? " or run fewer replicas; a rollout with no spare node needs maxUnavailable: 1" : "");
  }

  const Context& context_;
  const Pod& pod_;
  const Explanation& explanation_;
  const Miss& miss_;
  std::size_t suitable_ = 0;
};

void offerTolerations(const Pod& pod, const Fix& fix, Finding& finding) {
  // A DaemonSet's Pods get more than its template has.
  const auto inTemplate = [&](const Toleration& each) {
    return !each.addedByDefault &&
           (pod.meta.controller.kind != "DaemonSet" || !each.key.starts_with("node.kubernetes.io/"));
  };
  Edit::Tolerations tolerations{{}, std::ranges::any_of(pod.placement.tolerations, inTemplate)};
  for (const Change& change : fix.changes) {
    if (change.obstacle != Obstacle::Taint) return;
    const auto& value = change.patch.at(0).value;
    const auto* one = std::get_if<Toleration>(&value);
    tolerations.added.push_back(one != nullptr ? *one : std::get<std::vector<Toleration>>(value).at(0));
  }
  if (!tolerations.added.empty())
    finding.offer({tolerations.added.size() > 1 ? "add the tolerations" : "add the toleration", "", tolerations});
}

/// All of it is figures, since it is worked out for the node that comes nearest just now.
void adviseFix(const Context& context, const Fix& fix, const Miss& miss, Finding& finding) {
  Strings manifest;
  Strings steps;
  bool sameObstacles = true;
  for (const Change& change : fix.changes) {
    (change.patch.empty() ? steps : manifest).push_back(change.description);
    sameObstacles = sameObstacles && miss.obstacles.has(change.obstacle);
  }
  if (!manifest.empty()) steps.push_back(fmt::format("in {}, {}", context.manifest(), join(manifest, "; and ")));
  const std::string advice = join(steps, "; and ") + ".";
  if (fix.newNode) {
    // The finding's own advice is to add the node.
    if (!steps.empty()) finding.advise("{}", figure("With a new node, also, " + advice));
    return;
  }
  // A mistake is put right in the manifest. Giving up room or a rule that is there on purpose is second best.
  const bool givesUpRule = miss.obstacles.hasAny({Obstacle::PodAffinity, Obstacle::PodAntiAffinity, Obstacle::Spread});
  const bool direct = fix.node == miss.node || sameObstacles;
  if (direct && !givesUpRule && (finding.scope == Scope::Workload || manifest.empty())) {
    Line& second = finding.nextStep.front();
    second.plain = second.text = "Or " + uncapitalize(second.text);
    finding.nextStep.emplace(finding.nextStep.begin(), figure(capitalize(advice)));
    offerTolerations(context.pod, fix, finding);
  } else {
    finding.advise("{}", figure((direct ? "Or, " : "Or, if the Pod may run on node " + fix.node + ": ") + advice));
  }
}

}  // namespace

std::string describe(const PodAffinityTerm& term, const Pod& pod) {
  std::string text = "nothing";
  if (term.selector) text = term.selector->requirements.empty() ? "any labels" : term.selector->describe();
  if (term.namespaceSelector) return text + " in the selected namespaces";
  return term.namespaces == Strings{pod.meta.ns} ? text : text + " in namespace " + listOf(term.namespaces);
}

std::string describeSelection(const Placement& placement) {
  Strings parts;
  for (const auto& [key, value] : placement.nodeSelector) parts.push_back(fmt::format("{}={}", key, value));
  Strings terms;
  for (const NodeSelectorTerm& term : placement.nodeAffinity.value_or(std::vector<NodeSelectorTerm>{})) {
    terms.push_back(term.labels.requirements.empty() ? term.fields.describe() : term.labels.describe());
  }
  if (!terms.empty()) parts.push_back(join(terms, " or "));
  return truncate(join(parts, ", "), 240);
}

Finding explainMiss(const Context& context, const std::shared_ptr<const Explanation>& explanation) {
  if (!explanation->nearest) throw std::logic_error("there is no miss to explain");
  const Miss& miss = *explanation->nearest;
  const MissWriter writer(context, *explanation, miss);
  std::vector<Finding> findings = writer.findings();
  Finding finding = std::move(findings.at(0));
  for (std::size_t i = 1; i < findings.size(); ++i) {
    if (i > 3) finding.alsoBlocking.push_back(findings[i].asBlocker());
    if (i <= 3) finding.also(findings[i], joined(findings[i].message, " "));
  }
  finding.note(figure(writer.others()));
  adviseWithoutNewNode(context, finding);
  // An agent's host port is what it is for, so giving that up is no fix.
  const bool needsPort = finding.reason == Reason::HostPortConflict && context.pod.meta.controller.kind == "DaemonSet";
  if (explanation->fix && !needsPort && !hasUnitLeftOff(context, finding))
    adviseFix(context, *explanation->fix, miss, finding);
  finding.scheduling = explanation;
  return finding;
}

}  // namespace pod_diagnosis
