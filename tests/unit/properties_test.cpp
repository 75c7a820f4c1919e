// What must hold for every rule case, however it is disturbed. The seed is fixed, so a failure repeats.
#include <algorithm>
#include <random>
#include <set>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/cases.hpp"
#include "support/inert.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

using nlohmann::json;

class Property : public testing::Test {
 protected:
  std::mt19937 random{1};  // NOLINT(bugprone-random-generator-seed): a failure must be repeatable
};

/// All that a user would see of it.
std::string outcome(const Case& each, const Strings& objects) {
  const Assessment assessment = assessObjectsOf(each.scene, objects);
  if (verdictOf(assessment) == "none") return "none";
  const Diagnosis diagnosis = diagnosisOf(assessment);
  return join({verdictOf(assessment), diagnosis.container, diagnosis.cause, textOf(diagnosis.message),
               textOf(diagnosis.nextStep), formatTime(diagnosis.since), diagnosis.fingerprint.symptom,
               diagnosis.fingerprint.facts},
              "\n");
}

/// Every Event about a case's own Pod.
const std::vector<json>& podEvents() {
  static const std::vector<json> kEvents = [] {
    std::vector<json> events;
    for (const Case& each : allCases()) {
      for (const std::string& text : expandScene(each.scene)) {
        json object = json::parse(text);
        if (object["kind"] != "Event" || object["involvedObject"]["name"] != "api-7d9f-x2x") continue;
        object["metadata"]["name"] = "added-" + std::to_string(events.size());
        events.push_back(std::move(object));
      }
    }
    return events;
  }();
  return kEvents;
}

void forEachString(json& value, const std::function<void(const std::string& key, json& text)>& visit) {
  for (const auto& [key, child] : value.items()) {
    if (child.is_string()) visit(key, child);
    if (child.is_structured()) forEachString(child, visit);
  }
}

TEST_F(Property, TheOrderOfEventsAndObjectsChangesNothing) {
  for (const Case& each : allCases()) {
    Strings objects = expandScene(each.scene);
    // Several in one second, which only their content can put in order.
    for (int added = 0; added < 4; ++added) objects.push_back(podEvents().at(random() % podEvents().size()).dump());
    const std::string expected = outcome(each, objects);
    for (int round = 0; round < 3; ++round) {
      std::ranges::shuffle(objects, random);
      EXPECT_EQ(outcome(each, objects), expected) << each.name;
    }
  }
}

TEST_F(Property, AnEventAboutAnotherObjectChangesNothing) {
  const std::array<json, 4> elsewhere{json::parse(R"({"involvedObject": {"name": "other"}})"),
                                      json::parse(R"({"involvedObject": {"uid": "an-earlier-namesake"}})"),
                                      json::parse(R"({"involvedObject": {"kind": "Service", "uid": null}})"),
                                      json::parse(R"({"metadata": {"namespace": "other"}})")};
  for (const Case& each : allCases()) {
    Strings objects = expandScene(each.scene);
    const std::string expected = outcome(each, objects);
    for (std::size_t added = 0; added < 12; ++added) {
      json event = podEvents().at(random() % podEvents().size());
      event.merge_patch(elsewhere.at(added % elsewhere.size()));
      objects.push_back(event.dump());
    }
    EXPECT_EQ(outcome(each, objects), expected) << each.name;
  }
}

/// Objects that bear on nothing.
Strings paddingOf(const std::string& kind) {
  Strings padding;
  for (std::size_t number = 0; number <= kMostUnindexed; ++number) {
    const std::string name = "zzzzzz-padding-" + std::to_string(number);
    const json labels{{"padding", name}};
    padding.push_back(json{{"kind", kind},
                           {"metadata", {{"namespace", "shop"}, {"name", name}, {"labels", labels}}},
                           {"spec", {{"selector", labels}, {"template", {{"metadata", {{"labels", labels}}}}}}},
                           {"status", {{"phase", "Succeeded"}}}}
                          .dump());
  }
  return padding;
}

TEST_F(Property, ANamespaceThatIsLargeEnoughToBeIndexedChangesNothing) {
  for (const Case& each : allCases()) {
    Strings objects = expandScene(each.scene);
    if (objects.size() < 2 || contains(each.scene, R"("named")")) continue;  // the padding would be named too
    const std::string expected = outcome(each, objects);
    std::set<std::string> kinds;
    for (const std::string& object : objects) kinds.insert(json::parse(object).value("kind", ""));
    for (const char* kind :
         {"Pod", "Service", "Deployment", "ReplicaSet", "StatefulSet", "ControllerRevision", "Job"}) {
      const Strings padding = kinds.contains(kind) ? paddingOf(kind) : Strings();
      objects.insert(random() % 2 == 0 ? objects.begin() : objects.end(), padding.begin(), padding.end());
    }
    EXPECT_EQ(outcome(each, objects), expected) << each.name;
  }
}

/// How far a Pod must have got for an Event to be about a stage that is behind it; 0 if it never is.
int stageAfter(const json& event) {
  const std::string reason = event["reason"];
  const std::string message = event["message"];
  if (contains("FailedScheduling NotTriggerScaleUp TriggeredScaleUp FailedScaleUp", reason) && reason != "Failed")
    return 1;
  if (reason == "FailedMount" || reason == "FailedAttachVolume" || reason == "FailedCreatePodSandBox") return 2;
  return reason == "Failed" && message.starts_with("Failed to pull") ? 3 : 0;
}

