#pragma once

#include <map>
#include <optional>
#include <string>

#include "pod_diagnosis/kube/work_queue.hpp"
#include "pod_diagnosis/reconcile/metrics.hpp"
#include "pod_diagnosis/reconcile/options.hpp"
#include "pod_diagnosis/reconcile/write_queue.hpp"
#include "pod_diagnosis/reconcile/writes.hpp"
#include "pod_diagnosis/rules/assess_objects.hpp"

namespace pod_diagnosis {

/// Like Reconciler, for workloads, Services and autoscalers, a namespace at a time. They are never annotated: the
/// Events written on them are all that is remembered across restarts.
class ObjectReconciler {
 public:
  using Instant = WorkQueue::Instant;

  /// Adds to the callbacks that the cluster's stores already have.
  ObjectReconciler(Cluster& cluster, Metrics& metrics, const ControllerOptions& options);

  void setActive(bool active);
  void checkAllSoon();
  bool checkNext(Instant now);
  std::optional<Write> takeWrite();
  void finishWrite(const Write& write, bool announced);
  void addTo(Snapshot& snapshot) const;

 private:
  /// An object that is blocked, or was and has not been told that it recovered.
  struct Tracked {
    Kind kind = Kind::Service;
    std::string name;
    std::string uid;
    Reference shownAs;                   ///< in metrics: a CronJob, whose Jobs come and go
    std::optional<Diagnosis> diagnosis;  ///< once it is due
    Time firstSeen;
    std::optional<Announcement> unwritten;
    std::pair<std::optional<Reason>, Time> seenAnnounced;
    std::string lastIdentity;
    Time lastWritten;
  };
  using Objects = std::map<std::string, Tracked>;  ///< by "Kind/name"

  void checkPortion(const std::string& ns, const std::string& from);
  void check(const std::string& ns, const Portion& portion, Time now);
  static Tracked& track(Objects& objects, Kind kind, const Metadata& meta);
  void update(const std::string& ns, Tracked& tracked, std::optional<Diagnosis> diagnosis, Time now);
  void planEvent(const std::string& ns, Tracked& tracked, const Event* last, Time now);
  Tracked* find(const std::string& key);

  Cluster& cluster_;
  Metrics& metrics_;
  const ControllerOptions& options_;
  std::map<std::string, Objects> byNamespace_;
  WorkQueue checks_;
  std::map<std::string, std::string> unfinished_;  ///< namespaces, and the Service that comes next
  WriteQueue writes_;
  Instant now_;
  bool active_ = false;
};

}  // namespace pod_diagnosis
