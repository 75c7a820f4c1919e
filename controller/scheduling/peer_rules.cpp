#include "peer_rules.hpp"

#include <algorithm>

#include "node_rules.hpp"

namespace pod_diagnosis {
namespace {

bool countsForSpread(const SpreadConstraint& constraint, const Placement& placement, const Node& node) {
  const auto hasKey = [&](const SpreadConstraint& each) {
    return findLabel(node.meta.labels, each.topologyKey) != nullptr;
  };
  const auto blocks = [&](const Taint& taint) { return keepsOff(taint, placement); };
  return std::ranges::all_of(placement.spread, hasKey) &&
         (!constraint.honorsNodeAffinity || selects(placement, node)) &&
         (!constraint.honorsTaints || std::ranges::none_of(node.taints, blocks));
}

void prefetchPodsOf(const std::vector<Candidate>& candidates, std::size_t index) {
  if (index >= candidates.size()) return;
  for (const PodSummary* pod : candidates[index].load->pods) __builtin_prefetch(pod);
}

template <typename Map>
const Map::mapped_type* inDomainOf(const Node& node, std::string_view topologyKey, const Map& byDomain) {
  const std::string* domain = findLabel(node.meta.labels, topologyKey);
  const auto found = domain != nullptr ? byDomain.find(*domain) : byDomain.end();
  return found == byDomain.end() ? nullptr : &found->second;
}

}  // namespace

PeerRules::PeerRules(const Pod& pod, const Cluster& cluster, const std::vector<Candidate>& candidates)
    : pod_(pod),
      cluster_(cluster),
      candidates_(candidates),
      companions_(pod.placement.affinity.size()),
      avoided_(pod.placement.antiAffinity.size()),
      spreadPods_(pod.placement.spread.size(), std::vector<int>(candidates.size())) {
  if (!companions_.empty() || !avoided_.empty() || !spreadPods_.empty()) findPeers();
  findRepellers();
  ownCompanion_ = relate({.ns = pod.meta.ns, .labels = pod.meta.labels}).companion;
  tallies_ = tally(pod.placement);
}

bool PeerRules::termMatches(const PodAffinityTerm& term, const std::string& ns, const Labels& labels) {
  if (!term.selector || !term.selector->matches(labels)) return false;
  if (std::ranges::find(term.namespaces, ns) != term.namespaces.end()) return true;
  if (!term.namespaceSelector) return false;
  if (term.namespaceSelector->requirements.empty()) return true;
  const Namespace* known = cluster_.namespaces.find(ns);
  complete_ = complete_ && known != nullptr;
  return known != nullptr && term.namespaceSelector->matches(known->meta.labels);
}

PeerRules::Relation PeerRules::relate(const PodShape& other) {
  const Placement& placement = pod_.placement;
  const auto matchesOther = [&](const PodAffinityTerm& term) { return termMatches(term, other.ns, other.labels); };
  // The scheduler wants one Pod that meets every affinity term.
  Relation relation{.companion = !placement.affinity.empty() && std::ranges::all_of(placement.affinity, matchesOther)};
  for (std::size_t i = 0; i < placement.antiAffinity.size(); ++i) {
    if (matchesOther(placement.antiAffinity[i])) relation.antiTerms.push_back(i);
  }
  for (std::size_t i = 0; i < placement.spread.size() && other.ns == pod_.meta.ns; ++i) {
    const auto& selector = placement.spread[i].selector;
    if (selector && !selector->requirements.empty() && selector->matches(other.labels))
      relation.spreadConstraints.push_back(i);
  }
  return relation;
}

std::unordered_map<const PodShape*, PeerRules::Relation> PeerRules::relatedShapes() {
  const Placement& placement = pod_.placement;
  std::unordered_map<const PodShape*, Relation> related;
  const auto consider = [&](const PodShape& shape) {
    if (shape.replicas.placed == 0) return;
    Relation relation = relate(shape);
    if (relation.companion || !relation.antiTerms.empty() || !relation.spreadConstraints.empty())
      related.emplace(&shape, std::move(relation));
  };
  const auto considerIn = [&](const std::string& ns, const Selector& selector) {
    const auto selected = cluster_.pods.select(ns, selector);
    for (const PodShape* shape : selected->shapes) consider(*shape);
  };
  for (const auto* terms : {&placement.affinity, &placement.antiAffinity}) {
    for (const PodAffinityTerm& term : *terms) {
      if (!term.selector) continue;
      if (term.namespaceSelector) cluster_.pods.forEachShape("", consider);
      for (const std::string& ns : term.namespaces) considerIn(ns, *term.selector);
    }
  }
  for (const SpreadConstraint& each : placement.spread) {
    if (each.selector) considerIn(pod_.meta.ns, *each.selector);
  }
  return related;
}

void PeerRules::findPeers() {
  const Placement& placement = pod_.placement;
  const auto related = relatedShapes();
  for (std::size_t index = 0; index < candidates_.size() && !related.empty(); ++index) {
    const Labels& nodeLabels = candidates_[index].node->meta.labels;
    prefetchPodsOf(candidates_, index + 1);
    for (const PodSummary* other : candidates_[index].load->pods) {
      const auto found = related.find(other->shape);
      if (found == related.end()) continue;
      const Relation& relation = found->second;
      const auto occupy = [&](Occupied& occupied, const PodAffinityTerm& term) {
        const std::string* domain = findLabel(nodeLabels, term.topologyKey);
        if (domain != nullptr) occupied.try_emplace(*domain, other);
      };
      for (std::size_t i = 0; relation.companion && i < companions_.size(); ++i)
        occupy(companions_[i], placement.affinity[i]);
      for (const std::size_t i : relation.antiTerms) occupy(avoided_[i], placement.antiAffinity[i]);
      for (const std::size_t i : relation.spreadConstraints) spreadPods_[i][index] += other->deleting ? 0 : 1;
      companionsExist_ = companionsExist_ || relation.companion;
    }
  }
}

void PeerRules::findRepellers() {
  if (cluster_.pods.placedWithAntiAffinity().empty()) return;
  std::unordered_map<const PodNeeds*, std::vector<std::size_t>> repelling;
  for (const Candidate& candidate : candidates_) {
    for (const PodSummary* other : candidate.load->withAntiAffinity) {
      const std::vector<PodAffinityTerm>& terms = other->shape->needs->antiAffinity;
      const auto [known, added] = repelling.try_emplace(other->shape->needs);
      for (std::size_t i = 0; added && i < terms.size(); ++i) {
        if (termMatches(terms[i], pod_.meta.ns, pod_.meta.labels)) known->second.push_back(i);
      }
      for (const std::size_t i : known->second) {
        const std::string& key = terms[i].topologyKey;
        if (const std::string* domain = findLabel(candidate.node->meta.labels, key))
          repellers_[key].try_emplace(*domain, Repeller{other, i});
      }
    }
  }
}

std::vector<PeerRules::Tally> PeerRules::tally(const Placement& placement) const {
  std::vector<Tally> tallies(placement.spread.size());
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    const SpreadConstraint& constraint = placement.spread[i];
    Tally& tally = tallies[i];
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
      const Node& node = *candidates_[index].node;
      if (countsForSpread(constraint, placement, node))
        tally.pods[labelValue(node.meta.labels, constraint.topologyKey)] += spreadPods_[i][index];
    }
    tally.self = constraint.selector && constraint.selector->matches(pod_.meta.labels) ? 1 : 0;
    if (std::ssize(tally.pods) < std::max(constraint.minDomains, 1)) continue;
    const auto least = std::ranges::min_element(tally.pods, {},
                                                [](const auto& entry) { return std::pair(entry.second, entry.first); });
    tally.emptiest = least->first;
    tally.fewest = least->second;
  }
  return tallies;
}

