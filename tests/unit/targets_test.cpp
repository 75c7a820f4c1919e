// Services, nodes and Jobs as targets, targets that are missing, and what is left after a failure.
#include <gmock/gmock.h>

#include "pod_diagnosis/inspect/wait.hpp"
#include "support/fake_api.hpp"
#include "support/rig.hpp"

namespace pod_diagnosis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::ThrowsMessage;

constexpr const char* kDeployment = "objects: [{kind: Deployment, metadata: {namespace: shop, name: api}}]\n";

Inquiry about(const std::string& kind, const std::string& name) { return {.targets = {"shop", {{kind, name}}}}; }

Strings reasonsIn(const Report& report) {
  Strings reasons;
  for (const Verdict& each : report.verdicts) reasons.emplace_back(nameOf(each.diagnosis().reason));
  return reasons;
}

std::string service(const std::string& ports) {
  return "objects: [{kind: Service, metadata: {namespace: shop, name: front}, spec: {selector: {app: api}, ports: " +
         ports + "}}]\n";
}

std::string diagnosed(const std::string& subject,
                      const std::string& note = "ImageNotFound: No such tag. Next: Push it.") {
  return "events: [{says: 'Diagnosed: " + note + "', about: " + subject +
         ", by: diagnosis.k8s/controller, last: -3m}]\n";
}

TEST(Services, StandForTheirPods) {
  FakeApi api{expandScene(kCrashing + service("[{port: 80}]"))};
  EXPECT_THAT(reasonsIn(api.diagnose(about("service", "front"))), ElementsAre("ApplicationCrashed"));
  api.objects = expandScene("born: -5s\n" + service("[{port: 80}]"));
  const Report starting = api.diagnose(about("service", "front"));
  ASSERT_THAT(starting.verdicts, SizeIs(1));
  EXPECT_FALSE(starting.verdicts[0].stuck());
  EXPECT_THAT(starting.notes, ElementsAre(HasSubstr("no ready endpoint")));
}

TEST(Services, HaveANumericTargetPortDoubtedOnlyWithGrounds) {
  const auto found = [](const std::string& ports, const std::string& log, bool named) {
    FakeApi api{
        expandScene(
            "ready: -9m\ncontainer: {ports: [{containerPort: 3000}], readinessProbe: {httpGet: {port: 3000}}}\n" +
            service(ports)),
        {{"api-7d9f-x2x", log}}};
    const Report report = api.diagnose(named ? about("service", "front") : Inquiry{.targets = {"shop"}});
    return report.verdicts.empty() ? "" : textOf(report.verdicts[0].diagnosis().message);
  };
  const std::string wrong = "[{port: 80, targetPort: 8080}]";
  EXPECT_THAT(found(wrong, "", true), HasSubstr("likely has the wrong targetPort"));
  EXPECT_EQ(found(wrong, "", false), "");
  EXPECT_THAT(found(wrong, "Listening on port 3000", false), HasSubstr("says that it listens on port 3000"));
  EXPECT_EQ(found(wrong, "Listening on port 3000\nListening on port 8080", true), "");
  EXPECT_EQ(found("[{port: 80, targetPort: 3000}, {port: 9090}]", "Listening on port 3000", true), "");
}

TEST(Nodes, StandForThemselvesAndTheirPods) {
  FakeApi api{expandScene(std::string(kCrashing) +
                          "nodes: [{name: worker-1, ready: {status: Unknown}}, {name: worker-2, cordoned: true}]")};
  EXPECT_THAT(reasonsIn(api.diagnose({.targets = {"", {{"node", "worker-1"}}}})),
              ElementsAre("NodeNotReady", "NodeNotReady"));
  EXPECT_EQ(api.count("pods?spec.nodeName=worker-1"), 1);
  const Report other = api.diagnose({.targets = {"", {{"node", "worker-2"}}}});
  EXPECT_THAT(other.verdicts, IsEmpty());
  EXPECT_THAT(other.notes, ElementsAre("Node worker-2 is Ready and is cordoned."));
}

