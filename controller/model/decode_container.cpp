#include <algorithm>

#include "decode_parts.hpp"
#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {
namespace {

/// A whole command line in one string is a common mistake, and its arguments and values must not be kept.
std::string firstWord(std::string_view command) {
  command = trim(command);
  return std::string(command.substr(0, command.find_first_of("= \t\r\n")));
}

std::optional<Action> decodeAction(const Json& json) {
  using Kind = Action::Kind;
  if (const Json http = json["httpGet"]; http.exists()) {
    const std::string_view path = http["path"].view();
    return Action{.kind = Kind::Http,
                  .https = http["scheme"].view() == "HTTPS",
                  .port = http["port"].scalar(),
                  .path = path.empty() ? "/" : std::string(path.substr(0, path.find('?')))};
  }
  if (const Json tcp = json["tcpSocket"]; tcp.exists()) return Action{.kind = Kind::Tcp, .port = tcp["port"].scalar()};
  if (const Json grpc = json["grpc"]; grpc.exists()) return Action{.kind = Kind::Grpc, .port = grpc["port"].scalar()};
  if (json["sleep"].exists()) return Action{.kind = Kind::Sleep};
  const std::vector<Json> command = json["exec"]["command"].items();
  if (command.empty()) return std::nullopt;
  return Action{.kind = Kind::Exec, .program = firstWord(command[0].scalar())};
}

std::shared_ptr<const Probe> decodeProbe(const Json& json) {
  if (!json.exists()) return nullptr;
  const auto positive = [&](std::string_view key, int fallback) {
    const int value = json[key].int32();
    return value > 0 ? std::min(value, 10'000'000) : fallback;
  };
  Probe probe{.action = decodeAction(json).value_or(Action{}),
              .initialDelay = Seconds{positive("initialDelaySeconds", 0)},
              .period = Seconds{positive("periodSeconds", 10)},
              .timeout = Seconds{positive("timeoutSeconds", 1)},
              .failureThreshold = positive("failureThreshold", 3)};
  if (const Json grace = json["terminationGracePeriodSeconds"]; grace.exists())
    probe.gracePeriod = decodeSeconds(grace);
  return std::make_shared<const Probe>(std::move(probe));
}

std::vector<ConfigReference> decodeEnvironment(const Json& container) {
  std::vector<ConfigReference> references;
  const auto add = [&](const char* kind, const Json& source, const Json& variable) {
    if (!source.exists()) return;
    references.push_back({kind, source["name"].scalar(), {}, variable.scalar()});
    if (source["key"].exists()) references.back().keys = {source["key"].scalar()};
  };
  for (const Json& source : container["envFrom"].items()) {
    add("Secret", source["secretRef"], {});
    add("ConfigMap", source["configMapRef"], {});
  }
  for (const Json& variable : container["env"].items()) {
    const Json source = variable["valueFrom"];
    if (!source.exists()) continue;
    add("Secret", source["secretKeyRef"], variable["name"]);
    add("ConfigMap", source["configMapKeyRef"], variable["name"]);
  }
  return references;
}

Port decodePort(const Json& json) {
  return {json["name"].text(), json["containerPort"].int32(), json["hostPort"].int32(), json["hostIP"].text(),
          json["protocol"].text("TCP")};
}

Mount decodeMount(const Json& json) {
  return {json["name"].scalar(), json["mountPath"].text(), json["subPath"].text(json["subPathExpr"].view()),
          json["readOnly"].flag()};
}

std::optional<Termination> decodeTermination(const Json& json) {
  if (!json.exists()) return std::nullopt;
  return Termination{json["reason"].text(), decodeMessage(json["message"]), json["exitCode"].int32(),
                     json["startedAt"].time(), json["finishedAt"].time()};
}

}  // namespace

Container decodeContainer(const Json& spec, Container::Role role, Depth depth) {
  const Json resources = spec["resources"];
  const bool sidecar = role == Container::Role::Init && spec["restartPolicy"].view() == "Always";
  Container container{.role = sidecar ? Container::Role::Sidecar : role,
                      .name = spec["name"].scalar(),
                      .requests = decodeResources(resources["requests"]),
                      .ports = spec["ports"].map(decodePort)};
  if (depth == Depth::Outline) return container;
  container.image = spec["image"].scalar();
  container.limits = decodeResources(resources["limits"]);
  container.configReferences = decodeEnvironment(spec);
  container.mounts = spec["volumeMounts"].map(decodeMount);
  container.liveness = decodeProbe(spec["livenessProbe"]);
  container.readiness = decodeProbe(spec["readinessProbe"]);
  container.startup = decodeProbe(spec["startupProbe"]);
  if (auto hook = decodeAction(spec["lifecycle"]["postStart"]))
    container.postStart = std::make_shared<const Action>(std::move(*hook));
  if (const std::vector<Json> command = spec["command"].items(); !command.empty()) {
    const std::string first = command[0].scalar();
    container.program = firstWord(first);
    container.programHasSpaces = first.find_first_of(" \t\n") != std::string::npos;
  }
  if (const Json user = spec["securityContext"]["runAsUser"]; user.exists()) container.runAsUser = user.integer();
  container.readOnlyRoot = spec["securityContext"]["readOnlyRootFilesystem"].flag();
  container.workingDir = spec["workingDir"].text();
  return container;
}

ContainerStatus decodeContainerStatus(const Json& status) {
  using State = ContainerStatus::State;
  const Json state = status["state"];
  ContainerStatus decoded{.lastEnd = decodeTermination(status["lastState"]["terminated"]),
                          .imageId = status["imageID"].text(),
                          .restarts = status["restartCount"].int32(),
                          .ready = status["ready"].flag(),
                          .started = status["started"].flag(status["ready"].flag()),
                          .actualRequests = decodeResources(status["resources"]["requests"]),
                          .allocatedRequests = decodeResources(status["allocatedResources"])};
  if (const Json limits = status["resources"]["limits"]; limits["memory"].exists() && decoded.lastEnd) {
    const Resources actual = decodeResources(limits);
    decoded.actualMemoryLimit = *findResource(actual, "memory");
  }
  if (const Json running = state["running"]; running.exists()) {
    decoded.state = State::Running;
    decoded.runningSince = running["startedAt"].time();
  } else if (const Json terminated = state["terminated"]; terminated.exists()) {
    decoded.state = State::Terminated;
    decoded.lastEnd = decodeTermination(terminated);
  } else {
    decoded.state = State::Waiting;
    decoded.waitingReason = state["waiting"]["reason"].text();
    decoded.waitingMessage = decodeMessage(state["waiting"]["message"]);
  }
  return decoded;
}

}  // namespace pod_diagnosis
