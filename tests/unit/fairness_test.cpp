// Who is looked at and written first, and whom a change wakes.
#include <algorithm>
#include <deque>

#include <gmock/gmock.h>

#include "support/rig.hpp"

namespace pod_diagnosis {
namespace {

using testing::ElementsAre;

std::ptrdiff_t countIn(const Strings& keys, const std::string& ns) {
  return std::ranges::count_if(keys, [&](const std::string& key) { return key.starts_with(ns + "/"); });
}

TEST(FairQueue, SharesTimeAndNotTurns) {
  FairQueue queue;
  for (int number = 0; number < 1000; ++number) {
    for (const char* ns : {"slow/", "quick/"}) queue.add(ns + std::to_string(number), kNow, Urgency::First);
  }
  Strings popped;
  for (FairQueue::Instant now = kNow; now < kNow + Milliseconds{200};) {
    popped.push_back(queue.popDue(now).value_or("none/"));
    now += Milliseconds{popped.back().starts_with("slow/") ? 20 : 1};
  }
  EXPECT_NEAR(static_cast<double>(countIn(popped, "slow")), 5, 1);
  EXPECT_GT(countIn(popped, "quick"), 75);
}

TEST(FairQueue, PutsFirstLooksBeforeRefreshesAndKeepsTheEarlierTime) {
  FairQueue queue;
  queue.add("a/old", kNow - Seconds{9}, Urgency::Refresh);
  queue.add("a/new", kNow, Urgency::Refresh);
  queue.add("a/new", kNow + Seconds{5}, Urgency::First);
  queue.add("a/later", kNow + Seconds{7}, Urgency::First);
  queue.add("b/gone", kNow + Seconds{1}, Urgency::First);
  queue.remove("b/gone");
  EXPECT_EQ(queue.size(), 3U);
  Strings popped;
  while (const auto key = queue.popDue(kNow)) popped.push_back(*key);
  EXPECT_THAT(popped, ElementsAre("a/new", "a/old"));
  EXPECT_EQ(queue.nextDue(), kNow + Seconds{7});
}

/// Those under way wait in line for the rate limit, so they end in the order in which they were taken.
Strings sendInOrder(WriteQueue& queue, std::size_t count) {
  std::deque<std::string> underWay;
  Strings sent;
  while (sent.size() < count) {
    while (const auto key = queue.take()) underWay.push_back(*key);
    sent.push_back(underWay.at(0));
    queue.done(underWay.front());
    underWay.pop_front();
  }
  return sent;
}

TEST(WriteQueue, GivesAShortBacklogMostOfTheRateAndALongOneSome) {
  for (const bool oneWorkload : {true, false}) {
    WriteQueue queue;
    for (int number = 0; number < 5000; ++number)
      queue.add("long/" + std::to_string(number), oneWorkload ? "job" : std::to_string(number));
    for (int number = 0; number < 300; ++number) queue.add("short/" + std::to_string(number), "web");
    const Strings sent = sendInOrder(queue, 380);
    EXPECT_EQ(countIn(sent, "short"), 300);
    EXPECT_GT(countIn(Strings(sent.begin(), sent.begin() + 100), "long"), 10);
  }
}

TEST(WriteQueue, PutsFirstDiagnosesBeforeRefreshes) {
  WriteQueue queue;
  for (int number = 0; number < 100; ++number) queue.add("a/" + std::to_string(number), "old", Urgency::Refresh);
  for (int number = 0; number < 40; ++number) queue.add("b/" + std::to_string(number), "new");
  queue.add("a/new", "new");
  const Strings sent = sendInOrder(queue, 52);
  EXPECT_EQ(sent.front(), "a/new");
  EXPECT_EQ(countIn(sent, "b"), 40);
}

/// Whether the Pod is looked at again soon after this object has come.
bool wakes(const std::string& scene, Kind kind, const std::string& object) {
  Rig rig;
  rig.show(scene);
  rig.run();
  bool looked = false;
  rig.reconciler.assessPod = [&](const Question& question) {
    looked = true;
    return assess(question);
  };
  rig.cluster.store(kind).put(JsonParser().parse(object));
  rig.now += Seconds{3};
  rig.run();
  return looked;
}

std::string named(const std::string& ns, const std::string& name, const std::string& rest = "") {
  return fmt::format(R"({{"metadata": {{"namespace": "{}", "name": "{}"}}{}}})", ns, name, rest);
}

TEST(WakeUps, ReachOnlyThePodsThatAChangeCanAffect) {
  const std::string pending = "scheduler: refused\n";
  const std::string withClaim = pending + "spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}";
  EXPECT_TRUE(wakes(withClaim, Kind::Claim, named("shop", "data")));
  EXPECT_FALSE(wakes(withClaim, Kind::Claim, named("other", "data")));

  const auto volumeOf = [](const std::string& ns) {
    return named("", "disk", R"(, "spec": {"claimRef": {"name": "data", "namespace": ")" + ns + R"("}})");
  };
  EXPECT_TRUE(wakes(withClaim, Kind::PersistentVolume, volumeOf("shop")));
  EXPECT_FALSE(wakes(withClaim, Kind::PersistentVolume, volumeOf("other")));
  EXPECT_TRUE(wakes(withClaim, Kind::PersistentVolume, named("", "free")));
  EXPECT_FALSE(wakes(pending, Kind::PersistentVolume, named("", "free")));
  EXPECT_TRUE(wakes(withClaim, Kind::StorageClass, named("", "fast")));

  EXPECT_TRUE(wakes(pending, Kind::Node, named("", "any")));
  EXPECT_TRUE(wakes(kCrashing, Kind::Node, named("", "worker-1")));
  EXPECT_FALSE(wakes(kCrashing, Kind::Node, named("", "any")));

  EXPECT_TRUE(wakes(pending, Kind::Namespace, named("", "shop")));
  EXPECT_FALSE(wakes(pending, Kind::Namespace, named("", "other")));
}

}  // namespace
}  // namespace pod_diagnosis
