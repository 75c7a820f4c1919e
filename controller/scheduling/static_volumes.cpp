#include "pod_diagnosis/scheduling/static_volumes.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace pod_diagnosis {

Strings mismatches(const PersistentVolume& volume, const Claim& claim) {
  Strings found;
  const bool reserved = !volume.claimKey.empty() && volume.claimKey == objectKey(claim.meta);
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

std::string demandsOf(const Cluster& cluster, const Claim& claim) {
  const std::string key = objectKey(claim.meta);
  const auto reserved = [&](const PersistentVolume& volume) { return volume.claimKey == key; };
  const Resource* size = findResource(claim.requests, "storage");
  return join({cluster.volumes.withAll("", {termOf("claim", key)}, reserved).empty() ? "" : key,
               claim.storageClass.value_or(""), size != nullptr ? size->text : "", join(claim.accessModes, ","),
               claim.volumeMode, claim.selector.value_or(Selector()).describe()},
              " ");
}

const PersistentVolume* nearestFreeVolume(const Cluster& cluster, const Claim& claim) {
  return *cluster.memo.answer("nearest volume " + demandsOf(cluster, claim), cluster.volumes.version(), [&] {
    const PersistentVolume* nearest = nullptr;
    std::size_t fewest = SIZE_MAX;
    for (const PersistentVolume* volume : cluster.volumes.all()) {
      const std::size_t faults = volume->phase == "Bound" ? SIZE_MAX : mismatches(*volume, claim).size();
      if (faults < fewest) std::tie(nearest, fewest) = std::pair(volume, faults);
    }
    return nearest;
  });
}

bool isBound(const Claim& claim) {
  return !claim.volumeName.empty() &&
         (claim.phase == "Bound" || findLabel(claim.meta.annotations, "pv.kubernetes.io/bind-completed") != nullptr);
}

}  // namespace pod_diagnosis
