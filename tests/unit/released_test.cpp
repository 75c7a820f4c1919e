// What each release wrote, in tests/released, must be taken over whole, and with no Event.
#include <filesystem>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "pod_diagnosis/reconcile/log.hpp"
#include "pod_diagnosis/reconcile/object_reconciler.hpp"
#include "pod_diagnosis/reconcile/reconciler.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

using nlohmann::json;

std::vector<json> released(bool ofPods) {
  std::vector<json> records;
  for (const auto& release : std::filesystem::directory_iterator("tests/released")) {
    if (!release.is_directory()) continue;
    for (const std::string& line : split(trim(readFile(release.path() / "diagnoses.jsonl")), "\n")) {
      if (json record = json::parse(line); record.contains("annotations") == ofPods) records.push_back(record);
    }
  }
  return records;
}

/// Records whose text today's rules put right or take further. They keep their reason and time.
bool isRewritten(const json& record) {
  static const Strings kNames = split(trim(readFile("tests/released/rewritten.txt")), "\n");
  return std::ranges::count(kNames, record["name"].get<std::string>()) > 0;
}

/// Today's controller, started on a record's objects.
struct Upgraded {
  ControllerOptions options;
  Cluster cluster;
  Metrics metrics{options};
  Outbox outbox;
  Reconciler pods{cluster, metrics, outbox, options};
  ObjectReconciler objects{cluster, metrics, outbox, options};

  explicit Upgraded(const json& record) {
    startLogging("error");
    options.settings = {.namesNodes = !record.contains("hideNodeNames"), .readsLogs = record.contains("classifyLogs")};
    show(record);
    pods.setActive(record.contains("annotations"));
    objects.setActive(!record.contains("annotations"));
  }

  void show(const json& record) {
    Strings texts;
    for (const json& object : record["objects"]) texts.push_back(object.dump());
    loadObjects(texts, cluster);
  }

  std::optional<Write> firstWrite(Time from, Seconds duration) {
    for (Time now = from; now <= from + duration; now += Seconds{1}) {
      while (pods.checkNext(now) || objects.checkNext(now)) {
      }
      if (auto write = outbox.take(now)) return write;
    }
    return std::nullopt;
  }
};

json annotated(json record, bool eventsExpired) {
  record["objects"][0]["metadata"]["annotations"].update(record["annotations"]);
  if (eventsExpired)
    std::erase_if(record["objects"].get_ref<json::array_t&>(),
                  [](const json& each) { return each["kind"] == "Event"; });
  return record;
}

/// Less those that a release did not have yet, and the check that covers them.
json releasedPartOf(const Labels& annotations, const json& record) {
  json part;
  for (const auto& [key, value] : annotations) {
    if (record["annotations"].contains(key))
      part[key] = key.ends_with("/fingerprint") ? value.substr(0, value.rfind('.')) : value;
  }
  return part;
}

TEST(Released, DiagnosesStandAndOnlyGainASummary) {
  std::set<std::string> reasons;
  for (const json& record : released(true)) {
    const std::string reason = record["annotations"]["diagnosis.k8s/reason"];
    reasons.insert(reason);
    for (const bool eventsExpired : {false, true}) {
      // A scale-up is waited for during 15 minutes, and its Event lasts an hour.
      if (eventsExpired && contains(record["event"]["note"].get<std::string>(), "the autoscaler is adding one"))
        continue;
      Upgraded controller(annotated(record, eventsExpired));
      const Write write = controller.firstWrite(kNow, Seconds{5}).value_or(Write{});
      const auto stored = record["annotations"].get<std::map<std::string, std::string>>();
      const bool stands =
          releasedPartOf(write.annotations, record) == releasedPartOf({stored.begin(), stored.end()}, record);
      // Without its Events a rule may know too little to improve on the stored text.
      if (!eventsExpired || !isRewritten(record))
        EXPECT_NE(stands, isRewritten(record)) << record["name"] << eventsExpired;
      EXPECT_NE(labelValue(write.annotations, "diagnosis.k8s/summary"), "") << record["name"];
      EXPECT_FALSE(write.announcement) << record["name"];
      json migrated = record;
      for (const auto& [key, value] : write.annotations) migrated["annotations"][key] = value;
      EXPECT_FALSE(Upgraded(annotated(migrated, eventsExpired)).firstWrite(kNow, Seconds{5})) << record["name"];
      const Snapshot snapshot = controller.pods.snapshot();
      ASSERT_EQ(snapshot.stuck.size(), record.contains("cause") ? 1U : 0U) << record["name"];
      for (const StuckPod& pod : snapshot.stuck) {
        EXPECT_EQ(nameOf(pod.diagnosis->reason), reason);
        if (stands)
          EXPECT_EQ(textOf(pod.diagnosis->message), record["annotations"]["diagnosis.k8s/message"].get<std::string>());
        EXPECT_EQ(formatTime(pod.diagnosis->since), record["annotations"]["diagnosis.k8s/since"].get<std::string>());
        if (!eventsExpired) EXPECT_EQ(pod.diagnosis->cause, record["cause"].get<std::string>()) << record["name"];
      }
    }
  }
  EXPECT_GT(reasons.size(), 65U);
}

