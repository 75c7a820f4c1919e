#include "pod_diagnosis/kube/reflector.hpp"

#include <gmock/gmock.h>

#include "pod_diagnosis/kube/pacing.hpp"
#include "pod_diagnosis/kube/work_queue.hpp"
#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kOnePage = R"({"metadata":{"resourceVersion":"5"},"items":[]})";

std::string event(const std::string& type, const std::string& name, const std::string& version) {
  return R"({"type":")" + type + R"(","object":{"metadata":{"name":)" + name + R"(,"resourceVersion":")" + version +
         "\"}}}\n";
}

struct Script {
  Strings seen;
  Reflector reflector{
      "/pods",
      {.put = [this](const Json& object) { seen.push_back("put " + object["metadata"]["name"].text()); },
       .remove = [this](const Json& object) { seen.push_back("remove " + object["metadata"]["name"].text()); },
       .listBegan = [this] { seen.emplace_back("begin"); },
       .listEnded = [this] { seen.emplace_back("end"); },
       .skipped = [this](const std::string&) { seen.emplace_back("skip"); },
       .failed = [this](std::string_view verb, const Response&) { seen.push_back("failed " + std::string(verb)); }}};
  Milliseconds wait{};

  /// Answers the next request a byte at a time, and gives its path.
  std::string answer(const std::string& body, const Response& response = {.status = 200}) {
    const Request request = reflector.nextRequest();
    for (const char c : body) request.onBody({&c, 1});
    wait = reflector.finish(response, Seconds{60});
    return request.path;
  }
};

TEST(Reflector, ListsByPagesThenResumesFromTheLastVersion) {
  Script script;
  EXPECT_EQ(
      script.answer(R"({"metadata":{"resourceVersion":"5","continue":"a/b"},"items":[{"metadata":{"name":"x"}}]})"),
      "/pods?limit=2000");
  EXPECT_EQ(script.answer(kOnePage), "/pods?limit=2000&continue=a%2Fb");
  EXPECT_THAT(script.answer(event("DELETED", "\"x\"", "6") + event("BOOKMARK", "null", "9")),
              HasSubstr("resourceVersion=5&"));
  EXPECT_THAT(script.answer(""), HasSubstr("resourceVersion=9&"));
  EXPECT_THAT(script.seen, ElementsAre("begin", "put x", "end", "remove x"));
  EXPECT_EQ(script.wait, Milliseconds{0});
}

TEST(Reflector, SkipsWhatItCannotDecodeAndGoesOn) {
  Script script;
  script.answer(kOnePage);
  script.answer("not json\n" + event("ADDED", "\"y\"", "6") + event("ADDED", "7", "7"));
  EXPECT_THAT(script.answer(""), HasSubstr("resourceVersion=7&"));
  EXPECT_THAT(script.seen, ElementsAre("begin", "end", "skip", "put y", "skip"));
}

TEST(Reflector, RelistsWhenItsVersionIsGone) {
  for (const bool inStream : {true, false}) {
    Script script;
    script.answer(kOnePage);
    script.answer(inStream ? R"({"type":"ERROR","object":{"code":410}})"
                             "\n"
                           : "",
                  {.status = inStream ? 200 : 410});
    EXPECT_EQ(script.wait, Milliseconds{0});
    EXPECT_EQ(script.answer(kOnePage), "/pods?limit=2000");
  }
}

TEST(Reflector, NeverEndsAListThatWasCutOrHasExpired) {
  Script script;
  script.answer(R"({"metadata":{"resourceVersion":"5","continue":"a"},"items":[]})");
  script.answer(R"({"metadata":{"resourceVersion":"5"},"items":[{"meta)");
  EXPECT_EQ(script.answer("", {.status = 410}), "/pods?limit=2000&continue=a");
  EXPECT_EQ(script.answer("", {.status = 500}), "/pods?limit=2000");
  EXPECT_THAT(script.seen, ElementsAre("begin", "failed list", "begin", "failed list"));
}

