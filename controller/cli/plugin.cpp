#include "pod_diagnosis/cli/plugin.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/format.h>

#include "pod_diagnosis/cli/target_words.hpp"
#include "pod_diagnosis/inspect/diagnose.hpp"
#include "pod_diagnosis/json/yaml.hpp"
#include "render.hpp"
#include "user_agent.hpp"

namespace pod_diagnosis {
namespace {

Inquiry inquiryOf(const PluginOptions& options) {
  Inquiry inquiry{{options.ns, parseTargets(options.targets)}, options.settings, options.now};
  for (const std::string& word : options.reasons) inquiry.reasons.push_back(parseReason(word));
  for (const std::string& word : options.causes)
    inquiry.causes.push_back(parseCause(word, catalogueOf(options.settings)));
  inquiry.scrubsLogs = options.scrubsLogs;
  if (options.selector.empty()) return inquiry;
  const auto selector = Selector::parse(options.selector);
  if (!selector)
    throw InputError(
        fmt::format("{} is not a label selector; write it like app=web,tier!=cache", inQuotes(options.selector)));
  inquiry.targets.selector = *selector;
  return inquiry;
}

/// The client is made here, since its connections must not outlive the event loop.
Task<> diagnoseWithClient(const Config* config, const Inquiry* inquiry, const PluginOptions* options, Report* report) {
  Client client(*config, {.userAgent = kUserAgent, .acceptsGzip = true});
  if (options->waits) {
    *report = co_await awaitTargets(&client, *inquiry, options->wait);
  } else {
    *report = co_await diagnose(transportOf(client), *inquiry);
  }
}

/// One line that rewrites itself on a terminal, and otherwise each line as it first appears.
class ProgressPrinter {
 public:
  ProgressPrinter(std::ostream& out, std::size_t width) : out_(out), width_(width) {}
  ProgressPrinter(const ProgressPrinter&) = delete;
  ProgressPrinter& operator=(const ProgressPrinter&) = delete;
  ~ProgressPrinter() {
    if (width_ > 0 && !last_.empty()) out_ << kClearLine << std::flush;
  }

  void show(const Strings& lines) {
    if (width_ > 0) out_ << kClearLine << truncate(join(lines, " | "), width_ - 1);
    for (const std::string& line : lines) {
      if (width_ == 0 && std::ranges::count(last_, line) == 0) out_ << line << '\n';
    }
    out_.flush();
    last_ = lines;
  }

 private:
  static constexpr const char* kClearLine = "\r\x1b[K";

  std::ostream& out_;
  std::size_t width_;
  Strings last_;
};

Report inquireWithProgress(PluginOptions options, std::istream& in, std::ostream& progress) {
  ProgressPrinter printer(progress, options.liveLineWidth);
  options.wait.onProgress = [&](const Strings& lines) { printer.show(lines); };
  return inquire(options, in);
}

}  // namespace

Report inquire(const PluginOptions& options, std::istream& in) {
  Inquiry inquiry = inquiryOf(options);
  if (!options.files.empty()) {
    if (options.waits) throw InputError("saved files do not change, so there is nothing to wait for");
    return diagnoseFiles(options.files, in, inquiry);
  }
  const Config config = loadConfig(options.config);
  if (options.ns.empty() && !options.allNamespaces && !inquiry.targets.onlyNodes()) inquiry.targets.ns = config.ns;
  Report report;
  runToCompletion(
      [&](const Executor& /*executor*/) { return diagnoseWithClient(&config, &inquiry, &options, &report); });
  return report;
}

PluginOutcome outcomeOf(const Report& report) {
  const auto incomplete = [](const Progress& each) { return each.state != Progress::State::Complete; };
  if (report.timedOut || std::ranges::any_of(report.waitedFor, incomplete) ||
      std::ranges::any_of(report.verdicts, &Verdict::stuck))
    return PluginOutcome::Stuck;
  return report.incomplete ? PluginOutcome::Inconclusive : PluginOutcome::Fine;
}

PluginOutcome printReport(const Report& report, const PluginOptions& options, std::ostream& out,
                          std::ostream& warnings) {
  for (const std::string& line : report.warnings) warnings << "warning: " << line << '\n';
  if (options.output != "text") {
    out << (options.output == "json" ? renderJson(report) : jsonToYaml(renderJson(report)));
  } else if (!options.waits && inquiryOf(options).targets.isOnePod()) {
    out << renderText(report, true, options.colour);
  } else {
    out << renderText(withReplicasJoined(report), false, options.colour);
  }
  return outcomeOf(report);
}

PluginOutcome runPlugin(const PluginOptions& options, std::istream& in, std::ostream& out, std::ostream& warnings) {
  if (!options.targets.empty() && options.targets[0] == "explain") {
    if (options.targets.size() > 2) throw InputError("explain takes one reason");
    out << renderExplanation(options.targets.size() == 2 ? options.targets[1] : "", catalogueOf(options.settings));
    return PluginOutcome::Fine;
  }
  return printReport(inquireWithProgress(options, in, warnings), options, out, warnings);
}

}  // namespace pod_diagnosis
