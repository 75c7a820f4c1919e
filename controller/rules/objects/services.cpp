#include <algorithm>
#include <set>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

constexpr int kPlainMistake = 1;

struct NearMatch {
  int distance = 0;    ///< up to kPlainMistake for a mistyped value or key
  std::string has;     ///< what the Pods have instead
  std::string advice;  ///< an imperative clause
  const PodShape* shape = nullptr;
};

/// Null unless the labels meet all of the selector but this.
const Requirement* onlyUnmet(const Selector& selector, const Labels& labels) {
  const Requirement* unmet = nullptr;
  for (const Requirement& each : selector.requirements) {
    if (each.matches(labels)) continue;
    if (unmet != nullptr) return nullptr;
    unmet = &each;
  }
  return unmet;
}

NearMatch change(const Requirement& wanted, int distance, const std::string& key, const std::string& to) {
  return {distance, key + "=" + to, fmt::format("change {} to {}={}", wanted.describe(), key, to)};
}

std::optional<NearMatch> plainMistake(const Service& service, const Requirement& wanted, const PodShape& shape) {
  const std::string& value = wanted.values.front();
  if (const std::string* actual = findLabel(shape.labels, wanted.key))
    return looksAlike(*actual, value) ? std::optional(change(wanted, 0, wanted.key, *actual)) : std::nullopt;
  const auto sameValue = std::ranges::find(shape.labels, value, &Labels::value_type::second);
  if (sameValue == shape.labels.end() ||
      std::ranges::count(service.selector.requirements, sameValue->first, &Requirement::key) > 0)
    return std::nullopt;
  return change(wanted, kPlainMistake, sameValue->first, value);
}

struct Unserved {
  const PodShape* shape;
  Reference workload;
};

std::optional<NearMatch> resemblance(const Service& service, const Requirement& wanted, const Unserved& pods) {
  const bool restIsMet = service.selector.requirements.size() > 1;
  const std::string& value = wanted.values.front();
  const std::string* actual = findLabel(pods.shape->labels, wanted.key);
  if (actual == nullptr && restIsMet)
    return NearMatch{3, "the rest, but no " + wanted.key, "remove " + wanted.describe()};
  const bool related = actual != nullptr && (restIsMet || contains(*actual, value) || contains(value, *actual) ||
                                             pods.workload.name == service.meta.name);
  return related ? std::optional(change(wanted, 2, wanted.key, *actual)) : std::nullopt;
}

std::shared_ptr<const std::vector<Unserved>> unservedIn(const Cluster& cluster, const std::string& ns) {
  const std::uint64_t version =
      cluster.pods.version(ns) + cluster.services.version() + cluster.replicaSets.version() + cluster.jobs.version();
  return cluster.memo.answer("unserved " + ns, version, [&] {
    std::vector<Unserved> found;
    cluster.pods.forEachShape(ns, [&](const PodShape& shape) {
      if (shape.replicas.live > 0 && cluster.servicesOf(ns, shape.labels).empty())
        found.push_back({&shape, cluster.workloadOf(shape)});
    });
    return found;
  });
}

/// Only where a single requirement is unmet, and something shows that these Pods were meant.
std::optional<NearMatch> nearestMatch(const Cluster& cluster, const Service& service) {
  // A role or a colour that no Pod has at the moment is how failover and blue-green releases work.
  static const Pattern kRole = "role|active|leader|master|primary|standby|colou?r|slot|track|hash";
  std::vector<const Requirement*> suspects;
  for (const Requirement& each : service.selector.requirements) {
    if (!kRole.foundIn(each.key)) suspects.push_back(&each);
  }
  std::optional<NearMatch> nearest;
  const auto consider = [&](const PodShape& shape, const auto& match) {
    const Requirement* wanted = onlyUnmet(service.selector, shape.labels);
    if (shape.replicas.live == 0 || std::ranges::count(suspects, wanted) == 0) return;
    std::optional<NearMatch> found = match(*wanted);
    if (!found || (nearest && nearest->distance <= found->distance)) return;
    nearest = std::move(found);
    nearest->shape = &shape;
  };
  if (suspects.empty()) return nearest;
  const auto all = cluster.pods.select(service.meta.ns, {});
  for (const PodShape* shape : all->shapes) {
    consider(*shape, [&](const Requirement& wanted) { return plainMistake(service, wanted, *shape); });
    if (nearest && nearest->distance == 0) break;
  }
  // Pods that only resemble it are not meant if they have a Service, or its own workload may be idle and unseen.
  if (nearest || !cluster.knowsAll(Kind::Deployment, service.meta.ns)) return nearest;
  const auto unserved = unservedIn(cluster, service.meta.ns);
  for (const Unserved& each : *unserved) {
    consider(*each.shape, [&](const Requirement& wanted) { return resemblance(service, wanted, each); });
    if (nearest && nearest->distance == 2) break;
  }
  return nearest;
}

