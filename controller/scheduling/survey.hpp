#pragma once

#include <optional>
#include <vector>

#include "node_rules.hpp"
#include "peer_rules.hpp"
#include "volume_rules.hpp"

namespace pod_diagnosis {

using Candidates = std::vector<const Candidate*>;

/// Every node of the cluster, not yet checked.
std::vector<Candidate> candidatesIn(const Cluster& cluster);

/// One Pod checked against every node. Valid until the cluster changes.
class Survey {
 public:
  const Pod& pod;
  const Cluster& cluster;
  Amounts requests;
  std::vector<HostPort> ports;
  std::vector<Candidate> candidates;  ///< sorted by name
  VolumeRules volumes;
  PeerRules peers;

  /// `nodes` need not be the cluster's own, to ask what would be if.
  Survey(const Pod& subject, const Cluster& state, std::vector<Candidate> nodes);

  Candidates all() const;
  /// Whether Pods elsewhere bear on any node's verdict. If not, a node can be checked alone.
  bool dependsOnOtherNodes() const;

 private:
  void check(Candidate& candidate) const;

  bool thereAreWorkers_;
};

constexpr std::size_t kNamesKept = 5;
std::vector<NodeGroup> group(const Candidates& candidates, std::size_t namesKept = kNamesKept);
Explanation explainSurvey(const Survey& survey);

/// The nodes that the Pod was meant for. Never empty while there are nodes.
Candidates suitableNodes(const Survey& survey);
/// The one that takes the least to make fit. Not for an empty list.
const Candidate& nearestOf(const Candidates& candidates);

Miss describeMiss(const Survey& survey, const Candidate& candidate, const Candidates& suitable);

/// An empty node like this one, with just the room and the labels that the Pod and its volumes ask for.
Node imagineNode(const Survey& survey, const Node& like);
NewNode describeNewNode(const Node& imagined);

/// For the nearest node that can be made to fit, a suitable one if possible, or else for a new node.
std::optional<Fix> findFix(const Survey& survey, const Candidates& suitable);

}  // namespace pod_diagnosis
