#include "pod_diagnosis/cluster/revisions.hpp"
#include "rules.hpp"

namespace pod_diagnosis {

MaybeFinding checkRollout(const Cluster& cluster, const std::string& ns, const Reference& workload,
                          const StuckWith& stuckWith) {
  constexpr std::chrono::minutes kJustRolledOut{15};
  constexpr std::size_t kMostPods = 50;
  const std::vector<const Owner*> history = historyOf(cluster, ns, workload);
  if (history.empty()) return std::nullopt;
  const bool underWay = std::any_of(history.begin() + 1, history.end(),
                                    [&](const Owner* each) { return podsOf(cluster, *each)->replicas.live > 0; });
  // Any Pod that is not Ready holds up a StatefulSet.
  PodStore::Pods pods = cluster.pods.fullPodsOf(
      (workload.kind == "StatefulSet" ? cluster.pods.select(ns, {}, workload) : podsOf(cluster, *history[0]))->shapes);
  pods.resize(std::min(pods.size(), kMostPods));
  for (const Pod* pod : pods) {
    const std::optional<Diagnosis> theirs = pod->meta.deleting() || pod->finished() ? std::nullopt : stuckWith(*pod);
    if (!theirs || (!underWay && theirs->since - history[0]->meta.created > kJustRolledOut)) continue;
    Finding finding(theirs->reason, theirs->step);
    finding.scope = theirs->scope;
    finding.began = finding.dueAt = theirs->since;
    finding.say("The rollout of revision {} is stuck.", history[0]->revision);
    if (theirs->fingerprint.sources.quotes) {
      return finding.note(theirs->summary)
          .advise("For the next step:")
          .run(fmt::format("kubectl diagnose -n {} {}", shellQuote(ns), shellQuote(pod->meta.name)));
    }
    finding.message.insert(finding.message.end(), theirs->message.begin(), theirs->message.end());
    finding.nextStep = theirs->nextStep;
    return finding;
  }
  return std::nullopt;
}

}  // namespace pod_diagnosis
