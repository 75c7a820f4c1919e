#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "pod_diagnosis/kube/work_queue.hpp"
#include "pod_diagnosis/reconcile/metrics.hpp"
#include "pod_diagnosis/reconcile/options.hpp"
#include "pod_diagnosis/reconcile/write_queue.hpp"
#include "pod_diagnosis/reconcile/writes.hpp"
#include "pod_diagnosis/scheduling/explainer.hpp"

namespace pod_diagnosis {

struct LogRead {
  std::string key;
  std::string failure;
  std::string path;
};

/// Decides when to look at each Pod and what to write. It has no sockets and no clock.
class Reconciler {
 public:
  using Instant = WorkQueue::Instant;

  /// Called when there may be something new to check or to write.
  std::function<void()> onWork = [] {};

  /// Takes over the callbacks of the cluster's stores.
  Reconciler(Cluster& cluster, Metrics& metrics, const ControllerOptions& options);

  /// While it is not active, because caches are filling or another replica leads, it holds no verdicts.
  void setActive(bool active);

  /// While the caches are behind, its verdicts stand and it makes no new ones: a Pod may have recovered unseen.
  void setPaused(bool paused);
  void checkAllSoon();

  /// Looks at one Pod that is due. False if none is.
  bool checkNext(Instant now);
  std::optional<Instant> nextCheck() const { return paused_ ? std::nullopt : checks_.nextDue(); }

  /// Each write that is taken must be finished.
  std::optional<Write> takeWrite();
  void finishWrite(const Write& write, const WriteOutcome& outcome, Instant now);

  /// No diagnosis waits for these. `tail` is absent when the read failed.
  std::optional<LogRead> takeLogRead();
  void finishLogRead(const LogRead& read, const std::optional<std::string>& tail);

  /// Valid until anything else here is called.
  Snapshot snapshot() const;

 private:
  struct LogState {
    enum class Step : std::uint8_t { Unread, Reading, Read };

    std::string failure;
    std::string path;
    std::optional<LogClue> clue;
    std::string triedAt;  ///< the Pod's resourceVersion
    int tries = 0;
    Step step = Step::Unread;
  };

  /// A Pod that is stuck or has been, until it has recovered and that is written.
  struct Tracked {
    std::string uid;
    Reference workload;
    std::optional<Memory> memory;  ///< what its annotations should hold
    bool inGauge = false;
    bool recovered = false;
    Stage lastStage = Stage::Unknown;
    std::optional<Reason> announced;  ///< by our last Event
    int announcements = 0;
    Time textWritten;
    /// Our last patch, until the cache shows it.
    std::optional<std::pair<std::string, Labels>> patched;
    int failures = 0;
    Instant retryAt;
    LogState log;
  };

  bool keepsFull(const Pod& pod) const;
  bool excluded(const Pod& pod) const;
  void checkSoon(const std::string& key);
  void forget(const std::string& key);
  Tracked& track(const Pod& pod, Time now);
  void check(const std::string& key, Instant now);
  bool askForLog(const Pod& pod, const std::optional<LogRequest>& wanted, Tracked& tracked);
  void apply(const Pod& pod, Assessment assessment, Tracked& tracked, Time now);
  void settle(const std::string& key, const Pod& pod, Tracked& tracked, Instant now);
  std::optional<Write> plan(const Pod& pod, const Tracked& tracked) const;

  Cluster& cluster_;
  Metrics& metrics_;
  const ControllerOptions& options_;
  Explainer explainer_;
  Instant explainerCleared_;
  Instant lastSeenNow_;
  std::map<std::string, Tracked> tracked_;
  WorkQueue checks_;
  WriteQueue writes_;
  WorkQueue logReads_;
  bool active_ = false;
  bool paused_ = false;
};

}  // namespace pod_diagnosis
