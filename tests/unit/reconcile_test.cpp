#include <gmock/gmock.h>

#include "pod_diagnosis/reconcile/log.hpp"
#include "pod_diagnosis/reconcile/reconciler.hpp"
#include "support/inert.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

constexpr const char* kCrashing = "died: {}\n";
constexpr const char* kGauge =
    R"(pod_diagnosis_stuck_pods{namespace="shop",workload_kind="Deployment",workload="api",stage="run",reason="ApplicationCrashed",scope="workload",cause=""} 1)";

/// A controller without sockets: the test plays the API server.
struct Rig {
  ControllerOptions options;
  Cluster cluster;
  Metrics metrics{options.maxSeries, false};
  Reconciler reconciler{cluster, metrics, options};
  Time now = kNow;
  int version = 100;

  Rig() {
    startLogging("error");
    reconciler.setActive(true);
  }

  void show(const std::string& scene, const Labels& annotations = {}) {
    Cluster scratch;
    loadScene(scene, scratch);
    loadScene(scene, cluster);
    Pod pod = *scratch.pods.findFull(kPodKey);
    pod.meta.annotations.insert(pod.meta.annotations.end(), annotations.begin(), annotations.end());
    pod.resourceVersion = std::to_string(version);
    cluster.pods.put(std::move(pod));
  }

  std::vector<Write> run(bool succeed = true) {
    std::vector<Write> writes;
    while (reconciler.checkNext(now)) {
      while (const auto write = reconciler.takeWrite()) {
        writes.push_back(*write);
        reconciler.finishWrite(
            *write, succeed ? WriteOutcome{true, std::to_string(++version)} : WriteOutcome{.announced = true}, now);
      }
    }
    return writes;
  }

  std::string scrape() const { return metrics.render(reconciler.snapshot()); }
};

Announcement announcementOf(const Write& write) { return write.announcement.value_or(Announcement{}); }

TEST(Reconciler, WritesWhenTheTimeIsUpThoughNothingChanges) {
  Rig rig;
  rig.show("{waiting: InvalidImageName, born: -10s}");
  EXPECT_THAT(rig.run(), IsEmpty());
  EXPECT_EQ(rig.reconciler.nextCheck(), kNow + Seconds{20});
  rig.now += Seconds{20};
  const auto writes = rig.run();
  ASSERT_THAT(writes, SizeIs(1));
  EXPECT_THAT(announcementOf(writes[0]).note, testing::MatchesRegex("ImageNameInvalid: .* Next: .*"));
}

TEST(Reconciler, WaitsForATimeCenturiesAway) {
  Rig rig;
  rig.show("{waiting: InvalidImageName, status: {startTime: '2400-01-01T00:00:00Z'}}");
  EXPECT_TRUE(rig.reconciler.checkNext(kNow) && rig.reconciler.checkNext(kNow));
  EXPECT_GT(rig.reconciler.nextCheck(), kNow + std::chrono::years{300});
}

TEST(Reconciler, DoesNotWriteAgainWhileTheCacheLags) {
  Rig rig;
  rig.show(kCrashing);
  const auto first = rig.run();
  ASSERT_THAT(first, SizeIs(1));
  --rig.version;
  rig.show(kCrashing);
  EXPECT_THAT(rig.run(), IsEmpty());
  EXPECT_THAT(rig.scrape(), HasSubstr(kGauge));
}

TEST(Reconciler, RestoresDeletedAnnotationsWithoutAnEvent) {
  Rig rig;
  rig.show(kCrashing);
  const Labels written = rig.run().at(0).annotations;
  rig.show(kCrashing);
  const Write again = rig.run().at(0);
  EXPECT_EQ(again.annotations, written);
  EXPECT_FALSE(again.announcement);
}

TEST(Reconciler, DoesNotRaceWhatUndoesItsPatches) {
  Rig rig;
  std::size_t writes = 0;
  for (int round = 0; round < 10; ++round) {
    rig.show(kCrashing);
    writes += rig.run().size();
  }
  EXPECT_EQ(writes, 2U);
}