TEST(MissingTargets, GetTheNearest) {
  FakeApi api{expandScene(kDeployment)};
  api.objects.emplace_back(R"({"kind":"Namespace","metadata":{"name":"shop"}})");
  for (const auto& [inquiry, says] : {std::pair{about("deployment", "apii"), "did you mean deployment/api?"},
                                      {about("statefulset", "api"), "did you mean deployment/api?"},
                                      {about("pod", "api-7d9f-x2y"), "did you mean pod/api-7d9f-x2x?"},
                                      {about("deployment", "billing"), "check the name"}})
    EXPECT_THAT([&] { api.diagnose(inquiry); }, ThrowsMessage<InputError>(HasSubstr(says)));
  EXPECT_THAT(api.diagnose({.targets = {"shpo"}}).warnings, ElementsAre(HasSubstr(R"(did you mean "shop"?)")));
}

TEST(Filters, KeepOneReasonOrCause) {
  FakeApi api{expandScene(kCrashing), {{"api-7d9f-x2x", "write /data/wal: no space left on device"}}};
  EXPECT_THAT(api.diagnose({.reasons = {Reason::ApplicationCrashed}, .causes = {"diskfull"}}).verdicts, SizeIs(1));
  EXPECT_THAT(api.diagnose({.causes = {"hostnotfound"}}).verdicts, IsEmpty());
  EXPECT_THAT(api.diagnose({.reasons = {Reason::OOMKilled}}).notes, ElementsAre(HasSubstr("Left out")));
}

TEST(PastFailures, AreToldForTheirOwnWorkloadWhileItIsNotStuck) {
  const auto past = [](const std::string& scene) {
    return FakeApi{expandScene(kDeployment + scene)}.diagnose(about("deployment", "api")).pastFailures;
  };
  const auto gone = past("ready: -1m\n" + diagnosed("Pod/api-5c6b7d8f9-k2k4m"));
  ASSERT_THAT(gone, SizeIs(1));
  EXPECT_EQ(gone[0].diagnosis.since, kNow - std::chrono::minutes{3});
  EXPECT_EQ(textOf(gone[0].diagnosis.nextStep), "Push it.");
  EXPECT_THAT(past("ready: -1m\n" + diagnosed("Deployment/api")), SizeIs(1));
  EXPECT_THAT(past("ready: -1m\n" + diagnosed("Pod/api-admin-5c6b7d8f9-k2k4m")), IsEmpty());
  EXPECT_THAT(past(kCrashing + diagnosed("Deployment/api")), IsEmpty());
}

TEST(PastFailures, NeverAdviseGoingBackAgain) {
  FakeApi api{expandScene(
      std::string(kDeployment) + "ready: -1m\n" +
      diagnosed("Deployment/api", "ImageNotFound: No tag. Next: Push it. To go back: helm rollback -n shop api"))};
  EXPECT_EQ(textOf(api.diagnose(about("deployment", "api")).pastFailures.at(0).diagnosis.nextStep), "Push it.");
}

TEST(FailedJobs, DoNotPointAtTheLogOfADeletedPod) {
  FakeApi api{
      expandScene("ready: -1m\n" +
                  diagnosed("Pod/migrate-k2k4m",
                            "ApplicationCrashed: It exited. Next: Read its log: kubectl logs -n shop migrate-k2k4m") +
                  R"(objects:
- {kind: Job, metadata: {namespace: shop, name: migrate}, spec: {template: {spec: {restartPolicy: OnFailure}}},
   status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: -2m}]}})")};
  EXPECT_THAT(textOf(api.diagnose(about("job", "migrate")).verdicts.at(0).diagnosis().nextStep),
              testing::StartsWith("Set restartPolicy: Never"));
}

