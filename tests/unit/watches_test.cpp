#include "pod_diagnosis/reconcile/watches.hpp"

#include <gtest/gtest.h>

#include "pod_diagnosis/reconcile/log.hpp"

namespace pod_diagnosis {
namespace {

struct Synced {
  Cluster cluster;
  Watches::Instant now;
  Watches watches{cluster, {}, [this] { return now; }};
  std::map<std::string, ReflectorSink> sinks;

  Synced() {
    startLogging("error");
    JsonParser parser;
    for (auto& [path, sink] : watches.informers()) {
      sink.listBegan();
      sink.put(parser.parse(R"({"metadata": {"name": "a"}})"));
      sink.listEnded();
      sinks[path.substr(path.rfind('/') + 1)] = std::move(sink);
    }
  }

  void fail(const std::string& plural) { sinks.at(plural).failed("watch", {.status = 500}); }
};

TEST(Watches, AreNotTrustedAfterAnOutageUntilAllHaveCaughtUp) {
  Synced synced;
  EXPECT_TRUE(synced.watches.current());
  synced.fail("pods");
  synced.fail("events");
  synced.now += Seconds{600};
  synced.sinks["pods"].watchBegan();
  synced.now += Seconds{5};
  synced.fail("events");
  synced.sinks["events"].watchBegan();
  synced.sinks["events"].listBegan();  // its version had expired
  synced.now += Seconds{5};
  EXPECT_FALSE(synced.watches.current());
  synced.sinks["events"].listEnded();
  EXPECT_TRUE(synced.watches.current());
}

TEST(Watches, DoWithoutAKindThatAloneKeepsFailing) {
  Synced synced;
  synced.now += Seconds{600};
  synced.fail("nodes");
  EXPECT_TRUE(synced.watches.current());
  EXPECT_EQ(synced.cluster.nodes.size(), 1U);
  synced.now += Watches::kPatience + Seconds{1};
  synced.fail("nodes");
  EXPECT_EQ(synced.cluster.nodes.size(), 0U);
  EXPECT_FALSE(synced.cluster.knowsAll(Kind::Node));
  EXPECT_FALSE(synced.sinks["nodes"].holdsList());
  synced.sinks["nodes"].listEnded();
  EXPECT_TRUE(synced.cluster.knowsAll(Kind::Node) && synced.sinks["nodes"].holdsList());
}

TEST(Watches, DoSoThoughThePodWatchIsOftenCut) {
  Synced synced;
  for (int round = 0; round < 4; ++round, synced.now += Seconds{20}) {
    synced.fail("pods");
    synced.sinks["pods"].watchBegan();
    synced.now += Seconds{1};
    synced.fail("nodes");
  }
  EXPECT_FALSE(synced.cluster.knowsAll(Kind::Node));
}

TEST(Watches, KeepEverythingWhileTheWholeServerIsAway) {
  Synced synced;
  for (int minute = 0; minute < 5; ++minute, synced.now += Seconds{60}) {
    synced.fail("pods");
    synced.fail("nodes");
  }
  EXPECT_EQ(synced.cluster.nodes.size() + synced.cluster.pods.size(), 2U);
}

}  // namespace
}  // namespace pod_diagnosis
