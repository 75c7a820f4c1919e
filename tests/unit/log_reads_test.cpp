#include <gmock/gmock.h>

#include "support/rig.hpp"

namespace pod_diagnosis {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

constexpr const char* kFailed = "{status: {phase: Failed}, ended: {}}";

TEST(LogReads, HappenOnceForEachFailureAndAheadOfTheDeadline) {
  Rig rig;
  rig.options.settings.readsLogs = true;
  rig.show("{born: -10s, died: {ago: 1s}}");
  EXPECT_THAT(rig.run(), IsEmpty());
  ASSERT_TRUE(rig.answerLogRead({200, "panic: hunter2"}));
  rig.now += Seconds{30};
  rig.show(kCrashing);
  EXPECT_THAT(announcementOf(rig.run().at(0)).note,
              testing::AllOf(HasSubstr("exception or panic"), Not(HasSubstr("hunter2"))));
  EXPECT_FALSE(rig.answerLogRead({}));
}

TEST(LogReads, HoldNoDiagnosisBackAndAreAddedWithoutAnEvent) {
  Rig rig;
  rig.options.settings.readsLogs = true;
  rig.show(kCrashing);
  const auto first = rig.run();
  ASSERT_THAT(first, SizeIs(1));
  const Labels withoutLog = first.front().annotations;
  ASSERT_TRUE(rig.answerLogRead({200, "unable to retrieve container logs"}));
  rig.show(kCrashing, withoutLog);
  EXPECT_THAT(rig.run(), IsEmpty());
  rig.now += Seconds{7};
  ASSERT_TRUE(rig.answerLogRead({200, "panic: x"}));
  const Write late = rig.run().at(0);
  EXPECT_THAT(std::string(labelValue(late.annotations, "diagnosis.k8s/message")), HasSubstr("exception or panic"));
  EXPECT_FALSE(late.announcement);
  rig.show(kCrashing, late.annotations);
  EXPECT_THAT(rig.run(), IsEmpty());
}

/// Shows a Failed Pod, and then the annotations that it got without its log.
Labels annotateFailedPod(Rig& rig) {
  rig.options.settings.readsLogs = true;
  rig.show(kFailed);
  Labels written = rig.run().at(0).annotations;
  rig.show(kFailed, written);
  rig.run();
  return written;
}

TEST(LogReads, KeepAFailedPodUntilItsClueIsWritten) {
  Rig rig;
  annotateFailedPod(rig);
  ASSERT_TRUE(rig.answerLogRead({500}));
  EXPECT_THAT(rig.run(), IsEmpty());
  EXPECT_FALSE(rig.answerLogRead({})) << "it must back off";
  rig.now += Seconds{7};
  ASSERT_TRUE(rig.answerLogRead({200, "panic: x"}));
  EXPECT_THAT(rig.run(false), SizeIs(1));
  rig.now += Seconds{2};
  const Labels withClue = rig.run().at(0).annotations;
  EXPECT_THAT(std::string(labelValue(withClue, "diagnosis.k8s/message")), HasSubstr("exception or panic"));

  for (int lists = 0; lists < 3; ++lists) {
    rig.show(kFailed, withClue);
    EXPECT_THAT(rig.run(), IsEmpty());
    EXPECT_EQ(rig.cluster.pods.findFull(kPodKey), nullptr);
    EXPECT_FALSE(rig.answerLogRead({}));
  }
}

TEST(LogReads, GiveUpOnAFailedPodForGood) {
  Rig rig;
  const Labels written = annotateFailedPod(rig);
  int reads = 0;
  for (int minute = 0; minute < 10; ++minute, rig.now += Seconds{60}) {
    reads += rig.answerLogRead({500}) ? 1 : 0;
    if (minute >= 5) rig.show(kFailed, written);
    rig.run();
  }
  EXPECT_EQ(reads, LogReads::kMostTries);
  EXPECT_EQ(rig.cluster.pods.findFull(kPodKey), nullptr);
}

TEST(LogReads, ForgetAFailedPodThatIsDeleted) {
  Rig rig;
  annotateFailedPod(rig);
  const Pod pod = *rig.cluster.pods.findFull(kPodKey);
  ASSERT_TRUE(rig.answerLogRead({200, "panic: x"}));
  const std::vector<Write> late = rig.run();
  if (!late.empty()) rig.show(kFailed, late.front().annotations);
  rig.run();
  ASSERT_EQ(rig.cluster.pods.findFull(kPodKey), nullptr);
  EXPECT_THAT(rig.reconciler.logReads().cluesFor(pod), SizeIs(1));
  rig.cluster.pods.markStale("");
  rig.cluster.pods.sweep("");
  EXPECT_THAT(rig.reconciler.logReads().cluesFor(pod), IsEmpty());
}

TEST(LogReads, WaitForRetryAfter) {
  Rig rig;
  annotateFailedPod(rig);
  ASSERT_TRUE(rig.answerLogRead({.status = 503, .retryAfter = Seconds{100}}));
  rig.run();
  rig.now += Seconds{99};
  EXPECT_FALSE(rig.answerLogRead({}));
  rig.now += Seconds{1};
  EXPECT_TRUE(rig.answerLogRead({}));
}

TEST(LogReads, FollowEachRunAndDoubtOneThatShowsNothing) {
  Rig rig;
  rig.options.settings.readsLogs = true;
  rig.show(kCrashing);
  Labels stored = rig.run().at(0).annotations;
  int restarts = 5;
  const auto becauseAfter = [&](const char* log) {
    rig.now += Seconds{30};
    rig.show("died: {restarts: " + std::to_string(restarts++) + "}", stored);
    rig.run();
    EXPECT_TRUE(rig.answerLogRead({200, log}));
    for (const Write& write : rig.run()) stored = write.annotations;
    return std::string(labelValue(stored, "diagnosis.k8s/because"));
  };
  EXPECT_EQ(becauseAfter("open /data/a: permission denied"), "PathDenied");
  EXPECT_EQ(becauseAfter(""), "PathDenied");
  EXPECT_EQ(becauseAfter("write /data/a: no space left on device"), "DiskFull");
  EXPECT_EQ(becauseAfter("bye"), "DiskFull");
  EXPECT_EQ(becauseAfter("bye"), "");
}

TEST(LogReads, LeaveAPodThatIsOnlyStartingAlone) {
  Rig rig;
  rig.options.settings.readsLogs = true;
  rig.show("{born: -6s, running: -5s, container: {readinessProbe: {tcpSocket: {port: 80}}}}");
  int reads = 0;
  for (int second = 0; second <= 1000; ++second, rig.now += Seconds{1}) {
    rig.run();
    reads += rig.answerLogRead({200, "loading"}) ? 1 : 0;
    EXPECT_EQ(reads == 0, second < 100) << second;
  }
  EXPECT_EQ(reads, 7) << "a log that grows is read again, ever less often";
}

TEST(LogReads, KeepToTheirRateWhenAThousandPodsCrash) {
  const ControllerOptions options;
  Metrics metrics(options);
  const Settings settings;
  LogReads reads(metrics, settings);
  for (int number = 0; number < 1000; ++number)
    reads.want({.meta = {.name = std::to_string(number)}}, {LogRequest{.failure = "f"}}, kNow);
  int taken = 0;
  for (int second = 0; second <= 100; ++second) {
    for (; const auto read = reads.take(kNow + Seconds{second}); ++taken) reads.finish(*read, {200, "x"}, kNow);
    EXPECT_LE(taken, LogReads::kBurst + LogReads::kMostASecond * second);
  }
  EXPECT_EQ(taken, 1000);
}

TEST(LogReads, AreFewAtATimeAndAllWaitAfterA429) {
  const ControllerOptions options;
  Metrics metrics(options);
  const Settings settings;
  LogReads reads(metrics, settings);
  for (int number = 0; number < 10; ++number)
    reads.want({.meta = {.name = std::to_string(number)}}, {LogRequest{.failure = "f"}}, kNow);
  std::vector<LogRead> taken;
  while (const auto read = reads.take(kNow)) taken.push_back(*read);
  ASSERT_THAT(taken, SizeIs(LogReads::kMostInFlight));
  reads.finish(taken.front(), {.status = 429, .retryAfter = Seconds{30}}, kNow);
  EXPECT_FALSE(reads.take(kNow + Seconds{29}));
  EXPECT_TRUE(reads.take(kNow + Seconds{30}));
}

}  // namespace
}  // namespace pod_diagnosis
