#pragma once

#include "pod_diagnosis/cluster/kinds.hpp"
#include "pod_diagnosis/diagnosis/diagnosis.hpp"
#include "pod_diagnosis/model/objects.hpp"

/// What the controller's Events say, and how that is read back.
namespace pod_diagnosis {

constexpr std::string_view kReportingController = "diagnosis.k8s/controller";
constexpr std::string_view kDiagnosedReason = "Diagnosed";
constexpr std::string_view kRecoveredReason = "Recovered";

/// Whether the rules read Events of this reason, or they are ours.
bool keepsEvent(Kind about, std::string_view reason);

/// The note of a Diagnosed Event.
std::string noteFor(const Diagnosis& diagnosis);
/// As much as the note keeps, if this is a Diagnosed Event. `since` is the Event's time.
std::optional<Diagnosis> diagnosisIn(const Event& event);

/// The newest of our own Events among these, or null.
const Event* lastOwnEvent(const std::vector<const Event*>& events);
/// The reason, if this is a Diagnosed Event.
std::optional<Reason> reasonAnnouncedBy(const Event* event);
/// Keeps only what those two read of our own Events.
void trimOwnEvent(Event& event);

}  // namespace pod_diagnosis
