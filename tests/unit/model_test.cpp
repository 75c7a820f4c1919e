#include <fmt/format.h>
#include <gmock/gmock.h>

#include "pod_diagnosis/diagnosis/lines.hpp"
#include "pod_diagnosis/json/list_splitter.hpp"
#include "pod_diagnosis/model/image.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

using testing::ElementsAre;
using testing::Pair;

TEST(Text, IsMadeInert) {
  EXPECT_EQ(sanitize("a\x1b[31m\n\tb\xff\u202e\u202cc\u009b", 99), "a [31m b? c");
  EXPECT_EQ(sanitize("ééééé", 8), "éé...");
  EXPECT_EQ(shellQuote("a b'; rm"), R"('a b'\''; rm')");
}

TEST(Text, BreaksCommandsWithABackslash) {
  EXPECT_EQ(wrapped({Line("crictl pull -D nginx:1", Line::Kind::Command), Line("kubectl is a plain word")}, 16),
            "crictl pull -D \\\nnginx:1\nkubectl is a\nplain word");
}

TEST(ListSplitter, CutsAlikeWhereverBlocksAndChunksEnd) {
  Strings items;
  for (std::size_t pad = 0; pad < 140; ++pad) {
    items.push_back(R"({"a":")" + std::string(pad, 'x') + R"(\\\"}]\\","b":[{"c":"{[\""}],)" + "\n" + R"("d":")" +
                    std::string(2 * pad, '\\') + R"("})");
  }
  const std::string list = R"({"items":[)" + join(items, ",") + "]}";
  for (const std::size_t chunk : {std::size_t{1}, std::size_t{64}, std::size_t{199}, list.size()}) {
    Strings found;
    ListSplitter splitter(
        [&](const ListSplitter::Piece& item) {
          EXPECT_EQ(item.line, found.size() + 1);
          found.emplace_back(item.text);
        },
        [](const ListSplitter::Piece&) {});
    for (std::size_t at = 0; at < list.size(); at += chunk) splitter.feed(std::string_view(list).substr(at, chunk));
    EXPECT_EQ(found, items) << chunk;
  }
}

TEST(Times, AreParsedStrictly) {
  EXPECT_EQ(parseTime("2026-01-01T13:30:00.123+01:30"), kNow);
  for (const char* bad : {"", "2026-02-30T00:00:00Z", "2026-01-01 12:00:00Z", "2026-01-01T12:00:00"})
    EXPECT_EQ(parseTime(bad), std::nullopt) << bad;
  EXPECT_EQ(parseDuration("1h2m3s"), Seconds{3723});
  for (const char* bad : {"", "5", "-5s", "1.5m", "5d", "99999999999s"})
    EXPECT_EQ(parseDuration(bad), std::nullopt) << bad;
}

TEST(Quantities, FollowKubernetes) {
  const auto milli = [](const char* text) { return Quantity::parse(text).value_or(Quantity()).milliValue(); };
  EXPECT_THAT(
      (std::vector{milli(".5"), milli("5."), milli("1E3"), milli("1Ki"), milli("1.5Gi"), milli("100u"), milli("1e-9")}),
      ElementsAre(500, 5000, 1'000'000, 1'024'000, 1'610'612'736'000, 1, 1));
  EXPECT_EQ(Quantity::parse("99Ei").value_or(Quantity()).value(), std::numeric_limits<std::int64_t>::max());
  for (const char* bad : {"", "1K", "Mi", "1.2.3", "1 Gi", "1e"}) EXPECT_EQ(Quantity::parse(bad), std::nullopt) << bad;
}

TEST(Images, AreCompletedAsRuntimesDo) {
  const auto parts = [](const char* text) {
    const ImageReference image = ImageReference::parse(text);
    return join({image.registry, image.repository, image.tag, image.digest}, " ");
  };
  EXPECT_EQ(parts("nginx"), "docker.io library/nginx latest ");
  EXPECT_EQ(parts("localhost:5000/a/b:1"), "localhost:5000 a/b 1 ");
  EXPECT_EQ(parts("team/app@sha256:ab"), "docker.io team/app  sha256:ab");
}

TEST(Selectors, ReadKubectlsSyntax) {
  const Selector selector = Selector::parse("app in (a, b),!old,tier!=db").value_or(Selector{});
  EXPECT_TRUE(selector.matches({{"app", "b"}}));
  EXPECT_FALSE(selector.matches({{"app", "b"}, {"tier", "db"}}));
  EXPECT_FALSE(selector.matches({{"app", "a"}, {"old", ""}}));
  EXPECT_EQ(Selector::parse("a in ("), std::nullopt);
}