TEST(FailedJobs, TellWhatTheControllerSawOfTheirPods) {
  FakeApi api{expandScene("ready: -1m\n" + diagnosed("Pod/migrate-k2k4m") + R"(objects:
- {kind: Job, metadata: {namespace: shop, name: migrate, creationTimestamp: -5m},
   status: {conditions: [{type: Failed, status: "True", reason: DeadlineExceeded, lastTransitionTime: -2m}]}})")};
  const Report report = api.diagnose(about("job", "migrate"));
  ASSERT_THAT(reasonsIn(report), ElementsAre("JobFailed"));
  EXPECT_THAT(textOf(report.verdicts[0].diagnosis().message),
              HasSubstr("Its Pod failed with ImageNotFound: No such tag."));
}

TEST(AHungRun, IsNotBlamedOnATryThatFailedBeforeIt) {
  for (const auto& [readyFor, blamed] :
       {std::pair{"readinessChanged: -5s\n", true}, {"readinessChanged: -2m\n", false}}) {
    FakeApi api{expandScene(readyFor + diagnosed("Pod/report-29000002-k2k4m") + R"(
ready: -2m
metadata: {ownerReferences: [{kind: Job, name: report-29000002, controller: true}]}
objects:
- {kind: CronJob, metadata: {namespace: shop, name: report, creationTimestamp: -100h},
   spec: {schedule: "*/10 * * * *", concurrencyPolicy: Forbid}, status: {}}
- {kind: Job, status: {startTime: -35m, active: 1}, metadata: {namespace: shop, name: report-29000002,
   creationTimestamp: -35m, ownerReferences: [{kind: CronJob, name: report, controller: true}]}})")};
    const Report report = api.diagnose(about("cronjob", "report"));
    ASSERT_THAT(reasonsIn(report), ElementsAre("CronJobBlocked"));
    EXPECT_EQ(contains(textOf(report.verdicts[0].diagnosis().message), "ImageNotFound"), blamed);
  }
}

TEST(FailedJobs, DoNotRepeatTheirPodsInAScan) {
  FakeApi api{expandScene(R"(
metadata: {ownerReferences: [{kind: Job, name: migrate, controller: true}]}
spec: {restartPolicy: Never}
status: {phase: Failed}
ended: {}
objects:
- {kind: Job, metadata: {namespace: shop, name: migrate},
   status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: -9s}]}})")};
  EXPECT_THAT(reasonsIn(api.diagnose({})), ElementsAre("ApplicationCrashed"));
  EXPECT_THAT(reasonsIn(api.diagnose(about("job", "migrate"))), ElementsAre("ApplicationCrashed", "JobFailed"));
  EXPECT_THAT(reasonsIn(api.diagnose({.reasons = {Reason::JobFailed}})), ElementsAre("JobFailed"));
}

TEST(Waiting, EndsEarlyOnlyForTheImageOrTheSpec) {
  const auto ends = [](const std::string& scene, const std::string& log) {
    const Report report = FakeApi{expandScene(scene), {{"api-7d9f-x2x", log}}}.diagnose({.explainsAll = true});
    return cannotMend(report.verdicts.at(0));
  };
  const std::string unset = "fatal: environment variable DATABASE_URL is not set";
  EXPECT_TRUE(ends(kCrashing, "ModuleNotFoundError: No module named 'yaml'"));
  EXPECT_TRUE(ends(kCrashing, unset));
  EXPECT_TRUE(ends("died: {code: 137, reason: OOMKilled}\ncontainer: {resources: {limits: {memory: 64Mi}}}", ""));
  EXPECT_FALSE(ends("died: {}\ncontainer: {envFrom: [{secretRef: {name: db}}]}", unset));
  EXPECT_FALSE(ends(kCrashing, "fatal: dial tcp: lookup db: no such host"));
  EXPECT_FALSE(ends(kCrashing, "panic: no"));
  const std::string mounts = "died: {code: 127}\ncontainer: {volumeMounts: [{name: v, mountPath: /opt/job}]}\n";
  const std::string scratch = mounts + "spec: {volumes: [{name: v, emptyDir: {}}]}\n";
  const std::string scripts = mounts + "spec: {volumes: [{name: v, configMap: {name: scripts}}]}\n";
  EXPECT_TRUE(ends(scratch, "sh: /opt/job/run.sh: not found"));
  EXPECT_FALSE(
      ends(scratch + "others: [{ready: -1m, container: {name: sync, volumeMounts: [{name: v, mountPath: /w}]}}]",
           "sh: /opt/job/run.sh: not found"));
  EXPECT_TRUE(ends(scripts, "sh: psql: not found"));
  EXPECT_FALSE(ends(scripts, "sh: /opt/job/run.sh: not found"));
  EXPECT_FALSE(ends(R"(waiting: 'CreateContainerConfigError: secret "db" not found')", ""));
  EXPECT_FALSE(ends("scheduler: '0/1 nodes are available: 1 Insufficient cpu.'", ""));
  EXPECT_FALSE(ends("running: -9m\ncontainer: {readinessProbe: {httpGet: {port: 80}}}", "Listening on port 3000"));
}

}  // namespace
}  // namespace pod_diagnosis
