#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "pod_diagnosis/reconcile/fair_queue.hpp"
#include "pod_diagnosis/reconcile/job_failures.hpp"
#include "pod_diagnosis/reconcile/log_reads.hpp"
#include "pod_diagnosis/reconcile/metrics.hpp"
#include "pod_diagnosis/reconcile/options.hpp"
#include "pod_diagnosis/reconcile/outbox.hpp"
#include "pod_diagnosis/reconcile/rivals.hpp"
#include "pod_diagnosis/reconcile/wake_ups.hpp"
#include "pod_diagnosis/reconcile/workload_history.hpp"
#include "pod_diagnosis/scheduling/explainer.hpp"

namespace pod_diagnosis {

/// Decides when to look at each Pod and what to write. It has no sockets and no clock.
class Reconciler : private Outbox::Author {
 public:
  using Instant = WorkQueue::Instant;

  /// Called when there may be something new to check or to write.
  std::function<void()> onWork = [] {};
  std::function<Assessment(const Question&)> assessPod = assess;

  /// Takes over the callbacks of the cluster's stores.
  Reconciler(Cluster& cluster, Metrics& metrics, Outbox& outbox, const ControllerOptions& options);

  /// While it is not active, because caches are filling or another replica leads, it holds no verdicts.
  void setActive(bool active);

  /// While the caches are behind, its verdicts stand and it makes no new ones: a Pod may have recovered unseen.
  void setPaused(bool paused);
  void checkAllSoon();

  /// Only with a time that can be trusted. Until the first, no Pod is cut down to its summary for being old.
  void setTime(Instant now) { lastSeenNow_ = now; }

  /// Looks at one Pod that is due. False if none is.
  bool checkNext(Instant now);
  std::optional<Instant> nextCheck() const;
  /// Whether Pods of the namespace that have no diagnosis wait for a look.
  bool hasFirstChecksDue(const std::string& ns) const { return checks_.hasFirstDue(ns, lastSeenNow_); }

  /// No diagnosis waits for these.
  LogReads& logReads() { return logReads_; }
  const JobFailures& jobFailures() const { return jobFailures_; }

  bool yieldsIn(const std::string& ns) const { return rivals_.yieldsIn(ns, lastSeenNow_); }

  /// With the objects that are blocked. Valid until anything else here is called.
  Snapshot snapshot(std::vector<BlockedEntry> blocked = {}) const;

 private:
  /// A Pod that is stuck or has been, until it has recovered and that is written.
  struct Tracked {
    std::string uid;
    Reference workload;
    std::optional<Reference> root;  ///< that it waits for, or did when it last ran
    Time rootSeen;
    std::optional<Memory> memory;  ///< what its annotations should hold
    bool inGauge = false;
    bool recovered = false;
    bool finished = false;  ///< before it was deleted, if it is
    Stage lastStage = Stage::Unknown;
    std::optional<Reason> announced;  ///< by our last Event
    int announcements = 0;
    Time textWritten;
    /// Our last patch, until the cache shows it.
    std::optional<std::pair<std::string, Labels>> patched;
    Strings consulted;  ///< the Pods whose diagnoses its own was made from
  };

  bool keepsFull(const Pod& pod) const;
  void checkSoon(const std::string& key);
  void checkAt(const std::string& key, Instant when);
  void noteChange(Kind kind, const std::string& key);
  void forget(const std::string& key);
  Tracked& track(const Pod& pod, Time now);
  void check(const std::string& key, Instant now);
  bool diagnose(const Pod& pod, Tracked& tracked, Instant now);
  std::optional<Assessment> tryToAssess(Question question, Instant now);
  std::optional<Diagnosis> consult(const Pod& other, const std::string& key);
  void stopConsulting(const std::string& key);
  void wakeDependants(const std::string& key);
  void apply(const Pod& pod, Assessment assessment, Tracked& tracked, Time now);
  void followRoot(const Pod& pod, const Diagnosis& diagnosis, Tracked& tracked, Time now) const;
  void noteReplaced(const std::string& key, const Tracked& tracked);
  void settle(const std::string& key, const Pod& pod, Tracked& tracked, Instant now);
  std::optional<Write> plan(const Pod& pod, const Tracked& tracked) const;
  std::optional<Write> writeFor(const std::string& key) override;
  void finishWrite(const Write& write, const WriteOutcome& outcome) override;

  Cluster& cluster_;
  Metrics& metrics_;
  Outbox& outbox_;
  const ControllerOptions& options_;
  Explainer explainer_;
  Instant explainerCleared_;
  Instant lastSeenNow_;
  std::map<std::string, Tracked> tracked_;
  std::set<std::pair<std::string, std::string>> dependants_;  ///< a Pod, and one that consulted it
  Instant summaryRefusedUntil_;
  FairQueue checks_;
  WakeUps wakeUps_;
  LogReads logReads_;
  JobFailures jobFailures_;
  WorkloadHistory history_;
  Rivals rivals_;
  bool active_ = false;
  bool paused_ = false;
};

}  // namespace pod_diagnosis
