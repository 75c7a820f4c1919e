#include "pod_diagnosis/cluster/cluster.hpp"

#include <algorithm>
#include <utility>

#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

/// A Deployment or Rollout names each ReplicaSet after itself and the template's hash, which is also a Pod label.
std::optional<Reference> parentOfReplicaSet(const Metadata& pod) {
  const std::string& name = pod.controller.name;
  for (const auto& [label, kind] :
       {std::pair{"pod-template-hash", "Deployment"}, {"rollouts-pod-template-hash", "Rollout"}}) {
    const std::string* hash = findLabel(pod.labels, label);
    if (hash != nullptr && name.ends_with("-" + *hash)) {
      return Reference{kind, name.substr(0, name.size() - hash->size() - 1)};
    }
  }
  return std::nullopt;
}

/// A CronJob names each Job after itself and the scheduled minute since the epoch. A date such as 20260101 has as
/// many digits, so the minute must also be near the Pod's creation.
std::optional<Reference> parentOfJob(const Metadata& pod) {
  static const Pattern kScheduled = R"(^(.+)-(\d{8})$)";
  const auto parts = kScheduled.groups(pod.controller.name);
  if (!parts) return std::nullopt;
  const Seconds delay = pod.created - Time{std::chrono::minutes{std::stol(parts->at(1))}};
  if (delay < -std::chrono::hours{1} || delay > std::chrono::years{1}) return std::nullopt;
  return Reference{"CronJob", parts->at(0)};
}

/// A Deployment keeps ten old ReplicaSets, and the rules compare only the two newest and those that have Pods. A
/// rollback gives an old one a new revision, which brings it back.
Store<Owner>::Objects spentRevisions(const Store<Owner>& replicaSets, const Owner& changed) {
  if (changed.meta.controller.kind != "Deployment") return {};
  Store<Owner>::Objects history = ownedBy(replicaSets, changed.meta.ns, changed.meta.controller);
  if (history.size() <= 2) return {};
  std::ranges::stable_sort(history, std::greater{}, &Owner::revision);
  history.erase(history.begin(), history.begin() + 2);
  std::erase_if(history, [](const Owner* each) { return !each->idle; });
  return history;
}

/// Calls `visit<kind>(store)` for each row, so that a store whose type does not suit its role fails to compile.
template <typename Visit>
void forEachStore(const Cluster& cluster, Visit visit) {
#define KIND(id, member, ...) visit.template operator()<Kind::id>(cluster.member);
#include "pod_diagnosis/cluster/kinds.def"
#undef KIND
}

}  // namespace

Store<Owner>::Objects ownedBy(const Store<Owner>& store, const std::string& ns, const Reference& controller) {
  return store.withAll(ns, {termOf(controller)}, [&](const Owner& each) { return each.meta.controller == controller; });
}

Store<Owner>::Objects makingPodsFor(const Store<Owner>& store, const Service& service) {
  return store.withAll(service.meta.ns, termsOf(service.selector),
                       [&](const Owner& each) { return service.selector.matches(each.podTemplate.labels()); });
}

Cluster::Cluster() {
  replicaSets.outdatedBy = [this](const Owner& changed) { return spentRevisions(replicaSets, changed); };
}

ObjectStore& Cluster::store(Kind kind) {
  switch (kind) {
#define KIND(id, member, ...) \
  case Kind::id: return member;
#include "pod_diagnosis/cluster/kinds.def"
#undef KIND
  }
  throw std::logic_error("a kind has no store");
}

void Cluster::remove(Kind kind, const Json& object) {
  store(kind).remove(object);
  if (kind != Kind::Event) events.forget(keyOf(object), object["metadata"]["uid"].scalar());
}

Cluster::PodCreators Cluster::podCreators() const {
  PodCreators creators;
  std::size_t count = 0;
  forEachStore(*this, [&]<Kind kind>(const auto& store) {
    if constexpr (infoOf(kind).role == KindInfo::Role::PodCreator) creators.at(count++) = {kind, &store};
  });
  return creators;
}

void Cluster::forEachObject(std::string_view ns, const std::function<void(Kind, const Metadata&)>& visit) const {
  forEachStore(*this, [&]<Kind kind>(const auto& store) {
    if constexpr (infoOf(kind).isSubject()) {
      for (const auto* each : store.in(ns)) visit(kind, each->meta);
    }
  });
}

