#include <set>
#include <sstream>

#include <nlohmann/json.hpp>

#include "pod_diagnosis/cli/plugin.hpp"
#include "pod_diagnosis/json/yaml.hpp"
#include "pod_diagnosis/reconcile/log.hpp"
#include "pod_diagnosis/reconcile/reconciler.hpp"
#include "pod_diagnosis/verdict/assess_objects.hpp"
#include "support/cases.hpp"
#include "support/inert.hpp"
#include "support/scene.hpp"
#include "targets.hpp"

namespace pod_diagnosis::fuzz {
namespace {

void requireHarmless(const Diagnosis& diagnosis) {
  const std::string hazard = hazardIn(diagnosis);
  require(hazard.empty(), hazard);
}

void diagnoseAll(const Cluster& cluster, std::string_view log = {}) {
  Explainer explainer;
  const Settings settings{.readsLogs = true, .quoting = Settings::Quoting::NamesAndLines};
  const LogClues clues{{"api", readClue(catalogueOf(settings), log, "")}};
  for (const Pod* pod : cluster.pods.fullPods()) {
    const Assessment assessment =
        assess({*pod, cluster, explainer, settings, kNow, recall(pod->meta), OldText::Keep, clues});
    if (assessment.diagnosis) requireHarmless(*assessment.diagnosis);
  }
  for (ObjectRound round(cluster, "", settings); !round.done();) {
    if (const auto blocked = round.next(explainer, kNow).blocked) requireHarmless(blocked->diagnosis);
  }
}

/// One object a line, through the controller's stores and on to its writes.
void objects(std::string_view input) {
  startLogging("error");
  const ControllerOptions options{
      .settings = {.readsLogs = true}, .maxSeries = 10, .perPodMetrics = true, .metricLabels = {{"app", "app"}}};
  Cluster cluster;
  Metrics metrics(options);
  Outbox outbox;
  Reconciler reconciler(cluster, metrics, outbox, options);
  reconciler.setActive(true);
  JsonParser parser;
  std::vector<std::pair<Kind, std::string>> stored;
  for (const std::string& line : split(input, "\n")) {
    try {
      const Json object = parser.parse(line);
      const KindInfo* kind = findKind(object["kind"].view());
      if (kind == nullptr) continue;
      cluster.setKnown(kind->kind, "", true);
      cluster.store(kind->kind).put(object);
      stored.emplace_back(kind->kind, line);
    } catch (const DecodeError&) {
      continue;
    }
  }
  diagnoseAll(cluster);
  while (reconciler.checkNext(kNow)) {
  }
  while (const auto write = outbox.take(kNow)) {
    require(nlohmann::json::accept(patchRequest(*write).body), "a patch is JSON");
    if (write->announcement) require(isInert(write->announcement->note), "notes are inert");
    outbox.finish(*write, {.announced = true, .resourceVersion = "1"}, kNow);
  }
  require(isInert(metrics.render(reconciler.snapshot())), "metrics are inert");
  for (const auto& [kind, line] : stored) cluster.store(kind).remove(parser.parse(line));
  require(cluster.pods.shapeCount() == 0 && cluster.events.size() == 0, "nothing outlives its object");
}

Strings objectSeeds() {
  Strings seeds;
  for (const Case& each : allCases()) {
    if (each.pinned) seeds.push_back(join(expandScene(each.scene), "\n"));
  }
  return seeds;
}

constexpr const char* kRefusedJob = R"(ready: -9m
events: [{says: 'FailedCreate: $TEXT', about: Job/j}]
objects: [{kind: Job, metadata: {namespace: shop, name: j}}])";

/// A place for each kind of message that the rules read.
const std::vector<Strings>& messageScenes() {
  static const std::vector<Strings> kScenes = [] {
    std::vector<Strings> scenes;
    for (const char* scene :
         {"scheduler: $TEXT", "waiting: 'ErrImagePull: $TEXT'", "waiting: 'CreateContainerConfigError: $TEXT'",
          "waiting: 'RunContainerError: $TEXT'", "died: {message: $TEXT}", "events: ['FailedMount: $TEXT']",
          "events: ['FailedAttachVolume: $TEXT']", "events: ['FailedCreatePodSandBox: $TEXT']",
          "{scheduler: '0/1 nodes are available: 1 Insufficient cpu.', events: ['NotTriggerScaleUp: $TEXT']}",
          "{running: -9m, container: {readinessProbe: {tcpSocket: {port: 1}}}, events: ['Unhealthy: $TEXT']}",
          "{died: {code: 137}, container: {livenessProbe: {tcpSocket: {port: 1}}}, events: ['Killing: $TEXT']}",
          "status: {phase: Failed, reason: Evicted, message: $TEXT}", "status: {phase: Failed, message: $TEXT}",
          kRefusedJob}) {
      scenes.push_back(expandScene(scene));
    }
    return scenes;
  }();
  return kScenes;
}

/// The first byte chooses the place, and the rest is the message, and also a container's log.
void messages(std::string_view input) {
  if (input.empty()) return;
  const Strings& scene = messageScenes().at(static_cast<unsigned char>(input[0]) % messageScenes().size());
  input.remove_prefix(1);
  const std::string quoted = nlohmann::json(input).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  Strings filled;
  for (const std::string& each : scene)
    filled.push_back(replaceAll(each, "$TEXT", quoted.substr(1, quoted.size() - 2)));
  Cluster cluster;
  loadObjects(filled, cluster);
  diagnoseAll(cluster, input);
}

void collectMessages(const nlohmann::json& value, std::set<std::string>& found) {
  if (value.is_object() && value.contains("message")) found.insert(value["message"].get<std::string>());
  if (!value.is_structured()) return;
  for (const nlohmann::json& each : value) collectMessages(each, found);
}

Strings messageSeeds() {
  std::set<std::string> found;
  for (const Case& each : allCases()) {
    for (const std::string& object : expandScene(each.scene)) collectMessages(nlohmann::json::parse(object), found);
  }
  Strings seeds;
  for (const std::string& message : found) {
    for (std::size_t place = 0; place < messageScenes().size(); ++place)
      seeds.push_back(static_cast<char>(place) + message);
  }
  return seeds;
}

/// What `kubectl diagnose -f -` is given. Its length chooses the form of the output.
void files(std::string_view input) {
  const std::array<PluginOptions, 4> forms{
      {{}, {.targets = {"api-7d9f-x2x"}}, {.output = "json"}, {.targets = {"deploy/api"}, .output = "yaml"}}};
  PluginOptions options = forms.at(input.size() % forms.size());
  options.files = {"-"};
  std::istringstream in{std::string(input)};
  std::ostringstream out;
  try {
    runPlugin(options, in, out, out);
    require(isInert(out.str()), "the output is inert: " + out.str());
  } catch (const InputError& error) {
    require(!std::string_view(error.what()).empty(), "a refusal says why");
  }
}

Strings fileSeeds() {
  Strings seeds{std::string("\xFF\xFE{\0}\0", 6)};
  for (const std::string& lines : objectSeeds()) {
    const std::string list = R"({"kind":"List","items":[)" + replaceAll(lines, "\n", ",\n") + "]}";
    seeds.insert(seeds.end(), {list, lines, jsonToYaml(list)});
  }
  return seeds;
}

}  // namespace

const Target kObjects{objects, objectSeeds};
const Target kMessages{messages, messageSeeds};
const Target kFiles{files, fileSeeds};

}  // namespace pod_diagnosis::fuzz