Amounts requestsOf(const std::string& scene) {
  Cluster cluster;
  loadScene(scene, cluster);
  return effectiveRequests(*cluster.pods.findFull(kPodKey));
}

TEST(Requests, CountAnInitContainerWithTheSidecarsBeforeIt) {
  EXPECT_THAT(requestsOf(R"(
spec: {overhead: {cpu: 10m}}
container: {resources: {requests: {cpu: 100m}}}
inits:
- container: {name: a, restartPolicy: Always, resources: {requests: {cpu: 200m}}}
- container: {name: b, resources: {requests: {cpu: 1}}}
- container: {name: c, restartPolicy: Always, resources: {requests: {cpu: 400m}}})"),
              ElementsAre(Pair("cpu", 1210)));
}

TEST(Requests, CountWhatAResizeStillHolds) {
  const std::string resizing =
      "container: {resources: {requests: {cpu: 3, memory: 1}}}\nstatus: {containerStatuses: [{name: api, resources: "
      "{requests: {cpu: 1, memory: 2}}}]}\n";
  EXPECT_THAT(requestsOf(resizing), ElementsAre(Pair("cpu", 3000), Pair("memory", 2)));
  EXPECT_THAT(requestsOf(resizing + "conditions: {PodResizePending: {reason: Infeasible}}"),
              ElementsAre(Pair("cpu", 1000), Pair("memory", 2)));
}

TEST(NodeClock, IsLeftAloneUnlessThePodProvesItWrong) {
  const auto correction = [](const std::string& scene) {
    Cluster cluster;
    loadScene(scene + "\nmetadata: {managedFields: [{time: -5m, fieldsV1: {'f:status': {'f:containerStatuses': {}}}}]}",
              cluster);
    return cluster.pods.findFull(kPodKey)->clockCorrection.count();
  };
  EXPECT_EQ(correction("ready: -2m"), -180);
  EXPECT_EQ(correction("ready: -9m\nstatus: {startTime: -13m}"), 180);
  EXPECT_EQ(correction("ready: -5m\nstatus: {startTime: -13m}"), 0) << "it has been set right since";
  EXPECT_EQ(correction("ready: -5m\nstatus: {startTime: -6m}"), 0) << "the kubelet was slow to take the Pod";
  EXPECT_EQ(correction("ready: -9m\nconditions: {Ready: {status: 'False', reason: ReadinessGatesNotReady, "
                       "lastTransitionTime: -1m}}"),
            0);
}

TEST(PodStore, SharesShapesAndSweepsWhatARelistLacks) {
  Cluster cluster;
  cluster.pods.keepsFull = [](const Pod& pod) { return !pod.ready(); };
  const std::string both = "nodes: [{name: a, pods: [{name: x, requests: {cpu: 1}}, {name: y, requests: {cpu: 1}}]}]";
  loadScene(both, cluster);
  EXPECT_EQ(cluster.pods.shapeCount(), 2U);
  EXPECT_EQ(cluster.pods.findFull("shop/x"), nullptr);
  EXPECT_EQ(amountOf(cluster.pods.loadOf("a").requested, "cpu"), 2000);
  cluster.pods.markStale("");
  loadScene("nodes: [{name: a, pods: [{name: y, requests: {cpu: 1}}]}]", cluster);
  cluster.pods.sweep("");
  EXPECT_EQ(cluster.pods.find("shop/x"), nullptr);
  EXPECT_EQ(amountOf(cluster.pods.loadOf("a").requested, "cpu"), 1000);
}

TEST(PodStore, KeepsItsIndexAndWhatItRemembersTrueThroughChanges) {
  PodStore pods;
  const auto put = [&](int number, const std::string& app, const char* ready) {
    const std::string name = "db-" + std::to_string(number);
    pods.put(
        Pod{.meta = {.ns = "shop", .name = name, .labels = {{"app", app}, {"pod", name}}, .controller = {"Set", app}},
            .conditions = {{.type = "Ready", .status = ready}}});
  };
  const Selector selector{{{.key = "app", .values = {"db"}}}};
  for (int number = 0; number < 100; ++number) put(number, "db", "False");
  EXPECT_EQ(pods.select("shop", selector)->replicas.live, 100);
  EXPECT_EQ(pods.selectFull("shop", selector)->size(), 100U);
  put(1, "db", "True");
  put(2, "other", "True");
  pods.remove(JsonParser().parse(R"({"metadata": {"namespace": "shop", "name": "db-3"}})"));
  EXPECT_EQ(pods.select("shop", selector)->replicas.live, 98);
  EXPECT_EQ(pods.select("shop", selector)->replicas.ready, 1);
  EXPECT_EQ(pods.selectFull("shop", selector)->size(), 98U);
  pods.dropFull("shop/db-1");
  EXPECT_EQ(pods.selectFull("shop", selector)->size(), 97U);
  EXPECT_EQ(pods.find("shop/db-2")->name(), "db-2");
}