Store<Service>::Objects Cluster::servicesOf(const std::string& ns, const Labels& podLabels) const {
  return services.withOne(ns, termsOf(podLabels), [&](const Service& each) {
    return !each.selector.requirements.empty() && each.selector.matches(podLabels);
  });
}

std::set<std::string> Cluster::namespacesWithObjects() const {
  std::set<std::string> found;
  forEachStore(*this, [&]<Kind kind>(const auto& store) {
    if constexpr (infoOf(kind).isSubject()) store.forEachNamespace([&](std::string_view ns) { found.emplace(ns); });
  });
  return found;
}

const Metadata* Cluster::findObject(Kind wanted, std::string_view ns, std::string_view name) const {
  const Metadata* found = nullptr;
  forEachStore(*this, [&]<Kind kind>(const auto& store) {
    if constexpr (infoOf(kind).isSubject()) {
      if (const auto* object = kind == wanted ? store.find(ns, name) : nullptr) found = &object->meta;
    }
  });
  return found;
}

bool Cluster::knowsAll(Kind kind, const std::string& ns) const {
  return known_.contains({kind, ""}) || known_.contains({kind, ns});
}

void Cluster::setKnown(Kind kind, const std::string& ns, bool known) {
  if (known) {
    known_.emplace(kind, ns);
  } else {
    known_.erase({kind, ns});
  }
}

const std::vector<std::pair<const Node*, const NodeLoad*>>& Cluster::nodesWithLoads() const {
  const std::uint64_t version = nodes.version() + pods.loadMembership();
  if (std::exchange(gatheredAt_, version) != version) {
    nodesWithLoads_.clear();
    for (const Node* node : nodes.all()) nodesWithLoads_.emplace_back(node, &pods.loadOf(node->meta.name));
  }
  return nodesWithLoads_;
}

const Owner* Cluster::ownerOf(const Metadata& pod) const {
  if (pod.controller.kind == "ReplicaSet") return replicaSets.find(pod.ns, pod.controller.name);
  return pod.controller.kind == "Job" ? jobs.find(pod.ns, pod.controller.name) : nullptr;
}

Manager Cluster::managerOf(const std::string& ns, const Reference& object) const {
  Manager manager;
  forEachStore(*this, [&]<Kind kind>(const auto& store) {
    if constexpr (requires { store.find(ns, ns)->manager; }) {
      if (const auto* found = infoOf(kind).name == object.kind ? store.find(ns, object.name) : nullptr)
        manager = found->manager.unpack();
    }
  });
  return manager;
}

Reference Cluster::workloadOf(const PodShape& shape) const {
  return workloadOf(Metadata{.ns = shape.ns, .labels = shape.labels, .controller = shape.controller});
}

std::vector<const PodShape*> Cluster::shapesOf(const std::string& ns, const Reference& workload) const {
  if (workload.kind.empty()) return {};
  std::vector<const PodShape*> shapes = pods.select(ns, {}, workload)->shapes;
  for (const auto& [kind, store] : {std::pair{"ReplicaSet", &replicaSets}, {"Job", &jobs}}) {
    // One that cannot be seen is known by its name.
    for (const PodShape* shape : pods.shapesUnder(ns, {kind, workload.name + "-"})) {
      if (store->find(ns, shape->controller.name) == nullptr && workloadOf(*shape) == workload) shapes.push_back(shape);
    }
    for (const Owner* owner : ownedBy(*store, ns, workload))
      std::ranges::copy(pods.select(ns, {}, {kind, owner->meta.name})->shapes, std::back_inserter(shapes));
  }
  return shapes;
}

Reference Cluster::workloadOf(const Metadata& pod) const {
  const Reference& controller = pod.controller;
  if (controller.kind.empty() || controller.kind == "Node") return {"Pod", pod.name};
  if (const Owner* owner = ownerOf(pod))
    return owner->meta.controller.kind.empty() ? controller : owner->meta.controller;
  if (controller.kind == "ReplicaSet") return parentOfReplicaSet(pod).value_or(controller);
  return controller.kind == "Job" ? parentOfJob(pod).value_or(controller) : controller;
}

}  // namespace pod_diagnosis
