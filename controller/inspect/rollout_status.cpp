#include "rollout_status.hpp"

#include "pod_diagnosis/model/decode.hpp"

namespace pod_diagnosis {
namespace {

using State = Progress::State;

RolloutStatus counted(int wanted, int updated, int available, int old) {
  return {updated >= wanted && available >= wanted && old <= 0 ? State::Complete : State::Waiting,
          fmt::format("{} of {} updated, {} available{}", updated, countOf(wanted, "Pod"), available,
                      old > 0 ? fmt::format(", {} old", old) : ""),
          updated};
}

RolloutStatus ofDeployment(const Json& object) {
  const Json status = object["status"];
  const int updated = status["updatedReplicas"].int32();
  RolloutStatus rollout = counted(object["spec"]["replicas"].int32(1), updated, status["availableReplicas"].int32(),
                                  std::max(0, status["replicas"].int32()) - std::max(0, updated));
  if (object["spec"]["paused"].flag()) rollout.detail += "; it is paused";
  rollout.revision = object["metadata"]["annotations"]["deployment.kubernetes.io/revision"].scalar();
  return rollout;
}

RolloutStatus ofStatefulSet(const Json& object) {
  const Json status = object["status"];
  const Json strategy = object["spec"]["updateStrategy"];
  const int wanted = std::max(0, object["spec"]["replicas"].int32(1));
  const int heldBack = strategy["type"].view() == "OnDelete" ? wanted : strategy["rollingUpdate"]["partition"].int32();
  const int updated = status["updatedReplicas"].int32();
  const int available = status["availableReplicas"].int32();
  RolloutStatus rollout = counted(wanted, updated, available, 0);
  if (available >= wanted && updated >= wanted - std::max(0, heldBack)) rollout.state = State::Complete;
  if (heldBack > 0 && updated < wanted) rollout.detail += "; its updateStrategy holds Pods back";
  rollout.revision = status["updateRevision"].scalar();
  return rollout;
}

RolloutStatus ofDaemonSet(const Json& object) {
  const Json status = object["status"];
  const int wanted = status["desiredNumberScheduled"].int32();
  const int available = status["numberAvailable"].int32();
  RolloutStatus rollout = counted(wanted, status["updatedNumberScheduled"].int32(), available, 0);
  if (wanted == 0) rollout.detail = "no node suits it, so it has no Pods";
  if (object["spec"]["updateStrategy"]["type"].view() == "OnDelete" && available >= wanted)
    rollout.state = State::Complete;
  return rollout;
}

RolloutStatus ofJob(const Json& object) {
  const Json status = object["status"];
  const Owner job = decodeJob(object);
  RolloutStatus rollout{.detail = fmt::format("{} active, {} succeeded, {} failed{}", status["active"].int32(),
                                              status["succeeded"].int32(), status["failed"].int32(),
                                              object["spec"]["suspend"].flag() ? "; it is suspended" : "")};
  if (job.run->ended != kNoTime) rollout.state = job.run->succeeded() ? State::Complete : State::Failed;
  return rollout;
}

RolloutStatus ofPod(const Json& object) {
  const Pod pod = decodePod(object, Depth::Whole);
  if (pod.finished())
    return pod.phase == Pod::Phase::Failed ? RolloutStatus{State::Failed, "Failed"}
                                           : RolloutStatus{State::Complete, "Succeeded"};
  if (pod.ready() && pod.restartPolicy != RestartPolicy::Always) return {State::Waiting, "at work"};
  return pod.ready() && !pod.meta.deleting() ? RolloutStatus{State::Complete, "Ready"}
                                             : RolloutStatus{State::Waiting, "not Ready"};
}

}  // namespace

RolloutStatus decodeRolloutStatus(Kind kind, const Json& object) {
  if (kind == Kind::Job) return ofJob(object);
  if (kind == Kind::Pod) return ofPod(object);
  if (kind == Kind::Service) return {};
  if (object["status"]["observedGeneration"].integer() < object["metadata"]["generation"].integer())
    return {.detail = "its controller has not seen the change yet", .observed = false};
  if (kind == Kind::Deployment) return ofDeployment(object);
  return kind == Kind::StatefulSet ? ofStatefulSet(object) : ofDaemonSet(object);
}

}  // namespace pod_diagnosis