TEST(Reflector, ResumesAfterACutInsideAnEvent) {
  Script script;
  script.answer(kOnePage);
  script.answer(event("ADDED", "\"x\"", "6") + R"({"type":"ADD)", {.error = "cut"});
  EXPECT_THAT(script.answer(event("ADDED", "\"y\"", "7")), HasSubstr("resourceVersion=6&"));
  EXPECT_THAT(script.seen, ElementsAre("begin", "end", "put x", "failed watch", "put y"));
}

TEST(Reflector, BacksOffAndHonoursRetryAfter) {
  Script script;
  for (const int least : {800, 1600, 3200, 6400, 12800, 15000}) {
    script.answer("", {.status = 503});
    EXPECT_GE(script.wait.count(), least);
    EXPECT_LE(script.wait.count(), 2 * least);
  }
  script.answer("", {.status = 429, .retryAfter = Seconds{100}});
  EXPECT_EQ(script.wait, Seconds{100});
}

TEST(Reflector, DoesNotBackOffFurtherWhenQuietWatchesAreCut) {
  Script script;
  script.answer(kOnePage);
  for (int cuts = 0; cuts < 5; ++cuts) {
    script.reflector.nextRequest().onAccepted();
    EXPECT_LE(script.reflector.finish({.error = "cut"}, Seconds{60}), Milliseconds{1600});
  }
}

TEST(Reflector, ListsAgainWhenTheServerCannotGetPastAVersion) {
  Script script;
  script.answer(kOnePage);
  for (int tries = 0; tries < 3; ++tries)
    EXPECT_THAT(script.answer("{\"type\":\"ERROR\",\"object\":{\"code\":500}}\n"), HasSubstr("watch=true"));
  EXPECT_TRUE(script.reflector.listing());
}

TEST(Reflector, ShrinksPagesThatAreCutAndLetsThemGrowAgain) {
  Script script;
  script.reflector.nextRequest().onAccepted();
  script.reflector.finish({.error = "cut"}, {});
  for (int page = 0; page < 20; ++page) {
    const Request request = script.reflector.nextRequest();
    EXPECT_THAT(request.path, testing::StartsWith("/pods?limit=" + std::to_string(500 << (page / 8))));
    request.onAccepted();
    request.onBody(R"({"metadata":{"resourceVersion":"5","continue":"a"},"items":[]})");
    script.reflector.finish({.status = 200}, {});
  }
}

TEST(ServerClock, IsFollowedOnlyWhenTheLocalOneIsClearlyWrong) {
  const Time date{Seconds{1'800'000'000}};
  const std::chrono::steady_clock::time_point heard;
  ServerClock clock;
  clock.observe({date, heard});
  EXPECT_EQ(clock.now(date + Seconds{63}, heard + Seconds{60}), date + Seconds{63});
  EXPECT_EQ(clock.now(date + Seconds{400}, heard + Seconds{60}), date + Seconds{60});
}

TEST(TokenBucket, AllowsABurstAndThenTheRate) {
  TokenBucket bucket(10, 2);
  const auto start = TokenBucket::Clock::time_point() + Seconds{5};
  for (const int wait : {0, 0, 100, 200}) EXPECT_EQ(bucket.take(start).count(), wait);
  EXPECT_EQ(bucket.take(start + Seconds{1}).count(), 0);
}

TEST(WorkQueue, KeepsEachKeyOnceAtItsEarliestTime) {
  WorkQueue queue;
  const auto at = [](int second) { return WorkQueue::Instant(Seconds{second}); };
  queue.add("a", at(5));
  queue.add("a", at(3));
  queue.add("a", at(9));
  queue.add("b", at(4));
  EXPECT_EQ(queue.popDue(at(2)), std::nullopt);
  EXPECT_EQ(queue.popDue(at(9)), "a");
  EXPECT_EQ(queue.popDue(at(9)), "b");
  EXPECT_EQ(queue.size(), 0U);
}

}  // namespace
}  // namespace pod_diagnosis
