#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>

#include "pod_diagnosis/diagnosis/lines.hpp"
#include "pod_diagnosis/diagnosis/reason.hpp"
#include "pod_diagnosis/model/meta.hpp"
#include "pod_diagnosis/text/time.hpp"

namespace pod_diagnosis {

struct Edit;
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

/// How a rule knows what it says, from best to worst.
enum class Basis : std::uint8_t {
  Shown,
  Inferred,  ///< from the silence of Events or of a log, which may have been lost
  Absent,    ///< what would give the cause is gone or out of sight, so this is only the stage, or a guess
};

/// The evidence that a finding rests on and that does not last.
struct Sources {
  bool events = false;
  bool log = false;
  bool quotes = false;  ///< the text may hold what the app printed
};

/// What verdict/ compares with a later finding.
struct Fingerprint {
  std::string symptom;  ///< hashed
  std::string variant;
  std::string facts;  ///< a hash of the text without its figures
  Sources sources;
  std::optional<std::string> formatOne;  ///< the third field, while the Pod's annotations have that format
};

struct Link {
  std::string ns;
  Reference object;

  bool operator==(const Link&) const = default;
};

/// All text is bounded, valid UTF-8 and free of control characters.
struct Diagnosis {
  Reason reason = Reason::Unknown;
  Scope scope = Scope::Workload;
  std::string cause;  ///< the shared thing at fault, when the scope is cluster
  std::string container;
  std::string because;
  std::string summary;  ///< never with anything that the app printed
  Lines message;
  Lines nextStep;
  Time since;
  Fingerprint fingerprint;

  // Annotations do not keep these.
  Basis basis = Basis::Shown;
  Step step = Step::Run;
  bool failed = false;              ///< as opposed to merely waiting
  bool outdated = false;            ///< the template has changed since, and the Pod is not replaced
  std::string_view runbook;         ///< of the catalogue's entry, which outlives this
  std::optional<Reason> podReason;  ///< of a Job or CronJob: its Pod's
  Lines evidence;
  std::vector<Link> dependsOn;  ///< from what it waits for to the root cause
  std::vector<Blocker> alsoBlocking;
  std::shared_ptr<const Explanation> scheduling;
  std::shared_ptr<const Edit> edit;  ///< may hold a path from the log
};

/// Of two diagnoses of one failure: whether `a` has a cause, or else a log, that `b` lacks.
inline bool tellsMore(const Diagnosis& a, const Diagnosis& b) {
  const auto depth = [](const Diagnosis& each) {
    const bool showsLog = std::ranges::count(each.evidence, Line::Kind::Log, &Line::kind) > 0;
    return std::pair(!each.because.empty(), each.fingerprint.sources.log || showsLog);
  };
  return depth(a) > depth(b);
}

}  // namespace pod_diagnosis
