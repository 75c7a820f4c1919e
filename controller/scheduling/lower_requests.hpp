#pragma once

#include <optional>
#include <string>

#include "pod_diagnosis/scheduling/explanation.hpp"

namespace pod_diagnosis {

/// Brings the Pod's effective request down to `free`, cutting the largest containers first. Absent if it cannot.
std::optional<Change> lowerRequests(const Pod& pod, const std::string& resource, std::int64_t free);

/// The JSON Pointer of one of the Pod's containers.
std::string pointerTo(const Pod& pod, const Container& container);
std::string pointerToken(std::string_view key);

}  // namespace pod_diagnosis
