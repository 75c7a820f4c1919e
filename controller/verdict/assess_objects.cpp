#include "pod_diagnosis/verdict/assess_objects.hpp"

#include <algorithm>
#include <set>

#include "pod_diagnosis/text/error.hpp"
#include "verdict.hpp"

namespace pod_diagnosis {
namespace {

/// The newest first, since a Deployment or CronJob is reported once.
std::vector<const Owner*> lackingPods(std::vector<const Owner*> creators) {
  std::erase_if(creators, [](const Owner* each) { return each->missingPods == 0; });
  std::ranges::stable_sort(creators, std::greater{},
                           [](const Owner* each) { return std::pair(each->revision, each->meta.created); });
  return creators;
}

Reference workloadOf(Kind kind, const Metadata& creator) {
  const Reference& parent = creator.controller;
  const bool madeFromParent = parent.kind == "Deployment" || parent.kind == "CronJob" || parent.kind == "Rollout";
  return madeFromParent ? parent : Reference{std::string(infoOf(kind).name), creator.name};
}

/// What gets the Event: a ReplicaSet's Deployment if it is known, and otherwise the creator itself.
std::pair<Kind, const Metadata*> reportedOn(const Cluster& cluster, Kind kind, const Metadata& creator) {
  const Reference& parent = creator.controller;
  const Owner* deployment = parent.kind == "Deployment" ? cluster.deployments.find(creator.ns, parent.name) : nullptr;
  if (deployment == nullptr) return {kind, &creator};
  return {Kind::Deployment, &deployment->meta};
}

std::optional<Diagnosis> annotatedOn(const Pod& pod) { return recall(pod.meta).value_or(Memory{}).diagnosis; }

Time stuckSince(const Finding& finding, const Settings& settings) {
  if (finding.dueAt != kNoTime) return finding.dueAt;
  return finding.began + (finding.failed ? settings.stuckAfter : settings.slowAfter);
}

template <typename Rule>
std::optional<BlockedObject> apply(Kind kind, const Metadata& meta, const Reference& workload, const Settings& settings,
                                   Rule rule) {
  try {
    const MaybeFinding finding = rule();
    if (!finding) return std::nullopt;
    // Only the plugin quotes here: the controller has no annotations to put that in.
    const auto quoting = settings.quoting == Settings::Quoting::Names ? settings.quoting : Settings::Quoting::Nothing;
    return BlockedObject{kind, &meta, workload, toDiagnosis(*finding, stuckSince(*finding, settings), {}, quoting)};
  } catch (const std::exception& error) {
    return BlockedObject{kind, &meta, workload, {}, typeNameOf(error)};
  }
}

}  // namespace

ObjectRound::ObjectRound(const Cluster& cluster, const std::string& ns, const Settings& settings)
    : cluster_(cluster), settings_(settings) {
  std::set<const Metadata*> first;
  for (const auto& [kind, store] : cluster.podCreators()) {
    for (const Owner* creator : lackingPods(store->in(ns))) {
      const auto [reportedKind, meta] = reportedOn(cluster, kind, creator->meta);
      if (first.insert(meta).second) objects_.push_back({reportedKind, objectKey(*meta)});
    }
  }
  cluster.forEachObject(ns, [&](Kind kind, const Metadata& meta) {
    if (!first.contains(&meta)) objects_.push_back({kind, objectKey(meta)});
  });
}

ObjectRound::Step ObjectRound::next(Explainer& explainer, Time now) {
  const Object object = std::move(objects_.front());
  objects_.pop_front();
  const auto [ns, name] = splitKey(object.key);
  const Metadata* meta = cluster_.findObject(object.kind, ns, name);
  if (meta == nullptr || meta->deleting() || isIgnored(*meta, cluster_)) return {object.kind, meta, std::nullopt};
  return {object.kind, meta, check(object.kind, *meta, explainer, now)};
}

void ObjectRound::includeRollouts(const std::string& ns) {
  for (const Pod* pod : cluster_.pods.fullPods(ns)) {
    if (findLabel(pod->meta.annotations, "diagnosis.k8s/reason") != nullptr)
      withAnnotatedPods_.insert(cluster_.workloadOf(pod->meta));
  }
}

std::optional<BlockedObject> ObjectRound::check(Kind kind, const Metadata& meta, Explainer& explainer, Time now) {
  std::size_t assessed = 0;
  const auto stuckWith = [&](const Pod& pod) -> std::optional<Diagnosis> {
    if (++assessed > mostPodsAssessed) return annotatedOn(pod);
    const Assessment assessment = assess({pod, cluster_, explainer, settings_, now, recall(pod.meta)});
    return assessment.state == Assessment::State::Stuck ? assessment.diagnosis : std::nullopt;
  };
  if (kind != Kind::Service && kind != Kind::Autoscaler) {
    std::optional<BlockedObject> blocked = checkCreators(kind, meta);
    return blocked ? blocked : checkWorkload(kind, meta, std::ref(stuckWith), now);
  }
  if (!cluster_.knowsAll(Kind::Pod, meta.ns)) return std::nullopt;
  if (kind == Kind::Service) {
    return apply(kind, meta, {"Service", meta.name}, settings_,
                 [&] { return serviceRule(cluster_, *cluster_.services.find(meta.ns, meta.name)); });
  }
  const Autoscaler& autoscaler = *cluster_.autoscalers.find(meta.ns, meta.name);
  return apply(kind, meta, autoscaler.target, settings_,
               [&] { return checkAutoscaler(cluster_, autoscaler, stuckWith); });
}

std::optional<BlockedObject> ObjectRound::checkWorkload(Kind kind, const Metadata& meta, const StuckWith& stuckWith,
                                                        Time now) {
  const auto ofItsPods = [&](const Owner& job) -> std::optional<Diagnosis> {
    if (failureOf) return failureOf(job);
    for (const Pod* pod : cluster_.pods.fullPodsOf(cluster_.pods.select(meta.ns, {}, {"Job", job.meta.name})->shapes)) {
      if (std::optional<Diagnosis> theirs = stuckWith(*pod)) return theirs;
    }
    return std::nullopt;
  };
  const Reference self{std::string(infoOf(kind).name), meta.name};
  if (kind == Kind::Job) {
    return apply(kind, meta, workloadOf(kind, meta), settings_, [&] {
      return checkJob(cluster_, *cluster_.jobs.find(meta.ns, meta.name), ofItsPods, now, isNamed(meta));
    });
  }
  if (kind == Kind::CronJob) {
    return apply(kind, meta, self, settings_,
                 [&] { return checkCronJob(cluster_, *cluster_.cronJobs.find(meta.ns, meta.name), ofItsPods, now); });
  }
  if (!withAnnotatedPods_.contains(self)) return std::nullopt;
  std::optional<BlockedObject> stuck =
      apply(kind, meta, self, settings_, [&] { return checkRollout(cluster_, meta.ns, self, annotatedOn); });
  if (stuck) stuck->repeatsAPod = true;
  return stuck;
}

std::optional<BlockedObject> ObjectRound::checkCreators(Kind kind, const Metadata& meta) {
  const Kind creatorKind = kind == Kind::Deployment ? Kind::ReplicaSet : kind;
  std::vector<const Owner*> creators;
  if (kind == Kind::Deployment) creators = ownedBy(cluster_.replicaSets, meta.ns, {"Deployment", meta.name});
  for (const auto& [itsKind, store] : cluster_.podCreators()) {
    if (itsKind == kind && reportedOn(cluster_, kind, meta).second == &meta)
      creators = {store->find(meta.ns, meta.name)};
  }
  for (const Owner* creator : lackingPods(std::move(creators))) {
    const Reference workload = workloadOf(creatorKind, creator->meta);
    if (reported_.contains({meta.ns, workload})) break;
    std::optional<BlockedObject> blocked = apply(kind, meta, workload, settings_, [&] {
      return checkAdmission(cluster_, settings_, creatorKind, *creator, workload);
    });
    if (!blocked) continue;
    if (blocked->error.empty()) reported_.emplace(meta.ns, workload);
    return blocked;
  }
  return std::nullopt;
}

std::optional<BlockedObject> assessNode(const Node& node, const Settings& settings) {
  return apply(Kind::Node, node.meta, {"Node", node.meta.name}, settings, [&] { return checkNode(settings, node); });
}

}  // namespace pod_diagnosis
