#include "pod_diagnosis/reconcile/object_reconciler.hpp"

#include <gmock/gmock.h>

#include "pod_diagnosis/reconcile/log.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string service(const std::string& app) {
  return "objects: [{kind: Service, metadata: {namespace: shop, name: front}, spec: {selector: {app: " + app + "}}}]\n";
}

std::string announced(const std::string& when) {
  return "events: [{says: 'Diagnosed: ServiceSelectorMismatch: text', about: Service/front, by: "
         "diagnosis.k8s/controller, last: " +
         when + "}]";
}

/// The reasons of the Events that a controller writes in the `seconds` after it starts.
Strings eventsWritten(const std::string& scene, int seconds) {
  startLogging("error");
  const ControllerOptions options;
  Cluster cluster;
  Metrics metrics(10, false);
  ObjectReconciler reconciler(cluster, metrics, options);
  loadScene(scene, cluster);
  reconciler.setActive(true);
  Strings reasons;
  for (int second = 0; second <= seconds; ++second) {
    reconciler.checkNext(kNow + Seconds{second});
    while (const auto write = reconciler.takeWrite()) {
      reasons.emplace_back(write->announcement.value_or(Announcement{}).reason);
      reconciler.finishWrite(*write, true);
    }
  }
  return reasons;
}

TEST(ObjectReconciler, WaitsAndThenWritesOneEvent) {
  EXPECT_THAT(eventsWritten(service("apii"), 29), IsEmpty());
  EXPECT_THAT(eventsWritten(service("apii"), 600), ElementsAre("Diagnosed"));
}

TEST(ObjectReconciler, WritesNothingAfterARestartUntilTheEventNearlyExpires) {
  EXPECT_THAT(eventsWritten(service("apii") + announced("-40m"), 200), IsEmpty());
  EXPECT_THAT(eventsWritten(service("apii") + announced("-40m"), 400), ElementsAre("Diagnosed"));
}

TEST(ObjectReconciler, TakesAFewServicesAtATimeAndMissesNone) {
  Strings services;
  for (int number = 0; number < 60; ++number)
    services.push_back("{kind: Service, metadata: {namespace: shop, name: s" + std::to_string(number) +
                       "}, spec: {selector: {app: apii}}}");
  const std::string scene = "objects: [" + join(services, ", ") + "]";
  EXPECT_EQ(eventsWritten(scene, 30).size(), 25U);
  EXPECT_EQ(eventsWritten(scene, 200).size(), 60U);
}

TEST(ObjectReconciler, RecordsARecoveryThatItMissed) {
  EXPECT_THAT(eventsWritten(service("api") + announced("-5m"), 100), ElementsAre("Recovered"));
  EXPECT_THAT(eventsWritten(service("api"), 100), IsEmpty());
}

}  // namespace
}  // namespace pod_diagnosis
