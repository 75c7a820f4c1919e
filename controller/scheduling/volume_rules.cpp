#include "volume_rules.hpp"

#include <algorithm>
#include <array>

#include "node_rules.hpp"
#include "pod_diagnosis/scheduling/static_volumes.hpp"

namespace pod_diagnosis {
namespace {

/// Each old label, then its successor.
constexpr auto kZoneLabels =
    std::to_array<std::string_view>({"failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone",
                                     "failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region"});

std::string describe(const std::vector<NodeSelectorTerm>& terms) {
  Strings places;
  for (std::size_t i = 0; i < std::min<std::size_t>(terms.size(), 3); ++i) places.push_back(terms[i].labels.describe());
  return join(places, " or ");
}

}  // namespace

VolumeRules::VolumeRules(const Pod& pod, const Cluster& cluster, const std::vector<Candidate>& candidates) {
  for (const Volume& each : pod.volumes) {
    if (each.claim.empty()) continue;
    const Claim* claim = cluster.claims.find(pod.meta.ns, each.claim);
    if (claim == nullptr) {
      complete_ = false;
      continue;
    }
    addExclusive(*claim, candidates);
    const PersistentVolume* volume = cluster.volumes.find(claim->volumeName);
    const StorageClass* storageClass = cluster.storageClasses.find(claim->storageClass.value_or(""));
    if (isBound(*claim) && volume != nullptr) {
      addBound(*claim, *volume);
    } else if (claim->volumeName.empty() && storageClass != nullptr && storageClass->waitsForConsumer &&
               cluster.knowsAll(Kind::PersistentVolume)) {
      addUnbound(*claim, *storageClass, cluster);
    } else {
      complete_ = false;
    }
  }
}

void VolumeRules::addBound(const Claim& claim, const PersistentVolume& volume) {
  const auto add = [&](Obstacle obstacle, const std::string& place, std::vector<NodeSelectorTerm> terms) {
    restrictions_.push_back(
        {{.obstacle = obstacle, .claim = claim.meta.name, .volume = volume.meta.name, .place = place},
         std::move(terms)});
  };
  if (volume.nodeAffinity) add(Obstacle::VolumeAffinity, describe(*volume.nodeAffinity), *volume.nodeAffinity);

  using Operator = Requirement::Operator;
  NodeSelectorTerm unzoned;  // a node without any of these labels is taken to be in a cluster of one zone
  for (const std::string_view key : kZoneLabels)
    unzoned.labels.requirements.push_back({std::string(key), Operator::DoesNotExist, {}});
  for (std::size_t i = 0; i < kZoneLabels.size(); ++i) {
    const std::string key(kZoneLabels.at(i));
    const Strings zones = split(labelValue(volume.meta.labels, key), "__");
    if (zones.empty()) continue;
    const Requirement same{key, Operator::In, zones};
    const Requirement successor{std::string(kZoneLabels.at(i | 1U)), Operator::In, zones};
    add(Obstacle::VolumeZone, same.describe(),
        {{.labels = {{same}}}, unzoned, {.labels = {{{key, Operator::DoesNotExist, {}}, successor}}}});
  }
}

void VolumeRules::addUnbound(const Claim& claim, const StorageClass& storageClass, const Cluster& cluster) {
  if (storageClass.provisionsVolumes() && storageClass.allowedTopologies.empty()) return;
  std::vector<NodeSelectorTerm> terms;
  if (storageClass.provisionsVolumes()) terms = storageClass.allowedTopologies;
  for (const PersistentVolume* volume : cluster.volumes.all()) {
    if (volume->storageClass != storageClass.meta.name || !mismatches(*volume, claim).empty()) continue;
    if (!volume->nodeAffinity) return;
    terms.insert(terms.end(), volume->nodeAffinity->begin(), volume->nodeAffinity->end());
  }
  VolumeMiss miss{.obstacle = Obstacle::NoVolume, .claim = claim.meta.name, .place = describe(terms)};
  restrictions_.push_back({std::move(miss), std::move(terms)});
}

void VolumeRules::addExclusive(const Claim& claim, const std::vector<Candidate>& candidates) {
  if (std::ranges::find(claim.accessModes, "ReadWriteOncePod") == claim.accessModes.end()) return;
  for (const Candidate& candidate : candidates) {
    for (const PodSummary* other : candidate.load->withClaims) {
      const Strings& claims = other->shape->claims;
      if (other->shape->ns != claim.meta.ns || std::ranges::find(claims, claim.meta.name) == claims.end()) continue;
      restrictions_.push_back(
          {.miss = {.obstacle = Obstacle::ClaimInUse, .claim = claim.meta.name, .holder = nameOf(*other)}});
      return;
    }
  }
}

bool VolumeRules::Restriction::admits(const Node& node) const { return matchesAny(terms, node); }

void VolumeRules::check(const Node& node, Obstacles& obstacles) const {
  for (const Restriction& restriction : restrictions_) {
    if (!restriction.admits(node)) obstacles.add(restriction.miss.obstacle);
  }
}

std::vector<Requirement> VolumeRules::unmetRequirements(const Node& node) const {
  std::vector<Requirement> unmet;
  for (const Restriction& restriction : restrictions_) {
    if (restriction.admits(node) || restriction.terms.empty()) continue;
    std::ranges::copy(restriction.terms.front().labels.requirements, std::back_inserter(unmet));
  }
  return unmet;
}

std::vector<VolumeMiss> VolumeRules::misses(const Node& node) const {
  std::vector<VolumeMiss> found;
  for (const Restriction& restriction : restrictions_) {
    if (!restriction.admits(node)) found.push_back(restriction.miss);
  }
  return found;
}

}  // namespace pod_diagnosis
