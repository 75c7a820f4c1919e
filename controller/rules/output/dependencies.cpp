#include <algorithm>

#include "joins.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::size_t kLongestChain = 15;  // a Service and a Pod for each of eight links, less the first Service
/// Of the Pods behind a Service that are not Ready. Thousands may wait for it, and each asks.
constexpr int kMostConsulted = 64;

Finding scaledToZero(const Context& context, Kind kind, const Owner& owner, const Phrase& opening) {
  const Reference workload{std::string(infoOf(kind).name), owner.meta.name};
  Finding finding = Join::answer(Because::DependencyScaledToZero);
  finding.dependsOn = {{owner.meta.ns, workload}};
  return finding.say("{}, whose {} is scaled to zero.", opening, describe(workload))
      .advise("Scale it up; {} needs no change:", context.manifest())
      .run(fmt::format("kubectl scale -n {} {} --replicas=1", shellQuote(owner.meta.ns),
                       shellQuote(lowercase(workload.kind) + "/" + workload.name)));
}

Finding withoutPods(const Context& context, const Service& service, const Phrase& opening) {
  const Cluster& cluster = context.cluster;
  Finding finding = Join::answer(Because::DependencyDown);
  finding.say("{}, which selects no Pod.", opening);
  for (const auto& [kind, store] :
       {std::pair{Kind::Deployment, &cluster.deployments}, {Kind::StatefulSet, &cluster.statefulSets}}) {
    for (const Owner* owner : makingPodsFor(*store, service)) {
      if (owner->idle) return scaledToZero(context, kind, *owner, opening);
      const Reference workload{std::string(infoOf(kind).name), owner->meta.name};
      finding.dependsOn = {{owner->meta.ns, workload}};
      return finding.advise("Find out first why {} has no Pods:", describe(workload))
          .run(fmt::format("kubectl diagnose -n {} {}", shellQuote(owner->meta.ns),
                           shellQuote(lowercase(workload.kind) + "/" + workload.name)));
    }
  }
  const MaybeFinding mismatch = checkService(cluster, service);
  if (!mismatch)
    return finding.advise("Deploy the workload behind that Service, or correct its selector ({}).",
                          service.selector.describe());
  finding.message.push_back(mismatch->message.back());
  finding.nextStep = mismatch->nextStep;
  return finding;
}

/// The other Pod's text is copied, and its fingerprint stands for the facts in it, however it was wrapped or recalled.
Finding behind(const Context& context, const Pod& pod, const Diagnosis& theirs, const Phrase& opening) {
  const Cluster& cluster = context.cluster;
  Finding finding = Join::answer(Because::DependencyDown);
  finding.say("{}, which has no ready Pod.", opening);
  finding.dependsOn = {{pod.meta.ns, {"Pod", pod.meta.name}}};
  const Pod* root = &pod;
  Strings between;
  for (const Link& link : theirs.dependsOn) {
    if (finding.dependsOn.size() == kLongestChain) break;
    finding.dependsOn.push_back(link);
    const Pod* next = link.object.kind == "Pod" ? cluster.pods.findFull(objectKey(link.ns, link.object.name)) : nullptr;
    if (next == nullptr) continue;
    between.push_back(describe(cluster.workloadOf(root->meta)));
    root = next;
    if (link.ns != context.pod.meta.ns || cluster.workloadOf(root->meta) != context.workload) continue;
    finding.because = nameOf(Because::DependencyCycle);
    return finding
        .say("{} {} in turn for {}, so none can start.", listOf(between), between.size() > 1 ? "wait" : "waits",
             describe(context.workload))
        .advise("Break the cycle: let one of them start and become Ready without waiting for the other.");
  }
  const std::optional<Diagnosis> cause = root == &pod ? theirs : context.stuckWith(*root);
  // One that was recalled from its annotations does not know its chain until its log has been read again.
  if (!cause || (cause->because == nameOf(Because::DependencyDown) && cause->dependsOn.empty()))
    finding.atBest(Basis::Absent);
  const std::string where = describe(cluster.workloadOf(root->meta)) +
                            (root->meta.ns == context.pod.meta.ns ? "" : " in namespace " + root->meta.ns);
  if (!between.empty())
    finding.say("{} {} in turn for {}.", listOf(between), between.size() > 1 ? "wait" : "waits", where);
  finding.advise("Fix {} first; {} needs no change.", where, context.manifest());
  if (!cause) return finding;
  // Each would pass on one more step than it got, and a change at the root would rewrite all the way up.
  if (cause->dependsOn.size() > kLongestChain) {
    return finding.say("The chain goes on from there.")
        .advise("See what that waits for:")
        .run(figure(fmt::format("kubectl diagnose -n {} {}", shellQuote(root->meta.ns), shellQuote(root->meta.name))));
  }
  finding.say("{} is stuck with {}: {}", where, nameOf(cause->reason),
              Phrase(cause->summary, cause->fingerprint.facts));
  for (Line line : cause->nextStep) {
    line.facts = kFigureMark;
    finding.nextStep.push_back(std::move(line));
  }
  return finding;
}

