#include <algorithm>
#include <map>
#include <utility>

#include "joins.hpp"

namespace pod_diagnosis {
namespace {

bool isLoopback(std::string_view host) {
  return host == "localhost" || host.starts_with("127.") || host == "::1" || host == "0.0.0.0";
}

bool isIp(std::string_view host) {
  return contains(host, ":") || (!host.empty() && host.find_first_not_of("0123456789.") == std::string_view::npos);
}

/// The server that the app could not reach, and what the cluster knows of it.
struct Target {
  std::string host;
  int port = 0;
  bool portIsUsual = false;  ///< taken from the client's kind, and not from what it said
  std::string name;          ///< of the Service that the host stands for; empty outside the cluster
  std::string ns;            ///< of that Service
  const Service* service = nullptr;
  const Setting* holder = nullptr;

  void resolve(const Context& context, const std::string& whole) {
    static const Pattern kBrackets = R"(^\[|\]$|\.$)";
    const Cluster& cluster = context.cluster;
    host = kBrackets.replace(lowercase(whole), "");
    ns = context.pod.meta.ns;
    name.clear();
    service = nullptr;
    if (host.empty() || isLoopback(host)) return;
    if (isIp(host)) {
      service = serviceAt(cluster, ns, host);
      if (service != nullptr) name = service->meta.name;
      return;
    }
    Strings labels = split(host, ".");
    const auto svc = std::ranges::find(labels, "svc");
    const bool qualified = svc != labels.end() && svc - labels.begin() >= 2;
    if (qualified) labels.erase(svc, labels.end());
    const std::string& last = labels.back();
    const bool ofHeadless = labels.size() == 2 && cluster.services.find(ns, last) != nullptr && last != ns;
    // With only the Pod's own Namespace in sight, a second label that is no usual domain is taken for one.
    static const Pattern kDomain =
        "^(?:[a-z]{2}|com|org|net|dev|app|cloud|local|internal|lan|corp|home|test|invalid|example)$";
    const bool ofNamespace = last == ns || cluster.namespaces.find(last) != nullptr ||
                             (labels.size() == 2 && !ofHeadless && !kDomain.foundIn(last));
    if (labels.size() > 1 && (qualified || ofNamespace)) {
      std::tie(name, ns) = std::pair(labels[labels.size() - 2], last);
    } else if (labels.size() == 1 || ofHeadless) {
      name = last;
    }
    service = cluster.services.find(ns, name);
  }
};

/// Finds the setting that holds the address which the app tried.
class Holders {
 public:
  Holders(const Join& join, const Target& said) : join_(join), said_(said) {}

  std::optional<Target> ofSameHost() const {
    return only([&](const Target& each, const Address& address) {
      const bool samePort = address.port == 0 || said_.port == 0 || address.port == said_.port;
      if (each.host == said_.host) return samePort || !isLoopback(each.host);
      return (each.service != nullptr && each.service == said_.service) ||
             (isLoopback(each.host) && isLoopback(said_.host) && samePort);
    });
  }

  std::optional<Target> ofSamePort(bool nameless) const {
    return only([&](const Target& each, const Address& address) {
      const bool mayHaveThatIp =
          !isIp(each.host) && !isLoopback(each.host) && (each.name.empty() || each.service != nullptr);
      const bool offered = address.port == 0 && each.service != nullptr && offers(*each.service, port());
      return (nameless || mayHaveThatIp) && port() != 0 && (address.port == port() || offered);
    });
  }

  std::optional<Target> ofFittingName() const {
    return only([&](const Target& each, const Address& address) {
      const bool absent = join_.kind() == Because::HostNotFound && !each.name.empty() && each.service == nullptr;
      const bool suits = absent || each.holder->name.empty() || join_.kind() == Because::DependencyAwaited ||
                         namesServer(each.holder->name + " " + each.host, port());
      return suits && (port() == 0 || address.port == 0);
    });
  }

