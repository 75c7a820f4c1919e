#include <algorithm>

#include "decode_parts.hpp"

namespace pod_diagnosis {
namespace {

/// Anything further off is more likely restored or invented than a wrong clock.
constexpr std::chrono::hours kLargestSkew{1};

/// When the API server stored the kubelet's last report, by its own clock.
Time lastReported(const Json& metadata) {
  Time reported;
  for (const Json& entry : metadata["managedFields"].items()) {
    if (entry["fieldsV1"]["f:status"]["f:containerStatuses"].exists())
      reported = std::max(reported, entry["time"].time());
  }
  return reported;
}

bool setByKubelet(const Pod& pod, const Condition& condition, Time reported) {
  if (condition.type == "PodScheduled")  // it sets this too, for a Pod that was made with a nodeName
    return condition.changed > reported + kClockTolerance || condition.changed < pod.meta.created - kClockTolerance;
  if (condition.type == "Ready")  // the node controller turns this off alone
    return condition.status == pod.condition("ContainersReady").status || condition.reason == "ReadinessGatesNotReady";
  return condition.type == "Initialized" || condition.type == "ContainersReady" ||
         condition.type == "PodReadyToStartContainers";
}

std::vector<Time*> kubeletTimes(Pod& pod, Time reported) {
  std::vector<Time*> times{&pod.startTime};
  for (Condition& each : pod.conditions) {
    if (setByKubelet(pod, each, reported)) times.push_back(&each.changed);
  }
  for (Container& each : pod.containers) {
    times.push_back(&each.status.runningSince);
    if (auto& end = each.status.lastEnd) times.insert(times.end(), {&end->started, &end->finished});
  }
  std::erase_if(times, [](const Time* time) { return *time == kNoTime; });
  return times;
}

}  // namespace

/// The kubelet cannot have started the Pod before it was bound, nor have reported what had yet to happen.
void correctNodeClock(const Json& metadata, Pod& pod) {
  const Time reported = lastReported(metadata);
  const bool mirror = pod.meta.controller.kind == "Node";  // it may be made long after its containers
  if (reported == kNoTime || pod.startTime == kNoTime || mirror) return;
  const Condition& scheduled = pod.condition("PodScheduled");
  const Time bound = std::max(pod.meta.created, setByKubelet(pod, scheduled, reported) ? kNoTime : scheduled.changed);
  const std::vector<Time*> times = kubeletTimes(pod, reported);
  const Seconds least = bound - pod.startTime;
  // The controllers of readiness gates may write Ready as well, so it proves nothing.
  const Time* ready = &pod.condition("Ready").changed;
  const Seconds most = reported - **std::ranges::max_element(
                                      times, {}, [&](const Time* time) { return time == ready ? kNoTime : *time; });

  const bool ahead = most < -kClockTolerance;
  // If the two bounds cross, the clock has been set right since the Pod started.
  const bool behind = least > kClockTolerance && least <= most + kClockTolerance;
  const Seconds correction = std::min(least, most);
  if ((!ahead && !behind) || std::chrono::abs(correction) > kLargestSkew) return;
  pod.clockCorrection = correction;
  for (Time* time : times) *time += correction;
}

}  // namespace pod_diagnosis