bool selectsATemplate(const Cluster& cluster, const Service& service) {
  // An old revision of a Deployment, kept for rolling back, is no reason to wait.
  const auto current = [](const Owner* owner) {
    return owner->meta.controller.kind != "Deployment" || owner->missingPods > 0;
  };
  return !makingPodsFor(cluster.deployments, service).empty() ||
         std::ranges::any_of(cluster.podCreators(), [&](const auto& creators) {
           return std::ranges::any_of(makingPodsFor(*creators.second, service), current);
         });
}

MaybeFinding checkSelector(const Cluster& cluster, const Service& service) {
  // Operators point Services at roles and replicas that come and go.
  const bool managed =
      !service.meta.controller.kind.empty() || contains(service.selector.describe(), "statefulset.kubernetes.io/");
  if (managed || selectsATemplate(cluster, service)) return std::nullopt;
  const std::optional<NearMatch> nearest = nearestMatch(cluster, service);
  if (!nearest) return std::nullopt;
  const Reference meant = cluster.workloadOf(*nearest->shape);
  return Finding(Reason::ServiceSelectorMismatch, Step::Readiness)
      .say("Service {} selects {}, which no Pod has, so it has no endpoints.", inQuotes(service.meta.name),
           service.selector.describe())
      .say("{} {}.",
           meant.kind == "Pod" ? "The nearest Pod has" : "The Pods of " + describe(meant) + " come nearest: they have",
           nearest->has)
      .advise("If those are meant, {} in the Service's selector.", nearest->advice);
}

MaybeFinding checkPorts(const Service& service, const std::set<std::string>& declared, const std::set<int>& numbers) {
  Strings absent;
  for (const ServicePort& port : service.ports) {
    if (!port.targetName.empty() && !declared.contains(port.targetName)) absent.push_back(port.targetName);
  }
  if (absent.empty()) return std::nullopt;
  Finding finding(Reason::ServicePortMismatch, Step::Readiness);
  if (service.ports.size() == 1 && numbers.size() == 1) {
    finding.offer({fmt::format("set the targetPort to {}", *numbers.begin()), "",
                   Edit::TargetPort{service.ports[0].number, *numbers.begin()}});
  }
  return finding
      .say("Service {} sends to targetPort {}, which its Pods do not declare, so {} no traffic.",
           inQuotes(service.meta.name), listOf(inQuotes(absent)),
           absent.size() == service.ports.size() ? "it carries" : "that port carries")
      .note(declared.empty() ? "They name no port."
                             : "They have " + listOf(inQuotes(Strings(declared.begin(), declared.end())), 6) + ".")
      .advise("Set targetPort to a declared name or to the number, or give the container's port that name.");
}

}  // namespace

MaybeFinding checkService(const Cluster& cluster, const Service& service) {
  if (service.selector.requirements.empty()) return std::nullopt;
  const auto selected = cluster.pods.select(service.meta.ns, service.selector);
  std::set<std::string> declared;
  std::set<int> numbers;
  for (const PodShape* shape : selected->shapes) {
    if (shape->replicas.live == 0) continue;
    declared.insert(shape->needs->portNames.begin(), shape->needs->portNames.end());
    numbers.insert(shape->needs->tcpPorts.begin(), shape->needs->tcpPorts.end());
  }
  MaybeFinding finding =
      selected->replicas.live > 0 ? checkPorts(service, declared, numbers) : checkSelector(cluster, service);
  if (!finding) return std::nullopt;
  adviseSource(cluster, service.meta.ns, {"Service", service.meta.name}, *finding);
  finding->failed = true;
  finding->began = service.meta.created;
  return finding;
}

MaybeFinding checkIdleService(const Cluster& cluster, const Service& service) {
  const std::string& ns = service.meta.ns;
  if (service.selector.requirements.empty() || cluster.pods.select(ns, service.selector)->replicas.live > 0)
    return std::nullopt;
  Finding finding(Reason::ServiceHasNoPods, Step::Readiness);
  finding.failed = true;
  finding.began = service.meta.created;
  const std::string who = describe(Reference{"Service", service.meta.name});
  for (const auto& [kind, store] : {std::pair{"Deployment", &cluster.deployments},
                                    {"StatefulSet", &cluster.statefulSets},
                                    {"DaemonSet", &cluster.daemonSets}}) {
    const auto workloads = makingPodsFor(*store, service);
    if (workloads.empty()) continue;
    const Reference workload{kind, workloads.front()->meta.name};
    if (!workloads.front()->idle) {
      return finding.say("{} has no endpoints, since {} has no running Pod.", who, describe(workload))
          .advise("Get {} to make its Pods; the Service needs no change.", describe(workload));
    }
    finding.because = nameOf(Because::DependencyScaledToZero);
    finding.say("{} has no endpoints, since {} is scaled to zero.", who, describe(workload))
        .advise("If it should run, scale it up:")
        .run(fmt::format("kubectl scale -n {} {} --replicas=1", shellQuote(ns),
                         shellQuote(lowercase(kind) + "/" + workload.name)));
    adviseSource(cluster, ns, workload, finding);
    return finding;
  }
  return finding.say("{} has no endpoints: no running Pod has the labels {}.", who, service.selector.describe())
      .advise("Deploy the workload that it is for to this namespace, or set its selector to that workload's labels.");
}

}  // namespace pod_diagnosis
