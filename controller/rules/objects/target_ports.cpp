// A numeric targetPort need not be declared, so it is doubted only with a probe or the log to go by.
#include <set>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

bool declares(const Container& container, int port) {
  return std::ranges::count(container.ports, port, &Port::number) > 0;
}

/// An app that is already reached on a port may well serve the undeclared one too.
bool isTargeted(const Cluster& cluster, const Pod& pod, const Container& container, int port) {
  const auto declared = std::ranges::find(container.ports, port, &Port::number);
  const std::string name = declared != container.ports.end() ? declared->name : "";
  return std::ranges::any_of(cluster.servicesOf(pod.meta.ns, pod.meta.labels), [&](const Service* service) {
    return service->clusterIp != "None" && std::ranges::any_of(service->ports, [&](const ServicePort& each) {
             return each.target == port || (!name.empty() && each.targetName == name);
           });
  });
}

std::set<int> probedPorts(const Container& container) {
  std::set<int> ports;
  for (const auto* probe : {&container.startup, &container.readiness, &container.liveness}) {
    if (*probe && declares(container, portNumber(container, (*probe)->action)))
      ports.insert(portNumber(container, (*probe)->action));
  }
  return ports;
}

}  // namespace

bool hasUndeclaredTarget(const Cluster& cluster, const Service& service, bool others) {
  if (service.selector.requirements.empty() || service.clusterIp == "None") return false;
  const auto selected = cluster.pods.select(service.meta.ns, service.selector);
  std::set<int> declared;
  for (const PodShape* shape : selected->shapes) {
    if (shape->replicas.ready > 0) declared.insert(shape->needs->tcpPorts.begin(), shape->needs->tcpPorts.end());
  }
  return selected->replicas.ready > 0 && (!others || !declared.empty()) &&
         std::ranges::any_of(service.ports, [&](const ServicePort& each) {
           return each.target != 0 && !declared.contains(each.target);
         });
}

const Container* servingContainer(const Pod& pod) {
  const auto first = std::ranges::find(pod.containers, Container::Role::App, &Container::role);
  // Another that declares nothing may be a proxy on the very port.
  const bool alone = std::ranges::all_of(pod.containers, [&](const Container& each) {
    return each.role == Container::Role::Init || !each.ports.empty() ||
           (first != pod.containers.end() && &each == &*first);
  });
  return first != pod.containers.end() && alone ? &*first : nullptr;
}

MaybeFinding checkTargetPort(const Cluster& cluster, const Service& service, const Pod& pod, const LogClue& log,
                             bool mayGuess) {
  const Container* container = servingContainer(pod);
  const auto doubted = std::ranges::find_if(service.ports, [&](const ServicePort& port) {
    return port.target != 0 &&
           std::ranges::none_of(pod.containers, [&](const Container& each) { return declares(each, port.target); });
  });
  if (container == nullptr || doubted == service.ports.end()) return std::nullopt;
  std::set<int> heard;
  for (const Statement& each : log.listening) {
    const int port = parsePort(each["port"]);
    if (port == doubted->target) return std::nullopt;
    if (port != 0 && each["sideline"].empty() && each["management"].empty()) heard.insert(port);
  }
  const std::set<int> ports = heard.empty() && mayGuess ? probedPorts(*container) : heard;
  if (ports.size() != 1 || isTargeted(cluster, pod, *container, *ports.begin())) return std::nullopt;

  const int port = *ports.begin();
  const Reference self{"Service", service.meta.name};
  Finding finding(Reason::ServicePortMismatch, Step::Readiness);
  if (heard.empty()) {
    finding
        .say("{} likely has the wrong targetPort: it sends to {}, but its Pods declare and are probed on {}.",
             describe(self), doubted->target, port)
        .advise("Unless the app also listens on {}, set the targetPort of {} to {}.", doubted->target, describe(self),
                port)
        .atBest(Basis::Inferred);
  } else {
    finding.because = nameOf(Because::ListensOnAnotherPort);
    finding
        .say("{} sends to targetPort {}, but {} says that it listens on port {}.", describe(self), doubted->target,
             describe(*container), port)
        .advise("Set the targetPort of {} to {}.", describe(self), port);
  }
  finding.offer({fmt::format("set the targetPort to {}", port), "", Edit::TargetPort{doubted->number, port}});
  adviseSource(cluster, service.meta.ns, self, finding);
  finding.failed = true;
  finding.began = service.meta.created;
  return finding;
}

}  // namespace pod_diagnosis
