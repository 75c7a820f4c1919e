#include <sys/ioctl.h>
#include <unistd.h>

#include "command_line.hpp"
#include "pod_diagnosis/cli/mcp.hpp"

namespace pod_diagnosis {
namespace {

void addOptions(CLI::App& app, PluginOptions& options, bool& mcp) {
  const auto setNow = [&](const std::string& text) {
    options.now = parseTime(text);
    if (!options.now)
      throw CLI::ValidationError("--now", inQuotes(text) + " is not a time such as 2026-01-31T12:00:00Z");
  };
  app.add_option("targets", options.targets, "POD..., TYPE/NAME..., TYPE NAME..., or: explain [REASON]")->type_name("");
  CLI::Option* ns =
      app.add_option("-n,--namespace", options.ns, "Default: the context's namespace, or all that the files have")
          ->type_name("NS");
  app.add_flag("-A,--all-namespaces", options.allNamespaces, "Look in every namespace")->excludes(ns);
  app.add_option("-l,--selector", options.selector, "Only Pods with these labels")->type_name("SELECTOR");
  app.add_option("-f,--filename", options.files, "Read saved objects, not the cluster; may be repeated")
      ->type_name("FILE|DIR|-")
      ->allow_extra_args(false);
  app.add_option("-o,--output", options.output)->capture_default_str()->check(CLI::IsMember({"text", "json", "yaml"}));
  app.add_option_function<std::string>("--now", setNow, "Default: the present, or the newest time in the files")
      ->type_name("TIME");
  app.add_option("--reason", options.reasons, "Only these reasons")
      ->type_name("REASON,...")
      ->delimiter(',')
      ->allow_extra_args(false);
  app.add_option("--cause", options.causes, "Only these values of because, or shared causes such as node/NAME")
      ->type_name("CAUSE,...")
      ->delimiter(',')
      ->allow_extra_args(false);
  app.add_flag("--wait", options.waits, "Follow the rollout or Job until it is complete or cannot become so")
      ->excludes("--filename", "--now", "--reason", "--cause");
  addDuration(app, "--timeout", options.wait.timeout, "How long to wait")->needs("--wait");
  app.add_flag("--mcp", mcp, "Serve the Model Context Protocol on standard input and output")
      ->excludes("targets", "--wait", "--selector", "--output", "--reason", "--cause");
  addSharedOptions(app, options.config, options.settings);
  app.footer("Exits with 0 when nothing is stuck or the wait is complete, 1 when not, and 2 on an error.");
}

/// 0 unless standard error is a terminal that can rewrite a line.
std::size_t terminalWidth() {
  winsize size{};
  if (environmentVariable("TERM") == "dumb" || ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0) return 0;
  return size.ws_col > 20 ? size.ws_col : 80;
}

}  // namespace
}  // namespace pod_diagnosis

int main(int argc, char** argv) try {
  using pod_diagnosis::environmentVariable;
  using pod_diagnosis::PluginOutcome;
  pod_diagnosis::PluginOptions options;
  CLI::App app("Says why Pods are stuck, and what to do next.", "kubectl diagnose");
  bool mcp = false;
  pod_diagnosis::addOptions(app, options, mcp);
  pod_diagnosis::OwnRules rules;
  rules.addOption(app);
  if (const auto exitCode = pod_diagnosis::parseArguments(app, argc, argv)) return *exitCode;
  rules.load(options.settings);
  if (mcp) {
    pod_diagnosis::serveMcp(options, STDIN_FILENO, std::cout);
    return 0;
  }
  options.liveLineWidth = pod_diagnosis::terminalWidth();
  options.colour =
      isatty(STDOUT_FILENO) != 0 && environmentVariable("NO_COLOR").empty() && environmentVariable("TERM") != "dumb";
  const PluginOutcome outcome = pod_diagnosis::runPlugin(options, std::cin, std::cout, std::cerr);
  if (!std::cout.flush()) return pod_diagnosis::fail("cannot write the output");
  if (outcome == PluginOutcome::Inconclusive)
    return pod_diagnosis::fail("not everything could be examined, so something may be stuck; see the warnings");
  return outcome == PluginOutcome::Stuck ? 1 : 0;
} catch (const std::exception& error) {
  return pod_diagnosis::fail(error.what());
}
