#pragma once

#include <cstdint>
#include <optional>

#include "pod_diagnosis/rules/walk.hpp"
#include "pod_diagnosis/verdict/memory.hpp"

namespace pod_diagnosis {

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
  LogClues logs;  ///< from those that an earlier assessment wanted
  StuckWith stuckWith = [](const Pod&) { return std::nullopt; };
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
  std::vector<LogRequest> wantedLogs;
  std::optional<std::string> looksInto;  ///< see Finding
};

/// Pure: the same question always has the same answer.
Assessment assess(const Question& question);

/// Whether the Pod is stuck, or has failed and is not stuck yet, in a way that could explain its Job's failure.
bool showsFailure(const Pod& pod, const Assessment& assessment);

bool isIgnored(const Metadata& object, const Cluster& cluster);

}  // namespace pod_diagnosis
