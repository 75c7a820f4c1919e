#pragma once

#include "rules.hpp"

/// The rules for objects other than Pods. Each sets `began`, and `failed` unless it is only a wait.
namespace pod_diagnosis {

// admission.cpp. `creator` makes the Pods, and `workload` is where its template is written.
MaybeFinding checkAdmission(const Cluster& cluster, Kind kind, const Owner& creator, const Reference& workload);

// services.cpp
MaybeFinding checkService(const Cluster& cluster, const Service& service);

// autoscalers.cpp
MaybeFinding checkAutoscaler(const Cluster& cluster, const Autoscaler& autoscaler,
                             const std::function<Assessment(const Pod&)>& assessPod);

inline std::string describe(const Reference& object) { return object.kind + " " + inQuotes(object.name); }

}  // namespace pod_diagnosis
