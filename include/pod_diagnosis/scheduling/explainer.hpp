#pragma once

#include <map>
#include <memory>
#include <unordered_set>

#include "pod_diagnosis/cluster/cluster.hpp"
#include "pod_diagnosis/scheduling/explanation.hpp"

namespace pod_diagnosis {

/// Checks the Pod against every node. The cluster must hold all Nodes, and the Pods of all namespaces.
Explanation explainFit(const Pod& pod, const Cluster& cluster);

/// Shares one explanation among all the Pods that the scheduler treats alike, until it is told to forget.
class Explainer {
 public:
  std::shared_ptr<const Explanation> explain(const Pod& pod, const Cluster& cluster);
  void forget() { *this = {}; }

 private:
  /// Without what makes no difference, such as the index label of a Job's Pod or the name of a replica's claim.
  struct Likeness {
    Strings traits;
    Placement placement;

    auto operator<=>(const Likeness&) const = default;
  };

  struct Known {
    std::shared_ptr<const Explanation> explanation;
    Strings claims;  ///< of the Pod that it was made for
  };

  Likeness likenessOf(const Pod& pod, const Cluster& cluster);
  void addWhatRepels(const Pod& pod, const Cluster& cluster, Strings& traits);
  std::shared_ptr<const Explanation> explainOnOwnNode(const Pod& pod, const Cluster& cluster);

  std::map<Likeness, Known> known_;
  std::map<Likeness, std::vector<NodeGroup>> otherNodes_;  ///< as a DaemonSet's Pods see them
  std::optional<std::unordered_set<Term>> repelled_;       ///< what the anti-affinity of Pods on nodes mentions
};

}  // namespace pod_diagnosis
