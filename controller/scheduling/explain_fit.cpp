#include <algorithm>
#include <list>

#include "pod_diagnosis/scheduling/explainer.hpp"
#include "survey.hpp"

namespace pod_diagnosis {
namespace {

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

std::vector<NodeGroup> group(const Candidates& candidates, std::size_t namesKept) {
  std::map<std::pair<Obstacles, std::string_view>, NodeGroup> byObstacles;
  for (const Candidate* candidate : candidates) {
    const std::string_view taint = candidate->firstTaint != nullptr ? candidate->firstTaint->key : std::string_view();
    NodeGroup& found = byObstacles[{candidate->obstacles, taint}];
    if (found.count++ == 0) {
      found.obstacles = candidate->obstacles;
      found.taint = taint;
    }
    if (found.names.size() < namesKept) found.names.push_back(candidate->node->meta.name);
  }
  std::vector<NodeGroup> groups;
  groups.reserve(byObstacles.size());
  for (auto& entry : byObstacles) groups.push_back(std::move(entry.second));
  std::ranges::stable_sort(groups, {}, [](const NodeGroup& each) {
    return std::pair(each.obstacles.hasAny({Obstacle::NotNamed, Obstacle::NodeSelector}), each.obstacles.size());
  });
  return groups;
}

Explanation explainFit(const Pod& pod, const Cluster& cluster) {
  return explainSurvey(Survey(pod, cluster, candidatesIn(cluster)));
}

Explanation explainSurvey(const Survey& survey) {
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

}  // namespace pod_diagnosis
