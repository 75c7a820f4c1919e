#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pod_diagnosis/model/selector.hpp"

namespace pod_diagnosis {

struct Taint {
  std::string key;
  std::string value;
  std::string effect;

  auto operator<=>(const Taint&) const = default;
};

struct Toleration {
  std::string key;
  std::string op;
  std::string value;
  std::string effect;
  bool addedByDefault = false;  ///< by the API server, so it is not in the manifest

  auto operator<=>(const Toleration&) const = default;
};

struct NodeSelectorTerm {
  Selector labels;
  Selector fields;  ///< on metadata.name

  auto operator<=>(const NodeSelectorTerm&) const = default;
};

/// The API server has already merged matchLabelKeys into the selector of a stored Pod.
struct PodAffinityTerm {
  std::optional<Selector> selector;  ///< absent: matches no Pod
  std::vector<std::string> namespaces;
  std::optional<Selector> namespaceSelector;
  std::string topologyKey;

  auto operator<=>(const PodAffinityTerm&) const = default;
};

struct SpreadConstraint {
  std::size_t index = 0;  ///< in the spec, which also lists constraints that only score
  std::optional<Selector> selector;
  std::string topologyKey;
  int maxSkew = 1;
  int minDomains = 1;
  bool honorsNodeAffinity = true;
  bool honorsTaints = false;
  /// The API refuses ScheduleAnyway with minDomains, or twice for one key.
  bool canBeSoftened = true;

  auto operator<=>(const SpreadConstraint&) const = default;
};

/// What a Pod requires of its node. Preferences never keep a Pod Pending and are left out.
struct Placement {
  Labels nodeSelector;
  std::optional<std::vector<NodeSelectorTerm>> nodeAffinity;
  std::vector<Toleration> tolerations;
  std::vector<PodAffinityTerm> affinity;
  std::vector<PodAffinityTerm> antiAffinity;
  std::vector<SpreadConstraint> spread;

  auto operator<=>(const Placement&) const = default;
};

}  // namespace pod_diagnosis
