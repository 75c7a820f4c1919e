#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "pod_diagnosis/verdict/assess.hpp"

namespace pod_diagnosis {

struct LogTail {
  LogRequest request;
  Strings lines;  ///< each safe to show
};

struct Verdict {
  Kind kind;
  const Metadata* meta;
  const Pod* pod;  ///< null for other kinds
  Reference workload;
  Assessment assessment;
  bool named = false;    ///< a Pod that was asked for by name
  bool logRead = false;  ///< whether the assessment has seen this Pod's log. It never sees another's
  /// Set when a log is wanted. The same for replicas whose diagnoses were alike before any log was read.
  std::string alikeWithoutLog;
  std::optional<LogTail> log;  ///< of the container at fault
  bool supporting = false;     ///< not asked for, and examined only because another waits for it

  bool stuck() const { return assessment.state == Assessment::State::Stuck; }
  /// Not for one that is healthy.
  const Diagnosis& diagnosis() const { return assessment.diagnosis.value(); }
};

/// Something that one workload's replicas show together.
struct ReplicaPattern {
  std::string ns;
  Reference workload;
  std::string message;
};

struct SharedCause {
  std::string cause;
  Reason reason;
  std::size_t workloads;
};

/// From the controller's Events, for a workload that is not stuck now.
struct PastFailure {
  std::string ns;
  Reference workload;
  Diagnosis diagnosis;
};

/// How far something has come that is waited for.
struct Progress {
  enum class State : std::uint8_t { Complete, Waiting, Failed, RolledBack, Deleted, Absent };

  std::string ns;
  Reference object;
  State state = State::Waiting;
  std::string detail;  ///< a safe clause
};

/// What is stuck, and the Pods that were asked for by name.
struct Report {
  std::shared_ptr<const Cluster> cluster;  ///< what the verdicts point into
  std::vector<Verdict> verdicts;
  std::vector<ReplicaPattern> patterns;
  std::vector<SharedCause> sharedCauses;
  std::size_t podsSeen = 0;
  std::vector<PastFailure> pastFailures;
  std::vector<Progress> waitedFor;  ///< as each stood when a wait ended
  bool timedOut = false;
  Strings notes;        ///< safe sentences on what is not stuck
  Strings notStuckYet;  ///< not Ready, and within the time allowed
  Time now;
  Strings warnings;  ///< one safe line each
  /// A read or a rule failed, so more may be stuck than is here. A forbidden read does not count, nor does a log.
  bool incomplete = false;

  void warn(std::string_view text) {
    if (const std::string line = sanitize(text, 1000); std::ranges::count(warnings, line) == 0)
      warnings.push_back(line);
  }
};

}  // namespace pod_diagnosis