 private:
  int port() const { return said_.port != 0 ? said_.port : join_.said.entry->port; }

  /// That the cluster's DNS fails is too much to conclude from a guess at the host.
  bool wouldBlameDns(const Target& guess) const {
    return said_.host.empty() && join_.kind() == Because::HostNotFound && join_.context.pod.usesClusterDns &&
           guess.service != nullptr && guess.service->clusterIp != "None";
  }

  /// Nothing, if settings for different hosts fit.
  std::optional<Target> only(const std::function<bool(const Target&, const Address&)>& fits) const {
    std::optional<Target> found;
    for (const Setting& setting : join_.launch().settings) {
      for (const Address& address : setting.addresses) {
        Target each{.port = said_.port != 0 ? said_.port : address.port, .holder = &setting};
        each.resolve(join_.context, address.host);
        if (address.host == "0.0.0.0" || !fits(each, address) || wouldBlameDns(each)) continue;
        if (found && found->host != each.host) return std::nullopt;
        if (!found || found->holder->name.empty()) found = each;
      }
    }
    return found;
  }

  const Join& join_;
  const Target& said_;
};

Target targetOf(const Join& join) {
  Target target{.port = join.port()};
  target.resolve(join.context, join.said["host"]);
  // A wait loop may call the server anything, and many clients name no host or only its IP address.
  const bool nameless = target.host.empty() ||
                        (target.service == nullptr && join.kind() == Because::DependencyAwaited && target.port == 0);
  const bool unknownIp = isIp(target.host) && !isLoopback(target.host) && target.service == nullptr;
  const Holders holders(join, target);
  std::optional<Target> held = holders.ofSameHost();
  if (!held && (nameless || unknownIp)) held = holders.ofSamePort(nameless);
  if (!held && nameless) held = holders.ofFittingName();
  if (!held && nameless) target.resolve(join.context, "");
  if (held) target = *held;
  target.portIsUsual = target.port == 0;
  if (target.port == 0) target.port = join.said.entry->port;
  return target;
}

/// Words what is wrong with one target.
class Connection {
 public:
  Connection(const Join& join, Target target) : join_(join), context_(join.context), target_(std::move(target)) {}

  MaybeFinding explain() const {
    if (isLoopback(target_.host)) return onLocalhost();
    if (target_.name.empty()) return outside();
    const bool local = target_.ns == context_.pod.meta.ns;
    if (!local && (!context_.settings.crossesNamespaces || !context_.cluster.knowsAll(Kind::Service, target_.ns) ||
                   (target_.service != nullptr && !context_.cluster.knowsAll(Kind::Pod, target_.ns))))
      return beyondNamespace();
    if (target_.service != nullptr) return atService(*target_.service);
    return context_.cluster.knowsAll(Kind::Service, target_.ns) && !mayBeOutside() ? noSuchService() : outside();
  }

 private:
  /// NAME.NAMESPACE looks just like a host with a rare top-level domain.
  bool mayBeOutside() const {
    const Cluster& cluster = context_.cluster;
    return target_.ns != context_.pod.meta.ns && !contains(target_.host, ".svc") &&
           cluster.namespaces.find(target_.ns) == nullptr && cluster.services.in(target_.ns).empty() &&
           serviceAnywhere(cluster, target_.name) == nullptr;
  }

  /// Only a host that the app printed can be shown: one that comes from a setting is that setting's value.
  Phrase host() const {
    const std::string held =
        target_.holder != nullptr && !target_.holder->name.empty() ? " in " + target_.holder->name : "";
    const std::string plain = held.empty() ? "a host that it needs" : "the host" + held;
    const bool printed = !target_.host.empty() && contains(lowercase(join_.said["host"]), target_.host);
    return printed ? quoted("host " + inQuotes(target_.host) + held, plain) : Phrase(plain);
  }

  std::string onPort() const {
    return target_.port != 0 && !target_.portIsUsual ? fmt::format(" on port {}", target_.port) : "";
  }

