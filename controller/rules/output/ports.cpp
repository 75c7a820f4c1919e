#include <algorithm>

#include "joins.hpp"

namespace pod_diagnosis {
namespace {

bool isLoopback(const std::string& host) {
  static const Pattern kLoopback = R"(^(?:localhost|127\.|\[?::1\]?$))";
  return kLoopback.foundIn(host);
}

/// The variable or flag that has this port, alone or in an address of the Pod's own.
const Setting* holderOf(const Join& join, int port) {
  const auto& settings = join.launch().settings;
  const auto found = std::ranges::find_if(settings, [&](const Setting& setting) {
    return !setting.name.empty() &&
           (setting.port == port || std::ranges::any_of(setting.addresses, [&](const Address& each) {
              return each.port == port && (isLoopback(each.host) || each.host == "0.0.0.0");
            }));
  });
  return port == 0 || found == settings.end() ? nullptr : &*found;
}

std::string where(const Join& join, int port) {
  const Setting* holder = holderOf(join, port);
  return holder != nullptr ? fmt::format("{} in {}", holder->name, join.manifest()) : "the app's settings";
}

std::string portOrIts(int port) { return port != 0 ? fmt::format("port {}", port) : "its port"; }

Finding inUse(const Join& join) {
  const int port = join.port();
  const Pod& pod = join.context.pod;
  Finding finding = Join::answer(Because::AddressInUse);
  finding.say("{} cannot listen on {}, which is already in use.", join.who(), portOrIts(port));
  Strings others;
  for (const Container& each : pod.containers) {
    if (&each == &join.container || each.role == Container::Role::Init) continue;
    if (std::ranges::count(each.ports, port, &Port::number) > 0 || each.image == join.container.image) {
      return finding.say("{} of the same Pod likely has it, and a Pod's containers share their ports.", describe(each))
          .advise("Give one of the two another port, in {} and in its containerPort.", where(join, port));
    }
    others.push_back(describe(each));
  }
  if (pod.hostNetwork) {
    return finding
        .say("With hostNetwork the Pod shares the ports of {}, where something else has that one.", join.context.node())
        .advise("Choose another port in {}, stop what holds it on the node, or turn hostNetwork off.",
                where(join, port));
  }
  if (!others.empty()) {
    return finding
        .say("A Pod's containers share their ports, so likely {} has it.", pod_diagnosis::join(others, " or "))
        .advise("Give one of them another port, in {}.", where(join, port));
  }
  return finding.say("The Pod has no other container, so the app itself opens that port twice.")
      .advise("Start the server only once in the command, or give each of its listeners its own port in {}.",
              where(join, port));
}

Finding onLoopback(const Join& join, int port, bool likely) {
  return Join::answer(Because::ListensOnLoopback)
      .say("{} {}listens only on localhost (127.0.0.1), where no probe or Service reaches {}.", join.who(),
           likely ? "likely " : "", portOrIts(port))
      .advise("Make it listen on 0.0.0.0 instead, in {}.", where(join, port));
}

}  // namespace

MaybeFinding joinBind(const Join& join) {
  const int port = join.port();
  if (join.kind() == Because::AddressInUse) return inUse(join);
  Finding finding = Join::answer(join.kind());
  if (join.kind() == Because::BindAddressInvalid) {
    return finding
        .say("{} tries to listen on {}, which the Pod does not have.", join.who(),
             join.named("host", "a fixed IP address"))
        .advise("Make it listen on 0.0.0.0, in {}.", where(join, port));
  }
  if (port >= 1024) return std::nullopt;
  finding.say("{} may not listen on {}: ports below 1024 are privileged, and it runs as {}.", join.who(),
              portOrIts(port), join.user());
  if (join.container.runAsUser == 0)
    return finding.advise("Add NET_BIND_SERVICE to its capabilities in {}.", join.manifest());
  finding.advise(
      "Listen on a port above 1023, such as 8080, and point containerPort, the probes and the Service's targetPort at "
      "it.");
  if (join.context.pod.hostNetwork) return finding;
  return finding.advise(
      "Or set the sysctl net.ipv4.ip_unprivileged_port_start to 0 in the Pod's securityContext in {}.",
      join.manifest());
}

MaybeFinding joinManagementPort(const Join& join, const std::vector<Statement>& listening, int probedPort) {
  for (const Statement& each : listening) {
    const int port = parsePort(each["port"]);
    if (each["management"].empty() || port == 0 || port == probedPort) continue;
    return Join::answer(Because::ListensOnAnotherPort)
        .say("{} has a management port, {}, which likely serves the path that its probe asks on {}.", join.who(), port,
             probedPort)
        .advise("Point the probes at port {} in {}.", port, join.manifest());
  }
  return std::nullopt;
}

MaybeFinding joinListeners(const Join& join, const std::vector<Statement>& listening, int probedPort, bool sure) {
  if (probedPort == 0) return std::nullopt;
  std::vector<const Statement*> onProbed;
  std::vector<int> others;
  for (const Statement& each : listening) {
    const int port = parsePort(each["port"]);
    if (port == probedPort) onProbed.push_back(&each);
    if (port != probedPort && port != 0 && each["sideline"].empty() && std::ranges::count(others, port) == 0)
      others.push_back(port);
  }
  if (!onProbed.empty()) {
    // Many servers print "localhost" as a link to click, whatever they listen on.
    const auto all = [&](const auto& holds) {
      return std::ranges::all_of(onProbed, [&](const Statement* each) { return holds((*each)["host"]); });
    };
    const bool numeric = all([](const std::string& host) { return lowercase(host) != "localhost"; });
    return all(isLoopback) && (numeric || !sure) ? std::optional(onLoopback(join, probedPort, !numeric)) : std::nullopt;
  }
  if (sure) return std::nullopt;
  const Setting* holder = holderOf(join, probedPort);
  if (holder != nullptr && !holder->addresses.empty() && isLoopback(holder->addresses.front().host) && holder->isFlag())
    return onLoopback(join, probedPort, true);
  if (others.empty() || holder != nullptr) return std::nullopt;
  const auto declared = [&](int port) { return std::ranges::count(join.container.ports, port, &Port::number) > 0; };
  // With both declared, one listener is up and the probed one is yet to come.
  if (declared(probedPort) && std::ranges::all_of(others, declared)) return std::nullopt;
  std::ranges::stable_partition(others, declared);
  Finding finding = Join::answer(Because::ListensOnAnotherPort);
  finding.say("{} says that it listens on port {}, but its probe asks port {}.", join.who(), others.front(),
              probedPort);
  const auto isOpen = [&](const Statement& each) {
    return parsePort(each["port"]) == others.front() && !isLoopback(each["host"]);
  };
  if (std::ranges::none_of(listening, isOpen)) {
    return finding.say("It names only localhost, which no probe or Service reaches.")
        .advise("Make it listen on 0.0.0.0:{}, in {}.", probedPort, where(join, others.front()));
  }
  if (others.size() == 1 || (declared(others[0]) && !declared(others[1])))
    finding.offer(moveProbes(join.container, probedPort, others.front()));
  return finding.advise(
      "Point the probes, containerPort and the Service's targetPort at {} in {}, or make the app listen on {}.",
      others.front(), join.manifest(), probedPort);
}

}  // namespace pod_diagnosis
