#pragma once

#include "pod_diagnosis/cluster/index.hpp"
#include "pod_diagnosis/model/objects.hpp"
#include "pod_diagnosis/model/workloads.hpp"

namespace pod_diagnosis {

/// The terms under which a Store finds an object. Kinds without an overload below have no index.
struct Filing {
  Terms terms;
  bool underRarestOnly = false;  ///< for an object that is looked for by what has all of its terms
};

/// By its controller, and by its template's labels.
Filing filingOf(const Owner& owner);
/// By its selector.
Filing filingOf(const Service& service);
/// By "claim" with the claim's key.
Filing filingOf(const PersistentVolume& volume);

}  // namespace pod_diagnosis
