#include "watches.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "pod_diagnosis/reconcile/log.hpp"

namespace pod_diagnosis {

Watches::Watches(Cluster& cluster, const ControllerOptions& options) : cluster_(cluster) {
  const std::set<std::string> chosen(options.namespaces.begin(), options.namespaces.end());
  for (const KindInfo& kind : kKinds) {
    if (std::ranges::find(options.skippedResources, kind.plural) != options.skippedResources.end()) continue;
    for (const std::string& ns : kind.namespaced && !chosen.empty() ? chosen : std::set<std::string>{""})
      watches_.push_back({.kind = &kind, .ns = ns});
  }
}

void Watches::start(const Executor& executor, Client& client) {
  for (Watch& watch : watches_) {
    spawn(executor,
          runInformer(&client, collectionPath(watch.kind->apiVersion, watch.ns, watch.kind->plural), sinkFor(watch)));
  }
}

ReflectorSink Watches::sinkFor(Watch& watch) {
  ObjectStore& store = cluster_.store(watch.kind->kind);
  return {.put = [&store](const Json& object) { store.put(object); },
          .remove = [&store](const Json& object) { store.remove(object); },
          .listBegan = [&] { store.markStale(watch.ns); },
          .listEnded =
              [&, this] {
                store.sweep(watch.ns);
                cluster_.setKnown(watch.kind->kind, watch.ns, true);
                log(Level::Debug, "listed", {{"resource", watch.kind->plural}, {"namespace", watch.ns}});
                watch.settled = true;
                onSync();
              },
          .skipped =
              [&watch](const std::string& why) {
                ++watch.undecodable;
                logProblem(Level::Warning, "skipped an object", fmt::format("{}: {}", watch.kind->plural, why));
              },
          .failed = [&watch, this](std::string_view verb, const Response& response) { failed(watch, verb, response); },
          .heard = [&watch] { watch.lastContact = std::chrono::floor<Seconds>(std::chrono::system_clock::now()); }};
}

void Watches::failed(Watch& watch, std::string_view verb, const Response& response) {
  const std::string problem = response.explain(fmt::format("{} {}", verb, watch.kind->plural));
  const bool refused = response.status == 403 || response.status == 404;
  // One of several namespaces may have gone with its Role, and must not hold up the others.
  const auto hasPods = [&](const Watch& each) {
    return &each != &watch && each.kind->kind == Kind::Pod && cluster_.knowsAll(Kind::Pod, each.ns);
  };
  if (!refused || (watch.kind->kind == Kind::Pod && std::ranges::none_of(watches_, hasPods))) {
    logProblem(Level::Error, "cannot watch the cluster, and will keep trying", problem);
    return;
  }
  // Some installations withhold a kind for good, so this is said once.
  if (!std::exchange(watch.refusalLogged, true))
    log(Level::Warning, "diagnoses will be plainer", {{"problem", problem}});
  if (verb != "list") return;
  cluster_.store(watch.kind->kind).sweep(watch.ns);
  cluster_.setKnown(watch.kind->kind, watch.ns, false);
  watch.settled = true;
  onSync();
}

bool Watches::synced() const { return std::ranges::all_of(watches_, &Watch::settled); }

std::vector<WatchHealth> Watches::health() const {
  std::vector<WatchHealth> all;
  for (const Watch& watch : watches_) {
    const Kind kind = watch.kind->kind;
    if (all.empty() || all.back().resource != watch.kind->plural) {
      all.push_back({std::string(watch.kind->plural), true, watch.lastContact, cluster_.store(kind).size(), 0});
    }
    WatchHealth& health = all.back();
    health.synced = health.synced && cluster_.knowsAll(kind, watch.ns);
    health.lastContact = std::min(health.lastContact, watch.lastContact);
    health.undecodable += watch.undecodable;
  }
  return all;
}

}  // namespace pod_diagnosis
