#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "pod_diagnosis/cluster/kinds.hpp"
#include "pod_diagnosis/diagnosis/diagnosis.hpp"
#include "pod_diagnosis/kube/http.hpp"
#include "pod_diagnosis/verdict/own_events.hpp"

namespace pod_diagnosis {

struct Announcement {
  std::string_view reason;  ///< kDiagnosedReason or kRecoveredReason
  std::string note;
  /// Names the Event, so that creating it a second time is refused.
  std::string identity;
  std::optional<Reason> diagnosed;
};

/// What one object lacks: an Event and then, for a Pod, annotations.
struct Write {
  Kind kind = Kind::Pod;
  std::string ns;
  std::string name;
  std::string uid;
  std::optional<Announcement> announcement;
  Labels annotations;  ///< all of ours that it should have
  bool patches = false;
  bool mayLoseEvent = false;  ///< so that an Event that keeps failing does not keep the annotations back for good
};

/// Names an object in the Outbox: "namespace/name" for a Pod, and otherwise "namespace/Kind/name".
std::string writeKey(Kind kind, const std::string& ns, const std::string& name);

struct WriteOutcome {
  bool announced = false;
  /// The Pod's, once it is patched.
  std::optional<std::string> resourceVersion;
  Seconds retryAfter{0};
  bool troubled = false;        ///< it failed or was slow, as the next one in its namespace may be
  bool summaryRefused = false;  ///< by an admission policy that knows only the first seven annotations
};

Request eventRequest(const Write& write, const Announcement& announcement, const std::string& instance,
                     std::chrono::system_clock::time_point now);

/// A merge patch through pods/status, which cannot touch the spec. The UID keeps it off a namesake.
Request patchRequest(const Write& write);

}  // namespace pod_diagnosis
