#include "pod_diagnosis/scheduling/explainer.hpp"

#include <algorithm>
#include <list>

#include "survey.hpp"

namespace pod_diagnosis {
namespace {

std::vector<NodeGroup> group(const Candidates& candidates) {
  constexpr std::size_t kNamesKept = 5;
  std::map<std::pair<Obstacles, std::string_view>, NodeGroup> byObstacles;
  for (const Candidate* candidate : candidates) {
    const std::string_view taint = candidate->firstTaint != nullptr ? candidate->firstTaint->key : std::string_view();
    NodeGroup& found = byObstacles[{candidate->obstacles, taint}];
    if (found.count++ == 0) {
      found.obstacles = candidate->obstacles;
      found.taint = taint;
    }
    if (found.names.size() < kNamesKept) found.names.push_back(candidate->node->meta.name);
  }
  std::vector<NodeGroup> groups;
  groups.reserve(byObstacles.size());
  for (auto& entry : byObstacles) groups.push_back(std::move(entry.second));
  std::ranges::stable_sort(groups, {}, [](const NodeGroup& each) {
    return std::pair(each.obstacles.hasAny({Obstacle::NotNamed, Obstacle::NodeSelector}), each.obstacles.size());
  });
  return groups;
}

bool fitsOnceOthersLeave(const Survey& survey) {
  const bool everyNode = survey.dependsOnOtherNodes();
  std::list<NodeLoad> lighter;
  std::vector<Candidate> nodes;
  for (const Candidate& candidate : survey.candidates) {
    const NodeLoad* load = candidate.load;
    if (!load->deleting.empty()) {
      NodeLoad& copy = lighter.emplace_back(*load);
      for (const PodSummary* pod : load->deleting) copy.remove(*pod);
      load = &copy;
    }
    if (everyNode || load != candidate.load) nodes.push_back({.node = candidate.node, .load = load});
  }
  return !lighter.empty() && std::ranges::any_of(Survey(survey.pod, survey.cluster, std::move(nodes)).candidates,
                                                 [](const Candidate& each) { return each.obstacles.empty(); });
}

}  // namespace

Explanation explainFit(const Pod& pod, const Cluster& cluster) {
  const Survey survey(pod, cluster, candidatesIn(cluster));
  const Candidates all = survey.all();
  Explanation explanation{.groups = group(all), .complete = survey.volumes.complete() && survey.peers.complete()};
  if (all.empty() || explanation.groups.front().obstacles.empty()) return explanation;

  const Candidates suitable = suitableNodes(survey);
  explanation.suitable = group(suitable);
  explanation.nearest = describeMiss(survey, nearestOf(suitable), suitable);
  explanation.fitsOnceOthersLeave = fitsOnceOthersLeave(survey);
  if (explanation.complete) explanation.fix = findFix(survey, suitable);
  return explanation;
}

std::shared_ptr<const Explanation> Explainer::explain(const Pod& pod, const Cluster& cluster) {
  Template key{.shape = shapeOf(pod), .placement = pod.placement, .containers = {pod.hostNetwork ? "host" : ""}};
  for (const Container& container : pod.containers) {
    key.containers.push_back(container.name + std::to_string(static_cast<int>(container.role)));
    for (const Resource& request : container.requests) key.containers.push_back(request.name + request.text);
    for (const Port& port : container.ports) key.containers.push_back(std::to_string(port.hostPort));
  }
  auto& explanation = known_[std::move(key)];
  if (!explanation) explanation = std::make_shared<const Explanation>(explainFit(pod, cluster));
  return explanation;
}

}  // namespace pod_diagnosis
