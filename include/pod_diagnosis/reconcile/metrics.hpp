#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "pod_diagnosis/diagnosis/diagnosis.hpp"
#include "pod_diagnosis/model/meta.hpp"
#include "pod_diagnosis/reconcile/options.hpp"

namespace pod_diagnosis {

struct StuckPod {
  std::string_view ns;
  std::string_view name;
  const Reference* workload;
  const Diagnosis* diagnosis;
  const Reference* root = workload;  ///< at the end of the chain that it waits for
  bool rootPending = false;          ///< until its log has been read again, after a restart
  Strings labels;                    ///< a value for each --metric-label
  bool likelyTypo = false;           ///< its scope is cluster, but the cause is one team's alone
  bool harmless = false;             ///< its workload does as well without it
};

/// Which of a workload's Pods stands for them all: the nearest to a shared cause, then the best explained and oldest.
bool speaksBefore(const StuckPod& a, const StuckPod& b);

struct BlockedEntry {
  std::string_view ns;
  const Reference* object;
  const Diagnosis* diagnosis;
  Strings labels;  ///< these two as above
  bool likelyTypo = false;
};

struct WatchHealth {
  std::string resource;
  bool synced = true;
  bool up = true;
  Time lastContact;
  std::size_t objects = 0;
  std::uint64_t undecodable = 0;
};

/// What is true at the moment of a scrape. Gauges are built from it, so none can go stale.
struct Snapshot {
  std::vector<StuckPod> stuck;
  std::vector<BlockedEntry> blocked;
  std::vector<StuckPod> down;  ///< one for each workload
  std::vector<WatchHealth> watches;
  std::size_t yieldedNamespaces = 0;
  std::size_t waitingChecks = 0;
  std::size_t waitingWrites = 0;
  std::chrono::duration<double> longestTurn{};
  bool leader = true;
};

class Metrics {
 public:
  explicit Metrics(const ControllerOptions& options);
  Metrics(const Metrics&) = delete;
  Metrics& operator=(const Metrics&) = delete;
  ~Metrics();

  /// Starts the counter at 0, for a failure that is not due yet.
  void expectDiagnosis(const std::string& ns, Reason reason);
  void countDiagnosis(const std::string& ns, Reason reason);
  void countRecovery(Stage stage, Seconds stuckFor);
  /// `status` is 0 when no answer came.
  void countRequest(const std::string& method, int status);
  void countRuleError();
  void forgetNamespace(const std::string& ns);

  /// In Prometheus' text format. A counter that is new since the last time reads 0 once, or increase() would miss it.
  std::string render(const Snapshot& snapshot);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pod_diagnosis
