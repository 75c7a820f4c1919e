#include "fetch.hpp"

#include <algorithm>

#include "pod_diagnosis/verdict/own_events.hpp"

namespace pod_diagnosis {
namespace {

using Keys = std::set<std::pair<std::string, std::string>>;
using Fetch = KindInfo::Fetch;

/// Up to this many objects are asked for one by one; more are listed.
constexpr std::size_t kMostSingly = 10;

constexpr std::array kFollowed{
    Kind::Event, Kind::Claim,      Kind::PersistentVolume, Kind::StorageClass, Kind::ReplicaSet, Kind::Revision,
    Kind::Job,   Kind::Deployment, Kind::StatefulSet,      Kind::DaemonSet,    Kind::CronJob};
static_assert(std::ranges::all_of(kKinds,
                                  [](const KindInfo& info) {
                                    return (info.fetch == Fetch::ByReference) ==
                                           (std::ranges::count(kFollowed, info.kind) > 0);
                                  }),
              "A kind that is fetched ByReference needs code in this file that follows the reference");

/// What the Pods that may be stuck refer to.
struct Needs {
  Keys pods;
  Keys claims;
  std::map<Kind, Keys> objects;
  std::set<Kind> lists;
  bool scheduling = false;
  std::set<std::string> withPendingReplicas;  ///< namespaces
};

void addOwners(const Cluster& cluster, const Metadata& meta, Needs& needs) {
  if (meta.controller.kind == "Job") needs.objects[Kind::Job].emplace(meta.ns, meta.controller.name);
  const Reference workload = cluster.workloadOf(meta);
  for (const Kind kind : {Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet, Kind::CronJob}) {
    if (infoOf(kind).name == workload.kind) needs.objects[kind].emplace(meta.ns, workload.name);
  }
  if (meta.controller.kind == "ReplicaSet") needs.lists.insert(Kind::ReplicaSet);
  if (meta.controller.kind == "StatefulSet" || meta.controller.kind == "DaemonSet") needs.lists.insert(Kind::Revision);
}

Needs needsOf(const Cluster& cluster, const Targets& targets) {
  Needs needs;
  for (const Pod* pod : cluster.pods.fullPods()) {
    const Metadata& meta = pod->meta;
    if (!targets.includes(meta, cluster.workloadOf(meta)) ||
        (!mayBeStuck(*pod, kNoTime) && ownAnnotations(meta).empty()))
      continue;
    needs.pods.emplace(meta.ns, meta.name);
    needs.objects[Kind::Namespace].emplace("", meta.ns);
    addOwners(cluster, meta, needs);
    if (!pod->nodeName.empty()) needs.objects[Kind::Node].emplace("", pod->nodeName);
    needs.scheduling = needs.scheduling || (pod->nodeName.empty() && pod->schedulingGates.empty());
    if (pod->nodeName.empty() && !meta.controller.kind.empty()) needs.withPendingReplicas.insert(meta.ns);
    for (const Volume& volume : pod->volumes) {
      if (!volume.claim.empty()) needs.claims.emplace(meta.ns, volume.claim);
    }
  }
  for (const KindInfo& info : kKinds) {
    if (info.fetch == Fetch::Listed && !needs.pods.empty()) needs.lists.insert(info.kind);
  }
  return needs;
}

class Fetcher {
 public:
  Fetcher(ApiReader& reader, const Targets& targets) : reader_(reader), targets_(targets), cluster_(reader.cluster()) {}

  Task<> fetchSubjects() {
    co_await fetchPods();
    Keys nodes;
    for (const Reference& target : targets_.objects) {
      if (target.kind == "node") nodes.emplace("", target.name);
    }
    co_await getEach(Kind::Node, nodes);
    if (!targets_.onlyNames() && !targets_.onlyNodes()) co_await fetchOtherSubjects();
  }

  Task<> fetchEvidence() {
    const Needs needs = needsOf(cluster_, targets_);
    co_await fetchEvents(Kind::Pod, needs.pods);
    if (needs.pods.size() <= kMostSingly) co_await fetchEventsOfReplicas(needs.withPendingReplicas);
    for (const Kind kind : needs.lists) co_await listAll(kind);
    if (needs.scheduling) co_await fetchForScheduling();
    for (const auto& [kind, keys] : needs.objects) co_await getEach(kind, keys);
    if (!needs.claims.empty()) co_await fetchStorage(needs.claims, needs.scheduling);
  }