TEST(Reconciler, NamesTheEventAlikeAfterACrashAndAnewAfterARecovery) {
  const auto identity = [](const std::string& scene) {
    Rig rig;
    rig.show(scene);
    return announcementOf(rig.run().at(0)).identity;
  };
  EXPECT_EQ(identity(kCrashing), identity("died: {restarts: 6, ago: 1s}"));
  EXPECT_NE(identity(kCrashing), identity(std::string(kCrashing) + "events: ['Recovered: yes']"));
}

TEST(Reconciler, RetriesAFailedPatchLaterAndWithoutItsEvent) {
  Rig rig;
  rig.show(kCrashing);
  EXPECT_THAT(rig.run(false), SizeIs(1));
  EXPECT_THAT(rig.scrape(), HasSubstr(kGauge));
  rig.now += Seconds{2};
  EXPECT_FALSE(rig.run().at(0).announcement);
}

TEST(Reconciler, RemovesEverythingOnRecovery) {
  Rig rig;
  rig.show(kCrashing);
  const Labels written = rig.run().at(0).annotations;
  rig.show("ready: -5m", written);
  const Write cleared = rig.run().at(0);
  EXPECT_THAT(cleared.annotations, IsEmpty());
  EXPECT_EQ(announcementOf(cleared).reason, "Recovered");
  EXPECT_THAT(rig.scrape(), Not(HasSubstr("pod_diagnosis_stuck_pods{")));
  EXPECT_THAT(rig.scrape(), HasSubstr(R"(pod_diagnosis_recovery_seconds_count{stage="run"} 1)"));
  rig.show("ready: -5m");
  EXPECT_THAT(rig.run(), IsEmpty());
  EXPECT_EQ(rig.cluster.pods.findFull(kPodKey), nullptr);
}

TEST(Reconciler, ClearsCopiedAnnotationsInSilence) {
  Rig rig;
  rig.show("ready: -5m", {{"diagnosis.k8s/reason", "OOMKilled"}});
  const Write cleared = rig.run().at(0);
  EXPECT_THAT(cleared.annotations, IsEmpty());
  EXPECT_FALSE(cleared.announcement);
}

TEST(Reconciler, LeavesIgnoredAndExcludedPodsAlone) {
  for (const std::string optOut :
       {"metadata: {annotations: {config.diagnosis.k8s/ignore: 'true'}}",
        "objects: [{kind: Namespace, metadata: {name: shop, annotations: {config.diagnosis.k8s/ignore: 'true'}}}]"}) {
    Rig rig;
    rig.show(kCrashing + optOut);
    EXPECT_THAT(rig.run(), IsEmpty()) << optOut;
  }
  Rig rig;
  rig.options.excludedNamespaces = {"shop"};
  rig.show(kCrashing);
  EXPECT_THAT(rig.run(), IsEmpty());
}

TEST(Reconciler, CountsAFailedPodOnceAndKeepsItOutOfTheGauge) {
  Rig rig;
  const std::string failed = "{status: {phase: Failed}, ended: {}}";
  rig.show(failed);
  rig.show(failed, rig.run().at(0).annotations);
  EXPECT_THAT(rig.run(), IsEmpty());
  EXPECT_THAT(rig.scrape(), HasSubstr(R"(reason="ApplicationCrashed"} 1)"));
  EXPECT_THAT(rig.scrape(), Not(HasSubstr("pod_diagnosis_stuck_pods{")));
}

TEST(Reconciler, SkipsAPodThatFailedOverAnHourAgo) {
  Rig rig;
  rig.show("{status: {phase: Failed}, born: -3h, ended: {ago: 61m}}");
  EXPECT_THAT(rig.run(), IsEmpty());
}

TEST(Reconciler, DropsTheSeriesOfAPodThatIsShuttingDown) {
  Rig rig;
  rig.show(kCrashing);
  rig.show(std::string(kCrashing) + "metadata: {deletionTimestamp: +30s}", rig.run().at(0).annotations);
  EXPECT_THAT(rig.run(), IsEmpty());
  EXPECT_THAT(rig.scrape(), Not(HasSubstr("pod_diagnosis_stuck_pods{")));
}

