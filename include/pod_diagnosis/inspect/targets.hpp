#pragma once

#include <optional>
#include <set>
#include <stdexcept>
#include <vector>

#include "pod_diagnosis/cluster/cluster.hpp"
#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {

/// Its text is one line that names the cause and the fix.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Which Pods and other objects were asked about.
struct Targets {
  std::string ns;                  ///< "" for all
  std::vector<Reference> objects;  ///< with kinds in lower case, and singular if known; none for everything
  Selector selector;
  std::set<std::string> podsBehind;                             ///< the named Services and nodes, by key
  std::set<std::pair<std::string, Reference>> workloadsBehind;  ///< the named Services

  /// Fills those two.
  void resolve(const Cluster& cluster);
  bool has(std::string_view kind) const;
  bool onlyNodes() const;
  bool namesObject(std::string_view kind, const std::string& name) const;
  bool includes(const Metadata& pod, const Reference& workload) const;
  bool includesObject(Kind kind, const Metadata& object, const Reference& workload) const;
  bool names(const Metadata& pod) const;
  /// The Pods' names, if nothing else was asked for.
  std::optional<Strings> onlyNames() const;
  bool isOnePod() const;
  /// Those of `objects` that match nothing in the cluster.
  std::vector<Reference> absentFrom(const Cluster& cluster) const;
};

/// The Pod's identity as its summary keeps it.
Metadata metadataOf(const Cluster& cluster, const PodSummary& pod);

}  // namespace pod_diagnosis
