#include "node_rules.hpp"

#include <algorithm>

namespace pod_diagnosis {
namespace {

bool matchesFields(const NodeSelectorTerm& term, const Node& node) {
  return std::ranges::all_of(term.fields.requirements,
                             [&](const Requirement& each) { return each.admits(&node.meta.name); });
}

bool isEmpty(const NodeSelectorTerm& term) {
  return term.labels.requirements.empty() && term.fields.requirements.empty();
}

}  // namespace

bool tolerates(const Placement& placement, const Taint& taint) {
  return std::ranges::any_of(placement.tolerations, [&](const Toleration& toleration) {
    if (!toleration.effect.empty() && toleration.effect != taint.effect) return false;
    if (!toleration.key.empty() && toleration.key != taint.key) return false;
    if (toleration.op == "Lt" || toleration.op == "Gt") {
      const auto op = toleration.op == "Lt" ? Requirement::Operator::Lt : Requirement::Operator::Gt;
      return Requirement{taint.key, op, {toleration.value}}.admits(&taint.value);
    }
    return toleration.op == "Exists" || toleration.value == taint.value;
  });
}

bool keepsOff(const Taint& taint, const Placement& placement) {
  return taint.effect != "PreferNoSchedule" && !tolerates(placement, taint);
}

bool matches(const NodeSelectorTerm& term, const Node& node) {
  return !isEmpty(term) && term.labels.matches(node.meta.labels) && matchesFields(term, node);
}

bool matchesAny(const std::vector<NodeSelectorTerm>& terms, const Node& node) {
  return std::ranges::any_of(terms, [&](const NodeSelectorTerm& term) { return matches(term, node); });
}

bool selects(const Placement& placement, const Node& node) {
  for (const auto& [key, value] : placement.nodeSelector) {
    const std::string* actual = findLabel(node.meta.labels, key);
    if (actual == nullptr || *actual != value) return false;
  }
  return !placement.nodeAffinity || matchesAny(*placement.nodeAffinity, node);
}

bool namesOtherNodes(const Placement& placement, const Node& node) {
  if (!placement.nodeAffinity || placement.nodeAffinity->empty()) return false;
  return std::ranges::all_of(*placement.nodeAffinity, [&](const NodeSelectorTerm& term) {
    return std::ranges::any_of(term.fields.requirements, [&](const Requirement& each) {
      return each.op == Requirement::Operator::In && !each.admits(&node.meta.name);
    });
  });
}

std::optional<std::size_t> nearestUnmetTerm(const Placement& placement, const Node& node) {
  if (!placement.nodeAffinity || placement.nodeAffinity->empty() || matchesAny(*placement.nodeAffinity, node))
    return std::nullopt;
  const auto& terms = *placement.nodeAffinity;
  const auto nearest = std::ranges::min_element(terms, {}, [&](const NodeSelectorTerm& term) {
    const auto unmet = std::ranges::count_if(term.labels.requirements,
                                             [&](const Requirement& each) { return !each.matches(node.meta.labels); });
    return std::pair(isEmpty(term) || !matchesFields(term, node), unmet);
  });
  return static_cast<std::size_t>(nearest - terms.begin());
}

std::vector<Requirement> unmetRequirements(const Placement& placement, const Node& node) {
  std::vector<Requirement> unmet;
  for (const auto& [key, value] : placement.nodeSelector) {
    const std::string* actual = findLabel(node.meta.labels, key);
    if (actual == nullptr || *actual != value) unmet.push_back({key, Requirement::Operator::In, {value}});
  }
  const auto index = nearestUnmetTerm(placement, node);
  if (!index || !placement.nodeAffinity) return unmet;
  const NodeSelectorTerm& term = placement.nodeAffinity->at(*index);
  std::ranges::copy_if(term.labels.requirements, std::back_inserter(unmet),
                       [&](const Requirement& each) { return !each.matches(node.meta.labels); });
  std::ranges::copy_if(term.fields.requirements, std::back_inserter(unmet),
                       [&](const Requirement& each) { return !each.admits(&node.meta.name); });
  return unmet;
}

std::vector<PortClash> portClashes(const std::vector<HostPort>& wanted, const NodeLoad& load) {
  std::vector<PortClash> clashes;
  for (const HostPort& port : wanted) {
    const auto holder = std::ranges::find_if(load.withHostPorts, [&](const PodSummary* pod) {
      return std::ranges::any_of(pod->shape->needs->hostPorts,
                                 [&](const HostPort& held) { return held.conflictsWith(port); });
    });
    if (holder != load.withHostPorts.end()) clashes.push_back({port, nameOf(**holder)});
  }
  return clashes;
}

std::int64_t allocatable(const Node& node, std::string_view resource) { return amountOf(node.allocatable, resource); }

std::int64_t unrequested(const Node& node, const NodeLoad& load, std::string_view resource) {
  return std::max<std::int64_t>(
      0, allocatable(node, resource) - std::max<std::int64_t>(0, amountOf(load.requested, resource)));
}

}  // namespace pod_diagnosis