 private:
  Task<> fetchPods() {
    const auto names = targets_.onlyNames();
    if (names && !targets_.ns.empty()) {
      for (const std::string& name : *names) {
        const Response pod = co_await reader_.get(Kind::Pod, targets_.ns, name);
        if (!pod.ok() && pod.status != 404) throw InputError(pod.explain("get pods"));
      }
      co_return;
    }
    if (targets_.onlyNodes()) {
      for (const Reference& node : targets_.objects) {
        const Response pods = co_await reader_.list(Kind::Pod, targets_.ns, "spec.nodeName=" + node.name);
        if (!pods.ok()) throw InputError(pods.explain("list pods"));
      }
      co_return;
    }
    const Response pods = co_await listWhole(Kind::Pod);
    if (!pods.ok()) throw InputError(pods.explain("list pods"));
    cluster_.setKnown(Kind::Pod, targets_.ns, true);
  }

  Task<> fetchOtherSubjects() {
    if (targets_.ns.empty()) {
      co_await listAll(Kind::Namespace);
    } else {
      co_await getEach(Kind::Namespace, {{"", targets_.ns}});
    }
    for (const KindInfo& info : kKinds) {
      if (info.isSubject()) co_await listAll(info.kind);
    }
    for (const auto& [kind, store] : cluster_.podCreators()) {
      Keys lacking;
      for (const Owner* each : store->in(targets_.ns)) {
        if (each->missingPods > 0) lacking.emplace(each->meta.ns, each->meta.name);
      }
      co_await fetchEvents(kind, lacking);
    }
    const auto failed = [](const Owner* job) { return job->run->failure.isTrue(); };
    if (!targets_.ns.empty() || std::ranges::any_of(cluster_.jobs.all(), failed))
      co_await fetchOwnEvents(&reader_, targets_.ns);
  }

  Task<> fetchForScheduling() {
    // Without the nodes, the rest of the cluster explains nothing.
    const bool hasNodes = co_await listAll(Kind::Node);
    for (const KindInfo& info : kKinds) {
      if (info.fetch == Fetch::ListedIfPending && (hasNodes || info.namespaced)) co_await listAll(info.kind);
    }
    // Only Pods on nodes are asked for, which cannot stand in for a failed list of the namespace's own.
    if (!hasNodes || cluster_.knowsAll(Kind::Pod) || !cluster_.knowsAll(Kind::Pod, targets_.ns)) co_return;
    const Response pods =
        co_await reader_.list(Kind::Pod, "", "spec.nodeName!=,status.phase!=Succeeded,status.phase!=Failed");
    cluster_.setKnown(Kind::Pod, "", reader_.tolerate(pods, Kind::Pod, "pods of other namespaces"));
  }

  Task<> fetchStorage(Keys claims, bool scheduling) {
    if (!co_await listAll(Kind::Claim)) co_return;
    Keys volumes;
    Keys unbound;
    for (const auto& [ns, name] : claims) {
      const Claim* claim = cluster_.claims.find(ns, name);
      if (claim != nullptr && !claim->volumeName.empty()) volumes.emplace("", claim->volumeName);
      if (claim != nullptr && claim->phase != "Bound") unbound.emplace(ns, name);
    }
    if (unbound.empty() || !scheduling) {
      co_await getEach(Kind::PersistentVolume, volumes);
      co_return;
    }
    co_await listAll(Kind::PersistentVolume);
    co_await listAll(Kind::StorageClass);
    co_await fetchEvents(Kind::Claim, unbound);
  }

  Task<> fetchEvents(Kind about, Keys subjects) {
    if (subjects.size() > kMostSingly) subjects = {{targets_.ns, ""}};
    for (const auto& [ns, name] : subjects) {
      const std::string fields = "involvedObject.kind=" + std::string(infoOf(about).name) +
                                 (name.empty() ? "" : ",involvedObject.name=" + name);
      const Response events = co_await reader_.list(Kind::Event, ns, fields);
      // Another namespace's may be allowed.
      if (!reader_.tolerate(events, Kind::Event) && events.status != 403) co_return;
    }
  }