TEST(Released, DiagnosesMoveToTheNewFormatWhenAFactChanges) {
  const std::vector<json> records = released(true);
  const json record = annotated(
      *std::ranges::find_if(records, [](const json& each) { return each["name"] == "at its limit from the start"; }),
      true);
  const json raised = json::parse(replaceAll(record.dump(), R"("32Mi")", R"("48Mi")"));
  Upgraded meanwhile(raised);
  Upgraded afterwards(record);
  const Write summary = afterwards.firstWrite(kNow, Seconds{1}).value();
  afterwards.outbox.finish(summary, {true, "1"}, kNow);
  afterwards.show(raised);
  for (Upgraded* controller : {&meanwhile, &afterwards}) {
    const Write write = controller->firstWrite(kNow + Seconds{2}, Seconds{1}).value_or(Write{});
    EXPECT_TRUE(contains(labelValue(write.annotations, "diagnosis.k8s/message"), "48Mi"));
    EXPECT_TRUE(labelValue(write.annotations, "diagnosis.k8s/fingerprint").starts_with("2."));
    EXPECT_EQ(labelValue(write.annotations, "diagnosis.k8s/since"),
              record["annotations"]["diagnosis.k8s/since"].get<std::string>());
    EXPECT_FALSE(write.announcement);
  }
}

TEST(Released, DiagnosesLoseAContainerThatRecoveredMeanwhile) {
  const std::vector<json> records = released(true);
  json record = annotated(
      *std::ranges::find_if(records, [](const json& each) { return each["name"] == "two containers are blocked"; }),
      true);
  record["objects"][0]["status"]["containerStatuses"][0] = {
      {"name", "api"}, {"ready", true}, {"state", {{"running", json::object()}}}};
  const Write write = Upgraded(record).firstWrite(kNow, Seconds{1}).value();
  EXPECT_FALSE(contains(labelValue(write.annotations, "diagnosis.k8s/message"), "Also blocked"));
}

/// As when the old controller stopped between an Event and its patch: the repeat must be refused.
TEST(Released, EventsKeepTheirNames) {
  for (const bool ofPods : {true, false}) {
    for (const json& record : released(ofPods)) {
      if (record.contains("classifyLogs")) continue;  // its reason may come from a log, which is not stored
      const Write write = Upgraded(record).firstWrite(kNow, Seconds{200}).value_or(Write{});
      const json event = json::parse(eventRequest(write, write.announcement.value_or(Announcement{}), "", kNow).body);
      EXPECT_EQ(event["metadata"]["name"], record["event"]["name"]) << record["name"];
    }
  }
}

TEST(Released, EventsOnOtherObjectsAreNotSentAgain) {
  const std::vector<json> records = released(false);
  ASSERT_GT(records.size(), 12U);
  for (json record : records) {
    json event = record["event"];
    event.update({{"kind", "Event"},
                  {"reason", "Diagnosed"},
                  {"reportingController", "diagnosis.k8s/controller"},
                  {"metadata", {{"namespace", "shop"}, {"name", event["name"]}}}});
    record["objects"].push_back(event);
    const std::optional<Write> write = Upgraded(record).firstWrite(kNow, Seconds{200});
    EXPECT_FALSE(write && write->name == event["regarding"]["name"].get<std::string>() &&
                 infoOf(write->kind).name == event["regarding"]["kind"].get<std::string>())
        << record["name"];
  }
}

}  // namespace
}  // namespace pod_diagnosis
