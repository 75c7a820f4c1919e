#pragma once

#include "json_forms.hpp"

namespace pod_diagnosis {

/// A diagnosis's edit, for the object whose manifest has the fault.
struct Patch {
  std::string does;
  std::string apiVersion;
  Reference target;
  std::string type;  ///< as kubectl patch --type
  Object body;
  Object fragment;  ///< the same as a piece of the manifest
  std::string command;
  std::string source;  ///< where to make the change instead, if the object is managed
};

/// Nothing where there is no edit, or no template to apply it to.
std::optional<Patch> patchFor(const Cluster& cluster, const Verdict& verdict);

}  // namespace pod_diagnosis
