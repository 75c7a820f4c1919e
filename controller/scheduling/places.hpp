#pragma once

#include <unordered_map>
#include <vector>

#include "pod_diagnosis/model/objects.hpp"

namespace pod_diagnosis {

/// Terms of which a node must meet one. Local volumes give thousands, so they are found by the node's labels.
class Places {
 public:
  /// The terms must outlive it.
  void add(const std::vector<NodeSelectorTerm>& terms);

  bool admit(const Node& node) const;
  /// Null if there is none.
  const NodeSelectorTerm* first() const { return firstFew_.empty() ? nullptr : firstFew_.front(); }
  std::string describe() const;

 private:
  std::vector<const NodeSelectorTerm*> firstFew_;
  std::unordered_multimap<std::uint64_t, const NodeSelectorTerm*> byLabel_;
  std::vector<const NodeSelectorTerm*> others_;
};

}  // namespace pod_diagnosis
