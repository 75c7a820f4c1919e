#pragma once

#include <set>

#include "pod_diagnosis/inspect/inquiry.hpp"
#include "pod_diagnosis/inspect/report.hpp"
#include "pod_diagnosis/scheduling/explainer.hpp"

namespace pod_diagnosis {

/// What one diagnosis has gathered beyond the objects, by Pod. It outlasts each examination.
struct Gathered {
  struct Logs {
    LogClues clues;
    std::map<std::string, LogTail> tails;
    std::set<std::string> asked;  ///< containers
  };

  /// A ready Pod of a Service whose targetPort is in doubt.
  struct Witness {
    std::string podKey;
    LogClue log;
  };

  std::map<std::string, Logs> logs;
  std::size_t logsAsked = 0;
  std::set<std::string> supporting;          ///< Pods that a target waits for
  std::map<std::string, Witness> witnesses;  ///< by Service
};

/// Runs the rules over a report's cluster, wherever that came from. The arguments must outlive it.
class Examination {
 public:
  static constexpr int kMostRounds = 8;

  /// Replaces the report's verdicts, with the logs that are there so far.
  Examination(const Inquiry& inquiry, Report& report, Gathered& gathered);

  /// Judges a Pod again, given the end of its own log.
  void addLog(Verdict& verdict, const LogRequest& request, std::string_view tail);
  /// Lets each cause reach the Pods that wait for it. Gives those that were waited for and are not examined yet.
  std::vector<const Pod*> followChains();
  /// Adds the other objects and what the verdicts show together, and drops those that were not asked for.
  void finish();

 private:
  void addPod(const PodSummary& summary);
  /// False, and a warning, if a rule throws.
  bool assessPod(Verdict& verdict);
  bool guarded(const Pod& pod, std::string_view part, const std::function<void()>& work);

  const Inquiry& inquiry_;
  Report& report_;
  Gathered& gathered_;
  const Cluster& cluster_;
  Settings settings_;
  Explainer explainer_;
  std::map<const Pod*, std::optional<Diagnosis>> examined_;           ///< with the diagnosis of each that is stuck
  std::map<std::string, std::pair<Time, Diagnosis>> failuresOfJobs_;  ///< of each one's newest Pod
  std::set<const Pod*> consulted_;
  std::set<const Pod*> dependants_;
};

}  // namespace pod_diagnosis
