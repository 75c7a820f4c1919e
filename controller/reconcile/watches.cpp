#include "pod_diagnosis/reconcile/watches.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "pod_diagnosis/reconcile/log.hpp"

namespace pod_diagnosis {
namespace {

/// A resumed watch first sends what was missed, or says that it cannot.
constexpr Milliseconds kCatchUp{500};
constexpr Seconds kBriefGap{5};

}  // namespace

Watches::Watches(Cluster& cluster, const ControllerOptions& options, std::function<Instant()> now)
    : cluster_(cluster), now_(std::move(now)) {
  const std::set<std::string> chosen(options.namespaces.begin(), options.namespaces.end());
  for (const KindInfo& kind : kKinds) {
    if (std::ranges::find(options.skippedResources, kind.plural) != options.skippedResources.end()) continue;
    for (const std::string& ns : kind.namespaced && !chosen.empty() ? chosen : std::set<std::string>{""})
      watches_.push_back({.kind = &kind, .ns = ns, .changed = now_(), .steadySince = now_()});
  }
}

std::vector<std::pair<std::string, ReflectorSink>> Watches::informers() {
  std::vector<std::pair<std::string, ReflectorSink>> all;
  for (Watch& watch : watches_)
    all.emplace_back(collectionPath(watch.kind->apiVersion, watch.ns, watch.kind->plural), sinkFor(watch));
  return all;
}

ReflectorSink Watches::sinkFor(Watch& watch) {
  ObjectStore& store = cluster_.store(watch.kind->kind);
  return {.put = [&store](const Json& object) { store.put(object); },
          .remove = [&watch, this](const Json& object) { cluster_.remove(watch.kind->kind, object); },
          .listBegan =
              [&, this] {
                store.markStale(watch.ns);
                // Events are often listed again with nothing missed, which should hold nothing up.
                if (watch.ofPods() || now_() < watch.changed) setUp(watch, false);
              },
          .listEnded = [&watch, this] { listed(watch); },
          .watchBegan = [&watch, this] { setUp(watch, true, kCatchUp); },
          .holdsList = [&watch] { return !watch.abandoned; },
          .skipped =
              [&watch](const std::string& why) {
                ++watch.undecodable;
                logProblem(Level::Warning, "skipped an object", fmt::format("{}: {}", watch.kind->plural, why));
              },
          .failed = [&watch, this](std::string_view verb, const Response& response) { failed(watch, verb, response); },
          .heard = [&watch] { watch.lastContact = std::chrono::floor<Seconds>(std::chrono::system_clock::now()); }};
}

void Watches::listed(Watch& watch) {
  cluster_.store(watch.kind->kind).sweep(watch.ns);
  log(watch.abandoned ? Level::Info : Level::Debug, "listed",
      {{"resource", watch.kind->plural}, {"namespace", watch.ns}});
  if (std::exchange(watch.abandoned, false)) watch.refusalLogged = false;
  setUp(watch, true);
  setKnown(watch, true);
}

void Watches::failed(Watch& watch, std::string_view verb, const Response& response) {
  const std::string problem = response.explain(fmt::format("{} {}", verb, watch.kind->plural));
  // One of several namespaces may have gone with its Role, and must not hold up the others.
  const auto watchesPods = [&](const Watch& each) { return &each != &watch && each.ofPods() && each.up; };
  const bool refused = response.status == 403 || response.status == 404;
  if (refused && (!watch.ofPods() || std::ranges::any_of(watches_, watchesPods))) {
    // Some installations withhold a kind for good, so this is said once.
    if (!std::exchange(watch.refusalLogged, true))
      log(Level::Warning, "diagnoses will be plainer", {{"problem", problem}});
    if (verb == "list") abandon(watch);
    return;
  }
  logProblem(Level::Error, "cannot watch the cluster, and will keep trying", problem);
  if (refused && verb == "watch") return;  // lists keep it current
  setUp(watch, false);
  const auto longUp = [&](const Watch& each) { return watchesPods(each) && now_() - each.steadySince > kPatience; };
  if (!watch.abandoned && now_() - watch.changed > kPatience && std::ranges::any_of(watches_, longUp)) {
    log(Level::Warning, "diagnoses will be plainer", {{"problem", problem}});
    abandon(watch);
  }
}

void Watches::setUp(Watch& watch, bool up, Milliseconds delay) {
  if (std::exchange(watch.up, up) == up) return;
  if (up && now_() - watch.changed > kBriefGap) watch.steadySince = now_();
  watch.changed = now_() + delay;
}

/// Objects that are no longer kept current would lead to wrong diagnoses.
void Watches::abandon(Watch& watch) {
  // An old Namespace is safer than none, since it may ask to be ignored.
  if (watch.kind->kind != Kind::Namespace) {
    cluster_.store(watch.kind->kind).markStale(watch.ns);
    cluster_.store(watch.kind->kind).sweep(watch.ns);
  }
  watch.abandoned = true;
  setUp(watch, false);
  setKnown(watch, false);
}

void Watches::setKnown(Watch& watch, bool known) {
  const bool wasKnown = cluster_.knowsAll(watch.kind->kind, watch.ns);
  cluster_.setKnown(watch.kind->kind, watch.ns, known);
  if (!std::exchange(watch.settled, true) || wasKnown != known) onKnownChange();
}

bool Watches::synced() const { return std::ranges::all_of(watches_, &Watch::settled); }

bool Watches::current() const {
  const Instant now = now_();
  Instant podsSince;
  bool othersCurrent = true;
  for (const Watch& watch : watches_) {
    if (watch.abandoned) continue;
    const bool trusted = watch.up && watch.changed <= now;
    if (watch.ofPods() && !trusted) return false;
    if (watch.ofPods()) podsSince = std::max(podsSince, watch.steadySince);
    othersCurrent = othersCurrent && trusted;
  }
  return othersCurrent || now - podsSince > kPatience;
}

std::vector<WatchHealth> Watches::health() const {
  std::vector<WatchHealth> all;
  for (const Watch& watch : watches_) {
    const Kind kind = watch.kind->kind;
    if (all.empty() || all.back().resource != watch.kind->plural) {
      all.push_back({.resource = std::string(watch.kind->plural),
                     .lastContact = watch.lastContact,
                     .objects = cluster_.store(kind).size()});
    }
    WatchHealth& health = all.back();
    health.synced = health.synced && cluster_.knowsAll(kind, watch.ns);
    health.up = health.up && watch.up;
    health.lastContact = std::min(health.lastContact, watch.lastContact);
    health.undecodable += watch.undecodable;
  }
  return all;
}

}  // namespace pod_diagnosis
