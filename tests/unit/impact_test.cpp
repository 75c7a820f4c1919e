// What the metrics say of whole workloads: outages, roots, owners and recoveries.
#include <gmock/gmock.h>

#include "support/busy.hpp"

namespace pod_diagnosis {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

constexpr const char* kServing = "ready: -9m";
constexpr const char* kLeaving = "{ready: -9m, metadata: {deletionTimestamp: +1h}}";
constexpr const char* kBadTag = "waiting: 'ErrImagePull: manifest unknown'";
constexpr const char* kNoRegistry = "waiting: 'ErrImagePull: dial tcp: lookup registry.example.com: no such host'";
constexpr const char* kOnLostNode =
    "{ready: -9m, conditions: {Ready: {status: 'False', lastTransitionTime: -3m}}, "
    "nodes: [{name: worker-1, ready: {status: Unknown, lastTransitionTime: -3m}}]}";

struct Workloads : Busy {
  Workloads() { reconciler.setTime(now); }

  void put(const std::string& app, const std::string& suffix, const std::string& scene) {
    Strings objects = expandScene(scene);
    objects[0] = podOf(app, suffix, scene);
    loadObjects(objects, cluster);
    runFor(2);
  }

  void erase(const std::string& app, const std::string& suffix) {
    JsonParser parser;
    cluster.pods.remove(parser.parse(podOf(app, suffix)));
    runFor(2);
  }

  void scale(int replicas) {
    loadObjects(
        {fmt::format(
            R"({{"kind":"Deployment","metadata":{{"namespace":"shop","name":"api"}},"spec":{{"replicas":{}}}}})",
            replicas)},
        cluster);
  }

  /// Each as "workload/root".
  Strings down() const {
    Strings names;
    for (const StuckPod& pod : reconciler.snapshot().down) names.push_back(pod.workload->name + "/" + pod.root->name);
    return names;
  }

