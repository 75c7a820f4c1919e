#pragma once

#include "pod_diagnosis/cluster/cluster.hpp"
#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {

/// Each way in which an existing volume fails to suit an unbound claim, as "it is ...". Node affinity aside.
Strings mismatches(const PersistentVolume& volume, const Claim& claim);

/// As the scheduler sees it: named, and confirmed by the volume controller.
bool isBound(const Claim& claim);

/// The same for claims that every volume suits alike.
std::string demandsOf(const Cluster& cluster, const Claim& claim);

/// The one with the fewest mismatches among those that are not Bound, or null.
const PersistentVolume* nearestFreeVolume(const Cluster& cluster, const Claim& claim);

}  // namespace pod_diagnosis
