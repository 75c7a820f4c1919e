#pragma once

#include <fmt/format.h>

#include "support/rig.hpp"

namespace pod_diagnosis {

constexpr const char* kFullDisk = "write /data/wal: no space left on device";

inline std::string refusedBy(const std::string& host) {
  return "fatal: dial tcp " + host + ":80: connect: connection refused";
}

/// Pod APP-7d9f-SUFFIX of Deployment APP.
inline std::string podOf(const std::string& app, const std::string& suffix = "a",
                         const std::string& scene = kCrashing) {
  return replaceAll(replaceAll(replaceAll(replaceAll(expandScene(scene)[0], "api-7d9f", app + "-7d9f"), "x2x", suffix),
                               R"("app":"api")", R"("app":")" + app + '"'),
                    "pod-uid", app + suffix);
}

inline std::string serviceOf(const std::string& app) {
  return fmt::format(
      R"({{"kind":"Service","metadata":{{"namespace":"shop","name":"{0}"}},"spec":{{"selector":{{"app":"{0}"}},"ports":[{{"port":80}}]}}}})",
      app);
}

/// The controller, with a server that applies its patches and serves logs by workload.
struct Busy : Rig {
  std::map<std::string, std::string> logs;
  std::map<std::string, Labels> stored;
  std::size_t events = 0;

  Busy() { options.settings.readsLogs = true; }

  /// Gives the number of patches.
  std::size_t runFor(int seconds) {
    std::size_t patches = 0;
    for (const Time end = now + Seconds{seconds}; now < end; now += Seconds{1}) {
      while (const auto read = reconciler.logReads().take(now))
        reconciler.logReads().finish(*read, {200, logs[split(read->name, "-")[0]]}, now);
      for (const Write& write : run()) {
        stored[write.name] = write.annotations;
        patches += write.patches ? 1U : 0U;
        events += write.announcement ? 1U : 0U;
      }
    }
    return patches;
  }

  std::string text(const std::string& pod, const char* key) {
    return std::string(labelValue(stored[pod], std::string("diagnosis.k8s/") + key));
  }
};

}  // namespace pod_diagnosis