MaybeFinding whyDown(const Context& context, const Service& service, const Phrase& opening) {
  const PodStore& pods = context.cluster.pods;
  const std::string& ns = service.meta.ns;
  const Replicas replicas = pods.select(ns, service.selector)->replicas;
  if (replicas.live == 0) return withoutPods(context, service, opening);
  // A Pod in a crash loop is Ready now and then, and is still the cause.
  int stuckYetReady = 0;
  int consulted = 0;
  MaybeFinding finding;
  const Pod* starting = nullptr;
  const auto selected = pods.selectFull(ns, service.selector);
  for (const Pod* pod : *selected) {
    const bool onlyReadyMatter = finding || consulted == kMostConsulted;
    if (onlyReadyMatter && replicas.ready == 0) break;
    if (pod->finished() || pod->meta.deleting() || (onlyReadyMatter && !pod->ready())) continue;
    consulted += pod->ready() ? 0 : 1;
    const bool sibling = ns == context.pod.meta.ns && context.cluster.workloadOf(pod->meta) == context.workload;
    const std::optional<Diagnosis> theirs = sibling ? std::nullopt : context.stuckWith(*pod);
    if (theirs && !finding) finding = behind(context, *pod, *theirs, opening);
    if (!theirs && !sibling && starting == nullptr) starting = pod;
    stuckYetReady += theirs && pod->ready() ? 1 : 0;
  }
  if (replicas.ready > stuckYetReady || (service.publishesNotReady && !finding)) return std::nullopt;
  if (finding) return finding;
  if (starting == nullptr) {
    return Join::answer(Because::DependencyCycle)
        .say("{}, whose only Pods are its own, and not Ready until it has started.", opening)
        .advise("Set publishNotReadyAddresses: true on that Service, so that the replicas can find each other.");
  }
  finding = Join::answer(Because::DependencyDown);
  finding->dependsOn = {{ns, {"Pod", starting->meta.name}}};
  return finding->say("{}, which has no ready Pod.", opening)
      .advise("Wait for {}, which is not Ready yet; {} needs no change.",
              describe(context.cluster.workloadOf(starting->meta)), context.manifest());
}

}  // namespace

MaybeFinding explainServiceDown(const Context& context, const Service& service, const Phrase& opening) {
  if (service.selector.requirements.empty() || !context.cluster.knowsAll(Kind::Pod, service.meta.ns))
    return std::nullopt;
  MaybeFinding finding = whyDown(context, service, opening);
  if (!finding) return std::nullopt;
  finding->dependsOn.insert(finding->dependsOn.begin(), {service.meta.ns, {"Service", service.meta.name}});
  finding->faultIsElsewhere = true;
  return finding;
}

}  // namespace pod_diagnosis