TEST(Reconciler, ReadsALogOnceForEachFailureAndAheadOfTheDeadline) {
  Rig rig;
  rig.options.settings.readsLogs = true;
  rig.show("{born: -10s, died: {ago: 1s, restarts: 1}}");
  EXPECT_THAT(rig.run(), IsEmpty());
  rig.reconciler.finishLogRead(rig.reconciler.takeLogRead().value_or(LogRead{}), "panic: hunter2");
  rig.now += Seconds{30};
  rig.show(kCrashing);
  EXPECT_THAT(announcementOf(rig.run().at(0)).note, testing::AllOf(HasSubstr("a Go panic"), Not(HasSubstr("hunter2"))));
  EXPECT_FALSE(rig.reconciler.takeLogRead());
}

TEST(Reconciler, DoesNotWaitForALogButAddsItOnceWithoutAnEvent) {
  Rig rig;
  rig.options.settings.readsLogs = true;
  rig.show(kCrashing);
  const auto first = rig.run();
  ASSERT_THAT(first, SizeIs(1));
  const Labels withoutLog = first.front().annotations;
  rig.reconciler.finishLogRead(rig.reconciler.takeLogRead().value_or(LogRead{}), "unable to retrieve container logs");
  rig.show(kCrashing, withoutLog);
  EXPECT_THAT(rig.run(), IsEmpty());
  rig.reconciler.finishLogRead(rig.reconciler.takeLogRead().value_or(LogRead{}), "panic: x");
  const Write late = rig.run().at(0);
  EXPECT_THAT(std::string(labelValue(late.annotations, "diagnosis.k8s/message")), HasSubstr("a Go panic"));
  EXPECT_FALSE(late.announcement);
  rig.show(kCrashing, late.annotations);
  EXPECT_THAT(rig.run(), IsEmpty());
}

