#include "live.hpp"

#include <ostream>
#include <set>

#include <fmt/core.h>

#include "pod_diagnosis/kube/informer.hpp"

namespace pod_diagnosis {
namespace {

using Keys = std::set<std::pair<std::string, std::string>>;

constexpr const char* kUserAgent = "kubectl-diagnose/" POD_DIAGNOSIS_VERSION;
/// Up to this many objects are asked for one by one; more are listed.
constexpr std::size_t kMostSingly = 10;

/// What the Pods that may be stuck refer to.
struct Needs {
  Keys pods;
  std::map<Kind, Keys> objects;
  std::set<Kind> lists;
  bool scheduling = false;
};

Needs needsOf(const Cluster& cluster, const Selection& selection) {
  Needs needs;
  for (const Pod* pod : cluster.pods.fullPods()) {
    const Metadata& meta = pod->meta;
    if (!selection.includes(meta, cluster.workloadOf(meta)) ||
        (!mayBeStuck(*pod, kNoTime) && ownAnnotations(meta).empty()))
      continue;
    needs.pods.emplace(meta.ns, meta.name);
    needs.objects[Kind::Namespace].emplace("", meta.ns);
    if (meta.controller.kind == "Job") needs.objects[Kind::Job].emplace(meta.ns, meta.controller.name);
    if (meta.controller.kind == "ReplicaSet") needs.lists.insert(Kind::ReplicaSet);
    if (meta.controller.kind == "StatefulSet" || meta.controller.kind == "DaemonSet")
      needs.lists.insert(Kind::Revision);
    needs.lists.insert({Kind::Pod, Kind::Service});
    if (!pod->nodeName.empty()) needs.objects[Kind::Node].emplace("", pod->nodeName);
    needs.scheduling = needs.scheduling || (pod->nodeName.empty() && pod->schedulingGates.empty());
    for (const Volume& volume : pod->volumes) {
      if (!volume.claim.empty()) needs.objects[Kind::Claim].emplace(meta.ns, volume.claim);
    }
  }
  return needs;
}

class Fetcher {
 public:
  Fetcher(const Config& config, const Selection& selection, Cluster& cluster, std::ostream& warnings)
      : client_(config, {.userAgent = kUserAgent}), selection_(selection), cluster_(cluster), warnings_(warnings) {}

  Task<> fetch() {
    co_await fetchSubjects();
    Needs needs = needsOf(cluster_, selection_);
    co_await fetchEvents("Pod", needs.pods);
    for (const Kind kind : needs.lists) co_await listAll(kind, selection_.ns);
    const Keys claims = needs.objects[Kind::Claim];
    needs.objects.erase(Kind::Claim);
    if (needs.scheduling && co_await fetchNodesAndPods()) needs.objects.erase(Kind::Node);
    for (const auto& [kind, keys] : needs.objects) co_await getEach(kind, keys);
    if (!claims.empty()) co_await fetchStorage(claims, needs.scheduling);
    if (!forbidden_.empty()) {
      warnings_ << "warning: you may not read " << listOf(Strings(forbidden_.begin(), forbidden_.end()), 20)
                << ", so some answers may be plainer\n";
    }
  }

  Time now() const { return std::chrono::floor<Seconds>(client_.now()); }

 private:
  Task<> fetchSubjects() {
    const auto names = selection_.onlyNames();
    if (names && !selection_.ns.empty()) {
      for (const std::string& name : *names) require(co_await get(Kind::Pod, selection_.ns, name), "get pods", true);
      co_return;
    }
    require(co_await list(Kind::Pod, selection_.ns, ""), "list pods", false);
    cluster_.setKnown(Kind::Pod, selection_.ns, true);
    if (names) co_return;
    if (selection_.ns.empty()) {
      co_await listAll(Kind::Namespace, "");
    } else {
      co_await getEach(Kind::Namespace, {{"", selection_.ns}});
    }
    for (const Kind kind : {Kind::Deployment, Kind::ReplicaSet, Kind::StatefulSet, Kind::DaemonSet, Kind::Job,
                            Kind::Service, Kind::Autoscaler}) {
      co_await listAll(kind, selection_.ns);
    }
    for (const auto& [kind, store] : cluster_.podCreators()) {
      Keys lacking;
      for (const Owner* each : store->in(selection_.ns)) {
        if (each->missingPods > 0) lacking.emplace(each->meta.ns, each->meta.name);
      }
      co_await fetchEvents(std::string(infoOf(kind).name), lacking);
    }
  }

  /// Says whether the nodes could be listed.
  Task<bool> fetchNodesAndPods() {
    if (!co_await listAll(Kind::Node, "")) co_return false;
    co_await listAll(Kind::Namespace, "");
    if (cluster_.knowsAll(Kind::Pod)) co_return true;
    const Response pods =
        co_await list(Kind::Pod, "",
                      "fieldSelector=" + percentEncode("spec.nodeName!=,status.phase!=Succeeded,status.phase!=Failed"));
    cluster_.setKnown(Kind::Pod, "", tolerate(pods, "pods of other namespaces"));
    co_return true;
  }

