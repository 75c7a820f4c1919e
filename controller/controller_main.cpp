#include "command_line.hpp"
#include "pod_diagnosis/reconcile/chores.hpp"
#include "pod_diagnosis/reconcile/controller.hpp"
#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

void addOptions(CLI::App& app, ControllerOptions& options) {
  const auto isNamespace = [](const std::string& name) {
    static const Pattern kLabel = "^(?-i)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$";
    return kLabel.foundIn(name) ? std::string() : inQuotes(name) + " is not a namespace's name";
  };
  const auto isGlob = [=](const std::string& glob) {
    const bool valid = isNamespace(replaceAll(replaceAll(glob, "*", "x"), "?", "x")).empty();
    return valid ? std::string() : inQuotes(glob) + " is not a namespace's name, or one with * and ?";
  };
  addSharedOptions(app, options.config, options.settings);
  app.add_option("--namespace", options.namespaces, "Watch only this namespace; may be repeated")
      ->type_name("NS")
      ->delimiter(',')
      ->check(isNamespace);
  app.add_option("--exclude-namespace", options.excludedNamespaces,
                 "Diagnose nothing in this namespace, which may have * and ?; may be repeated")
      ->type_name("NS")
      ->delimiter(',')
      ->check(isGlob);
  Strings optional;
  for (const KindInfo& kind : kKinds) {
    if (kind.kind != Kind::Pod) optional.emplace_back(kind.plural);
  }
  app.add_option("--skip-resource", options.skippedResources, "Do without this resource; may be repeated")
      ->type_name("NAME")
      ->delimiter(',')
      ->check(CLI::IsMember(optional));
  CLI::Option* dryRun =
      app.add_flag("--dry-run", options.dryRun, "Write nothing to the cluster; still log and serve metrics");
  app.add_flag("--leader-elect", options.leaderElect, "Diagnose only while holding the Lease")->excludes(dryRun);
  app.add_option("--lease-name", options.leaseName)->capture_default_str();
  app.add_option("--lease-namespace", options.leaseNamespace, "Default: the controller's own")
      ->type_name("NS")
      ->check(isNamespace);
  app.add_flag_callback(
      "--hide-node-names", [&] { options.settings.namesNodes = false; },
      "Say no more about other nodes than the scheduler does");
  app.add_flag("--classify-logs", options.settings.readsLogs,
               "Read the end of a failing container's log, and say what cause it shows");
  app.add_flag_callback(
      "--quote-logs",
      [&] {
        options.settings.quoting = Settings::Quoting::NamesAndLines;
        options.settings.readsLogs = true;
      },
      "Like --classify-logs, and repeat the deciding lines in the annotations, without credentials");
  app.add_option("--metrics-address", options.metricsAddress, "Where to serve /metrics")->capture_default_str();
  app.add_option("--health-address", options.healthAddress, "Where to serve /healthz and /readyz")
      ->capture_default_str();
  app.add_option("--max-series", options.maxSeries, "The most series of one metric")
      ->capture_default_str()
      ->check(CLI::Range(1, 1'000'000));
  app.add_flag("--per-pod-metrics", options.perPodMetrics, "Also export a series for each stuck Pod");
  app.add_option_function<Strings>(
         "--metric-label", [&](const Strings& keys) { options.metricLabels = MetricLabel::parse(keys); },
         "Export this label of a stuck Pod or its Namespace, for routing; may be repeated")
      ->type_name("KEY")
      ->delimiter(',')
      ->take_all();
  app.add_flag_callback(
      "--hide-summary-label", [&] { options.summaryLabel = false; }, "Leave the summary out of the metrics");
  app.add_option("--write-rate", options.writesPerSecond, "Writes a second")
      ->capture_default_str()
      ->check(CLI::Range(1, 10'000));
  app.add_option("--write-burst", options.writeBurst, "Writes at once, before the rate applies")
      ->capture_default_str()
      ->check(CLI::Range(1, 10'000));
  app.add_option("--log-level", options.logLevel)
      ->capture_default_str()
      ->check(CLI::IsMember({"debug", "info", "warning", "error"}));
  app.add_option("--log-format", options.logFormat)->capture_default_str()->check(CLI::IsMember({"logfmt", "json"}));
}

}  // namespace
}  // namespace pod_diagnosis

int main(int argc, char** argv) try {
  pod_diagnosis::ControllerOptions options;
  CLI::App app("Finds out why Pods are stuck, and says so in annotations, Events and metrics.",
               "pod-diagnosis-controller");
  pod_diagnosis::addOptions(app, options);
  pod_diagnosis::OwnRules rules;
  rules.addOption(app);
  bool removeAnnotations = false;
  std::string probeUrl;
  app.add_flag("--remove-annotations", removeAnnotations, "Remove what the controller wrote on Pods, then exit");
  app.add_option("--probe", probeUrl, "Exit with 0 if this URL answers 200, as helm test does")->type_name("URL");
  if (const auto exitCode = pod_diagnosis::parseArguments(app, argc, argv)) return *exitCode;
  rules.load(options.settings);
  if (removeAnnotations) {
    pod_diagnosis::removeAnnotations(options, std::cout);
  } else if (!probeUrl.empty()) {
    pod_diagnosis::probe(probeUrl);
  } else {
    pod_diagnosis::runController(options);
  }
  return 0;
} catch (const std::exception& error) {
  return pod_diagnosis::fail(error.what());
}
