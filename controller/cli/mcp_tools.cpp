#include "mcp_tools.hpp"

#include <set>
#include <sstream>

#include "render.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::size_t kMostItems = 20;
constexpr std::size_t kMostBytes = 32'000;
/// Clients commonly give up on a request after a minute.
constexpr int kUsualTimeout = 45;

constexpr const char* kTools = R"([
{"name": "diagnose", "title": "Why is it stuck?",
 "description": "Finds why Pods, workloads, Jobs, Services or a node's Pods are stuck or failing, and gives each one's cause, next step and, where the fix is certain, a patch. It changes nothing.",
 "inputSchema": {"type": "object", "additionalProperties": false, "properties": {
   "targets": {"type": "array", "items": {"type": "string"}, "description": "Such as deploy/api, job/migrate, svc/api, node/worker-1 or a Pod's name. Default: all."},
   "namespace": {"type": "string", "description": "Default: that of the current context."},
   "allNamespaces": {"type": "boolean"},
   "selector": {"type": "string", "description": "Labels, as for kubectl -l."},
   "reason": {"type": "string", "description": "Only this reason, such as OOMKilled."},
   "cause": {"type": "string", "description": "Only this because, such as HostNotFound, or shared cause, such as node/worker-1."}}}},
{"name": "wait", "title": "Did the deploy work?",
 "description": "Follows a rollout or Job that has been applied until it is complete, cannot mend itself, or the time is up, and says why not. Call it again after TimedOut to wait longer. It changes nothing.",
 "inputSchema": {"type": "object", "additionalProperties": false, "properties": {
   "targets": {"type": "array", "items": {"type": "string"}, "description": "Such as deploy/api or job/migrate. Default: every workload that the selector matches."},
   "namespace": {"type": "string", "description": "Default: that of the current context."},
   "selector": {"type": "string", "description": "Labels, as for kubectl -l."},
   "timeoutSeconds": {"type": "integer", "minimum": 1, "maximum": 3600, "description": "Default: 45."}}}},
{"name": "explain", "title": "What does this reason mean?",
 "description": "Explains a diagnosis's reason or because, or lists all reasons.",
 "inputSchema": {"type": "object", "additionalProperties": false, "properties": {
   "name": {"type": "string", "description": "Such as OOMKilled or HostNotFound."}}},
 "outputSchema": {"type": "object", "required": ["explanation"], "properties": {"explanation": {"type": "string"}}}}
])";

constexpr const char* kReportSchema =
    R"({"type": "object", "required": ["result", "notice", "omitted", "untrusted"], "properties": {
  "result": {"type": "string", "enum": ["Fine", "Stuck", "Inconclusive", "Complete", "Failed", "RolledBack", "Deleted", "TimedOut"]},
  "notice": {"type": "string"},
  "omitted": {"type": "integer", "description": "Entries left out for size. Narrow the request to see them."},
  "untrusted": {"type": "object", "required": ["diagnoses"], "properties": {
    "diagnoses": {"type": "array", "items": {"type": "object"}, "description": "As in kubectl diagnose -o json. One stands for the replicas that fail alike, and says how many."}}}}})";

void checkArguments(const Object& tool, const Object& arguments) {
  const Object& properties = tool["inputSchema"]["properties"];
  for (const auto& [name, value] : arguments.items()) {
    if (!properties.contains(name)) throw InputError(fmt::format("there is no argument {}", inQuotes(name)));
    const Object& schema = properties[name];
    const std::string type = schema["type"];
    bool fits = type == value.type_name();
    if (type == "integer") fits = value.is_number_integer() && value >= schema["minimum"] && value <= schema["maximum"];
    if (type == "array")
      fits = fits && std::ranges::all_of(value.get_ref<const Object::array_t&>(), &Object::is_string);
    if (!fits) throw InputError(fmt::format("{} must fit {}", name, schema.dump()));
  }
}

/// Takes entries while there is room, and counts the rest.
struct Budget {
  std::size_t bytes = kMostBytes;
  std::size_t omitted = 0;

  void add(Object& list, Object entry) {
    const std::size_t size = dump(entry).size();
    if (list.size() == kMostItems || size > bytes) {
      ++omitted;
      return;
    }
    bytes -= size;
    list.push_back(std::move(entry));
  }
};