TEST(Metrics, KeepTheOldestSeriesAndCountTheOverflow) {
  const Reference older{"Deployment", "z\"older"};
  const Reference newer{"Deployment", "newer"};
  const Diagnosis first{.since = kNow};
  const Diagnosis second{.since = kNow + Seconds{1}};
  const std::string text = Metrics(1, true).render(
      {.stuck = {{"a", "p", &newer, &second}, {"a", "q", &newer, &second}, {"a", "r", &older, &first}}});
  EXPECT_THAT(text,
              HasSubstr(R"(pod_diagnosis_stuck_pods{namespace="a",workload_kind="Deployment",workload="z\"older")"));
  EXPECT_THAT(text, HasSubstr("pod_diagnosis_overflow_pods 2"));
  EXPECT_THAT(text, HasSubstr(R"(pod="p")"));
}

TEST(Metrics, KeepHostileTextInertInEveryLabel) {
  const std::string hostile = "a\x1b[2J\r\xff" + std::string(5000, 'x');
  const Reference workload{hostile, hostile};
  const Diagnosis diagnosis{.cause = hostile, .container = hostile};
  Metrics metrics(10, true);
  metrics.countDiagnosis(hostile, Reason::Unknown);
  const std::string text = metrics.render(
      {.stuck = {{hostile, hostile, &workload, &diagnosis}}, .blocked = {{hostile, hostile, hostile, &diagnosis}}});
  EXPECT_TRUE(isInert(text));
  EXPECT_FALSE(contains(text, std::string(300, 'x')));
  for (const std::string family : {"stuck_pods", "stuck_pod_info", "blocked_objects", "diagnoses_total"})
    EXPECT_THAT(text, HasSubstr(family + R"({namespace="a [2J ?xxx)"));
}

TEST(Metrics, CountOwnersWhoseNamesLookAlikeInOneSeries) {
  const Reference one{"Widget", "w\x01"};
  const Reference other{"Widget", "w\x02"};
  const Diagnosis diagnosis;
  const std::string text =
      Metrics(10, false).render({.stuck = {{"a", "p", &one, &diagnosis}, {"a", "q", &other, &diagnosis}}});
  EXPECT_THAT(text, testing::ContainsRegex("stuck_pods[{][^}]*workload=\"w\"[^}]*[}] 2\n"));
}

TEST(WriteQueue, LetsWorkloadsTakeTurnsAndCapsEachNamespace) {
  WriteQueue queue;
  for (const char* key : {"a/1", "a/2", "a/3", "a/4", "a/5", "a/1"}) queue.add(key, "large");
  queue.add("a/small", "small");
  queue.add("b/1", "other");
  Strings order;
  while (const auto key = queue.take()) order.push_back(*key);
  EXPECT_THAT(order, ElementsAre("a/1", "a/small", "b/1", "a/2", "a/3"));
  queue.done("a/1");
  EXPECT_EQ(queue.take(), "a/4");
}

TEST(WriteQueue, HoldsALargeWorkloadUntilEveryOtherHasHadAWrite) {
  WriteQueue queue;
  for (int number = 0; number < 200; ++number) queue.add("a/" + std::to_string(number), "large");
  for (int number = 0; number < 5; ++number) queue.add("b/" + std::to_string(number), std::to_string(number));
  const auto drainLarge = [&] {
    std::size_t served = 0;
    while (const auto key = queue.take()) {
      if (key->starts_with("b/")) continue;  // and stays under way
      queue.done(*key);
      ++served;
    }
    return served;
  };
  EXPECT_EQ(drainLarge(), WriteQueue::kHeadStart);
  queue.setTroubled("b", true);
  EXPECT_EQ(drainLarge(), 200 - WriteQueue::kHeadStart);
}

TEST(WriteQueue, LeavesRoomHoweverManyNamespacesAreInTrouble) {
  WriteQueue queue;
  for (int number = 0; number < 40; ++number) {
    queue.setTroubled(std::to_string(number / 2), true);
    queue.add(std::to_string(number / 2) + "/" + std::to_string(number), "any");
  }
  Strings taken;
  while (const auto key = queue.take()) taken.push_back(*key);
  EXPECT_THAT(taken, SizeIs(WriteQueue::kMostInFlightInTrouble));
  queue.add("well/1", "any");
  EXPECT_EQ(queue.take(), "well/1");
}

TEST(Reconciler, AnnouncesEachChangeThoughNoPatchLands) {
  Rig rig;
  std::set<std::string> names;
  for (int round = 0; round < 4; ++round, rig.now += Seconds{200}) {
    rig.show(round % 2 == 0 ? kCrashing : "died: {reason: OOMKilled}");
    names.insert(announcementOf(rig.run(false).at(0)).identity);
  }
  EXPECT_THAT(names, SizeIs(4));
}

TEST(Reconciler, QueuesNothingForAPodThatHasGone) {
  Rig rig;
  rig.options.settings.readsLogs = true;
  rig.show(kCrashing);
  while (rig.reconciler.checkNext(kNow)) {
  }
  ASSERT_EQ(rig.reconciler.snapshot().waitingWrites, 1U);
  rig.cluster.pods.markStale("");
  rig.cluster.pods.sweep("");
  rig.reconciler.checkNext(kNow);
  EXPECT_EQ(rig.reconciler.snapshot().waitingWrites, 0U);
  EXPECT_FALSE(rig.reconciler.takeLogRead());
}

TEST(Reconciler, DropsTheTimerOfAPodDeletedBeforeItWasStuck) {
  Rig rig;
  rig.show("{waiting: InvalidImageName, born: -10s}");
  rig.run();
  ASSERT_EQ(rig.reconciler.snapshot().waitingChecks, 1U);
  rig.cluster.pods.markStale("");
  rig.cluster.pods.sweep("");
  rig.run();
  EXPECT_EQ(rig.reconciler.snapshot().waitingChecks, 0U);
}

TEST(Writes, StayWithinTheApisLimits) {
  const Write write{.ns = "shop", .name = std::string(199, 'p') + "-" + std::string(53, 'q'), .uid = "u"};
  JsonParser parser;
  const Json event =
      parser.parse(eventRequest(write, {kDiagnosedReason, std::string(3000, 'n'), "0123"}, "host", kNow).body);
  EXPECT_EQ(event["metadata"]["name"].view(), std::string(199, 'p') + ".0123");
  EXPECT_EQ(event["note"].view().size(), 1024U);
  EXPECT_EQ(event["eventTime"].view(), "2026-01-01T12:00:00.000000Z");
  EXPECT_THAT(patchRequest(write).body,
              testing::AllOf(HasSubstr(R"("uid":"u")"), HasSubstr(R"("diagnosis.k8s/reason":null)")));
}

}  // namespace
}  // namespace pod_diagnosis