TEST(Names, LookAlikeByTheirEditDistance) {
  Strings words{""};
  for (std::size_t i = 0; words[i].size() < 7; ++i) words.insert(words.end(), {words[i] + "a", words[i] + "b"});
  for (const std::string& a : words) {
    for (const std::string& b : words)
      ASSERT_EQ(looksAlike(a, b), editDistance(a, b) <= std::min(a.size(), b.size()) / 3) << a << " " << b;
  }
}

TEST(ManagedFields, AreLeftOutOfAListedObjectUntilAskedFor) {
  JsonParser parser;
  const Json object = parser.parseObject(
      R"({"metadata":{"annotations":{"a":"\"managedFields\":[]},\"spec\":"},"managedFields":[{"manager":"m]"}]},"spec":{"b":1}})");
  EXPECT_TRUE(object["metadata"]["managedFields"].items().empty());
  EXPECT_EQ(object.whole()["metadata"]["managedFields"].items().at(0)["manager"].view(), "m]");
  EXPECT_EQ(object["metadata"]["annotations"]["a"].view(), R"("managedFields":[]},"spec":)");
  EXPECT_EQ(object["spec"]["b"].integer(), 1);
}

TEST(ReplicaSets, AreKeptWhileTheyHavePodsOrAreAmongTheTwoNewest) {
  Cluster cluster;
  JsonParser parser;
  const auto put = [&](const char* deployment, int hash, int revision, int replicas) {
    cluster.replicaSets.put(parser.parse(fmt::format(
        R"({{"metadata": {{"namespace": "a", "name": "{0}-{1}", "ownerReferences": [{{"kind": "Deployment", "name": "{0}"}}],
            "annotations": {{"deployment.kubernetes.io/revision": "{2}"}}}}, "spec": {{"replicas": {3}}}}})",
        deployment, hash, revision, replicas)));
    Strings names;
    for (const Owner* each : cluster.replicaSets.all()) names.push_back(each->meta.name);
    return join(names, " ");
  };
  put("api-v2", 1, 1, 0);
  for (const int revision : {3, 1, 5, 4}) put("api", revision, revision, revision == 1 ? 2 : 0);
  EXPECT_EQ(put("api", 2, 2, 0), "api-1 api-4 api-5 api-v2-1");
  EXPECT_EQ(put("api", 2, 6, 2), "api-1 api-2 api-5 api-v2-1");  // a rollback
}

TEST(EventStore, KeepsRareEvidenceThroughAFlood) {
  std::string scene = "events:\n- {says: 'Killing: once', last: -9m}\n";
  for (int i = 0; i < 200; ++i) scene += "- 'Unhealthy: " + std::to_string(i) + "'\n";
  Cluster cluster;
  loadScene(scene, cluster);
  EXPECT_EQ(cluster.events.size(), EventStore::kMaxPerObject);
  EXPECT_EQ(cluster.events.about("Pod", cluster.pods.findFull(kPodKey)->meta).front()->reason, "Killing");
}

TEST(Workloads, AreFoundWithoutTheirOwners) {
  const auto workloadOf = [](const char* kind, const char* name) {
    const Reference found = Cluster().workloadOf(
        {.name = "p", .labels = {{"pod-template-hash", "7d9f"}}, .controller = {kind, name}, .created = kNow});
    return found.kind + "/" + found.name;
  };
  EXPECT_EQ(workloadOf("ReplicaSet", "api-7d9f"), "Deployment/api");
  EXPECT_EQ(workloadOf("ReplicaSet", "by-hand"), "ReplicaSet/by-hand");
  EXPECT_EQ(workloadOf("Job", "report-29454480"), "CronJob/report");
  EXPECT_EQ(workloadOf("Job", "report-20260101"), "Job/report-20260101");
}

}  // namespace
}  // namespace pod_diagnosis
