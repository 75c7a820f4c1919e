#include "pod_diagnosis/reconcile/object_reconciler.hpp"

#include <gmock/gmock.h>

#include "pod_diagnosis/reconcile/log.hpp"
#include "pod_diagnosis/scheduling/explainer.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string service(const std::string& app) {
  return "objects: [{kind: Service, metadata: {namespace: shop, name: front}, spec: {selector: {app: " + app + "}}}]\n";
}

std::string announced(const std::string& when) {
  return "events: [{says: 'Diagnosed: ServiceSelectorMismatch: text', about: Service/front, by: "
         "diagnosis.k8s/controller, last: " +
         when + "}]";
}

struct ObjectRig {
  ControllerOptions options;
  Cluster cluster;
  Metrics metrics{options};
  Outbox outbox;
  ObjectReconciler reconciler{cluster, metrics, outbox, options};
  Time now = kNow;

  explicit ObjectRig(const std::string& scene) {
    startLogging("error");
    loadScene(scene, cluster);
    reconciler.setActive(true);
  }

  /// The reasons of the Events that are sent from now until `seconds` later.
  Strings run(int seconds, const WriteOutcome& outcome = {.announced = true}) {
    Strings reasons;
    for (const Time end = now + Seconds{seconds}; now <= end; now += Seconds{1}) {
      while (reconciler.checkNext(now)) {
      }
      while (const auto write = outbox.take(now)) {
        reasons.emplace_back(write->announcement.value_or(Announcement{}).reason);
        outbox.finish(*write, outcome, now);
      }
    }
    return reasons;
  }

  void breakRules() {
    reconciler.serviceRule = [](const Cluster&, const Service&) -> MaybeFinding { throw std::out_of_range("a"); };
  }

  std::string scrape() { return metrics.render({.blocked = reconciler.blocked()}); }
};

Strings eventsWritten(const std::string& scene, int seconds) { return ObjectRig(scene).run(seconds); }

TEST(ObjectReconciler, WaitsAndThenWritesOneEvent) {
  EXPECT_THAT(eventsWritten(service("apii"), 29), IsEmpty());
  EXPECT_THAT(eventsWritten(service("apii"), 600), ElementsAre("Diagnosed"));
}

TEST(ObjectReconciler, NeverSaysThatAFailedJobRecovered) {
  ObjectRig rig(R"(
events: [{says: 'Diagnosed: JobFailed: text', about: Job/once, by: diagnosis.k8s/controller, last: -1m}]
objects:
- {kind: Job, metadata: {namespace: shop, name: once},
   status: {conditions: [{type: Failed, status: "True", lastTransitionTime: -59m}]}})");
  EXPECT_THAT(rig.run(1), IsEmpty());
  EXPECT_THAT(rig.scrape(), HasSubstr("JobFailed\",scope"));
  EXPECT_THAT(rig.run(120), IsEmpty());
  EXPECT_THAT(rig.scrape(), Not(HasSubstr("JobFailed\",scope")));
}

TEST(ObjectReconciler, WritesNothingAfterARestartUntilTheEventNearlyExpires) {
  EXPECT_THAT(eventsWritten(service("apii") + announced("-40m"), 200), IsEmpty());
  EXPECT_THAT(eventsWritten(service("apii") + announced("-40m"), 400), ElementsAre("Diagnosed"));
}

TEST(ObjectReconciler, TakesOneServiceAtATimeAndMissesNone) {
  Strings services;
  for (int number = 0; number < 60; ++number)
    services.push_back("{kind: Service, metadata: {namespace: shop, name: s" + std::to_string(number) +
                       "}, spec: {selector: {app: apii}}}");
  const std::string scene = "objects: [" + join(services, ", ") + "]";
  ObjectRig rig(scene);
  int steps = 0;
  while (rig.reconciler.checkNext(kNow)) ++steps;
  EXPECT_GE(steps, 60);
  EXPECT_EQ(rig.run(30).size(), 60U);
}

TEST(ObjectRules, ThatThrowCostOneObject) {
  Cluster cluster;
  Explainer explainer;
  loadScene(service("apii"), cluster);
  loadScene(replaceAll(service("apii"), "front", "other"), cluster);
  const Settings settings;
  ObjectRound round(cluster, "", settings);
  round.serviceRule = [](const Cluster& all, const Service& each) {
    if (each.meta.name == "front") throw std::out_of_range("hunter2");
    return checkService(all, each);
  };
  std::vector<BlockedObject> blocked;
  while (!round.done()) {
    if (const auto each = round.next(explainer, kNow).blocked) blocked.push_back(*each);
  }
  ASSERT_EQ(blocked.size(), 2U);
  EXPECT_EQ(blocked[0].error, "std::out_of_range");
  EXPECT_EQ(blocked[1].diagnosis.reason, Reason::ServiceSelectorMismatch);
}

TEST(ObjectReconciler, RecordsARecoveryThatItMissed) {
  EXPECT_THAT(eventsWritten(service("api") + announced("-5m"), 100), ElementsAre("Recovered"));
  EXPECT_THAT(eventsWritten(service("api"), 100), IsEmpty());
}

TEST(ObjectReconciler, WaitsForRetryAfter) {
  ObjectRig rig(service("apii"));
  EXPECT_THAT(rig.run(229, {.retryAfter = Seconds{200}}), ElementsAre("Diagnosed"));
  EXPECT_THAT(rig.run(100), ElementsAre("Diagnosed"));
}

TEST(ObjectReconciler, DropsTheRetryOfAnObjectThatHasGone) {
  ObjectRig rig(service("apii"));
  rig.run(30, {.retryAfter = Seconds{200}});
  ASSERT_EQ(rig.outbox.size(), 1U);
  rig.cluster.services.markStale("");
  rig.cluster.services.sweep("");
  rig.run(10);
  EXPECT_EQ(rig.outbox.size(), 0U);
}

TEST(ObjectReconciler, NeitherDiagnosesNorRecoversWhileARuleThrows) {
  ObjectRig fresh(service("apii"));
  fresh.breakRules();
  testing::internal::CaptureStderr();
  EXPECT_THAT(fresh.run(59), IsEmpty());
  EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("namespace=shop kind=Service name=front"));
  EXPECT_THAT(fresh.scrape(), Not(HasSubstr("blocked_objects{")));
  EXPECT_THAT(fresh.scrape(), HasSubstr("pod_diagnosis_rule_errors_total 4\n"));

  ObjectRig blocked(service("apii") + announced("-5m"));
  blocked.run(60);
  blocked.breakRules();
  loadScene(service("api"), blocked.cluster);
  EXPECT_THAT(blocked.run(60), IsEmpty());
  EXPECT_THAT(blocked.scrape(), HasSubstr(R"(name="front",stage="traffic",reason="ServiceSelectorMismatch")"));
  blocked.reconciler.serviceRule = checkService;
  EXPECT_THAT(blocked.run(60), ElementsAre("Recovered"));
}

}  // namespace
}  // namespace pod_diagnosis
