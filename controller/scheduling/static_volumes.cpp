#include "pod_diagnosis/scheduling/static_volumes.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace pod_diagnosis {

Strings mismatches(const PersistentVolume& volume, const Claim& claim) {
  Strings found;
  const bool reserved = volume.claimKey == objectKey(claim.meta);
  if (volume.phase == "Released") {
    found.emplace_back("it is Released and still refers to its old claim");
  } else if (!volume.claimKey.empty() && !reserved) {
    found.emplace_back("it belongs to another claim");
  }
  const std::string wantedClass = claim.storageClass.value_or("");
  if (volume.storageClass != wantedClass && !reserved) {
    found.push_back(fmt::format("its class is {}, not {}", inQuotes(volume.storageClass), inQuotes(wantedClass)));
  }
  const Resource* size = findResource(volume.capacity, "storage");
  const Resource* wanted = findResource(claim.requests, "storage");
  if (size != nullptr && wanted != nullptr && size->quantity < wanted->quantity) {
    found.push_back(fmt::format("it has {}, less than the {} claimed", size->text, wanted->text));
  }
  for (const std::string& mode : claim.accessModes) {
    if (std::ranges::find(volume.accessModes, mode) == volume.accessModes.end())
      found.push_back("it does not offer " + mode);
  }
  if (volume.volumeMode != claim.volumeMode) found.push_back("its volumeMode is " + volume.volumeMode);
  if (claim.selector && !reserved && !claim.selector->matches(volume.meta.labels)) {
    found.push_back("its labels do not match " + claim.selector->describe());
  }
  return found;
}

bool isBound(const Claim& claim) {
  return !claim.volumeName.empty() &&
         (claim.phase == "Bound" || findLabel(claim.meta.annotations, "pv.kubernetes.io/bind-completed") != nullptr);
}

}  // namespace pod_diagnosis