  Task<> fetchStorage(Keys claims, bool scheduling) {
    if (!co_await listAll(Kind::Claim, selection_.ns)) co_return;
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
    co_await listAll(Kind::PersistentVolume, "");
    co_await listAll(Kind::StorageClass, "");
    co_await fetchEvents("PersistentVolumeClaim", unbound);
  }

  Task<> fetchEvents(std::string kind, Keys subjects) {
    if (subjects.size() > kMostSingly) subjects = {{selection_.ns, ""}};
    for (const auto& [ns, name] : subjects) {
      const std::string fields = "involvedObject.kind=" + kind + (name.empty() ? "" : ",involvedObject.name=" + name);
      tolerate(co_await list(Kind::Event, ns, "fieldSelector=" + percentEncode(fields)), "events");
    }
  }

  Task<> getEach(Kind kind, Keys keys) {
    if (cluster_.knowsAll(kind, selection_.ns)) co_return;
    if (keys.size() > kMostSingly && (co_await list(kind, infoOf(kind).namespaced ? selection_.ns : "", "")).ok())
      co_return;
    for (const auto& [ns, name] : keys) {
      const Response response = co_await get(kind, ns, name);
      if (response.status != 404 && !tolerate(response, infoOf(kind).plural)) co_return;
    }
  }

  Task<bool> listAll(Kind kind, std::string ns) {
    if (cluster_.knowsAll(kind, ns)) co_return true;
    const bool listed = tolerate(co_await list(kind, ns, ""), infoOf(kind).plural);
    cluster_.setKnown(kind, ns, listed);
    co_return listed;
  }

  Task<Response> list(Kind kind, std::string ns, std::string query) {
    ObjectStore& store = cluster_.store(kind);
    const std::string path =
        collectionPath(infoOf(kind).apiVersion, ns, infoOf(kind).plural) + (query.empty() ? "" : "?" + query);
    ReflectorSink sink{.put = [&store](const Json& object) { store.put(object); },
                       .skipped = [this, kind](const std::string& why) { skipped(kind, why); }};
    co_return co_await listOnce(&client_, path, std::move(sink));
  }

  Task<Response> get(Kind kind, std::string ns, std::string name) {
    Response response = co_await client_.send(
        {.path = collectionPath(infoOf(kind).apiVersion, ns, infoOf(kind).plural) + "/" + percentEncode(name)});
    try {
      if (response.ok()) cluster_.store(kind).put(parser_.parse(response.body));
    } catch (const DecodeError& error) {
      skipped(kind, error.what());
    }
    co_return response;
  }

  void skipped(Kind kind, const std::string& why) {
    warnings_ << "warning: skipped a " << infoOf(kind).name << ": " << sanitize(why, 400) << '\n';
  }

  static void require(const Response& response, std::string_view action, bool mayBeAbsent) {
    if (!response.ok() && (!mayBeAbsent || response.status != 404)) throw InputError(response.explain(action));
  }

  bool tolerate(const Response& response, std::string_view what) {
    if (response.status == 403) {
      forbidden_.emplace(what);
      return false;
    }
    require(response, fmt::format("read {}", what), false);
    return true;
  }

  Client client_;
  const Selection& selection_;
  Cluster& cluster_;
  std::ostream& warnings_;
  JsonParser parser_;
  std::set<std::string> forbidden_;
};

Task<> fetch(const Config* config, const Selection* selection, Cluster* cluster, std::ostream* warnings, Time* now) {
  Fetcher fetcher(*config, *selection, *cluster, *warnings);
  co_await fetcher.fetch();
  *now = fetcher.now();
}

/// Replaces each path with what it gives, or with nothing.
Task<> readLogs(const Config* config, std::map<std::string, std::string>* logs, std::ostream* warnings) {
  Client client(*config, {.userAgent = kUserAgent});
  const auto giveUp = std::chrono::steady_clock::now() + Seconds{10};
  bool forbidden = false;
  for (auto& entry : *logs) {
    const std::string path = std::exchange(entry.second, "");
    if (std::chrono::steady_clock::now() > giveUp) continue;
    const Response response = co_await client.send({.path = path, .timeout = Seconds{3}});
    if (response.ok()) entry.second = response.body;
    forbidden = forbidden || response.status == 403;
  }
  if (forbidden) *warnings << "warning: you may not read pods/log, so crashes are not explained further\n";
}

}  // namespace

Time loadLive(const Config& config, const Selection& selection, Cluster& cluster, std::ostream& warnings) {
  Time now;
  runToCompletion([&](const Executor& /*executor*/) { return fetch(&config, &selection, &cluster, &warnings, &now); });
  return now;
}

std::map<std::string, std::string> fetchLogs(const Config& config, std::map<std::string, std::string> paths,
                                             std::ostream& warnings) {
  if (!paths.empty())
    runToCompletion([&](const Executor& /*executor*/) { return readLogs(&config, &paths, &warnings); });
  return paths;
}

}  // namespace pod_diagnosis
