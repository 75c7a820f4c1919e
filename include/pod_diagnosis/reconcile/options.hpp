#pragma once

#include <optional>
#include <string>

#include "pod_diagnosis/kube/config.hpp"
#include "pod_diagnosis/verdict/assess.hpp"

namespace pod_diagnosis {

/// A label of a Pod or its Namespace that goes into the metrics.
struct MetricLabel {
  std::string key;
  std::string name;  ///< as Prometheus allows it

  /// Throws ConfigError for one that would have no valid name, or that of another label.
  static std::vector<MetricLabel> parse(const Strings& keys);
};

struct ControllerOptions {
  ConfigChoice config;
  Strings namespaces;          ///< empty for all
  Strings excludedNamespaces;  ///< names or globs
  Settings settings;
  Strings skippedResources;
  bool dryRun = false;
  bool leaderElect = false;
  std::string leaseName = "pod-diagnosis";
  std::string leaseNamespace;  ///< empty for the controller's own
  std::string metricsAddress = ":8080";
  std::string healthAddress = ":8081";
  std::size_t maxSeries = 2000;
  bool perPodMetrics = false;
  bool summaryLabel = true;
  std::vector<MetricLabel> metricLabels;
  double writesPerSecond = 50;
  double writeBurst = 100;
  std::string logLevel = "info";
  std::string logFormat = "logfmt";

  bool excludes(const std::string& ns) const;
};

}  // namespace pod_diagnosis
