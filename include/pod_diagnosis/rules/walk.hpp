#pragma once

#include "pod_diagnosis/rules/context.hpp"

namespace pod_diagnosis {

/// What is found at each stage of the Pod's life, up to the first that is blocked by more than an aftermath.
std::vector<Findings> walk(const Context& context);

/// Adds where the workload is managed, what changed in the rollout, and which Services are left without an endpoint.
void noteWorkloadAndServices(const Context& context, Finding& finding);

/// For a failure that is over, where a further rollback would bring it back.
void dropGoingBack(Lines& nextStep);

/// False only for Pods that are healthy whatever the rest of the cluster holds.
bool mayBeStuck(const Pod& pod, Time now);
/// Whether any rule reads Events with this reason.
bool readsEvent(Kind about, std::string_view reason);

}  // namespace pod_diagnosis
