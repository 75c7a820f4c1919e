#include "pod_diagnosis/scheduling/explainer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "survey.hpp"

namespace pod_diagnosis {
namespace {

Strings claimsOf(const Pod& pod) {
  Strings claims;
  for (const Volume& volume : pod.volumes) {
    if (!volume.claim.empty()) claims.push_back(volume.claim);
  }
  return claims;
}

/// Its requests and ports, and the names by which a fix refers to them.
void addWhatItTakes(const Pod& pod, Strings& traits) {
  const auto add = [&](std::string owner, const Resources& resources) {
    traits.push_back(std::move(owner));
    for (const Resource& each : resources) traits.push_back(each.name + "=" + each.text);
  };
  add("overhead", pod.overhead);
  add(pod.hostNetwork ? "host" : "pod", pod.podRequests);
  for (const Container& container : pod.containers) {
    add(fmt::format("{} {}", static_cast<int>(container.role), container.name), container.requests);
    for (const Port& port : container.ports)
      traits.push_back(fmt::format("{} {} {}", port.hostPort, port.protocol, port.hostIp));
  }
}

/// All that matters of a selector that matches no Pod on a node is whether it matches the Pod itself.
/// `namespaces` is empty if they could be any.
void reduce(std::optional<Selector>& selector, const Strings& namespaces, const Pod& pod, const Cluster& cluster,
            Strings& traits) {
  if (!selector) return;
  traits.emplace_back(selector->matches(pod.meta.labels) ? "self" : "others");
  const auto isIdle = [&](const std::string& ns) { return cluster.pods.select(ns, *selector)->replicas.placed == 0; };
  if (!namespaces.empty() && std::ranges::all_of(namespaces, isIdle)) selector = Selector{{{.key = "(idle)"}}};
}

/// Puts the Pod's own selectors and claims in place of those of the Pod that it was made for.
std::shared_ptr<const Explanation> adapted(const std::shared_ptr<const Explanation>& shared, const Strings& theirClaims,
                                           const Pod& pod, const Cluster& cluster) {
  if (!shared->nearest || (shared->nearest->spread.empty() && shared->nearest->volumes.empty())) return shared;
  Miss miss = *shared->nearest;
  for (SpreadMiss& each : miss.spread)
    each.constraint = *std::ranges::find(pod.placement.spread, each.constraint.index, &SpreadConstraint::index);
  const Strings claims = claimsOf(pod);
  for (VolumeMiss& each : miss.volumes) {
    each.claim = claims.at(static_cast<std::size_t>(std::ranges::find(theirClaims, each.claim) - theirClaims.begin()));
    if (!each.volume.empty()) each.volume = cluster.claims.find(pod.meta.ns, each.claim)->volumeName;
  }
  auto own = std::make_shared<Explanation>(*shared);
  own->nearest = std::move(miss);
  return own;
}

/// The node of a DaemonSet's Pod, if no Pod or volume elsewhere has a say in whether it fits there.
const Node* ownNodeOf(const Pod& pod, const Cluster& cluster) {
  const Placement& placement = pod.placement;
  if (pod.meta.controller.kind != "DaemonSet" || !placement.nodeAffinity || placement.nodeAffinity->size() != 1 ||
      !placement.affinity.empty() || !placement.antiAffinity.empty() || !placement.spread.empty() ||
      !claimsOf(pod).empty())
    return nullptr;
  const std::vector<Requirement>& fields = placement.nodeAffinity->front().fields.requirements;
  if (fields.size() != 1 || fields[0].op != Requirement::Operator::In || fields[0].values.size() != 1) return nullptr;
  const Node* node = cluster.nodes.find(fields[0].values[0]);
  return node != nullptr && selects(placement, *node) ? node : nullptr;
}

/// The namespaces, keys and labels that the anti-affinity of placed Pods names.
void findRepelled(const Cluster& cluster, Term anyNamespace, std::unordered_set<Term>& repelled) {
  for (const PodShape* shape : cluster.pods.placedWithAntiAffinity()) {
    for (const PodAffinityTerm& term : shape->needs->antiAffinity) {
      if (term.namespaceSelector) repelled.insert(anyNamespace);
      for (const std::string& ns : term.namespaces) repelled.insert(termOf("(namespace)", ns));
      for (const Requirement& each : term.selector.value_or(Selector()).requirements) {
        repelled.insert(termOf("(key)", each.key));
        for (const std::string& value : each.values) repelled.insert(termOf(each.key, value));
      }
    }
  }
}

}  // namespace

void Explainer::addWhatRepels(const Pod& pod, const Cluster& cluster, Strings& traits) {
  const Term anyNamespace = termOf("(namespace)", "");
  if (!repelled_) findRepelled(cluster, anyNamespace, repelled_.emplace());
  if (!repelled_->contains(anyNamespace) && !repelled_->contains(termOf("(namespace)", pod.meta.ns))) return;
  traits.push_back(pod.meta.ns);
  for (const auto& [key, value] : pod.meta.labels) {
    if (repelled_->contains(termOf("(key)", key)))
      traits.push_back(repelled_->contains(termOf(key, value)) ? fmt::format("{}={}", key, value) : key);
  }
}

Explainer::Likeness Explainer::likenessOf(const Pod& pod, const Cluster& cluster) {
  Likeness likeness{{pod.meta.controller.kind == "DaemonSet" ? "daemon" : ""}, pod.placement};
  auto& [traits, placement] = likeness;
  addWhatItTakes(pod, traits);
  addWhatRepels(pod, cluster, traits);
  for (const std::string& name : claimsOf(pod)) {
    const Claim* claim = cluster.claims.find(pod.meta.ns, name);
    traits.push_back(claim != nullptr ? restrictionsOf(cluster, *claim) : "unseen");
  }
  if (!placement.affinity.empty() || !placement.antiAffinity.empty() || !placement.spread.empty())
    traits.push_back(pod.meta.ns);
  for (auto* terms : {&placement.affinity, &placement.antiAffinity}) {
    for (PodAffinityTerm& term : *terms) {
      reduce(term.selector, term.namespaceSelector ? Strings() : term.namespaces, pod, cluster, traits);
    }
  }
  for (SpreadConstraint& each : placement.spread) reduce(each.selector, {pod.meta.ns}, pod, cluster, traits);
  return likeness;
}

/// Each Pod of a DaemonSet differs from the others in one node, so the rest are checked once for all of them.
std::shared_ptr<const Explanation> Explainer::explainOnOwnNode(const Pod& pod, const Cluster& cluster) {
  const Node* node = ownNodeOf(pod, cluster);
  if (node == nullptr) return nullptr;
  Pod nowhere = pod;
  nowhere.placement.nodeAffinity = {{.fields = {{{.key = "metadata.name", .values = {""}}}}}};
  const auto [others, added] = otherNodes_.try_emplace(likenessOf(nowhere, cluster));
  if (added) others->second = group(Survey(nowhere, cluster, candidatesIn(cluster)).all(), kNamesKept + 1);
  const auto isRepelled = [](const NodeGroup& each) { return each.obstacles.has(Obstacle::RepelledByPod); };
  if (std::ranges::any_of(others->second, isRepelled)) return nullptr;

  // A control plane is judged by whether there are workers, so one of them comes along.
  std::vector<Candidate> nodes{{.node = node, .load = &cluster.pods.loadOf(node->meta.name)}};
  const auto& all = cluster.nodesWithLoads();
  const auto worker =
      std::ranges::find_if(all, [](const auto& each) { return !isControlPlane(each.first->meta.labels); });
  if (worker != all.end() && worker->first != node) nodes.push_back({.node = worker->first, .load = worker->second});
  auto explanation = std::make_shared<Explanation>(explainSurvey(Survey(pod, cluster, std::move(nodes))));
  explanation->groups.resize(1);
  NodeGroup own = explanation->groups.front();
  own.obstacles.add(Obstacle::NotNamed);
  for (NodeGroup each : others->second) {
    if (each.obstacles == own.obstacles && each.taint == own.taint) --each.count;
    std::erase(each.names, node->meta.name);
    each.names.resize(std::min(each.names.size(), kNamesKept));
    if (each.count > 0) explanation->groups.push_back(std::move(each));
  }
  return explanation;
}

std::shared_ptr<const Explanation> Explainer::explain(const Pod& pod, const Cluster& cluster) {
  if (auto own = explainOnOwnNode(pod, cluster)) return own;
  Known& known = known_[likenessOf(pod, cluster)];
  if (!known.explanation) known = {std::make_shared<const Explanation>(explainFit(pod, cluster)), claimsOf(pod)};
  return adapted(known.explanation, known.claims, pod, cluster);
}

}  // namespace pod_diagnosis
