#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "pod_diagnosis/model/launch.hpp"
#include "pod_diagnosis/model/quantity.hpp"
#include "pod_diagnosis/text/time.hpp"

namespace pod_diagnosis {

enum class RestartPolicy : std::uint8_t { Always, OnFailure, Never };

/// What a probe or hook does. Arguments, headers and query strings may hold secrets and are not kept.
struct Action {
  enum class Kind : std::uint8_t { Http, Tcp, Grpc, Exec, Sleep };

  Kind kind = Kind::Exec;
  bool https = false;
  std::string port;  ///< a number or a name
  std::string path;
  std::string program;

  bool operator==(const Action&) const = default;
};

struct Probe {
  Action action;
  Seconds initialDelay{0};
  Seconds period{10};
  Seconds timeout{1};
  int failureThreshold = 3;
  std::optional<Seconds> gracePeriod;

  /// How long it lets a container take to pass for the first time.
  Seconds budget() const { return initialDelay + period * failureThreshold; }
};

struct Port {
  std::string name;
  int number = 0;
  int hostPort = 0;
  std::string hostIp;
  std::string protocol;
};

/// A use of a Secret or ConfigMap.
struct ConfigReference {
  std::string kind;
  std::string name;
  std::vector<std::string> keys;
  std::string variable;  ///< the env var; empty for envFrom and volumes
};

struct Mount {
  std::string volume;
  std::string path;
  std::string subPath;
  bool readOnly = false;
};

struct Termination {
  std::string reason;
  std::string message;  ///< the app's own words, unless the runtime failed to start it
  int exitCode = 0;
  Time started;
  Time finished;

  Seconds lifetime() const { return started == kNoTime || finished < started ? Seconds{0} : finished - started; }
};

struct ContainerStatus {
  enum class State : std::uint8_t { Unreported, Waiting, Running, Terminated };

  State state = State::Unreported;
  std::string waitingReason;
  std::string waitingMessage;
  Time runningSince;
  /// The latest end: the current state if that is Terminated, otherwise lastState.
  std::optional<Termination> lastEnd;
  std::string imageId;
  int restarts = 0;
  bool ready = false;
  bool started = false;
  /// What the node has granted, which differs from the spec during an in-place resize.
  Resources actualRequests;
  Resources allocatedRequests;
  std::optional<Resource> actualMemoryLimit;
};

struct Container {
  enum class Role : std::uint8_t { Init, Sidecar, App };

  Role role = Role::App;
  std::string name;
  std::string image;
  std::optional<std::string> program;  ///< the first word of `command`
  bool programHasSpaces = false;
  RestartPolicy restartPolicy = RestartPolicy::Always;  ///< its own or the Pod's
  Resources requests;
  Resources limits;
  std::vector<Port> ports;
  std::vector<ConfigReference> configReferences;
  std::vector<Mount> mounts;
  // Null when absent, as most are. In place they would be half of the Container.
  std::shared_ptr<const Probe> liveness;
  std::shared_ptr<const Probe> readiness;
  std::shared_ptr<const Probe> startup;
  std::shared_ptr<const Action> postStart;
  std::optional<std::int64_t> runAsUser;  ///< its own or the Pod's
  bool readOnlyRoot = false;
  std::string workingDir;
  std::optional<Launch> launch;  ///< only where logs are read, and not if it is ready and has never died
  std::string addedBy;           ///< who injected it, where that is known
  ContainerStatus status;

  bool running() const { return status.state == ContainerStatus::State::Running; }
  bool terminated() const { return status.state == ContainerStatus::State::Terminated; }
  bool succeeded() const { return terminated() && status.lastEnd && status.lastEnd->exitCode == 0; }
};

}  // namespace pod_diagnosis
