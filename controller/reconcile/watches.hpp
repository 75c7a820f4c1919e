#pragma once

#include <list>

#include "pod_diagnosis/kube/informer.hpp"
#include "pod_diagnosis/reconcile/metrics.hpp"
#include "pod_diagnosis/reconcile/options.hpp"

namespace pod_diagnosis {

/// Keeps a Cluster filled: one informer for each kind and watched namespace.
class Watches {
 public:
  /// Called when synced() may have changed.
  std::function<void()> onSync = [] {};

  Watches(Cluster& cluster, const ControllerOptions& options);

  void start(const Executor& executor, Client& client);
  /// Whether every kind has been listed, or is forbidden and can be done without.
  bool synced() const;
  std::vector<WatchHealth> health() const;

 private:
  struct Watch {
    const KindInfo* kind;
    std::string ns;
    bool settled = false;
    bool refusalLogged = false;
    Time lastContact;
    std::uint64_t undecodable = 0;
  };

  ReflectorSink sinkFor(Watch& watch);
  void failed(Watch& watch, std::string_view verb, const Response& response);

  Cluster& cluster_;
  std::list<Watch> watches_;
};

}  // namespace pod_diagnosis
