#pragma once

#include <vector>

#include "candidate.hpp"
#include "places.hpp"
#include "pod_diagnosis/scheduling/explanation.hpp"

namespace pod_diagnosis {

/// The same for claims that restrict a Pod alike, whatever they and their volumes are called.
std::string restrictionsOf(const Cluster& cluster, const Claim& claim);

/// Where the Pod's claims can be used.
class VolumeRules {
 public:
  VolumeRules(const Pod& pod, const Cluster& cluster, const std::vector<Candidate>& candidates);

  /// False when a claim, volume or class could not be seen.
  bool complete() const { return complete_; }
  void check(const Node& node, Obstacles& obstacles) const;
  std::vector<VolumeMiss> misses(const Node& node) const;
  std::vector<Requirement> unmetRequirements(const Node& node) const;

 private:
  /// A node must meet one of `terms`, or be among the places.
  struct Restriction {
    VolumeMiss miss;
    std::vector<NodeSelectorTerm> terms;
    std::shared_ptr<const Places> places;

    bool admits(const Node& node) const;
  };

  void addBound(const Claim& claim, const PersistentVolume& volume);
  void addUnbound(const Claim& claim, const StorageClass& storageClass, const Cluster& cluster);
  void addExclusive(const Claim& claim, const std::vector<Candidate>& candidates);

  std::vector<Restriction> restrictions_;
  bool complete_ = true;
};

}  // namespace pod_diagnosis
