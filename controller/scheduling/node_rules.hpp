#pragma once

#include <optional>
#include <vector>

#include "pod_diagnosis/cluster/pod_store.hpp"
#include "pod_diagnosis/model/objects.hpp"
#include "pod_diagnosis/scheduling/explanation.hpp"

/// What depends on one node alone: taints, labels, ports and room.
namespace pod_diagnosis {

bool tolerates(const Placement& placement, const Taint& taint);
bool keepsOff(const Taint& taint, const Placement& placement);

bool matches(const NodeSelectorTerm& term, const Node& node);
bool matchesAny(const std::vector<NodeSelectorTerm>& terms, const Node& node);
/// nodeSelector and required node affinity.
bool selects(const Placement& placement, const Node& node);
/// Whether every affinity term lists nodes by name, and none lists this one.
bool namesOtherNodes(const Placement& placement, const Node& node);

/// The affinity term that the node comes closest to, unless it meets one.
std::optional<std::size_t> nearestUnmetTerm(const Placement& placement, const Node& node);
/// Of the nodeSelector, and of that term.
std::vector<Requirement> unmetRequirements(const Placement& placement, const Node& node);

std::vector<PortClash> portClashes(const std::vector<HostPort>& wanted, const NodeLoad& load);

std::int64_t allocatable(const Node& node, std::string_view resource);
std::int64_t unrequested(const Node& node, const NodeLoad& load, std::string_view resource);

inline PodName nameOf(const PodSummary& pod) { return {pod.shape->ns, pod.name()}; }

}  // namespace pod_diagnosis
