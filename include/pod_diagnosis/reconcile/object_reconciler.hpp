#pragma once

#include <functional>
#include <list>
#include <map>
#include <optional>
#include <string>

#include "pod_diagnosis/kube/work_queue.hpp"
#include "pod_diagnosis/reconcile/metrics.hpp"
#include "pod_diagnosis/reconcile/options.hpp"
#include "pod_diagnosis/reconcile/outbox.hpp"
#include "pod_diagnosis/scheduling/explainer.hpp"
#include "pod_diagnosis/verdict/assess_objects.hpp"

namespace pod_diagnosis {

/// Like Reconciler, for workloads, Services and autoscalers, a namespace at a time. They are never annotated: the
/// Events written on them are all that is remembered across restarts.
class ObjectReconciler : private Outbox::Author {
 public:
  using Instant = WorkQueue::Instant;

  decltype(&checkService) serviceRule = checkService;
  FailureOf failureOf;  ///< see ObjectRound
  /// See Rivals.
  std::function<bool(const std::string& ns)> yieldsIn = [](const std::string&) { return false; };

  /// Adds to the callbacks that the cluster's stores already have.
  ObjectReconciler(Cluster& cluster, Metrics& metrics, Outbox& outbox, const ControllerOptions& options);

  void setActive(bool active);
  void checkAllSoon();
  /// Looks at one object, of each namespace that is due in turn. False if none is.
  bool checkNext(Instant now);
  /// Valid until anything else here is called.
  std::vector<BlockedEntry> blocked() const;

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
    bool repeatsAPod = false;  ///< so it gets an Event, and is not counted
    bool inThisRound = false;
  };
  using Objects = std::map<std::string, Tracked>;  ///< by "Kind/name"

  void startRound(const std::string& ns);
  void check(ObjectRound::Step step, Time now);
  void finishRound(const std::string& ns);
  Tracked& track(Objects& objects, Kind kind, const Metadata& meta);
  std::optional<Diagnosis> dated(BlockedObject* blocked, Tracked& tracked, const Event* last, Time now) const;
  void update(const std::string& ns, Tracked& tracked, std::optional<Diagnosis> diagnosis, Time now);
  void planEvent(const std::string& ns, Tracked& tracked, const Event* last, Time now);
  Tracked* find(const std::string& key);
  std::optional<Write> writeFor(const std::string& key) override;
  void finishWrite(const Write& write, const WriteOutcome& outcome) override;

  Cluster& cluster_;
  Metrics& metrics_;
  Outbox& outbox_;
  const ControllerOptions& options_;
  std::map<std::string, Objects> byNamespace_;
  WorkQueue checks_;
  std::list<std::pair<std::string, ObjectRound>> rounds_;  ///< by namespace, in the order of their turns
  Explainer explainer_;
  Instant now_;
  bool active_ = false;
};

}  // namespace pod_diagnosis
