#pragma once

#include "pod_diagnosis/reconcile/log.hpp"
#include "pod_diagnosis/reconcile/reconciler.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {

constexpr const char* kCrashing = "died: {}\n";
constexpr const char* kGauge =
    R"(pod_diagnosis_stuck_pods{namespace="shop",workload_kind="Deployment",workload="api",stage="run",reason="ApplicationCrashed",scope="workload",cause=""} 1)";

/// A controller without sockets: the test plays the API server.
struct Rig {
  ControllerOptions options;
  Cluster cluster;
  Metrics metrics{options};
  Outbox outbox;
  Reconciler reconciler{cluster, metrics, outbox, options};
  Time now = kNow;
  int version = 100;

  Rig() {
    startLogging("error");
    reconciler.setActive(true);
  }

  void show(const std::string& scene, const Labels& annotations = {}) {
    Cluster scratch;
    scratch.pods.keepsLaunch = options.settings.readsLogs;
    loadScene(scene, scratch);
    loadScene(scene, cluster);
    Pod pod = *scratch.pods.findFull(kPodKey);
    pod.meta.annotations.insert(pod.meta.annotations.end(), annotations.begin(), annotations.end());
    pod.resourceVersion = std::to_string(version);
    cluster.pods.put(std::move(pod));
  }

  std::vector<Write> run(bool succeed = true) {
    std::vector<Write> writes;
    for (bool checked = true; checked;) {
      checked = reconciler.checkNext(now);
      while (const auto write = outbox.take(now)) {
        writes.push_back(*write);
        outbox.finish(*write, succeed ? WriteOutcome{true, std::to_string(++version)} : WriteOutcome{.announced = true},
                      now);
        checked = true;
      }
    }
    return writes;
  }

  /// Gives this answer to the next read of a log. False if none is due.
  bool answerLogRead(const Response& response) {
    const std::optional<LogRead> read = reconciler.logReads().take(now);
    if (read) reconciler.logReads().finish(*read, response, now);
    return read.has_value();
  }

  std::string scrape() { return metrics.render(reconciler.snapshot()); }
};

inline Announcement announcementOf(const Write& write) { return write.announcement.value_or(Announcement{}); }

}  // namespace pod_diagnosis