int stageReached(const json& pod) {
  if (!pod["spec"].contains("nodeName")) return 0;
  if (pod["spec"].contains("initContainers") || pod["spec"]["containers"].size() > 1) return 1;
  if (!pod["status"].contains("containerStatuses")) return 1;
  const json& status = pod["status"]["containerStatuses"][0];
  const std::string waiting = status["state"].value("waiting", json::object()).value("reason", "");
  if (waiting.empty() || waiting == "CrashLoopBackOff") return 3;
  return waiting == "ContainerCreating" ? 1 : 2;
}

TEST_F(Property, AnEventFromAStageSincePassedChangesNothing) {
  int added = 0;
  for (const Case& each : allCases()) {
    Strings objects = expandScene(each.scene);
    const json pod = json::parse(objects.at(0));
    const std::string expected = outcome(each, objects);
    for (int tries = 0; tries < 6; ++tries) {
      json event = podEvents().at(random() % podEvents().size());
      if (tries == 0) event.merge_patch({{"reason", "FailedScheduling"}, {"message", "0/1 nodes are available"}});
      if (stageAfter(event) == 0 || stageAfter(event) > stageReached(pod)) continue;
      const std::string born = pod["metadata"]["creationTimestamp"];
      event.merge_patch({{"firstTimestamp", born}, {"lastTimestamp", born}, {"count", 1}});
      objects.push_back(event.dump());
      ++added;
      EXPECT_EQ(outcome(each, objects), expected) << each.name << " with " << objects.back();
    }
  }
  EXPECT_GT(added, 300);
}

TEST_F(Property, HostileTextInAnyFieldStaysInert) {
  const Strings hostile{"\x1b[2J\r\n\u009b\u202e\u202c{}%n", "'; touch x #", "$(x)`x`\"\\", std::string(3000, '\''),
                        std::string(50'000, 'x')};
  int diagnosed = 0;
  for (const Case& each : allCases()) {
    Strings objects = expandScene(each.scene);
    const std::string& text = hostile.at(random() % hostile.size());
    for (std::string& object : objects) {
      json parsed = json::parse(object);
      forEachString(parsed, [&](const std::string& key, json& value) {
        const bool free = contains(
            " message image claimName path mountPath subPath key driver schedulerName "
            "runtimeClassName provisioner conditionType secretName value ",
            " " + key + " ");
        if (free && random() % 2 == 0) value = value.get<std::string>() + text;
      });
      object = parsed.dump();
    }
    const Assessment assessment = assessObjectsOf(each.scene, objects);
    if (!assessment.diagnosis) continue;
    ++diagnosed;
    EXPECT_EQ(hazardIn(*assessment.diagnosis), "") << each.name;
  }
  EXPECT_GT(diagnosed, 200);
}

/// As the API server would have stored the objects, had the node's clock been off by `skew`.
Strings withNodeClock(Strings objects, Seconds skew) {
  const auto shift = [&](const std::string& /*key*/, json& value) {
    if (const auto time = parseTime(value.get<std::string>())) value = formatTime(*time + skew);
  };
  json pod = json::parse(objects.at(0));
  json& status = pod["status"];
  const json conditions = status["conditions"];
  forEachString(status, shift);
  for (std::size_t i = 0; i < conditions.size(); ++i) {
    const bool marked = conditions[i]["type"] == "Ready" && conditions[i]["status"] != conditions[0]["status"] &&
                        conditions[i].value("reason", "") != "ReadinessGatesNotReady";
    if (marked || !contains("ContainersReady Initialized PodReadyToStartContainers", conditions[i].value("type", "")))
      status["conditions"][i] = conditions[i];
  }
  pod["metadata"]["managedFields"].push_back(
      {{"time", formatTime(kNow)}, {"fieldsV1", json::parse(R"({"f:status": {"f:containerStatuses": {}}})")}});
  objects[0] = pod.dump();
  for (std::string& text : objects) {
    json object = json::parse(text);
    if (object["kind"] == "Node" && object["status"]["conditions"][0]["status"] == "False")
      forEachString(object["status"], shift);
    if (object.value("reportingComponent", "") == "kubelet" && object["involvedObject"]["kind"] == "Pod")
      forEachString(object, shift);
    text = object.dump();
  }
  return objects;
}

TEST_F(Property, ANodesClockChangesNothing) {
  for (const Case& each : allCases()) {
    const Strings objects = expandScene(each.scene);
    const json pod = json::parse(objects.at(0));
    // A Pod that is older than this, or that no kubelet has started, does not show its node's clock.
    if (!pod["status"].contains("startTime") || pod["status"]["startTime"] < formatTime(kNow - Seconds{1200})) continue;
    for (const Seconds skew : {Seconds{-300}, Seconds{1500}})
      EXPECT_EQ(outcome(each, withNodeClock(objects, skew)), outcome(each, objects)) << each.name << skew.count();
  }
}

}  // namespace
}  // namespace pod_diagnosis
