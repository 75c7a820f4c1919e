#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "pod_diagnosis/diagnosis/diagnosis.hpp"
#include "pod_diagnosis/model/meta.hpp"

namespace pod_diagnosis {

constexpr std::array<std::string_view, 9> kAnnotationKeys{
    "diagnosis.k8s/because", "diagnosis.k8s/container", "diagnosis.k8s/fingerprint",
    "diagnosis.k8s/message", "diagnosis.k8s/next-step", "diagnosis.k8s/reason",
    "diagnosis.k8s/scope",   "diagnosis.k8s/since",     "diagnosis.k8s/summary"};

/// For all the keys and values of one object.
constexpr std::size_t kAnnotationLimit = std::size_t{256} << 10;

/// What is remembered of a Pod from when it became stuck until it recovers.
struct Memory {
  Time since;
  /// Absent once the Pod has moved on from the diagnosed failure and is not yet Ready.
  std::optional<Diagnosis> diagnosis;
  /// Its workload had been serving, which a Pod that took another's place cannot show by itself.
  bool served = false;
};

/// The annotations that store `memory` on the Pod with this UID, sorted by key. With too little room they lack the
/// message and the next step, and with less there are none. `because` and `summary` can be left out for an
/// admission policy from before they existed.
Labels annotationsFor(const Memory& memory, std::string_view uid, std::size_t room = kAnnotationLimit,
                      bool withSummary = true);

/// Whether the two would be annotated with the same text.
bool readsAlike(const Diagnosis& a, const Diagnosis& b);

/// Those of the Pod's annotations that have one of kAnnotationKeys, whoever wrote them.
Labels ownAnnotations(const Metadata& pod);

/// Absent unless the annotations are whole, unedited and were written for this very Pod.
std::optional<Memory> recall(const Metadata& pod);

}  // namespace pod_diagnosis
