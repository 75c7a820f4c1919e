#pragma once

#include <optional>
#include <vector>

#include "pod_diagnosis/cli/plugin.hpp"

namespace pod_diagnosis {

/// Which Pods were asked about.
class Selection {
 public:
  /// Throws InputError.
  explicit Selection(const PluginOptions& options);

  std::string ns;  ///< "" for all

  bool includes(const Metadata& pod, const Reference& workload) const;
  bool includesObject(Kind kind, const Metadata& object, const Reference& workload) const;
  bool names(const Metadata& pod) const;
  /// The Pods' names, if nothing else was asked for.
  std::optional<Strings> onlyNames() const;
  bool isOnePod() const;
  /// Throws InputError for a target that matches nothing in the cluster.
  void requireMatches(const Cluster& cluster) const;

 private:
  static bool matches(const Reference& target, const Metadata& pod, const Reference& workload);

  std::vector<Reference> targets_;  ///< with kinds in lower case
  Selector selector_;
};

/// The Pod's identity as its summary keeps it.
Metadata metadataOf(const PodSummary& pod);

}  // namespace pod_diagnosis