bool PeerRules::breaksSpread(const Node& node, std::size_t index, const Tally& tally) const {
  const SpreadConstraint& constraint = pod_.placement.spread[index];
  if (findLabel(node.meta.labels, constraint.topologyKey) == nullptr) return true;
  const int* pods = inDomainOf(node, constraint.topologyKey, tally.pods);
  return (pods != nullptr ? *pods : 0) + tally.self - tally.fewest > constraint.maxSkew;
}

bool PeerRules::admitsByAffinity(const Node& node) const {
  // The first of a group of Pods that want each other may go anywhere that has the labels.
  const bool first = ownCompanion_ && std::ranges::all_of(companions_, &Occupied::empty);
  for (std::size_t i = 0; i < companions_.size(); ++i) {
    const std::string& key = pod_.placement.affinity[i].topologyKey;
    if (findLabel(node.meta.labels, key) == nullptr || (!first && inDomainOf(node, key, companions_[i]) == nullptr))
      return false;
  }
  return true;
}

const PodSummary* PeerRules::avoidedBy(const Node& node, std::size_t termIndex) const {
  const auto* other = inDomainOf(node, pod_.placement.antiAffinity[termIndex].topologyKey, avoided_[termIndex]);
  return other != nullptr ? *other : nullptr;
}

void PeerRules::check(const Node& node, Obstacles& obstacles) const {
  for (std::size_t i = 0; i < tallies_.size(); ++i) {
    if (breaksSpread(node, i, tallies_[i])) obstacles.add(Obstacle::Spread);
  }
  if (!admitsByAffinity(node)) obstacles.add(Obstacle::PodAffinity);
  for (std::size_t i = 0; i < avoided_.size(); ++i) {
    if (avoidedBy(node, i) != nullptr) obstacles.add(Obstacle::PodAntiAffinity);
  }
  for (const auto& [key, byDomain] : repellers_) {
    if (inDomainOf(node, key, byDomain) != nullptr) obstacles.add(Obstacle::RepelledByPod);
  }
}

std::vector<Repulsion> PeerRules::avoided(const Node& node) const {
  std::vector<Repulsion> found;
  for (std::size_t i = 0; i < avoided_.size(); ++i) {
    if (const PodSummary* other = avoidedBy(node, i))
      found.push_back({i, pod_.placement.antiAffinity[i], nameOf(*other)});
  }
  return found;
}

std::vector<Repulsion> PeerRules::repelled(const Node& node) const {
  std::vector<Repulsion> found;
  for (const auto& [key, byDomain] : repellers_) {
    if (const Repeller* each = inDomainOf(node, key, byDomain)) {
      found.push_back({each->termIndex, each->pod->shape->needs->antiAffinity[each->termIndex], nameOf(*each->pod)});
    }
  }
  return found;
}

std::vector<SpreadMiss> PeerRules::spreadMisses(const Node& node, const Placement& placement) const {
  std::vector<SpreadMiss> misses;
  const std::vector<Tally> tallies = tally(placement);
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    const Tally& tally = tallies[i];
    if (!breaksSpread(node, i, tally)) continue;
    const SpreadConstraint& constraint = placement.spread[i];
    const int* pods = inDomainOf(node, constraint.topologyKey, tally.pods);
    SpreadMiss miss{.constraint = constraint,
                    .pods = (pods != nullptr ? *pods : 0) + tally.self,
                    .fewest = tally.fewest,
                    .emptiestDomain = std::string(tally.emptiest),
                    .domains = static_cast<int>(tally.pods.size())};
    if (const std::string* domain = findLabel(node.meta.labels, constraint.topologyKey)) miss.domain = *domain;
    misses.push_back(std::move(miss));
  }
  return misses;
}

}  // namespace pod_diagnosis
