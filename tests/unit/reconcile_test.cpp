#include <gmock/gmock.h>

#include "support/rig.hpp"

namespace pod_diagnosis {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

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
  EXPECT_THAT(rig.run(), IsEmpty());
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
  for (const auto& [glob, excluded] :
       {std::pair{"shop", true}, {"s*", true}, {"sh?p", true}, {"sho", false}, {"*-shop", false}}) {
    Rig rig;
    rig.options.excludedNamespaces = {glob};
    rig.show(kCrashing);
    EXPECT_EQ(rig.run().empty(), excluded) << glob;
  }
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

TEST(Reconciler, CutsNoPodDownForItsAgeUntilItIsToldTheTime) {
  for (const char* scene : {"{status: {phase: Failed}, ended: {}}", "{running: -20s, ready: -10s, died: {ago: 30s}}"}) {
    Rig rig;
    rig.reconciler.setActive(false);
    rig.reconciler.checkNext(kNow + std::chrono::hours{2});  // by a clock that is wrong
    rig.show(scene);
    EXPECT_NE(rig.cluster.pods.findFull(kPodKey), nullptr) << scene;
    rig.reconciler.setTime(kNow + std::chrono::hours{2});
    rig.show(scene);
    EXPECT_EQ(rig.cluster.pods.findFull(kPodKey), nullptr) << scene;
  }
}

TEST(Reconciler, DropsTheSeriesOfAPodThatIsShuttingDown) {
  Rig rig;
  rig.show(kCrashing);
  rig.show(std::string(kCrashing) + "metadata: {deletionTimestamp: +30s}", rig.run().at(0).annotations);
  EXPECT_THAT(rig.run(), IsEmpty());
  EXPECT_THAT(rig.scrape(), Not(HasSubstr("pod_diagnosis_stuck_pods{")));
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
  EXPECT_FALSE(rig.reconciler.logReads().take(kNow));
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

}  // namespace
}  // namespace pod_diagnosis
