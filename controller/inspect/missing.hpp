#pragma once

#include "api_reader.hpp"
#include "pod_diagnosis/inspect/targets.hpp"

/// Targets and namespaces that do not exist, and what was likely meant.
namespace pod_diagnosis {

/// Reads what could have been meant instead. Says whether the targets' namespace is known not to exist.
Task<bool> fetchAlternatives(ApiReader* reader, const Targets* targets);

/// `there is no namespace "shpo"; did you mean "shop"?`
std::string describeMissingNamespace(const Cluster& cluster, const std::string& ns);
std::string describeMissingTarget(const Cluster& cluster, const std::string& ns, const Reference& target);
bool holdsAnythingIn(const Cluster& cluster, const std::string& ns);

/// Throws InputError, but only when the reads that would have shown the target did not fail.
void requireTargets(const Targets& targets, const std::set<Kind>& forbidden, Report& report);

}  // namespace pod_diagnosis
