#pragma once

#include <deque>
#include <set>
#include <vector>

#include "pod_diagnosis/rules/objects.hpp"
#include "pod_diagnosis/verdict/assess.hpp"

namespace pod_diagnosis {

/// A workload that cannot make Pods, a Service that reaches none, or an autoscaler that cannot scale.
struct BlockedObject {
  Kind kind;
  const Metadata* meta;
  Reference workload;   ///< the one that it is, or is about; for a Service, itself
  Diagnosis diagnosis;  ///< `since` is in the future while it is within the time allowed
  /// Set when a rule threw, and there is then no diagnosis. It is logged, so it is typeNameOf(error) and not what().
  std::string error;
};

/// Goes through the workloads, Services and autoscalers that a namespace has now. The cluster may change between steps.
class ObjectRound {
 public:
  struct Step {
    Kind kind;
    const Metadata* meta;  ///< null if the object has gone
    std::optional<BlockedObject> blocked;
  };

  decltype(&checkService) serviceRule = checkService;
  /// For one autoscaler. Further Pods count as stuck only if their annotations say so.
  std::size_t mostPodsAssessed = SIZE_MAX;

  /// `ns` is "" for all.
  ObjectRound(const Cluster& cluster, const std::string& ns, const Settings& settings);

  bool done() const { return objects_.empty(); }
  /// Valid until the cluster changes.
  Step next(Explainer& explainer, Time now);

 private:
  struct Object {
    Kind kind;
    std::string key;
  };

  std::optional<BlockedObject> check(Kind kind, const Metadata& meta, Explainer& explainer, Time now);
  std::optional<BlockedObject> checkCreators(Kind kind, const Metadata& meta);

  const Cluster& cluster_;
  const Settings& settings_;
  std::deque<Object> objects_;
  std::set<std::pair<std::string, Reference>> reported_;  ///< workloads
};

/// A whole round at once. Pure.
std::vector<BlockedObject> assessObjects(const Cluster& cluster, const std::string& ns, Explainer& explainer,
                                         const Settings& settings, Time now);

}  // namespace pod_diagnosis
