#pragma once

#include <map>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "candidate.hpp"
#include "pod_diagnosis/scheduling/explanation.hpp"

namespace pod_diagnosis {

/// What depends on other Pods across topology domains: affinity, anti-affinity both ways, and spread.
class PeerRules {
 public:
  PeerRules(const Pod& pod, const Cluster& cluster, const std::vector<Candidate>& candidates);

  /// False when the labels of a namespace that a term asks about could not be seen.
  bool complete() const { return complete_; }
  bool companionsExist() const { return companionsExist_; }
  void check(const Node& node, Obstacles& obstacles) const;

  bool admitsByAffinity(const Node& node) const;
  std::vector<Repulsion> avoided(const Node& node) const;
  std::vector<Repulsion> repelled(const Node& node) const;
  /// Under `placement`, which may select and tolerate other nodes than the Pod's own does.
  std::vector<SpreadMiss> spreadMisses(const Node& node, const Placement& placement) const;

 private:
  /// One Pod in each domain that has any, by the value of the topology label.
  using Occupied = std::unordered_map<std::string_view, const PodSummary*>;

  /// What the replicas of one template mean to the Pod.
  struct Relation {
    bool companion = false;
    std::vector<std::size_t> antiTerms;
    std::vector<std::size_t> spreadConstraints;
  };

  struct Tally {
    std::unordered_map<std::string_view, int> pods;  ///< by domain
    std::string_view emptiest;
    int fewest = 0;
    int self = 0;
  };

  struct Repeller {
    const PodSummary* pod;
    std::size_t termIndex;
  };

  bool termMatches(const PodAffinityTerm& term, const std::string& ns, const Labels& labels);
  Relation relate(const PodShape& other);
  std::unordered_map<const PodShape*, Relation> relatedShapes();
  void findPeers();
  void findRepellers();
  std::vector<Tally> tally(const Placement& placement) const;
  bool breaksSpread(const Node& node, std::size_t index, const Tally& tally) const;
  const PodSummary* avoidedBy(const Node& node, std::size_t termIndex) const;

  const Pod& pod_;
  const Cluster& cluster_;
  const std::vector<Candidate>& candidates_;
  std::vector<Occupied> companions_;  ///< for each affinity term
  std::vector<Occupied> avoided_;     ///< for each anti-affinity term
  std::map<std::string_view, std::unordered_map<std::string_view, Repeller>> repellers_;  ///< by topology key and value
  std::vector<std::vector<int>> spreadPods_;  ///< for each constraint and candidate
  std::vector<Tally> tallies_;
  bool companionsExist_ = false;
  bool ownCompanion_ = false;
  bool complete_ = true;
};

}  // namespace pod_diagnosis
