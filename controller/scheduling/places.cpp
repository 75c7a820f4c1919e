#include "places.hpp"

#include <algorithm>

#include "node_rules.hpp"

namespace pod_diagnosis {

void Places::add(const std::vector<NodeSelectorTerm>& terms) {
  for (const NodeSelectorTerm& term : terms) {
    if (firstFew_.size() < 3) firstFew_.push_back(&term);
    // Under a label that no other has yet, which is a host's name rather than its zone.
    const Terms labels = termsOf(term.labels);
    if (labels.empty()) {
      others_.push_back(&term);
      continue;
    }
    const auto unused = std::ranges::find_if(labels, [&](Term each) { return !byLabel_.contains(each); });
    const auto known = [&](Term each) { return *byLabel_.find(each)->second == term; };
    if (unused != labels.end()) {
      byLabel_.emplace(*unused, &term);
    } else if (std::ranges::none_of(labels, known)) {
      byLabel_.emplace(labels.back(), &term);
    }
  }
}

bool Places::admit(const Node& node) const {
  for (const auto& [key, value] : node.meta.labels) {
    for (auto [at, end] = byLabel_.equal_range(termOf(key, value)); at != end; ++at) {
      if (matches(*at->second, node)) return true;
    }
  }
  return std::ranges::any_of(others_, [&](const NodeSelectorTerm* term) { return matches(*term, node); });
}

std::string Places::describe() const {
  Strings places;
  for (const NodeSelectorTerm* term : firstFew_) places.push_back(term->labels.describe());
  return join(places, " or ");
}

}  // namespace pod_diagnosis
