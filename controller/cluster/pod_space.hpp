#pragma once

#include <boost/unordered/unordered_flat_set.hpp>

#include "pod_diagnosis/cluster/pod_store.hpp"

namespace pod_diagnosis {

inline std::uint32_t hashOfName(std::string_view name) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
}

inline Term termOf(const PodShape& shape) { return std::hash<const PodShape*>()(&shape); }

/// The Pods of one namespace.
struct PodStore::Space {
  using Owned = std::unique_ptr<PodSummary>;

  /// Both the hash and the comparison.
  struct ByName {
    using is_transparent = void;

    std::size_t operator()(std::string_view name) const { return hashOfName(name); }
    std::size_t operator()(const Owned& pod) const { return pod->nameHash; }
    bool operator()(const Owned& a, const Owned& b) const { return (*this)(a->name(), b); }
    bool operator()(std::string_view name, const Owned& pod) const {
      const std::string_view start = std::string_view(pod->shape->controller.name).substr(0, pod->nameStart);
      return name.starts_with(start) && name.substr(start.size()) == pod->nameEnd();
    }
  };

  boost::unordered_flat_set<Owned, ByName, ByName> pods;
  std::set<PodShape> shapes;
  std::unique_ptr<Index<PodShape>> index;  ///< by labels and controller
  std::uint64_t version = 0;

  PodSummary* find(std::string_view name) const {
    const auto found = pods.find(name);
    return found == pods.end() ? nullptr : found->get();
  }
};

}  // namespace pod_diagnosis
