#include "pod_diagnosis/model/pod.hpp"

#include <algorithm>

namespace pod_diagnosis {

const Container* Pod::findContainer(std::string_view name) const {
  const auto found = std::ranges::find(containers, name, &Container::name);
  return found == containers.end() ? nullptr : &*found;
}

const Volume* Pod::findVolume(std::string_view name) const {
  const auto found = std::ranges::find(volumes, name, &Volume::name);
  return found == volumes.end() ? nullptr : &*found;
}

Time Pod::lastActivity() const {
  Time newest = std::max(meta.created, startTime);
  for (const Condition& each : conditions) newest = std::max(newest, each.changed);
  for (const Container& container : containers) {
    const ContainerStatus& status = container.status;
    newest = std::max({newest, status.runningSince, status.lastEnd ? status.lastEnd->finished : kNoTime});
  }
  return newest;
}

}  // namespace pod_diagnosis
