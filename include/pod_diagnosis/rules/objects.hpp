#pragma once

#include "pod_diagnosis/rules/context.hpp"

/// The rules for objects other than Pods. Each sets `began`, and `failed` unless it is only a wait.
namespace pod_diagnosis {

/// `creator` makes the Pods, and `workload` is where its template is written.
MaybeFinding checkAdmission(const Cluster& cluster, const Settings& settings, Kind kind, const Owner& creator,
                            const Reference& workload);
MaybeFinding checkService(const Cluster& cluster, const Service& service);
/// For a Service that was asked about, and selects no running Pod.
MaybeFinding checkIdleService(const Cluster& cluster, const Service& service);
/// Whether it has a numeric targetPort that none of its ready Pods declares. With `others`, they must declare another.
bool hasUndeclaredTarget(const Cluster& cluster, const Service& service, bool others);
/// The container whose log would show where the Pod listens, or null.
const Container* servingContainer(const Pod& pod);
/// By one of its ready Pods, and that container's log. Unless `mayGuess`, the log must show it.
MaybeFinding checkTargetPort(const Cluster& cluster, const Service& service, const Pod& pod, const LogClue& log,
                             bool mayGuess);

/// For a node that was asked about.
MaybeFinding checkNode(const Settings& settings, const Node& node);

/// What a Job's Pods last failed with, where that was seen.
using FailureOf = std::function<std::optional<Diagnosis>(const Owner& job)>;
/// How long after it has failed.
constexpr std::chrono::hours kJobBecomesHistory{1};
/// One that is `named` is never history.
MaybeFinding checkJob(const Cluster& cluster, const Owner& job, const FailureOf& failureOf, Time now, bool named);
MaybeFinding checkCronJob(const Cluster& cluster, const CronJob& cronJob, const FailureOf& failureOf, Time now);

/// Repeats the diagnosis of a Pod that holds up the workload's rollout.
MaybeFinding checkRollout(const Cluster& cluster, const std::string& ns, const Reference& workload,
                          const StuckWith& stuckWith);

MaybeFinding checkAutoscaler(const Cluster& cluster, const Autoscaler& autoscaler, const StuckWith& stuckWith);

}  // namespace pod_diagnosis
