#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "pod_diagnosis/rules/reason.hpp"
#include "pod_diagnosis/text/text.hpp"
#include "pod_diagnosis/text/time.hpp"

namespace pod_diagnosis {

struct Explanation;

/// Where on its way a Pod stopped. A reason's stage can differ: a missing ConfigMap may stop it at its volumes.
enum class Step : std::uint8_t {
  Scheduling,
  Node,
  Volumes,
  Sandbox,
  Image,
  Config,
  Start,
  Run,
  Readiness,
  Termination
};

struct Blocker {
  Reason reason = Reason::Unknown;
  std::string container;
  std::string message;
};

/// All text is bounded, valid UTF-8 and free of control characters other than the newlines between sentences.
struct Diagnosis {
  Reason reason = Reason::Unknown;
  Scope scope = Scope::Workload;
  std::string cause;  ///< the shared thing at fault, when the scope is cluster
  std::string container;
  std::string message;
  std::string nextStep;
  Time since;

  /// A hash of the failure as the Pod's status alone shows it.
  std::string failure;
  /// A hash of what the text depends on, figures and lifetimes aside. While it holds, the text is not rewritten.
  std::string detail;

  // Annotations do not keep these.
  Step step = Step::Run;
  Strings evidence;
  std::vector<Blocker> alsoBlocking;
  std::shared_ptr<const Explanation> scheduling;
};

}  // namespace pod_diagnosis