  /// Where the address is set.
  std::string setting(std::string_view part = "host") const {
    if (target_.holder != nullptr) {
      return fmt::format("the {} in {} in {}", part,
                         target_.holder->name.empty() ? "the command of " + join_.who() : target_.holder->name,
                         join_.manifest());
    }
    Strings sources;
    for (const ConfigReference& each : configSourcesOf(context_.pod, join_.container))
      sources.push_back(describe(Reference{each.kind, each.name}));
    return fmt::format("the {} in the app's settings{}", part,
                       sources.empty() || sources.size() > 2 ? "" : " (likely in " + join(sources, " or ") + ")");
  }

  Phrase failsAt(const Phrase& server) const {
    const char* verb = "cannot connect to";
    if (join_.kind() == Because::HostNotFound) verb = "cannot resolve";
    if (join_.kind() == Because::DependencyAwaited) verb = "waits for";
    return phrase("{} {} {}", join_.who(), figure(verb), server);
  }

  /// The Service that was likely meant, and what shows it.
  struct Meant {
    const Service* service = nullptr;
    std::string why;
    bool byName = false;
  };

  Meant meant() const {
    const auto similar = servicesLike(context_.cluster, target_.ns, target_.name, target_.port);
    const auto isOwn = [&](const Service* each) {
      return !each->selector.requirements.empty() && each->selector.matches(context_.pod.meta.labels) &&
             !looksAlike(each->meta.name, target_.name);
    };
    for (const auto& [distance, each] : similar->byName) {
      if (!isOwn(each)) return {each, "has a similar name", true};
    }
    if (target_.port == 80 || target_.port == 443 || target_.port == 8080) return {};
    // A headless Service often stands beside the one that clients use.
    std::vector<const Service*> headless;
    const Service* usual = nullptr;
    for (const Service* each : similar->byPort) {
      if (isOwn(each)) continue;
      if (each->clusterIp == "None") {
        headless.push_back(each);
      } else if (std::exchange(usual, each) != nullptr) {
        return {};
      }
    }
    return {usual == nullptr && headless.size() == 1 ? headless.front() : usual,
            fmt::format("offers port {}", target_.port)};
  }

  MaybeFinding onLocalhost() const {
    const auto declares = [&](const Container& each) {
      return std::ranges::count(each.ports, target_.port, &Port::number) > 0;
    };
    static const Pattern kDatabaseProxy = "sql|bouncer|tunnel|alloydb|(?:db|rds)-?proxy";
    const Container* sibling = nullptr;
    for (const Container& each : context_.pod.containers) {
      const bool mayServe =
          declares(each) || (sibling == nullptr && each.ports.empty() && kDatabaseProxy.foundIn(each.name));
      if (&each != &join_.container && each.role != Container::Role::Init && mayServe) sibling = &each;
    }
    if (sibling != nullptr) return atSibling(*sibling);
    if (declares(join_.container) || context_.pod.hostNetwork) return std::nullopt;
    Finding finding = Join::answer(Because::LocalhostIsThePod);
    finding.say("{}{}, which is the Pod itself.", failsAt("localhost"), onPort());
    finding.say("No other container of the Pod declares that port{}.",
                target_.holder == nullptr ? ", so likely the app has fallen back on its default address" : "");
    const auto [service, why, byName] = meant();
    if (service == nullptr) return finding.advise("Set {} to the name of the server's Service.", setting());
    return finding.say("Service {} {}.", inQuotes(service->meta.name), why)
        .advise("Set {} to {}.", setting(), inQuotes(service->meta.name));
  }

