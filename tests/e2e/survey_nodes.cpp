// survey-nodes NAMESPACE/POD < objects: prints each group of nodes as "COUNT OBSTACLE...", whether or not the Pod fits.
// The plugin shows this only for a Pod that the scheduler has refused. Objects are JSON, one on each line.
#include <iostream>

#include "pod_diagnosis/scheduling/explainer.hpp"

int main(int argc, char** argv) try {
  using namespace pod_diagnosis;
  Cluster cluster;
  JsonParser parser;
  for (std::string line; std::getline(std::cin, line);) {
    const Json object = parser.parse(line);
    if (const KindInfo* kind = findKind(object["kind"].view())) cluster.store(kind->kind).put(object);
  }
  const Pod* pod = argc == 2 ? cluster.pods.findFull(argv[1]) : nullptr;
  if (pod == nullptr) throw std::runtime_error("name a Pod of the input");
  for (const NodeGroup& group : explainFit(*pod, cluster).groups) {
    std::cout << group.count;
    for (const Obstacle obstacle : group.obstacles.list()) std::cout << ' ' << nameOf(obstacle);
    std::cout << '\n';
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
