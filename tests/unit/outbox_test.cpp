#include "pod_diagnosis/reconcile/outbox.hpp"

#include <gmock/gmock.h>

#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

/// Every object that it has added lacks something for ever: a patch if it is a Pod, and otherwise an Event.
struct Needy : Outbox::Author {
  Outbox outbox;
  std::map<std::string, Write> lacking;

  void add(Kind kind, const std::string& name) {
    const std::string key = writeKey(kind, "shop", name);
    lacking[key] = {.kind = kind, .ns = "shop", .name = name, .patches = kind == Kind::Pod};
    outbox.add(key, "any", *this);
  }

  std::vector<Write> takeAll(Time now = kNow) {
    std::vector<Write> writes;
    while (const auto write = outbox.take(now)) writes.push_back(*write);
    return writes;
  }

  std::optional<Write> writeFor(const std::string& key) override { return lacking.at(key); }
  void finishWrite(const Write& /*write*/, const WriteOutcome& /*outcome*/) override {}
};

TEST(Outbox, WaitsForRetryAfterThoughTheObjectIsAddedAgain) {
  for (const Kind kind : {Kind::Pod, Kind::Service}) {
    Needy needy;
    needy.add(kind, "a");
    needy.outbox.finish(needy.takeAll().at(0), {.retryAfter = Seconds{200}}, kNow);
    needy.add(kind, "a");
    EXPECT_EQ(needy.outbox.size(), 1U);
    EXPECT_EQ(needy.outbox.nextRetry(), kNow + Seconds{200});
    EXPECT_THAT(needy.takeAll(kNow + Seconds{199}), SizeIs(0));
    EXPECT_THAT(needy.takeAll(kNow + Seconds{200}), SizeIs(1));
  }
}

TEST(Outbox, BacksOffFurtherWithEachFailureAndAnewAfterASuccess) {
  Needy needy;
  needy.add(Kind::Service, "a");
  Time now = kNow;
  for (int failures = 0; failures < 6; ++failures, now += Seconds{200}) {
    const Write write = needy.takeAll(now).at(0);
    EXPECT_EQ(write.mayLoseEvent, failures >= 4);
    needy.outbox.finish(write, {}, now);
    EXPECT_GE(needy.outbox.nextRetry(), now + Milliseconds{800 << failures});
  }
  needy.outbox.finish(needy.takeAll(now).at(0), {.announced = true}, now);
  EXPECT_EQ(needy.outbox.size(), 0U);
  needy.add(Kind::Service, "a");
  needy.outbox.finish(needy.takeAll(now).at(0), {}, now);
  EXPECT_THAT(needy.takeAll(now + Seconds{2}), SizeIs(1));
}

TEST(Outbox, SharesANamespacesLimitAndTroubleAmongKinds) {
  Needy needy;
  for (const char* name : {"a", "b", "c", "d"}) {
    needy.add(Kind::Pod, name);
    needy.add(Kind::Service, name);
  }
  const std::vector<Write> first = needy.takeAll();
  EXPECT_THAT(first, SizeIs(WriteQueue::kMostInFlightPerNamespace));
  for (const Write& write : first) needy.outbox.finish(write, {true, "1", {}, write.kind == Kind::Service}, kNow);
  EXPECT_THAT(needy.takeAll(), SizeIs(1));
}

TEST(Outbox, DoesNotTakeAnEventForTheEndOfTroubleWithPatches) {
  Needy needy;
  needy.add(Kind::Pod, "stalled");
  needy.outbox.finish(needy.takeAll().at(0), {.troubled = true}, kNow);
  for (const char* name : {"a", "b", "c"}) needy.add(Kind::Service, name);
  needy.outbox.finish(needy.takeAll().at(0), {.announced = true}, kNow);
  EXPECT_THAT(needy.takeAll(), SizeIs(1));
}

TEST(Outbox, DoesNotRetryForAnObjectThatHasGone) {
  Needy needy;
  needy.add(Kind::Pod, "waiting");
  needy.add(Kind::Pod, "under-way");
  const std::vector<Write> writes = needy.takeAll();
  needy.outbox.finish(writes.at(0), {}, kNow);
  for (const auto& [key, write] : needy.lacking) needy.outbox.remove(key);
  EXPECT_TRUE(needy.outbox.anyUnderWay());
  needy.outbox.finish(writes.at(1), {}, kNow);
  EXPECT_EQ(needy.outbox.size(), 0U);
}

TEST(WriteQueue, LetsWorkloadsTakeTurnsAndCapsEachNamespace) {
  WriteQueue queue;
  for (const char* key : {"a/1", "a/2", "a/3", "a/4", "a/5", "a/1"}) queue.add(key, "large");
  queue.add("a/small", "small");
  queue.add("b/1", "other");
  Strings order;
  while (const auto key = queue.take()) order.push_back(*key);
  EXPECT_THAT(order, ElementsAre("a/1", "b/1", "a/small", "a/2", "a/3"));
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
