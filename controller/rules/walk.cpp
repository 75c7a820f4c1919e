#include <algorithm>
#include <array>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

MaybeFinding checkUnexplained(const Context& context) {
  const bool partlyFinished = std::ranges::any_of(context.pod.containers, [](const Container& container) {
    return container.role == Container::Role::App && container.succeeded();
  });
  if (context.pod.ready() || partlyFinished) return std::nullopt;
  const Condition& ready = context.pod.condition("Ready");
  Finding finding(Reason::Unknown, Step::Readiness);
  finding.say("No container is blocked, yet the Pod is not Ready.").quote("Its Ready condition", ready.message);
  finding.advise("Look at the Pod's conditions, and at the kubelet's log on {}:", context.node())
      .run(context.kubectl("describe pod", {context.pod.meta.name}));
  return context.waiting(std::move(finding), context.notReadySince());
}

template <MaybeFinding (*check)(const Context&)>
Findings one(const Context& context) {
  Findings found;
  if (MaybeFinding finding = check(context)) found.push_back(std::move(*finding));
  return found;
}

/// In the order of a Pod's life, after the things that make the rest of its status meaningless.
constexpr std::array kStages{one<checkNodeAlive>,  one<checkDeletion>,          one<checkFailedPod>,
                             one<checkScheduling>, one<checkKubeletReported>,   one<checkSetup>,
                             checkContainers,      one<checkLingeringSidecars>, one<checkReadinessGates>,
                             one<checkUnexplained>};

}  // namespace

std::vector<Findings> walk(const Context& context) {
  std::vector<Findings> stages;
  const bool succeeded = context.pod.phase == Pod::Phase::Succeeded || isFinishedWorkflowStep(context.pod);
  if (succeeded && !context.pod.meta.deleting()) return stages;
  for (const auto check : kStages) {
    if (!std::ranges::all_of(stages.emplace_back(check(context)), &Finding::aftermath)) break;
  }
  return stages;
}

bool mayBeStuck(const Pod& pod, Time now) {
  if (pod.meta.deleting()) return true;
  if (pod.phase == Pod::Phase::Succeeded) return false;
  return !pod.ready() || pod.finished() || std::ranges::any_of(pod.containers, [&](const Container& container) {
    const ContainerStatus& status = container.status;
    if (container.role == Container::Role::Init) return false;
    return !status.ready || (status.restarts >= 2 && now < status.runningSince + kLongestProbation);
  });
}

bool readsEvent(Kind about, std::string_view reason) {
  if (about == Kind::Claim) return reason == "ProvisioningFailed";
  if (about == Kind::CronJob) return reason == "JobAlreadyActive";
  // A ReplicaSet's condition says whether it still fails; other workloads show that only by a later success.
  if (about != Kind::Pod)
    return reason == "FailedCreate" || (reason == "SuccessfulCreate" && about != Kind::ReplicaSet);
  static const Strings kRead = split(
      "BindingConditionsPending Preempted VolumePermissionChangeInProgress "
      "ErrImageNeverPull Failed FailedAttachVolume FailedCreatePodContainer FailedCreatePodSandBox FailedKillPod "
      "FailedMapVolume FailedMount FailedPostStartHook FailedPrepareDynamicResources FailedScaleUp FailedScheduling "
      "FailedToRetrieveImagePullSecret InspectFailed Killing NetworkNotReady NodeNotReady Nominated NotTriggerScaleUp "
      "Pulled Pulling SandboxChanged SuccessfulAttachVolume TriggeredScaleUp Unhealthy",
      " ");
  return std::ranges::find(kRead, reason) != kRead.end();
}

}  // namespace pod_diagnosis
