#include <algorithm>
#include <limits>
#include <set>
#include <tuple>

#include "survey.hpp"

namespace pod_diagnosis {
namespace {

/// Keeps the nodes with the lowest score, so it never keeps none.
template <typename Score>
void narrow(Candidates& candidates, Score score) {
  std::vector<decltype(score(*candidates.front()))> scores;
  scores.reserve(candidates.size());
  for (const Candidate* candidate : candidates) scores.push_back(score(*candidate));
  const auto best = *std::min_element(scores.begin(), scores.end());
  std::size_t kept = 0;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (scores[i] == best) candidates[kept++] = candidates[i];
  }
  candidates.resize(kept);
}

void preferWithout(Candidates& candidates, Obstacles obstacles) {
  narrow(candidates,
         [&](const Candidate& candidate) { return static_cast<int>(candidate.obstacles.hasAny(obstacles)); });
}

std::size_t distanceToValues(const Requirement& wanted, std::string_view actual) {
  std::size_t nearest = std::numeric_limits<std::size_t>::max();
  for (const std::string& value : wanted.values) nearest = std::min(nearest, editDistance(value, actual));
  return nearest;
}

/// How far a node is from the selector. A value that looks mistyped counts for less than one that is simply another.
int distanceFromSelector(const Placement& placement, const Node& node) {
  int distance = 0;
  for (const Requirement& wanted : unmetRequirements(placement, node)) {
    const std::string* actual = findLabel(node.meta.labels, wanted.key);
    const std::size_t edits = actual != nullptr ? distanceToValues(wanted, *actual) : 4;
    distance += 10 + static_cast<int>(std::min<std::size_t>(edits, actual != nullptr ? 3 : 4));
  }
  return distance;
}

Strings selectedKeys(const Placement& placement) {
  Strings keys;
  for (const auto& label : placement.nodeSelector) keys.push_back(label.first);
  for (const NodeSelectorTerm& term : placement.nodeAffinity.value_or(std::vector<NodeSelectorTerm>{})) {
    for (const Requirement& each : term.labels.requirements) keys.push_back(each.key);
  }
  return keys;
}

/// A label on some node whose key the requirement likely meant.
std::string nearestKey(const Survey& survey, const Requirement& wanted) {
  std::map<std::string_view, std::string_view> otherKeys;
  const auto shortName = [](std::string_view key) { return key.substr(key.rfind('/') + 1); };
  // Nodes of one pool have the same keys, so a sample finds them.
  const std::size_t stride = survey.candidates.size() / 200 + 1;
  for (std::size_t i = 0; i < survey.candidates.size(); i += stride) {
    for (const auto& [key, value] : survey.candidates[i].node->meta.labels) {
      if (!otherKeys.contains(key) || wanted.admits(&value)) otherKeys[key] = value;
    }
  }
  for (const auto& [key, value] : otherKeys) {
    if (shortName(key) == shortName(wanted.key) ||
        editDistance(key, wanted.key) <= std::min<std::size_t>(2, key.size() / 3)) {
      return std::string(key) + "=" + std::string(value);
    }
  }
  return "";
}

LabelMiss describeLabelMiss(const Survey& survey, const Requirement& wanted) {
  std::set<std::string_view> values;
  for (const Candidate& candidate : survey.candidates) {
    const std::string* value = findLabel(candidate.node->meta.labels, wanted.key);
    if (wanted.key != "metadata.name" && wanted.admits(value)) return {wanted, true, ""};
    if (value != nullptr) values.insert(*value);
  }
  if (values.empty()) return {wanted, false, nearestKey(survey, wanted)};
  const auto nearest =
      std::ranges::min_element(values, {}, [&](std::string_view value) { return distanceToValues(wanted, value); });
  return {wanted, false, wanted.key + "=" + std::string(*nearest)};
}

Shortage describeShortage(const Candidates& suitable, const std::string& resource, std::int64_t requested) {
  Shortage shortage{.resource = resource, .requested = requested, .mostFree = -1};
  const Node* roomiest = nullptr;
  for (const Candidate* candidate : suitable) {
    const std::int64_t free = unrequested(*candidate->node, *candidate->load, resource);
    shortage.largestAllocatable = std::max(shortage.largestAllocatable, allocatable(*candidate->node, resource));
    shortage.totalFree += std::min(free, std::numeric_limits<std::int64_t>::max() - shortage.totalFree);
    if (free <= shortage.mostFree) continue;
    shortage.mostFree = free;
    roomiest = candidate->node;
  }
  if (roomiest != nullptr) shortage.roomiestNode = roomiest->meta.name;
  return shortage;
}

}  // namespace