void addDiagnoses(const Report& report, Budget& budget, Object& list) {
  const auto likeness = [](const Verdict& each) {
    return std::tuple(each.meta->ns, each.workload, each.pod == nullptr ? each.meta->name : "", each.diagnosis().reason,
                      each.diagnosis().fingerprint.facts);
  };
  std::map<std::invoke_result_t<decltype(likeness), Verdict>, std::vector<const Verdict*>> groups;
  for (const Verdict& each : report.verdicts) {
    if (each.assessment.diagnosis) groups[likeness(each)].push_back(&each);
  }
  for (const auto& [key, alike] : groups) {
    const auto read = std::ranges::find_if(alike, &Verdict::logRead);
    Object entry = toJson(*report.cluster, read != alike.end() ? **read : *alike.front());
    entry["replicas"] = alike.size();
    entry.erase("nodes");
    if (entry.contains("because")) entry.erase("log");
    budget.add(list, std::move(entry));
  }
}

Object resultOf(const Report& report, bool waited) {
  constexpr std::array kOutcomes{"Fine", "Stuck", "Inconclusive"};
  Budget budget;
  Object untrusted{{"diagnoses", Object::array()}};
  Object result = kOutcomes.at(static_cast<std::size_t>(outcomeOf(report)));
  for (const std::string& each : report.warnings) budget.add(untrusted["warnings"], each);
  addDiagnoses(report, budget, untrusted["diagnoses"]);
  if (waited) {
    const Object wait = waitToJson(report);
    result = wait["result"];
    for (const Object& each : wait["targets"]) budget.add(untrusted["targets"], each);
  }
  for (const PastFailure& each : report.pastFailures) budget.add(untrusted["pastFailures"], toJson(each));
  for (const std::string& each : report.notes) budget.add(untrusted["notes"], each);
  for (const std::string& each : report.notStuckYet) budget.add(untrusted["notStuckYet"], each);
  return {{"result", result}, {"notice", kUntrustedNotice}, {"omitted", budget.omitted}, {"untrusted", untrusted}};
}

Object answer(const std::string& tool, const Object& arguments, PluginOptions options) {
  if (tool == "explain")
    return {{"explanation", renderExplanation(arguments.value("name", ""), catalogueOf(options.settings))}};
  options.targets = arguments.value("targets", Strings());
  options.allNamespaces = arguments.value("allNamespaces", options.allNamespaces && !arguments.contains("namespace"));
  options.ns = options.allNamespaces ? "" : arguments.value("namespace", options.ns);
  options.selector = arguments.value("selector", "");
  if (arguments.contains("reason")) options.reasons = {arguments.value("reason", "")};
  if (arguments.contains("cause")) options.causes = {arguments.value("cause", "")};
  options.waits = tool == "wait";
  options.wait.timeout = Seconds{arguments.value("timeoutSeconds", kUsualTimeout)};
  options.scrubsLogs = true;
  std::istringstream noInput;
  return resultOf(withReplicasJoined(inquire(options, noInput)), options.waits);
}

Object textContent(const std::string& text) { return Object::array({{{"type", "text"}, {"text", text}}}); }

}  // namespace

const Object& mcpTools() {
  static const Object kAll = [] {
    Object tools = Object::parse(kTools);
    for (Object& tool : tools) {
      if (!tool.contains("outputSchema")) tool["outputSchema"] = Object::parse(kReportSchema);
      tool["annotations"] = {{"readOnlyHint", true}, {"openWorldHint", tool["name"] != "explain"}};
    }
    return tools;
  }();
  return kAll;
}

Object callTool(const Object& tool, const Object& arguments, PluginOptions options) {
  try {
    checkArguments(tool, arguments);
    const Object result = answer(tool["name"], arguments, std::move(options));
    return {{"content", textContent(dump(result))}, {"structuredContent", result}, {"isError", false}};
  } catch (const std::exception& error) {
    // It may quote the API server, or an Event.
    const Object problem{{"notice", kUntrustedNotice}, {"untrusted", {{"error", sanitize(error.what(), 2000)}}}};
    return {{"content", textContent(dump(problem))}, {"isError", true}};
  }
}

}  // namespace pod_diagnosis
