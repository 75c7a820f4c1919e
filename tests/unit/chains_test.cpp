// Pods that wait for other Pods, in both programs.
#include <filesystem>
#include <fstream>
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "pod_diagnosis/cli/plugin.hpp"
#include "support/busy.hpp"
#include "support/fake_api.hpp"

namespace pod_diagnosis {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

FakeApi clusterOf(const std::vector<std::pair<std::string, std::string>>& logsByApp) {
  FakeApi api;
  for (const auto& [app, log] : logsByApp) {
    api.objects.insert(api.objects.end(), {podOf(app), serviceOf(app)});
    api.logs[app + "-7d9f-a"] = log;
  }
  return api;
}

std::string printed(const Report& report) {
  std::ostringstream out;
  printReport(report, {}, out, out);
  return out.str();
}

std::string chainOf(const Diagnosis& diagnosis) {
  Strings names;
  for (const Link& link : diagnosis.dependsOn) names.push_back(link.object.name);
  return join(names, " ");
}

TEST(Chains, LeadFromOneNamedPodToTheRoot) {
  FakeApi api = clusterOf({{"front", refusedBy("orders")}, {"orders", refusedBy("store")}, {"store", kFullDisk}});
  const Report report = api.diagnose({{"shop", {{"pod", "front-7d9f-a"}}}});
  ASSERT_THAT(report.verdicts, SizeIs(1));
  const Diagnosis& front = report.verdicts[0].diagnosis();
  EXPECT_EQ(chainOf(front), "orders orders-7d9f-a store store-7d9f-a");
  EXPECT_THAT(textOf(front.message), HasSubstr("no space left"));
  EXPECT_THAT(textOf(front.nextStep),
              AllOf(HasSubstr("Fix Deployment \"store\" first"), HasSubstr("Enlarge the volume")));
  EXPECT_THAT(printed(api.diagnose({})),
              testing::ContainsRegex(
                  "^shop/Deployment store: .*\n    shop/Deployment orders: .*\n    shop/Deployment front: "));
}

TEST(Chains, SurviveCyclesAndAnyLength) {
  const Report cycle = clusterOf({{"ping", refusedBy("pong")}, {"pong", refusedBy("ping")}}).diagnose({});
  ASSERT_THAT(cycle.verdicts, SizeIs(2));
  for (const Verdict& each : cycle.verdicts) EXPECT_EQ(each.diagnosis().because, "DependencyCycle");
  std::vector<std::pair<std::string, std::string>> logs;
  logs.reserve(30);
  for (int i = 100; i < 130; ++i) logs.emplace_back("s" + std::to_string(i), refusedBy("s" + std::to_string(i + 1)));
  const Diagnosis first = clusterOf(logs).diagnose({}).verdicts.at(0).diagnosis();
  EXPECT_THAT(first.dependsOn, SizeIs(16));
}

TEST(Chains, DoNotGrowTheNextStepWithTheirLength) {
  std::vector<std::pair<std::string, std::string>> logs{{"s140", kFullDisk}};
  for (int i = 100; i < 140; ++i) logs.emplace_back("s" + std::to_string(i), refusedBy("s" + std::to_string(i + 1)));
  const Report report = clusterOf(logs).diagnose({});
  ASSERT_THAT(report.verdicts, SizeIs(41));
  for (const Verdict& each : report.verdicts)
    EXPECT_THAT(split(textOf(each.diagnosis().nextStep), " first;"), SizeIs(testing::Le(3))) << each.meta->name;
  EXPECT_THAT(textOf(report.verdicts[0].diagnosis().nextStep), HasSubstr("kubectl diagnose -n shop s108-7d9f-a"));
}

TEST(Chains, CrossNamespacesInThePluginAlone) {
  FakeApi api = clusterOf({{"front", refusedBy("store.data.svc")}});
  for (const std::string& object : {podOf("store"), serviceOf("store")})
    api.objects.push_back(replaceAll(object, "\"shop\"", "\"data\""));
  api.logs["store-7d9f-a"] = kFullDisk;
  EXPECT_THAT(printed(api.diagnose({{"shop"}})), HasSubstr("Fix Deployment \"store\" in namespace data first"));
  api.logs["front-7d9f-a"] = "getaddrinfo ENOTFOUND store";
  EXPECT_THAT(printed(api.diagnose({{"shop"}})), HasSubstr("to \"store.data\""));
}

TEST(SavedLogs, AreReadFromAClusterInfoDump) {
  const std::filesystem::path dump = std::filesystem::path(testing::TempDir()) / fmt::format("dump-{}", getpid());
  std::filesystem::create_directories(dump / "shop/front-7d9f-a");
  std::ofstream(dump / "shop/pods.json") << podOf("front");
  const auto section = [](const char* container, const std::string& text) {
    return fmt::format(
        "==== START logs for container {0} of pod shop/front-7d9f-a ====\n{1}==== END logs for container {0} of pod "
        "shop/front-7d9f-a ====\n",
        container, text);
  };
  std::ofstream(dump / "shop/front-7d9f-a/logs.txt")
      << section("other", "unknown flag: --x\n") << section("api", kFullDisk);
  std::istringstream nothing;
  const Report report = diagnoseFiles({dump}, nothing, {});
  std::ofstream(dump / "shop/services.json") << R"({"kind": "ServiceList", "items": []})";
  std::ofstream(dump / "shop/front-7d9f-a/logs.txt") << section("api", refusedBy("store") + "\n");
  EXPECT_THAT(printed(diagnoseFiles({dump}, nothing, {})), HasSubstr("no such Service"));
  std::filesystem::remove_all(dump);
  EXPECT_EQ(report.verdicts.at(0).diagnosis().because, "DiskFull");
  EXPECT_THAT(report.verdicts.at(0).log->lines, testing::ElementsAre(kFullDisk));
}

TEST(Chains, FollowTheirRootWithOneWriteEach) {
  constexpr std::size_t kDependants = 100;
  Busy rig;
  rig.logs = {{"front", refusedBy("store")}, {"store", kFullDisk}};
  loadObjects({podOf("store"), serviceOf("store")}, rig.cluster);
  rig.runFor(2);
  for (std::size_t i = 0; i < kDependants; ++i) loadObjects({podOf("front", std::to_string(i))}, rig.cluster);
  EXPECT_EQ(rig.runFor(15), 2 * kDependants) << "one before each log has come, and one after";
  EXPECT_THAT(rig.text("front-7d9f-7", "next-step"), HasSubstr("Fix Deployment \"store\" first"));

  loadObjects({podOf("store", "a", "{died: {restarts: 6}, ready: -0s, readinessChanged: -0s}")}, rig.cluster);
  EXPECT_EQ(rig.runFor(25), 0U) << "a root that is Ready for a moment is still the cause";

  rig.logs["store"] = "unknown flag: --fast";
  loadObjects({podOf("store", "a", "died: {restarts: 7}")}, rig.cluster);
  EXPECT_EQ(rig.runFor(2), kDependants + 1);
  EXPECT_THAT(rig.text("front-7d9f-7", "message"), HasSubstr("does not know"));
  EXPECT_EQ(rig.events, kDependants + 1);

  loadObjects({podOf("store", "a", "ready: -5m")}, rig.cluster);
  EXPECT_EQ(rig.runFor(2), kDependants + 1);
  EXPECT_THAT(rig.text("front-7d9f-7", "message"), HasSubstr("has a ready Pod now"));
}

TEST(Chains, ThatAreCyclesSettle) {
  Busy rig;
  rig.logs = {{"one", refusedBy("two")}, {"two", refusedBy("three")}, {"three", refusedBy("one")}};
  for (const auto& [app, log] : rig.logs) loadObjects({podOf(app), serviceOf(app)}, rig.cluster);
  rig.runFor(5);
  EXPECT_EQ(rig.runFor(60), 0U);
  for (const auto& [app, log] : rig.logs) EXPECT_EQ(rig.text(app + "-7d9f-a", "because"), "DependencyCycle");
}

TEST(Quotations, ReachOnlyTheMessageAndTheNextStep) {
  Busy rig;
  rig.options.settings.quoting = Settings::Quoting::NamesAndLines;
  loadObjects({podOf("front", "a", "died: {message: 'open /srv/ledger: read-only file system password=hunter2'}")},
              rig.cluster);
  const Write write = rig.run().at(0);
  EXPECT_THAT(announcementOf(write).note + rig.scrape(), Not(HasSubstr("ledger")));
  for (const auto& [key, value] : write.annotations) {
    EXPECT_EQ(contains(value, "ledger"), key == "diagnosis.k8s/message") << key;
    EXPECT_THAT(value, Not(HasSubstr("hunter2")));
  }
}

TEST(AnOlderPolicy, GetsTheSevenAnnotationsUntilItIsReplaced) {
  Rig rig;
  rig.show(kCrashing);
  while (rig.reconciler.checkNext(rig.now)) {
  }
  rig.outbox.finish(rig.outbox.take(rig.now).value(), {.announced = true, .summaryRefused = true}, rig.now);
  rig.now += Seconds{2};
  const Labels seven = rig.run().at(0).annotations;
  EXPECT_THAT(seven, SizeIs(7));
  rig.show(kCrashing, seven);
  EXPECT_THAT(rig.run(), IsEmpty());
  rig.now += std::chrono::minutes{10};
  const Write later = rig.run().at(0);
  EXPECT_THAT(later.annotations, SizeIs(8));
  EXPECT_FALSE(later.announcement);
}

}  // namespace
}  // namespace pod_diagnosis
