#include <cmath>

#include <sys/ioctl.h>
#include <unistd.h>

#include "command_line.hpp"
#include "pod_diagnosis/cli/completion.hpp"
#include "pod_diagnosis/cli/mcp.hpp"
#include "pod_diagnosis/kube/http.hpp"

namespace pod_diagnosis {
namespace {

/// A Go duration, or a number of seconds.
void setRequestTimeout(const std::string& text, ConfigChoice& config) {
  static const Pattern kPiece = R"(^(\d{1,6}(?:\.\d{1,9})?)(ms|s|m|h)(.*)$)";
  static const std::map<std::string, double> kUnits{{"ms", 1}, {"s", 1000}, {"m", 60'000}, {"h", 3'600'000}};
  std::string rest = text.find_first_not_of("0123456789.") == std::string::npos ? text + "s" : text;
  double sum = 0;
  for (auto piece = kPiece.groups(rest); piece; piece = kPiece.groups(rest)) {
    sum += std::stod(piece->at(0)) * kUnits.at(piece->at(1));
    rest = piece->at(2);
  }
  if (!rest.empty())
    throw CLI::ValidationError("--request-timeout", inQuotes(text) + " is not a duration such as 500ms, 30s or 2m");
  config.requestTimeout = Milliseconds{std::llround(std::min(sum, 24 * kUnits.at("h")))};
}

void setImpersonatedExtra(const Strings& pairs, ConfigChoice& config) {
  for (const std::string& each : pairs) {
    const std::size_t equals = each.find('=');
    if (equals == 0 || equals == std::string::npos)
      throw CLI::ValidationError("--as-user-extra", inQuotes(each) + " is not KEY=VALUE");
    config.asExtra.emplace_back(each.substr(0, equals), each.substr(equals + 1));
  }
}

void addKubectlOptions(CLI::App& app, ConfigChoice& config) {
  app.add_option("--cluster", config.cluster, "The kubeconfig cluster to use")->type_name("NAME");
  app.add_option("--user", config.user, "The kubeconfig user to use")->type_name("NAME");
  app.add_option("-s,--server", config.server, "The API server's address")->type_name("URL");
  app.add_option("--token", config.token, "A bearer token")->type_name("TOKEN");
  app.add_option("--certificate-authority", config.authority, "What to trust the server's certificate by")
      ->type_name("FILE");
  app.add_option("--client-certificate", config.certificate, "To log in with")->type_name("FILE");
  app.add_option("--client-key", config.key, "That certificate's key")->type_name("FILE");
  app.add_option("--tls-server-name", config.tlsServerName, "The name to expect in the server's certificate")
      ->type_name("NAME");
  app.add_flag("--insecure-skip-tls-verify", config.insecure, "Do not check the server's certificate");
  app.add_option("--as", config.as, "A user to impersonate")->type_name("NAME");
  app.add_option("--as-uid", config.asUid, "That user's UID")->type_name("NAME");
  app.add_option("--as-group", config.asGroups, "A group to impersonate; may be repeated")
      ->type_name("NAME")
      ->allow_extra_args(false)
      ->take_all();
  app.add_option_function<Strings>(
         "--as-user-extra", [&](const Strings& pairs) { setImpersonatedExtra(pairs, config); },
         "An extra field of that user; may be repeated")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false)
      ->take_all();
  app.add_flag("--disable-compression", config.disablesCompression, "Do not ask for gzip");
  app.add_option_function<std::string>(
         "--request-timeout", [&](const std::string& text) { setRequestTimeout(text, config); },
         "How long one request may take; 0 for the usual limits")
      ->type_name("DURATION");
}

void addOptions(CLI::App& app, PluginOptions& options, bool& mcp) {
  const auto setNow = [&](const std::string& text) {
    options.now = parseTime(text);
    if (!options.now)
      throw CLI::ValidationError("--now", inQuotes(text) + " is not a time such as 2026-01-31T12:00:00Z");
  };
  app.add_option("targets", options.targets, "POD..., TYPE/NAME..., TYPE NAME..., or: explain [REASON]")->type_name("");
  CLI::Option* ns =
      app.add_option("-n,--namespace", options.ns, "Default: the context's namespace, or all that the files have")
          ->type_name("NS")
          ->take_last();  // an alias may give one too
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
  addKubectlOptions(app, options.config);
  app.footer("Exits with 0 when nothing is stuck or the wait is complete, 1 when not, and 2 on an error.");
}

/// For kubectl's completion: `words` end with the one that is being typed.
void printCompletions(CLI::App& app, PluginOptions& options, Strings words) {
  Typed typed{.word = words.empty() ? "" : words.back()};
  if (!words.empty()) words.pop_back();
  const std::size_t equals = typed.word.starts_with("--") ? typed.word.find('=') : std::string::npos;
  const std::string flag = equals != std::string::npos ? typed.word.substr(0, equals)
                                                       : join({words.end() - (words.empty() ? 0 : 1), words.end()}, "");
  const CLI::Option* option = flag.starts_with('-') ? app.get_option_no_throw(flag) : nullptr;
  if (option != nullptr && option->get_expected_min() > 0) {
    typed.valueOf = option->get_lnames().front();
    if (equals == std::string::npos) words.pop_back();
    typed.word.erase(0, equals + 1);  // npos + 1 is 0
  }
  for (const CLI::Option* each : app.get_options()) {
    for (const std::string& name : each->get_lnames())
      typed.flags.push_back("--" + name + "\t" + each->get_description());
  }
  try {
    app.parse(forParser(app, words));
  } catch (const CLI::ParseError&) {  // NOLINT(bugprone-empty-catch): the line is not finished
  }
  std::cout << complete(typed, options);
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
  if (const pod_diagnosis::Strings words(argv, argv + argc); argc > 1 && words[1] == "__complete") {
    pod_diagnosis::printCompletions(app, options, {words.begin() + 2, words.end()});
    return 0;
  }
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
} catch (const std::bad_alloc&) {
  return pod_diagnosis::fail("out of memory; look at fewer namespaces at once");
} catch (const std::exception& error) {
  return pod_diagnosis::fail(error.what());
}
