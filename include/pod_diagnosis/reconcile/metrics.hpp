#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "pod_diagnosis/diagnosis/diagnosis.hpp"
#include "pod_diagnosis/model/meta.hpp"

namespace pod_diagnosis {

struct StuckPod {
  std::string_view ns;
  std::string_view name;
  const Reference* workload;
  const Diagnosis* diagnosis;
};

struct BlockedEntry {
  std::string_view ns;
  std::string_view kind;
  std::string_view name;
  const Diagnosis* diagnosis;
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
  std::vector<WatchHealth> watches;
  std::size_t waitingChecks = 0;
  std::size_t waitingWrites = 0;
  std::chrono::duration<double> longestTurn{};
  bool leader = true;
};

class Metrics {
 public:
  Metrics(std::size_t maxSeries, bool perPod);
  Metrics(const Metrics&) = delete;
  Metrics& operator=(const Metrics&) = delete;
  ~Metrics();

  void countDiagnosis(const std::string& ns, Reason reason);
  void countRecovery(Stage stage, Seconds stuckFor);
  /// `status` is 0 when no answer came.
  void countRequest(const std::string& method, int status);
  void countRuleError();
  void forgetNamespace(const std::string& ns);

  /// In Prometheus' text format.
  std::string render(const Snapshot& snapshot) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pod_diagnosis
