#pragma once

#include "messages/messages.hpp"
#include "pod_diagnosis/model/image.hpp"
#include "pod_diagnosis/rules/objects.hpp"
#include "pod_diagnosis/rules/walk.hpp"

/// The rules, by file. A `check` returns nothing when its part of the Pod's life is not blocked, and starts the
/// finding's clock. An `explain` only words a failure that its caller has established.
namespace pod_diagnosis {

/// How long a container that has died must stay up, at most, before its deaths are history.
constexpr std::chrono::minutes kLongestProbation{10};

// pod/node_failures.cpp
MaybeFinding checkNodeAlive(const Context& context);
MaybeFinding checkKubeletReported(const Context& context);
Finding explainDiskFull(const Context& context, Step step, std::string_view what, std::string_view error);

// pod/stuck_deletion.cpp
MaybeFinding checkDeletion(const Context& context);

// pod/failed_or_evicted.cpp
MaybeFinding checkFailedPod(const Context& context);

// scheduling/no_node.cpp
MaybeFinding checkScheduling(const Context& context);

// setup/still_creating.cpp
MaybeFinding checkSetup(const Context& context);
Finding checkCreating(const Context& context, const Container& container);

// setup/volume_failures.cpp
std::string volumeNameIn(const Event& event);
Finding explainVolumeFailures(const Context& context, const Events& failures);

// setup/sandbox_failures.cpp
Finding explainSandboxFailure(const Context& context, const Event& event);
Finding explainSandboxLoss(const Context& context, const Event& changed);

// container/blocked_containers.cpp
Findings checkContainers(const Context& context);

// container/image_pull.cpp
MaybeFinding checkImage(const Context& context, const Container& container);
Finding explainWrongPlatform(const Context& context, const Container& container, Step step);

// container/config_errors.cpp. Exactly one of `container` and `volume` says who needs the object, unless the volume is
// unknown.
MaybeFinding explainMissingConfig(const Context& context, std::string_view error, const Container* container,
                                  const Volume* volume);
Finding explainConfigError(const Context& context, const Container& container, std::string_view error);

// container/start_errors.cpp
Finding explainStartError(const Context& context, const Container& container, std::string_view error);
Finding explainPostStartFailure(const Context& context, const Container& container, bool recorded);
/// Nothing unless the limit is too small to set up anything. With no container, the limit of the whole Pod counts.
MaybeFinding explainTinyMemoryLimit(const Context& context, const Container* container, std::string_view error);

// container/crash_loop.cpp: whether a death still counts, and from when
MaybeFinding checkDeaths(const Context& context, const Container& container);

// container/exit_causes.cpp: why it died
bool wasSignalled(const Termination& end);
/// Signalled, or exited with 0 as an app does that handles SIGTERM.
bool mayHaveBeenStopped(const Termination& end);
Finding explainDeath(const Context& context, const Container& container, const Termination& end);

// container/probe_failures.cpp
MaybeFinding explainProbeKill(const Context& context, const Container& container, const Termination& end);
Finding checkReadiness(const Context& context, const Container& container);

// output/explain_output.cpp
/// How a container is failing, which decides what in its output can be the cause.
struct Trouble {
  enum class Mode : std::uint8_t {
    Crashed,
    OutOfMemory,
    Waits,
    HookFails,
    ProbeFails,
    ProbeFindsNothing,
    ProbeIsTurnedAway,
    ProbeFindsNoPath,
    ProbeIsWrong
  };

  Mode mode = Mode::Crashed;
  bool ofEndedRun = true;
  std::string output;  ///< the termination message, or what the probe or hook printed
  int port = 0;        ///< that the probe asks
};
/// Puts the cause and its fix before the finding's first line, if the container's output or settings show them.
void explainOutput(const Context& context, const Container& container, const Trouble& trouble, Finding& finding);

// container/lookups.cpp
/// The innermost mount that holds the path, or null.
const Mount* mountOver(const Container& container, std::string_view path);
/// The Secrets and ConfigMaps that it reads whole, the ConfigMaps alone if there are any.
std::vector<ConfigReference> configSourcesOf(const Pod& pod, const Container& container);
/// The well-known program that this name is likely a slip for, or "".
std::string nearestProgram(std::string_view name);
/// Proxies and agents that serve another container and never end by themselves.
bool isHelper(const Context& context, const Container& container);

// container/meshes_and_frameworks.cpp
/// Corrects a finding about a container that was injected, or whose traffic passes through one.
void explainFramework(const Context& context, const Container& container, Finding& finding);
Finding explainMissedInjection(const Context& context, const Container& container, Reason reason);
/// Argo Workflows stops a step's sidecars with a signal, which leaves the Pod Failed though the step succeeded.
bool isFinishedWorkflowStep(const Pod& pod);

// notes/rollout_and_services.cpp
Strings variablesOfRevisionBefore(const Context& context, const Container& container);
/// The path that this probe had in the revision before, if that is Ready with the same image; or "".
std::string pathOfRevisionBefore(const Context& context, const Container& container, std::string_view probe);

// notes/managers.cpp
/// Says where a change belongs, if the object is managed.
void adviseSource(const Cluster& cluster, const std::string& ns, const Reference& object, Finding& finding);
bool isSourceAdvice(const Line& line);
/// `undo` is the command for a workload that nothing manages.
void adviseGoingBack(const Manager& manager, const std::string& when, const std::string& undo, Finding& finding);

// container/edits.cpp
/// Moves each of the container's probes that asks for one port to another.
Edit moveProbes(const Container& container, int from, int to);
Edit setMemoryLimit(const Container& container, const std::string& limit, std::string_view remark = {});
Edit addStartupProbe(const Container& container, const Probe& liveness);
/// Nothing unless the name says that the directory is for scratch, since a volume would hide what the image has there.
std::optional<Edit> mountEmptyDir(const Pod& pod, const Container& container, const std::string& path);

// pod/lingering_sidecars.cpp
MaybeFinding checkLingeringSidecars(const Context& context);

// pod/readiness_gates.cpp
MaybeFinding checkReadinessGates(const Context& context);

// notes/origins_and_typos.cpp: sentences about the spec, or "" when there is nothing to say.
std::string originNote(const Context& context, const Container& container);
std::string originNote(const Context& context, const Volume& volume);
std::string imageOriginNote(const Context& context, const Container& container);
/// `field` is "request" or "limit".
std::string limitRangeNote(const Pod& pod, const Container& container, std::string_view resource,
                           std::string_view field);
std::string typoNote(const Resource& resource);
/// For a fix that takes effect only when a Pod is made.
Finding& adviseNewPod(const Context& context, Finding& finding);

}  // namespace pod_diagnosis
