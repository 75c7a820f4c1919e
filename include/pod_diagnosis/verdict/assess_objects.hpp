#pragma once

#include <deque>
#include <set>
#include <vector>

#include "pod_diagnosis/rules/objects.hpp"
#include "pod_diagnosis/verdict/assess.hpp"

namespace pod_diagnosis {

/// A workload that cannot make Pods, a Job or CronJob that fails, a Service that reaches no Pod, or an autoscaler that
/// cannot scale.
struct BlockedObject {
  Kind kind;
  const Metadata* meta;
  Reference workload;   ///< the one that it is, or is about; for a Service, itself
  Diagnosis diagnosis;  ///< `since` is in the future while it is within the time allowed
  /// Set when a rule threw, and there is then no diagnosis. It is logged, so it is typeNameOf(error) and not what().
  std::string error;
  bool repeatsAPod = false;  ///< a stuck rollout, whose Pod is counted already
};

/// Goes through the workloads, Services and autoscalers that a namespace has now. The cluster may change between steps.
class ObjectRound {
 public:
  struct Step {
    Kind kind;
    const Metadata* meta;  ///< null if the object has gone
    std::optional<BlockedObject> blocked;
  };

  std::function<MaybeFinding(const Cluster&, const Service&)> serviceRule = checkService;
  /// By default, what the Job's Pods show without their logs.
  FailureOf failureOf;
  std::function<bool(const Metadata& job)> isNamed = [](const Metadata&) { return false; };
  /// For one autoscaler. Further Pods count as stuck only if their annotations say so.
  std::size_t mostPodsAssessed = SIZE_MAX;

  /// `ns` is "" for all.
  ObjectRound(const Cluster& cluster, const std::string& ns, const Settings& settings);

  /// From now on, a workload whose rollout is held up by an annotated Pod counts as blocked.
  void includeRollouts(const std::string& ns);

  bool done() const { return objects_.empty(); }
  /// Valid until the cluster changes.
  Step next(Explainer& explainer, Time now);

 private:
  struct Object {
    Kind kind;
    std::string key;
  };

  std::optional<BlockedObject> check(Kind kind, const Metadata& meta, Explainer& explainer, Time now);
  std::optional<BlockedObject> checkWorkload(Kind kind, const Metadata& meta, const StuckWith& stuckWith, Time now);
  std::optional<BlockedObject> checkCreators(Kind kind, const Metadata& meta);

  const Cluster& cluster_;
  const Settings& settings_;
  std::deque<Object> objects_;
  std::set<std::pair<std::string, Reference>> reported_;  ///< workloads
  std::set<Reference> withAnnotatedPods_;
};

std::optional<BlockedObject> assessNode(const Node& node, const Settings& settings);

}  // namespace pod_diagnosis
