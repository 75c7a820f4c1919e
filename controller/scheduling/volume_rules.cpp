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
  Places places;
  places.add(terms);
  return places.describe();
}

bool isExclusive(const Claim& claim) { return std::ranges::count(claim.accessModes, "ReadWriteOncePod") > 0; }

/// Absent if the claim can have a volume anywhere.
std::optional<Places> placesFor(const Claim& claim, const StorageClass& storageClass, const Cluster& cluster) {
  Places places;
  if (storageClass.provisionsVolumes()) places.add(storageClass.allowedTopologies);
  const std::string key = objectKey(claim.meta);
  for (const PersistentVolume* volume : cluster.volumes.all()) {
    if ((!volume->claimKey.empty() && volume->claimKey != key) || volume->storageClass != storageClass.meta.name ||
        !mismatches(*volume, claim).empty())
      continue;
    if (!volume->nodeAffinity) return std::nullopt;
    places.add(*volume->nodeAffinity);
  }
  return places;
}

}  // namespace

std::string restrictionsOf(const Cluster& cluster, const Claim& claim) {
  Strings parts{isExclusive(claim) ? objectKey(claim.meta) : ""};
  const PersistentVolume* volume = cluster.volumes.find(claim.volumeName);
  if (claim.volumeName.empty()) {
    parts.insert(parts.end(), {"unbound", demandsOf(cluster, claim)});
  } else if (volume != nullptr && isBound(claim)) {
    parts.emplace_back(volume->nodeAffinity ? "tied" : "bound");
    for (const std::string_view key : kZoneLabels) parts.emplace_back(labelValue(volume->meta.labels, key));
    for (const NodeSelectorTerm& term : volume->nodeAffinity.value_or(std::vector<NodeSelectorTerm>()))
      parts.insert(parts.end(), {term.labels.describe(), term.fields.describe()});
  }
  return join(parts, "\n");
}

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
  const auto known = cluster.memo.answer("places " + demandsOf(cluster, claim),
                                         cluster.volumes.version() + cluster.storageClasses.version(),
                                         [&] { return placesFor(claim, storageClass, cluster); });
  const std::optional<Places>& places = *known;
  if (!places) return;
  restrictions_.push_back(
      {.miss = {.obstacle = Obstacle::NoVolume, .claim = claim.meta.name, .place = places->describe()},
       .places = {known, &*places}});
}

void VolumeRules::addExclusive(const Claim& claim, const std::vector<Candidate>& candidates) {
  if (!isExclusive(claim)) return;
  for (const Candidate& candidate : candidates) {
    for (const PodSummary* other : candidate.load->withClaims) {
      const Strings& claims = other->shape->needs->claims;
      if (other->shape->ns != claim.meta.ns || std::ranges::find(claims, claim.meta.name) == claims.end()) continue;
      restrictions_.push_back(
          {.miss = {.obstacle = Obstacle::ClaimInUse, .claim = claim.meta.name, .holder = nameOf(*other)}});
      return;
    }
  }
}

bool VolumeRules::Restriction::admits(const Node& node) const {
  return places ? places->admit(node) : matchesAny(terms, node);
}

void VolumeRules::check(const Node& node, Obstacles& obstacles) const {
  for (const Restriction& restriction : restrictions_) {
    if (!restriction.admits(node)) obstacles.add(restriction.miss.obstacle);
  }
}

std::vector<Requirement> VolumeRules::unmetRequirements(const Node& node) const {
  std::vector<Requirement> unmet;
  for (const Restriction& restriction : restrictions_) {
    const NodeSelectorTerm* first = restriction.places ? restriction.places->first() : nullptr;
    if (!restriction.terms.empty()) first = &restriction.terms.front();
    if (first != nullptr && !restriction.admits(node))
      std::ranges::copy(first->labels.requirements, std::back_inserter(unmet));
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
