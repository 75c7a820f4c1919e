#pragma once

#include <optional>
#include <vector>

#include "node_rules.hpp"
#include "peer_rules.hpp"
#include "volume_rules.hpp"

namespace pod_diagnosis {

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

  Survey(const Pod& subject, const Cluster& state);

 private:
  void check(Candidate& candidate) const;
};

using Candidates = std::vector<const Candidate*>;

/// The nodes that the Pod was meant for. Never empty while there are nodes.
Candidates suitableNodes(const Survey& survey);
/// The one that takes the least to make fit. Not for an empty list.
const Candidate& nearestOf(const Candidates& candidates);

Miss describeMiss(const Survey& survey, const Candidate& candidate, const Candidates& suitable);

/// For the nearest node if it can be made to fit, otherwise for the nearest that can.
std::optional<Fix> findFix(const Survey& survey, const Candidates& suitable);

}  // namespace pod_diagnosis