Candidates suitableNodes(const Survey& survey) {
  Candidates nodes = survey.all();
  if (nodes.empty()) return nodes;
  // From the plainest statement of intent to the vaguest. A step that would leave no node is the Pod's problem.
  preferWithout(nodes, {Obstacle::NotNamed});
  preferWithout(nodes, {Obstacle::NodeSelector});
  preferWithout(nodes, {Obstacle::ControlPlane});
  if (nodes.front()->obstacles.has(Obstacle::NodeSelector)) {
    // Nodes of one pool are equally far, so the distance is worked out once for each set of values that matters.
    const Strings keys = selectedKeys(survey.pod.placement);
    std::map<std::vector<std::string_view>, int> known;
    std::vector<std::string_view> values(keys.size());
    narrow(nodes, [&](const Candidate& each) {
      std::ranges::transform(keys, values.begin(),
                             [&](const std::string& key) { return labelValue(each.node->meta.labels, key); });
      const auto [entry, added] = known.try_emplace(values);
      if (added) entry->second = distanceFromSelector(survey.pod.placement, *each.node);
      return entry->second;
    });
  }
  narrow(nodes, [](const Candidate& each) { return static_cast<int>(each.lacksResource); });
  preferWithout(nodes, {Obstacle::VolumeAffinity, Obstacle::VolumeZone, Obstacle::NoVolume});
  preferWithout(nodes, {Obstacle::Taint});
  preferWithout(nodes, {Obstacle::PodAffinity});
  // Nodes that are out of service count only when none in service could ever hold the Pod.
  narrow(nodes, [](const Candidate& each) {
    return static_cast<int>(each.tooSmall && each.obstacles.hasAny({Obstacle::Cordoned, Obstacle::NodeCondition}));
  });
  const auto usable = [](const Candidate* each) {
    return !each->tooSmall && !each->obstacles.hasAny({Obstacle::Cordoned, Obstacle::NodeCondition});
  };
  if (std::ranges::any_of(nodes, usable)) {
    preferWithout(nodes, {Obstacle::Cordoned, Obstacle::NodeCondition});
  } else {
    narrow(nodes, [](const Candidate& each) { return static_cast<int>(each.tooSmall); });
  }
  return nodes;
}

const Candidate& nearestOf(const Candidates& candidates) {
  return **std::ranges::min_element(candidates, {}, [](const Candidate* each) {
    // Among equals, the one that gets furthest through the scheduler's filters. All resources are one filter.
    Obstacle first = each->obstacles.empty() ? Obstacle::Other : each->obstacles.first();
    if (first == Obstacle::Memory || first == Obstacle::OtherResource) first = Obstacle::Cpu;
    return std::tuple(each->obstacles.size(), -static_cast<int>(first), each->shortfall);
  });
}

Miss describeMiss(const Survey& survey, const Candidate& candidate, const Candidates& suitable) {
  const Node& node = *candidate.node;
  const Placement& placement = survey.pod.placement;
  Miss miss{.node = node.meta.name,
            .obstacles = candidate.obstacles,
            .ports = portClashes(survey.ports, *candidate.load),
            .maxPods = allocatable(node, "pods"),
            .volumes = survey.volumes.misses(node),
            .spread = survey.peers.spreadMisses(node, placement),
            .companionsExist = survey.peers.companionsExist(),
            .avoided = survey.peers.avoided(node),
            .repelled = survey.peers.repelled(node)};
  std::ranges::copy_if(node.taints, std::back_inserter(miss.taints),
                       [&](const Taint& taint) { return keepsOff(taint, placement); });
  for (const Requirement& wanted : unmetRequirements(placement, node))
    miss.labels.push_back(describeLabelMiss(survey, wanted));
  for (const auto& [resource, amount] : survey.requests) {
    const std::int64_t free = unrequested(node, *candidate.load, resource);
    if (amount <= free) continue;
    miss.shortages.push_back(describeShortage(suitable, resource, amount));
    miss.shortages.back().freeOnNearest = free;
  }
  return miss;
}

}  // namespace pod_diagnosis