  MaybeFinding atSibling(const Container& sibling) const {
    Finding finding = Join::answer(Because::SiblingNotServing);
    finding.say("{}{}, which is likely {}.", failsAt("localhost"), onPort(), describe(sibling));
    if (sibling.role == Container::Role::App && join_.container.role == Container::Role::Init) {
      return finding.say("That starts only after the init containers have finished.")
          .advise("In {}, move {} to initContainers before this one, with restartPolicy: Always.", join_.manifest(),
                  describe(sibling));
    }
    finding.faultIsElsewhere = !sibling.status.ready || sibling.status.restarts > 1;
    if (finding.faultIsElsewhere) return finding.advise("Fix {} first: it is not serving.", describe(sibling));
    return finding.advise(
        "Check that {} listens on that port. If it only starts late, make it a sidecar with a startupProbe.",
        describe(sibling));
  }

  Finding noSuchService() const {
    Finding finding = Join::answer(Because::HostNotFound);
    const bool local = target_.ns == context_.pod.meta.ns;
    finding.say("{}: there is no such Service in {} namespace.", failsAt(host()), local ? "this" : "that");
    if (const auto [service, why, byName] = meant(); service != nullptr) {
      return finding.say("Service {} {}, and was likely meant.", inQuotes(service->meta.name), why)
          .advise("Set {} to {}{}.", setting(), inQuotes(service->meta.name + (local ? "" : "." + target_.ns)),
                  byName ? "" : ", or create the missing Service if that is another server");
    }
    finding.looksInto = "";
    if (const Service* other =
            context_.settings.crossesNamespaces ? serviceAnywhere(context_.cluster, target_.name) : nullptr) {
      return finding.say("Namespace {} has a Service of that name.", other->meta.ns)
          .advise("If that is the one, set {} to {}.", setting(), inQuotes(target_.name + "." + other->meta.ns));
    }
    return finding.advise("Create that Service, or correct {}. One in another namespace is reached as NAME.NAMESPACE.",
                          setting());
  }

  Finding atService(const Service& service) const {
    const std::string name = describe(context_, service);
    if (service.clusterIp != "None" && !service.ports.empty() && target_.port != 0 && !target_.portIsUsual &&
        !offers(service, target_.port)) {
      Strings ports;
      for (const ServicePort& port : service.ports) ports.push_back(std::to_string(port.number));
      return Join::answer(Because::ServicePortNotOffered)
          .say("{}{}, but it offers only port {}.", failsAt(name), onPort(), listOf(ports))
          .advise("Set {} to {}, or add port {} to the Service.", setting("port"), ports.front(), target_.port);
    }
    const bool unresolved =
        join_.kind() == Because::HostNotFound && !service.clusterIp.empty() && service.clusterIp != "None";
    if (unresolved) return dnsFails(name);
    if (MaybeFinding down = explainServiceDown(context_, service, failsAt(name))) return *down;
    if (service.selector.requirements.empty() || !context_.cluster.knowsAll(Kind::Pod, service.meta.ns))
      return outside();
    Finding finding = Join::answer(join_.kind());
    finding.say("{}{}, although that has a ready Pod now.", failsAt(name), onPort());
    if (join_.kind() == Because::HostNotFound)
      return finding.advise(
          "Correct {}: a Pod's own name under a headless Service resolves only while that Pod is Ready.", setting());
    if (join_.kind() == Because::ConnectionTimedOut)
      return finding.advise(
          "Allow the traffic in the NetworkPolicies of both sides. If none applies, check the Service's targetPort.");
    return finding.advise(
        "If it has only just come up, the next try will succeed. Otherwise set its targetPort to the port on which its "
        "Pods listen, on 0.0.0.0.");
  }

  Finding dnsFails(const std::string& name) const {
    Finding finding = Join::answer(Because::ClusterDnsFailing);
    finding.say("{}, although that exists.", failsAt(name));
    if (!context_.pod.usesClusterDns) {
      return finding.say("The Pod does not use the cluster's DNS.")
          .advise("Set dnsPolicy to {} in {}.", context_.pod.hostNetwork ? "ClusterFirstWithHostNet" : "ClusterFirst",
                  join_.manifest());
    }
    return finding
        .advise(
            "If the Service is new, the next try will succeed. Otherwise allow egress to port 53 in the namespace's "
            "NetworkPolicies, and check the cluster's DNS:")
        .run("kubectl diagnose -n kube-system -l k8s-app=kube-dns");
  }

