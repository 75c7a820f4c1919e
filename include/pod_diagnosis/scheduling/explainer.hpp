#pragma once

#include <map>
#include <memory>

#include "pod_diagnosis/cluster/cluster.hpp"
#include "pod_diagnosis/scheduling/explanation.hpp"

namespace pod_diagnosis {

/// Checks the Pod against every node. The cluster must hold all Nodes, and the Pods of all namespaces.
Explanation explainFit(const Pod& pod, const Cluster& cluster);

/// Shares one explanation among the replicas of a template, until it is told to forget.
class Explainer {
 public:
  std::shared_ptr<const Explanation> explain(const Pod& pod, const Cluster& cluster);
  void forget() { known_.clear(); }

 private:
  struct Template {
    PodShape shape;
    Placement placement;
    Strings containers;  ///< what a fix refers to: names, requests and ports

    auto operator<=>(const Template&) const = default;
  };

  std::map<Template, std::shared_ptr<const Explanation>> known_;
};

}  // namespace pod_diagnosis
