#include <algorithm>
#include <charconv>

#include "survey.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::string_view kHostname = "kubernetes.io/hostname";

void setLabel(Labels& labels, const std::string& key, const std::optional<std::string>& value) {
  std::erase_if(labels, [&](const auto& label) { return label.first == key; });
  if (value) labels.emplace_back(key, *value);
  std::ranges::sort(labels);
}

std::optional<std::string> valueThatMeets(const Requirement& wanted) {
  using Operator = Requirement::Operator;
  if (wanted.op == Operator::Exists) return "true";
  if (wanted.op == Operator::NotIn || wanted.op == Operator::DoesNotExist || wanted.values.empty()) return std::nullopt;
  const std::string& first = wanted.values.front();
  if (wanted.op == Operator::In) return first;
  int bound = 0;
  std::from_chars(first.data(), first.data() + first.size(), bound);
  return std::to_string(std::int64_t{bound} + (wanted.op == Operator::Gt ? 1 : -1));
}

}  // namespace

Node imagineNode(const Survey& survey, const Node& like) {
  Node node{.meta = {.name = "(new)", .labels = like.meta.labels}, .allocatable = survey.requests};
  node.allocatable.emplace_back("pods", 1);
  const auto meet = [&](const std::vector<Requirement>& requirements) {
    for (const Requirement& each : requirements) setLabel(node.meta.labels, each.key, valueThatMeets(each));
  };
  meet(unmetRequirements(survey.pod.placement, node));
  meet(survey.volumes.unmetRequirements(node));
  // A new node has a name of its own, so it does not help a Pod or a volume that is tied to another.
  setLabel(node.meta.labels, std::string(kHostname), node.meta.name);
  return node;
}

NewNode describeNewNode(const Node& imagined) {
  NewNode described{imagined.meta.labels, imagined.allocatable};
  setLabel(described.labels, std::string(kHostname), std::nullopt);
  return described;
}

}  // namespace pod_diagnosis