  std::string series(const std::string& metric) {
    Strings lines = split(scrape(), "\n");
    std::erase_if(lines, [&](const std::string& line) { return !line.starts_with("pod_diagnosis_" + metric); });
    return join(lines, "\n");
  }
};

/// Whether a workload is down after its one Pod has been each of these in turn.
bool endsDown(const Strings& scenes) {
  Workloads rig;
  for (const std::string& scene : scenes) rig.put("api", "a", scene);
  EXPECT_THAT(rig.reconciler.snapshot().stuck, testing::SizeIs(1)) << scenes.back();
  return !rig.down().empty();
}

TEST(AnOutage, NeedsAWorkloadThatWasServing) {
  EXPECT_TRUE(endsDown({kServing, kCrashing}));
  EXPECT_FALSE(endsDown({kCrashing}));
  const std::string forAMoment = "{ready: -1s, readinessChanged: -1s}";
  EXPECT_FALSE(endsDown({forAMoment, kCrashing})) << "a first deploy that dies at its start";
  EXPECT_TRUE(endsDown({forAMoment, "{died: {}, container: {readinessProbe: {tcpSocket: {port: 80}}}}"}));
}

TEST(AnOutage, IsInferredFromAPodThatFailedBeforeTheStart) {
  EXPECT_TRUE(endsDown({kOnLostNode}));
  EXPECT_TRUE(endsDown({"{born: -5h, readinessChanged: -1m, died: {restarts: 5}}"}));
  EXPECT_FALSE(endsDown({"{born: -5h, readinessChanged: -1m, died: {restarts: 60}}"})) << "it has looped from birth";
}

TEST(AnOutage, OutlastsTheMomentsInWhichACrashLoopIsReady) {
  Workloads rig;
  for (const char* scene : {kServing, kCrashing, "{died: {restarts: 6}, ready: -0s, readinessChanged: -0s}"})
    rig.put("api", "a", scene);
  EXPECT_THAT(rig.down(), ElementsAre("api/api"));
  rig.runFor(30);
  EXPECT_THAT(rig.down(), IsEmpty());
}

TEST(AnOutage, IsNoneWhileAnotherPodServes) {
  Workloads rig;
  rig.put("api", "a", kServing);
  rig.put("api", "b", kBadTag);
  EXPECT_THAT(rig.down(), IsEmpty());
  rig.put("api", "a", kLeaving);
  EXPECT_THAT(rig.down(), ElementsAre("api/api"));
}

TEST(AnOutage, FollowsARecreateThatFailsButNotOneThatWaits) {
  for (const auto& [scene, isDown] : {std::pair{kBadTag, true}, {"events: ['Pulling: Pulling image']", false}}) {
    Workloads rig;
    rig.scale(1);
    rig.put("api", "old", kServing);
    rig.erase("api", "old");
    rig.runFor(120);
    rig.put("api", "x2x", scene);
    ASSERT_THAT(rig.reconciler.snapshot().stuck, testing::SizeIs(1));
    EXPECT_EQ(!rig.down().empty(), isDown) << scene;
  }
}

TEST(AnOutage, WaitsLongForANewPodToWarmUp) {
  Workloads rig;
  rig.put("api", "old", kServing);
  rig.erase("api", "old");
  rig.put("api", "new", "{born: -3m, running: -3m, container: {readinessProbe: {tcpSocket: {port: 80}}}}");
  EXPECT_THAT(rig.series("stuck_pods"), HasSubstr("ReadinessProbeFailing"));
  EXPECT_THAT(rig.down(), IsEmpty());
  rig.runFor(480);
  EXPECT_THAT(rig.down(), ElementsAre("api/api"));
}

TEST(AnOutage, LastsWhileTheEvictedPodStaysOnItsLostNode) {
  Workloads rig;
  rig.put("api", "a", kOnLostNode);
  rig.put("api", "a", replaceAll(kOnLostNode, "nodes:", "metadata: {deletionTimestamp: -5m}, nodes:"));
  rig.runFor(120);
  EXPECT_THAT(rig.down(), ElementsAre("api/api"));
}

TEST(AnOutage, IsNoneAfterAScaleToZero) {
  Workloads rig;
  rig.put("api", "old", kServing);
  rig.scale(0);
  rig.erase("api", "old");
  rig.scale(1);
  rig.put("api", "new", kBadTag);
  EXPECT_THAT(rig.down(), IsEmpty());
}

TEST(AnOutage, IncludesAWorkloadThatCannotMakePods) {
  Workloads rig;
  const Reference api{"Deployment", "api"};
  const Diagnosis refused{.reason = Reason::QuotaExceeded, .failed = true};
  rig.scale(1);
  rig.put("api", "old", kServing);
  EXPECT_THAT(rig.reconciler.snapshot({{"shop", &api, &refused}}).down, IsEmpty());
  rig.erase("api", "old");
  EXPECT_THAT(rig.reconciler.snapshot({{"shop", &api, &refused}}).down, testing::SizeIs(1));
}

TEST(AnOutage, IsKnownToAStandbyAndAfterARestart) {
  Workloads standby;
  standby.reconciler.setActive(false);
  standby.put("api", "old", kServing);
  standby.put("api", "old", kLeaving);
  standby.put("api", "x2x", kBadTag);
  standby.reconciler.setActive(true);
  standby.runFor(1);
  EXPECT_THAT(standby.down(), ElementsAre("api/api"));

  Workloads restarted;
  JsonParser parser;
  Pod pod = restarted.cluster.pods.decode(parser.parse(podOf("api", "x2x", kBadTag)));
  pod.meta.annotations = standby.stored.at("api-7d9f-x2x");
  restarted.cluster.pods.put(std::move(pod));
  EXPECT_EQ(restarted.runFor(1), 0U);
  EXPECT_THAT(restarted.down(), ElementsAre("api/api"));
}

TEST(AnOutage, OfADependencyIsTheRootOfAllThatWaitAndEndsForThemAll) {
  Workloads rig;
  rig.logs = {{"front", refusedBy("orders")}, {"orders", refusedBy("store")}, {"store", kFullDisk}};
  for (const char* scene : {kServing, kCrashing}) {
    for (const char* app : {"store", "orders", "front"}) {
      loadObjects({serviceOf(app)}, rig.cluster);
      rig.put(app, "a", scene);
    }
  }
  EXPECT_THAT(rig.down(), UnorderedElementsAre("store/store", "orders/store", "front/store"));
  rig.put("store", "a", kServing);
  rig.runFor(60);
  EXPECT_THAT(rig.down(), IsEmpty()) << "the others wait for their next restart";
  rig.runFor(400);
  EXPECT_THAT(rig.down(), UnorderedElementsAre("orders/orders", "front/orders")) << "which did not help";
}

TEST(AnOutage, OfThoseThatWaitGivesTheirRootTimeToShowItsOwn) {
  Workloads rig;
  rig.logs = {{"front", refusedBy("store")}};
  loadObjects({serviceOf("store")}, rig.cluster);
  rig.put("front", "a", kServing);
  rig.put("store", "a", "born: -1s");
  rig.put("front", "a", "{died: {ago: 0s}, readinessChanged: -0s}");
  EXPECT_THAT(rig.series("stuck_info"), HasSubstr(R"(root="store")"));
  EXPECT_THAT(rig.down(), IsEmpty());
  rig.runFor(35);
  EXPECT_THAT(rig.down(), ElementsAre("front/store"));
}

TEST(ACycle, HasOneRoot) {
  Workloads rig;
  rig.logs = {{"ping", refusedBy("pong")}, {"pong", refusedBy("ping")}};
  for (const auto& [app, log] : rig.logs) loadObjects({podOf(app), serviceOf(app)}, rig.cluster);
  rig.runFor(5);
  EXPECT_THAT(split(rig.series("stuck_info"), R"(root="ping")"), testing::SizeIs(3));
}

TEST(APodOnALostNode, IsHarmlessOnceItIsReplaced) {
  Workloads rig;
  rig.put("api", "a", kOnLostNode);
  rig.put("api", "a", replaceAll(kOnLostNode, "nodes:", "metadata: {deletionTimestamp: -5m}, nodes:"));
  EXPECT_THAT(rig.series("stuck_info"), AllOf(HasSubstr("node/worker-1"), Not(HasSubstr("harmless"))));
  rig.put("api", "b", "{ready: -1m, spec: {nodeName: worker-2}}");
  EXPECT_THAT(rig.series("stuck_info"), HasSubstr(R"(harmless="true")"));
  EXPECT_THAT(rig.down(), IsEmpty());
}

TEST(ASharedThing, ThatOneTeamNamesIsTheirs) {
  const std::string unscheduled = "{scheduler: '', conditions: {PodScheduled: null}, spec: {schedulerName: NAME}}";
  for (const auto& [scene, mayBeTypo] : {std::pair<std::string, bool>{kNoRegistry, true},
                                         {replaceAll(unscheduled, "NAME", "vulcano"), true},
                                         {replaceAll(unscheduled, "NAME", "default-scheduler"), false},
                                         {kOnLostNode, false}}) {
    Workloads rig;
    rig.put("api", "a", scene);
    rig.put("api", "b", scene);
    EXPECT_THAT(rig.series("stuck_pods"), HasSubstr(R"(scope="cluster")"));
    EXPECT_EQ(contains(rig.scrape(), R"(alert_scope="workload")"), mayBeTypo) << scene;
    rig.put("worker", "a", scene);
    EXPECT_EQ(contains(rig.scrape(), R"(alert_scope="workload")"), mayBeTypo) << scene;
    rig.put("third", "a", scene);
    EXPECT_THAT(rig.scrape(), Not(HasSubstr("alert_scope")));
  }
}

TEST(ASharedThing, ThatAJobFailedOnIsItsTeamsUnlessAnotherNamespaceSharesIt) {
  Workloads rig;
  const Reference job{"Job", "report"};
  Diagnosis failed{.reason = Reason::JobFailed,
                   .scope = Scope::Cluster,
                   .cause = "registry/registry.example.com",
                   .podReason = Reason::RegistryRateLimited};
  EXPECT_FALSE(rig.reconciler.snapshot({{"batch", &job, &failed}}).blocked.at(0).likelyTypo);
  failed.podReason = Reason::RegistryUnreachable;
  EXPECT_TRUE(rig.reconciler.snapshot({{"batch", &job, &failed}}).blocked.at(0).likelyTypo);
  rig.put("api", "a", kNoRegistry);
  EXPECT_FALSE(rig.reconciler.snapshot({{"batch", &job, &failed}}).blocked.at(0).likelyTypo);
}

TEST(ChosenLabels, ComeFromThePodOrElseItsNamespace) {
  Workloads rig;
  rig.options.metricLabels = MetricLabel::parse({"app", "example.com/team", "absent", "app"});
  rig.put(
      "api", "a",
      "{died: {}, objects: [{kind: Namespace, metadata: {name: shop, labels: {app: all, example.com/team: red}}}]}");
  const Reference api{"Deployment", "api"};
  const Diagnosis refused{.reason = Reason::QuotaExceeded};
  EXPECT_THAT(rig.series("stuck_info"), HasSubstr(R"(app="api",example_com_team="red",absent=""} 1)"));
  EXPECT_THAT(rig.reconciler.snapshot({{"shop", &api, &refused}}).blocked.at(0).labels, ElementsAre("api", "red", ""));
  for (const Strings& keys : {Strings{"reason"}, {"a.b", "a-b"}, {"1st"}, {"a b"}, {""}})
    EXPECT_THROW(MetricLabel::parse(keys), ConfigError) << keys.back();
}

TEST(TheSummaryLabel, CanBeSwitchedOff) {
  Workloads rig;
  rig.put("api", "a", kServing);
  rig.put("api", "a", kCrashing);
  EXPECT_THAT(rig.series("workload_down"), HasSubstr(R"(summary="Container \"api\")"));
  rig.options.summaryLabel = false;
  EXPECT_THAT(rig.scrape(), AllOf(HasSubstr("workload_down{"), Not(HasSubstr("summary="))));
}

TEST(ARecovery, IsCountedForAFixByRolloutAndNotForADeletedWorkload) {
  for (const bool fixed : {true, false}) {
    Workloads rig;
    rig.scale(1);
    rig.put("api", "bad", kBadTag);
    rig.erase("api", "bad");
    if (fixed) rig.put("api", "good", "{ready: -0s, readinessChanged: -0s}");
    if (!fixed) rig.scale(0);
    EXPECT_THAT(rig.scrape(), HasSubstr(R"(recovery_seconds_count{stage="image"} 0)"));
    rig.runFor(120);
    EXPECT_EQ(contains(rig.scrape(), R"(recovery_seconds_count{stage="image"} 1)"), fixed);
    EXPECT_EQ(rig.reconciler.nextCheck(), std::nullopt) << "nothing is remembered";
  }
}

}  // namespace
}  // namespace pod_diagnosis
