#pragma once

#include <cstdint>
#include <optional>

#include "pod_diagnosis/cluster/cluster.hpp"
#include "pod_diagnosis/rules/memory.hpp"

namespace pod_diagnosis {

class Explainer;

struct Settings {
  Seconds stuckAfter{30};
  Seconds slowAfter{120};
  /// Whether text may name nodes other than the Pod's own, and their labels and taints.
  bool namesNodes = true;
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
};

/// Pure: the same question always has the same answer.
Assessment assess(const Question& question);

/// False only for Pods that assess() would call Healthy whatever the rest of the cluster holds.
bool mayBeStuck(const Pod& pod, Time now);

bool isIgnored(const Pod& pod, const Cluster& cluster);

/// Whether any rule reads Events with this reason.
bool readsEventReason(std::string_view reason);

}  // namespace pod_diagnosis
