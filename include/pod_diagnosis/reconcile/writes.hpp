#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "pod_diagnosis/cluster/kinds.hpp"
#include "pod_diagnosis/kube/http.hpp"
#include "pod_diagnosis/model/meta.hpp"
#include "pod_diagnosis/rules/diagnosis.hpp"

namespace pod_diagnosis {

constexpr std::string_view kReportingController = "diagnosis.k8s/controller";
constexpr std::string_view kDiagnosedReason = "Diagnosed";
constexpr std::string_view kRecoveredReason = "Recovered";

struct Announcement {
  std::string_view reason;  ///< kDiagnosedReason or kRecoveredReason
  std::string note;
  /// Names the Event, so that creating it a second time is refused.
  std::string identity;
  std::optional<Reason> diagnosed;
};

/// The note of a Diagnosed Event.
std::string noteFor(const Diagnosis& diagnosis);

/// What one object lacks: an Event and then, for a Pod, annotations.
struct Write {
  Kind kind = Kind::Pod;
  std::string ns;
  std::string name;
  std::string uid;
  std::optional<Announcement> announcement;
  Labels annotations;  ///< all of ours that it should have
};

Request eventRequest(const Write& write, const Announcement& announcement, const std::string& instance,
                     std::chrono::system_clock::time_point now);

/// A merge patch through pods/status, which cannot touch the spec. The UID keeps it off a namesake.
Request patchRequest(const Write& write);

}  // namespace pod_diagnosis
