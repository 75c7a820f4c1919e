#include "support/scene.hpp"

#include <fstream>
#include <sstream>

#include <nlohmann/json.hpp>

#include "pod_diagnosis/json/yaml.hpp"
#include "pod_diagnosis/scheduling/explainer.hpp"
#include "pod_diagnosis/verdict/assess_objects.hpp"
#include "support/scene_check.hpp"

namespace pod_diagnosis {
namespace {

using nlohmann::json;

json fromYaml(std::string_view yaml) {
  json parsed = json::object();
  convertYaml(yaml, [&](std::string_view text, std::size_t /*line*/) {
    checkKeysAreUnique(text);
    parsed = json::parse(text);
  });
  return parsed;
}

json merged(json base, const json& patch) {
  if (!patch.is_null()) base.merge_patch(patch);
  return base;
}

Seconds durationOf(const json& text) { return parseDuration(text.get<std::string>()).value(); }

void resolveTimes(json& value) {
  if (value.is_structured()) {
    for (json& each : value) resolveTimes(each);
    return;
  }
  const std::string text = value.is_string() ? value.get<std::string>() : "";
  if (!text.starts_with('-') && !text.starts_with('+')) return;
  if (const auto offset = parseDuration(text.substr(1)))
    value = formatTime(text[0] == '-' ? kNow - *offset : kNow + *offset);
}

json terminated(const json& died) {
  const Seconds ago = durationOf(died.value("ago", "20s"));
  return {{"terminated",
           {{"exitCode", died.value("code", 1)},
            {"reason", died.value("reason", "Error")},
            {"message", died.value("message", "")},
            {"startedAt", formatTime(kNow - ago - durationOf(died.value("lived", "3s")))},
            {"finishedAt", formatTime(kNow - ago)}}}};
}

json statusOf(const json& brief, const std::string& name, const char* idleReason) {
  json status{{"name", name}, {"ready", brief.contains("ready")}, {"state", {{"waiting", {{"reason", idleReason}}}}}};
  if (brief.contains("died")) {
    status["lastState"] = terminated(brief["died"]);
    status["restartCount"] = brief["died"].value("restarts", 5);
    status["state"] = {{"waiting", {{"reason", "CrashLoopBackOff"}}}};
  }
  if (brief.contains("restarts")) status["restartCount"] = brief["restarts"];
  if (brief.contains("waiting")) {
    const std::string text = brief["waiting"];
    const std::size_t colon = text.find(": ");
    status["state"] = {
        {"waiting",
         {{"reason", text.substr(0, colon)}, {"message", colon == std::string::npos ? "" : text.substr(colon + 2)}}}};
  }
  if (brief.contains("ended")) status["state"] = terminated(brief["ended"]);
  if (brief.contains("running") || brief.contains("ready")) {
    status["state"] = {{"running", {{"startedAt", brief.contains("ready") ? brief["ready"] : brief["running"]}}}};
    status["started"] = brief.value("started", true);
  }
  return status;
}

void addContainers(const json& scene, json& pod) {
  json apps = scene.value("others", json::array());
  apps.insert(apps.begin(), scene);
  const json inits = scene.value("inits", json::array());
  for (const auto& [briefs, field, statuses] :
       {std::tuple{inits, "initContainers", "initContainerStatuses"}, {apps, "containers", "containerStatuses"}}) {
    for (const json& brief : briefs) {
      const json spec =
          merged({{"name", "api"}, {"image", "registry.example.com/shop/api:1.4"}}, brief.value("container", json()));
      const json status = statusOf(brief, spec["name"], inits.empty() ? "ContainerCreating" : "PodInitializing");
      pod["spec"][field].push_back(spec);
      pod["status"][statuses].push_back(status);
      if (brief.contains("died") || !status["state"].contains("waiting")) pod["status"]["phase"] = "Running";
    }
  }
}

json podOf(const json& scene) {
  const std::string born = scene.value("born", "-10m");
  json pod = fromYaml(R"(
kind: Pod
metadata:
  {namespace: shop, name: api-7d9f-x2x, uid: pod-uid, resourceVersion: "10", labels: {app: api, pod-template-hash: 7d9f},
   ownerReferences: [{kind: ReplicaSet, name: api-7d9f, controller: true}]}
spec: {nodeName: worker-1}
status: {phase: Pending})");
  pod["metadata"]["creationTimestamp"] = pod["status"]["startTime"] = born;
  addContainers(scene, pod);
  const json& statuses = pod["status"]["containerStatuses"];
  const char* ready = std::ranges::all_of(statuses.get_ref<const json::array_t&>(),
                                          [](const json& each) { return each["ready"] == true; })
                          ? "True"
                          : "False";
  const json readiness{{"status", ready}, {"lastTransitionTime", scene.value("readinessChanged", born)}};
  json conditions{{"PodScheduled", {{"status", "True"}, {"lastTransitionTime", born}}},
                  {"Ready", readiness},
                  {"ContainersReady", readiness}};
  if (scene.contains("scheduler")) {
    pod["spec"].erase("nodeName");
    pod["status"] = {{"phase", "Pending"}};
    conditions = {{"PodScheduled",
                   {{"status", "False"},
                    {"reason", "Unschedulable"},
                    {"message", scene["scheduler"]},
                    {"lastTransitionTime", born}}}};
  }
  conditions = merged(conditions, scene.value("conditions", json()));
  for (const auto& [type, condition] : conditions.items())
    pod["status"]["conditions"].push_back(merged(condition, {{"type", type}}));
  for (const char* part : {"metadata", "spec", "status"}) pod[part] = merged(pod[part], scene.value(part, json()));
  return pod;
}

json eventOf(json brief, std::size_t index) {
  if (brief.is_string()) brief = {{"says", brief}};
  const std::string text = brief["says"];
  const std::size_t colon = text.find(": ");
  json subject{{"kind", "Pod"}, {"name", "api-7d9f-x2x"}, {"uid", brief.value("uid", "pod-uid")}};
  if (brief.contains("container"))
    subject["fieldPath"] = "spec.containers{" + brief["container"].get<std::string>() + "}";
  if (const Strings about = split(brief.value("about", ""), "/"); !about.empty())
    subject = {{"kind", about.at(0)}, {"name", about.at(1)}};
  return {{"kind", "Event"},
          {"metadata", {{"namespace", "shop"}, {"name", "event-" + std::to_string(index)}}},
          {"involvedObject", subject},
          {"reportingComponent", brief.value("by", "kubelet")},
          {"reason", text.substr(0, colon)},
          {"message", text.substr(colon + 2)},
          {"count", brief.value("count", 1)},
          {"firstTimestamp", brief.value("first", brief.value("last", "-9m"))},
          {"lastTimestamp", brief.value("last", "-21s")}};
}

void addNode(const json& brief, std::vector<json>& objects) {
  const std::string name = brief["name"];
  objects.push_back(
      {{"kind", "Node"},
       {"metadata",
        {{"name", name},
         {"creationTimestamp", brief.value("born", "-100h")},
         {"labels", merged({{"kubernetes.io/hostname", name}}, brief.value("labels", json()))}}},
       {"spec", {{"taints", brief.value("taints", json::array())}, {"unschedulable", brief.value("cordoned", false)}}},
       {"status",
        {{"allocatable", merged({{"cpu", "2"}, {"memory", "4Gi"}, {"pods", "110"}}, brief.value("has", json()))},
         {"conditions",
          json::array({merged({{"type", "Ready"}, {"status", "True"}}, brief.value("ready", json()))})}}}});
  for (const json& each : brief.value("pods", json::array())) {
    const json container{{"name", "main"},
                         {"resources", {{"requests", each.value("requests", json())}}},
                         {"ports", each.value("ports", json())}};
    objects.push_back(
        {{"kind", "Pod"},
         {"metadata",
          {{"namespace", each.value("namespace", "shop")},
           {"name", each.value("name", "on-" + name)},
           {"labels", each.value("labels", json())},
           {"deletionTimestamp", each.value("deleted", json())},
           {"ownerReferences", json::array({{{"kind", "ReplicaSet"}, {"name", each.value("owner", "other")}}})}}},
         {"spec", merged({{"nodeName", name}, {"containers", json::array({container})}}, each.value("spec", json()))},
         {"status",
          {{"phase", each.value("phase", "Running")},
           {"conditions", json::array({{{"type", "Ready"}, {"status", "True"}}})}}}});
  }
}

}  // namespace

std::vector<std::string> expandScene(std::string_view yaml) {
  const json scene = fromYaml(yaml);
  checkScene(scene);
  std::vector<json> objects{podOf(scene)};
  for (const json& event : scene.value("events", json::array())) objects.push_back(eventOf(event, objects.size()));
  for (const json& node : scene.value("nodes", json::array())) addNode(node, objects);
  for (const json& object : scene.value("objects", json::array())) objects.push_back(object);
  std::vector<std::string> texts;
  for (json& object : objects) {
    resolveTimes(object);
    texts.push_back(object.dump());
  }
  return texts;
}

void loadScene(std::string_view yaml, Cluster& cluster) { loadObjects(expandScene(yaml), cluster); }

void loadObjects(const Strings& objects, Cluster& cluster) {
  JsonParser parser;
  for (const std::string& text : objects) {
    const Json object = parser.parse(text);
    const Kind kind = findKind(object["kind"].view())->kind;
    cluster.store(kind).put(object);
    cluster.setKnown(kind, "", true);
    if (kind == Kind::Claim) {
      cluster.setKnown(Kind::PersistentVolume, "", true);
      cluster.setKnown(Kind::StorageClass, "", true);
    }
  }
}

Assessment assessScene(std::string_view yaml, Time now, const std::optional<Memory>& previous, OldText oldText) {
  return assessObjectsOf(yaml, expandScene(yaml), now, previous, oldText);
}

Assessment assessObjectsOf(std::string_view yaml, const Strings& objects, Time now,
                           const std::optional<Memory>& previous, OldText oldText) {
  Cluster cluster;
  Explainer explainer;
  const json scene = fromYaml(yaml);
  const bool readsLogs = cluster.pods.keepsLaunch = scene.contains("log");
  loadObjects(objects, cluster);
  const Settings settings{
      .namesNodes = !scene.value("hideNodeNames", false),
      .readsLogs = readsLogs,
      .quoting = scene.contains("quoteLogs") ? Settings::Quoting::NamesAndLines : Settings::Quoting::Nothing};
  if (!scene.contains("aboutObjects")) {
    Question question{*cluster.pods.findFull(kPodKey), cluster, explainer, settings, now, previous, oldText};
    question.stuckWith = [&](const Pod& other) {
      const Assessment theirs = assess({other, cluster, explainer, settings, now});
      return theirs.state == Assessment::State::Stuck ? theirs.diagnosis : std::nullopt;
    };
    for (const Container& each : question.pod.containers) {
      if (!readsLogs) break;
      LogClue& clue = question.logs[each.name] =
          readClue(catalogueOf(settings), scene["log"].get<std::string>(), each.image);
      if (settings.quoting == Settings::Quoting::Nothing) clue.lines = {};  // as in the controller
    }
    return assess(question);
  }
  ObjectRound round(cluster, "", settings);
  if (scene.contains("named")) {
    round.isNamed = [](const Metadata&) { return true; };
    round.serviceRule = checkIdleService;
  }
  while (!round.done()) {
    const std::optional<BlockedObject> each = round.next(explainer, now).blocked;
    if (each && each->diagnosis.since <= now) return {Assessment::State::Stuck, each->diagnosis};
  }
  return {};
}

std::string verdictOf(const Assessment& assessment) {
  return assessment.state == Assessment::State::Stuck ? std::string(nameOf(diagnosisOf(assessment).reason)) : "none";
}

Diagnosis diagnosisOf(const Assessment& assessment) {
  if (!assessment.diagnosis) throw std::runtime_error("there is no diagnosis");
  return *assessment.diagnosis;
}

Memory memoryOf(const Assessment& assessment) { return {diagnosisOf(assessment).since, assessment.diagnosis}; }

std::string readFile(const std::string& path) {
  const std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path + "; run the tests from the project's root");
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace pod_diagnosis
