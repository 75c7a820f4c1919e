#pragma once

#include <cstdint>
#include <optional>

#include "pod_diagnosis/cluster/cluster.hpp"
#include "pod_diagnosis/rules/log_clue.hpp"
#include "pod_diagnosis/rules/memory.hpp"

namespace pod_diagnosis {

class Explainer;

struct Settings {
  Seconds stuckAfter{30};
  Seconds slowAfter{120};
  /// Whether text may name nodes other than the Pod's own, and their labels and taints.
  bool namesNodes = true;
  /// Whether the caller answers Assessment::wantedLog, so that a previous verdict may rest on a log.
  bool readsLogs = false;
};

/// What may become of remembered text when the diagnosis is the same.
enum class OldText : std::uint8_t {
  Keep,
  RefreshFigures,  ///< rewritten if it has figures that have moved
  Distrust,        ///< never shown: only the remembered reason is used
};

struct Question {
  const Pod& pod;
  const Cluster& cluster;
  Explainer& explainer;
  Settings settings;
  Time now;
  std::optional<Memory> previous;
  OldText oldText = OldText::Keep;
  std::optional<LogClue> logClue;  ///< from the log that an earlier assessment wanted
};

struct Assessment {
  enum class State : std::uint8_t {
    Healthy,  ///< Ready, Succeeded, or a Job's Pod at work
    NotYet,   ///< not Ready, and within the time allowed
    Stuck,
    Leaving,  ///< deleted, and within the time allowed
  };

  State state = State::Healthy;
  /// When Stuck, the verdict. When NotYet, what the Pod is waiting for, with `since` the time that it will be stuck.
  std::optional<Diagnosis> diagnosis;
  /// When the answer may change though nothing else does.
  std::optional<Time> recheckAt;
  std::optional<LogRequest> wantedLog;
};

/// Pure: the same question always has the same answer.
Assessment assess(const Question& question);

/// False only for Pods that assess() would call Healthy whatever the rest of the cluster holds.
bool mayBeStuck(const Pod& pod, Time now);

bool isIgnored(const Metadata& object, const Cluster& cluster);

/// Whether any rule reads Events with this reason.
bool readsEvent(Kind about, std::string_view reason);

}  // namespace pod_diagnosis
