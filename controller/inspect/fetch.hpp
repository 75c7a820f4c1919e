#pragma once

#include "api_reader.hpp"
#include "pod_diagnosis/inspect/targets.hpp"

namespace pod_diagnosis {

/// Fills the reader's cluster with the targets and what is needed to explain them. What cannot be read is left
/// unknown. Throws InputError if that is the targets' Pods.
Task<> fetchObjects(ApiReader* reader, Targets* targets);

/// The controller's diagnoses. They only add to an answer, so a failure is not worth a warning.
Task<> fetchOwnEvents(ApiReader* reader, std::string ns);

/// Fetches what the verdicts turned out to need: the Pods that they wait for, and what lies in other namespaces.
/// Says whether it tried anything new, after which the verdicts no longer point into the cluster.
Task<bool> fetchFurther(ApiReader* reader, const Report* report, std::vector<const Pod*> awaited,
                        std::set<std::string>* tried);

}  // namespace pod_diagnosis
