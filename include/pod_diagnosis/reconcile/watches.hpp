#pragma once

#include <chrono>
#include <list>

#include "pod_diagnosis/kube/reflector.hpp"
#include "pod_diagnosis/reconcile/metrics.hpp"
#include "pod_diagnosis/reconcile/options.hpp"

namespace pod_diagnosis {

/// Keeps a Cluster filled, by one informer for each kind and watched namespace, and knows how far to trust it.
class Watches {
 public:
  using Instant = std::chrono::steady_clock::time_point;
  /// How long a watch may be down, while Pods are being watched, before the rules do without it.
  static constexpr Seconds kPatience{45};

  /// Called when a kind has become known or unknown.
  std::function<void()> onKnownChange = [] {};

  Watches(Cluster& cluster, const ControllerOptions& options, std::function<Instant()> now);

  /// The paths to watch, and where each reports. The sinks refer to this object.
  std::vector<std::pair<std::string, ReflectorSink>> informers();
  /// Whether every kind has been listed, or is being done without.
  bool synced() const;
  /// False while Pods are not being watched, and after that until the other kinds have caught up.
  bool current() const;
  std::vector<WatchHealth> health() const;

 private:
  struct Watch {
    const KindInfo* kind;
    std::string ns;
    bool settled = false;
    bool up = false;
    bool abandoned = false;
    bool refusalLogged = false;
    Instant changed;      ///< when it went down, or from when it can be trusted
    Instant steadySince;  ///< brief gaps aside
    Time lastContact;
    std::uint64_t undecodable = 0;

    bool ofPods() const { return kind->kind == Kind::Pod; }
  };

  ReflectorSink sinkFor(Watch& watch);
  void listed(Watch& watch);
  void failed(Watch& watch, std::string_view verb, const Response& response);
  void setUp(Watch& watch, bool up, Milliseconds delay = {});
  void abandon(Watch& watch);
  void setKnown(Watch& watch, bool known);

  Cluster& cluster_;
  std::function<Instant()> now_;
  std::list<Watch> watches_;
};

}  // namespace pod_diagnosis