  Task<> fetchEventsOfReplicas(std::set<std::string> namespaces) {
    for (const std::string& ns : namespaces) {
      for (const std::string_view reason : EventStore::kSharedReasons) {
        const Response events = co_await reader_.list(Kind::Event, ns, "reason=" + std::string(reason));
        if (!reader_.tolerate(events, Kind::Event)) co_return;
      }
    }
  }

  Task<> getEach(Kind kind, Keys keys) {
    if (cluster_.knowsAll(kind, targets_.ns)) co_return;
    if (keys.size() > kMostSingly) {
      const Response all = co_await listWhole(kind);
      // Those who may not list may still be allowed to get.
      if (all.status != 403) {
        reader_.tolerate(all, kind);
        co_return;
      }
    }
    for (const auto& [ns, name] : keys) {
      if (!asked_.emplace(kind, objectKey(ns, name)).second) continue;
      const Response response = co_await reader_.get(kind, ns, name);
      if (response.status != 404 && !reader_.tolerate(response, kind)) co_return;
    }
  }

  /// Says whether the kind is known. It is asked for only once.
  Task<bool> listAll(Kind kind) {
    if (!cluster_.knowsAll(kind, reachOf(kind)) && asked_.emplace(kind, "").second) {
      const Response all = co_await listWhole(kind);
      cluster_.setKnown(kind, reachOf(kind), reader_.tolerate(all, kind));
    }
    co_return cluster_.knowsAll(kind, reachOf(kind));
  }

  Task<Response> listWhole(Kind kind) {
    const Response all = co_await reader_.list(kind, reachOf(kind), "");
    // Rules compare objects with each other, so half a list would mislead them. Pods and Namespaces stay, since some
    // may have come by name.
    if (!all.ok() && kind != Kind::Pod && kind != Kind::Namespace) {
      cluster_.store(kind).markStale(reachOf(kind));
      cluster_.store(kind).sweep(reachOf(kind));
    }
    co_return all;
  }

  std::string reachOf(Kind kind) const { return infoOf(kind).namespaced ? targets_.ns : ""; }

  ApiReader& reader_;
  const Targets& targets_;
  Cluster& cluster_;
  std::set<std::pair<Kind, std::string>> asked_;  ///< by key, or "" for a list
};

}  // namespace

Task<> fetchObjects(ApiReader* reader, Targets* targets) {
  Fetcher fetcher(*reader, *targets);
  co_await fetcher.fetchSubjects();
  targets->resolve(reader->cluster());
  co_await fetcher.fetchEvidence();
}

Task<> fetchOwnEvents(ApiReader* reader, std::string ns) {
  co_await reader->list(Kind::Event, std::move(ns), "reason=" + std::string(kDiagnosedReason));
}

Task<bool> fetchFurther(ApiReader* reader, const Report* report, std::vector<const Pod*> awaited,
                        std::set<std::string>* tried) {
  Cluster& cluster = reader->cluster();
  std::set<std::pair<Kind, std::string>> lists;
  std::map<std::string, Targets> pods;
  for (const Pod* pod : awaited) {
    pods[pod->meta.ns].ns = pod->meta.ns;
    pods[pod->meta.ns].objects.push_back({"pod", pod->meta.name});
  }
  for (const Verdict& each : report->verdicts) {
    if (const auto& ns = each.assessment.looksInto) lists.emplace(Kind::Service, *ns);
    if (const auto& ns = each.assessment.looksInto; ns && !ns->empty()) lists.emplace(Kind::Pod, *ns);
    // A Service with no Pods may belong to a workload that is scaled to zero.
    if (!each.assessment.diagnosis || each.diagnosis().dependsOn.size() != 1) continue;
    for (const Kind kind : {Kind::Deployment, Kind::StatefulSet})
      lists.emplace(kind, each.diagnosis().dependsOn.front().ns);
  }
  std::erase_if(lists, [&](const auto& each) {
    return cluster.knowsAll(each.first, each.second) ||
           !tried->insert(objectKey(each.second, infoOf(each.first).name)).second;
  });
  // These only sharpen an answer, so a refusal is not worth a warning.
  for (const auto& [kind, ns] : lists) cluster.setKnown(kind, ns, (co_await reader->list(kind, ns, "")).ok());
  for (const auto& [ns, targets] : pods) {
    Fetcher fetcher(*reader, targets);
    co_await fetcher.fetchEvidence();
  }
  co_return !lists.empty() || !pods.empty();
}

}  // namespace pod_diagnosis
