#pragma once

#include <functional>

#include "pod_diagnosis/catalogue/log_clue.hpp"
#include "pod_diagnosis/cluster/cluster.hpp"
#include "pod_diagnosis/diagnosis/finding.hpp"

namespace pod_diagnosis {

class Explainer;

struct Settings {
  Seconds stuckAfter{30};
  Seconds slowAfter{120};
  /// Whether text may name nodes other than the Pod's own, and their labels and taints.
  bool namesNodes = true;
  /// Whether what an app printed is evidence.
  bool readsLogs = false;
  /// How much of that the text repeats.
  enum class Quoting : std::uint8_t { Nothing, Names, NamesAndLines } quoting = Quoting::Nothing;
  /// Whether text may name what is in other namespaces, and chains lead there.
  bool crossesNamespaces = false;
  /// Whether a failure is told in full before the Pod counts as stuck.
  bool explainsEarly = false;
  /// Names of containers that only serve another, beside the well-known ones.
  Strings sidecars;
  /// With the user's own entries; null for the built-in ones alone.
  const Catalogue* catalogue = nullptr;
};

const Catalogue& catalogueOf(const Settings& settings);

/// Why another Pod is stuck, if it is.
using StuckWith = std::function<std::optional<Diagnosis>(const Pod&)>;
using Events = std::vector<const Event*>;

/// Everything that rules may read about one Pod, and the phrases that they share.
class Context {
 public:
  const Pod& pod;
  const Cluster& cluster;
  Explainer& explainer;
  Settings settings;  ///< with the Pod's own stuck-after
  Time now;
  const LogClues& logs;  ///< those that have been read
  const StuckWith& stuckWith;
  Reference workload;
  Events events;  ///< oldest first

  Context(const Pod& subject, const Cluster& state, Explainer& shared, const Settings& defaults, Time when,
          const LogClues& clues, const StuckWith& others);
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  /// Oldest first.
  Events eventsOf(std::initializer_list<std::string_view> reasons, Time notBefore = kNoTime) const;
  /// Those that name the container, or name none and could be about it.
  Events eventsOf(const Container& container, std::initializer_list<std::string_view> reasons,
                  Time notBefore = kNoTime) const;
  /// Scale-ups and preemptions of the Pods that share its controller, gone ones too. Oldest first.
  Events eventsOfReplicas() const;
  /// By the Pulled Event that precedes every start, whether the image was pulled or present.
  std::int64_t startsOnRecord(const Container& container) const;
  /// Whether Events may have been dropped, be late or have expired, so that silence proves nothing.
  bool eventsMayBeMissing() const;

  Time scheduledAt() const;
  Time notReadySince() const;
  /// When everything before this container had finished or started.
  Time turnOf(const Container& container) const;
  /// When the container could first have started: a long pull does not count against it.
  Time imageArrived(const Container& container) const;

  /// Starts the clock for a recorded failure, or for a wait in which nothing has failed.
  Finding timed(Finding finding, Time began, bool failed) const;
  Finding failing(Finding finding, Time began) const { return timed(std::move(finding), began, true); }
  Finding waiting(Finding finding, Time began) const { return timed(std::move(finding), began, false); }

  /// `Deployment "api"`, or `the Pod's manifest`.
  std::string manifest() const;
  /// `node worker-1`.
  std::string node() const;
  /// `kubectl <verb> -n <namespace> <names>`, each quoted for a shell.
  std::string kubectl(std::string_view verb, const Strings& names) const;
  std::string eventsCommand() const;
  std::string logsCommand(const Container& container) const;
  /// For the run that ended last.
  Phrase lastLogsCommand(const Container& container) const;
  std::string describeNodeCommand() const;

 private:
  void correctEventTimes();

  std::vector<Event> corrected_;
};

/// `container "api"`, `init container "migrate"` or `sidecar "proxy"`.
std::string describe(const Container& container);
inline std::string describe(const Reference& object) { return object.kind + " " + inQuotes(object.name); }

/// `the values of Helm release "shop"`, or "" when nothing manages the object.
std::string sourceOf(const Manager& manager);
std::string describe(const Context& context, const Service& service);

inline const Event* newest(const Events& events) { return events.empty() ? nullptr : events.back(); }
const Event* newest(const Events& events, const std::function<bool(const Event&)>& wanted);
inline Time lastSeen(const Event* event) { return event != nullptr ? event->last : kNoTime; }

}  // namespace pod_diagnosis