  Finding beyondNamespace() const {
    Finding finding = Join::answer(join_.kind());
    finding.looksInto = target_.ns;
    return finding
        .say("{}{}, which {}stands for a Service in another namespace.", failsAt(host()), onPort(),
             contains(target_.host, ".svc") ? "" : "likely ")
        .advise("Check that the Service exists there and has a ready Pod, or correct {}.", setting());
  }

  Finding outside() const {
    Finding finding = Join::answer(join_.kind());
    finding.say("{}{}.", failsAt(host()), onPort());
    if (!target_.name.empty() && context_.cluster.knowsAll(Kind::Service, target_.ns) && mayBeOutside())
      finding.say("If that is meant as NAME.NAMESPACE, there is no such Service.");
    if (contains(target_.host, "$")) {
      return finding.say("A variable in it was not filled in.")
          .advise("Write it as $(NAME), and define NAME before it in the env of {}.", join_.manifest());
    }
    if (join_.kind() == Because::HostNotFound)
      return finding.advise(
          "Correct {}. If the name is right, check that the cluster's DNS can resolve it, and that NetworkPolicies "
          "allow port 53.",
          setting());
    if (join_.kind() == Because::ConnectionTimedOut)
      return finding.advise(
          "Let the Pod's traffic through the firewalls and NetworkPolicies on the way, or correct {}.",
          setting("address"));
    return finding.advise("Start that server, or correct {}.", setting("host and port"));
  }

  const Join& join_;
  const Context& context_;
  Target target_;
};

}  // namespace

bool namesServer(std::string_view name, int usualPort) {
  static const std::map<int, Pattern> kServers{{5432, "pg|postgres|db|database|sql|datasource"},
                                               {3306, "mysql|maria|db|database|sql|datasource"},
                                               {1433, "sql|db|database|datasource|^sa_"},
                                               {6379, "redis|valkey|cache"},
                                               {27017, "mongo|db|database"},
                                               {5672, "rabbit|amqp|broker"},
                                               {9092, "kafka|sasl|broker"},
                                               {9200, "elastic|opensearch|^es_"}};
  if (const auto known = kServers.find(usualPort); known != kServers.end()) return known->second.foundIn(name);
  return std::ranges::any_of(kServers, [&](const auto& each) { return each.second.foundIn(name); });
}

MaybeFinding joinConnection(const Join& join) { return Connection(join, targetOf(join)).explain(); }

MaybeFinding joinSettingsWithServices(const Join& join) {
  static const Entry kWaits{.general = Because::DependencyAwaited};
  const Statement waits{&kWaits};
  const Launch& launch = join.launch();
  for (const Setting& setting : launch.settings) {
    const bool inLoop = launch.loops && (setting.name.empty() || setting.isFlag() ||
                                         std::ranges::count(launch.variablesUsed, setting.name) > 0);
    for (const Address& address : setting.addresses) {
      Target target{.port = address.port, .holder = &setting};
      target.resolve(join.context, address.host);
      if (target.name.empty() || target.ns != join.context.pod.meta.ns) continue;
      if (inLoop) return Connection({join.context, join.container, waits}, target).explain();
      static const Pattern kOptional = "otel|otlp|jaeger|zipkin|trac(?:e|ing)|statsd|metric|sentry|telemetry|smtp|mail";
      if (target.service == nullptr || target.service->selector.matches(join.context.pod.meta.labels) ||
          kOptional.foundIn(setting.name))
        continue;
      const Phrase opening = phrase("{} likely needs {}", join.who(), describe(join.context, *target.service));
      if (MaybeFinding down = explainServiceDown(join.context, *target.service, opening)) return down;
    }
  }
  return std::nullopt;
}

}  // namespace pod_diagnosis
