#include "pod_diagnosis/cli/plugin.hpp"

#include <gmock/gmock.h>

#include "pod_diagnosis/cli/target_words.hpp"
#include "pod_diagnosis/scheduling/explainer.hpp"
#include "support/inert.hpp"
#include "support/plugin.hpp"

namespace pod_diagnosis {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Output, GroupsReplicasWithOneCause) {
  const std::string pod = expandScene("died: {}").at(0);
  const std::string text = run(pod + replaceAll(pod, "x2x", "y3y"));
  EXPECT_THAT(text,
              AllOf(HasSubstr("shop/Deployment api: ApplicationCrashed"),
                    HasSubstr("2 Pods: api-7d9f-x2x and api-7d9f-y3y"), HasSubstr("2 of 2 Pods are stuck.\n[stuck]")));
  EXPECT_THAT(text, Not(HasSubstr("\x1b")));
  EXPECT_THAT(run(pod, {.colour = true}), HasSubstr("\x1b[1;31mApplicationCrashed"));
}

TEST(Output, KeepsHostileNamesInertInEveryForm) {
  for (const std::string hostile : {R"(\u007f)", R"(\u009b)", R"(\u202e)", R"(\u001b[2J)"}) {
    const std::string pod = replaceAll(expandScene("died: {}").at(0), "shop", "shop" + hostile);
    for (const char* form : {"text", "json", "yaml"}) {
      const std::string text = run(pod, {.output = form});
      EXPECT_THAT(text, HasSubstr("ApplicationCrashed"));
      EXPECT_TRUE(isInert(text)) << form << " with " << hostile;
    }
  }
}

TEST(Output, ShowsOnePodsWayThroughTheStages) {
  EXPECT_THAT(run(listOfObjects(kMissingSecret), {.targets = {"api-7d9f-x2x"}}),
              AllOf(HasSubstr("  node         passed\n  volumes      stopped here\n  sandbox      not reached\n"),
                    HasSubstr("Evidence\n  Event FailedMount")));
}

TEST(Output, ExplainsANamedPodThatIsNotStuckYet) {
  const std::string young =
      listOfObjects("{born: -5s, waiting: InvalidImageName, events: [{says: 'Pulled: a', last: -5s}]}");
  EXPECT_THAT(run(young), AllOf(HasSubstr("within the time allowed"), HasSubstr("None of 1 Pod is stuck.\n[fine]")));
  EXPECT_THAT(run(young, {.targets = {"pod/api-7d9f-x2x"}}),
              AllOf(HasSubstr("not stuck yet (ImageNameInvalid in 30s"), HasSubstr("[fine]")));
  EXPECT_THAT(run(young, {.now = kNow + Seconds{25}}), HasSubstr("[stuck]"));
}

TEST(Output, HasTheNodesAndTheFix) {
  const std::string input = listOfObjects(R"(
scheduler: "0/2 nodes are available: 2 node(s) had untolerated taint(s)."
events: ['Nothing: happens']
nodes: [{name: a, taints: [{key: team, value: pay, effect: NoSchedule}], pods: [{namespace: other}]}, {name: b, cordoned: true, has: {pods: 0}}])");
  EXPECT_THAT(run(input, {.targets = {"api-7d9f-x2x"}}),
              HasSubstr("      1  taint (team)                 a\n      1  cordoned, Pod limit reached  b\n"));
  JsonParser parser;
  const std::string json = run(input, {.ns = "shop", .output = "json"});
  EXPECT_EQ(
      parser.parse(json.substr(0, json.rfind('[')))["diagnoses"].items().at(0)["fix"]["podPatch"].serialize(),
      R"([{"op":"add","path":"/spec/tolerations","value":[{"key":"team","operator":"Equal","effect":"NoSchedule","value":"pay"}]}])");
}

TEST(Output, ClaimsNoNumbersFromOneNamespace) {
  const std::string input = listOfObjects(R"(
scheduler: "0/1 nodes are available: 1 Insufficient cpu."
container: {resources: {requests: {cpu: 1}}}
events: ['Nothing: happens']
nodes: [{name: a, pods: [{requests: {cpu: 1200m}}]}])");
  EXPECT_THAT(run(input), AllOf(HasSubstr("InsufficientCPU"), Not(HasSubstr("800m"))));
}

TEST(Targets, SelectByOwnerLabelAndNamespace) {
  const std::string input = listOfObjects("died: {}");
  for (const char* target : {"deploy/api", "deployments.apps/api", "rs/api-7d9f"})
    EXPECT_THAT(run(input, {.targets = {target}}), HasSubstr("[stuck]")) << target;
  EXPECT_THAT(run(input, {.selector = "app!=api"}), HasSubstr("[fine]"));
  EXPECT_THAT(run(input, {.ns = "other"}), HasSubstr("[fine]"));
  EXPECT_THAT(run(input, {.targets = {"nope"}}), HasSubstr("error: there is no Pod \"nope\""));
  EXPECT_THAT(run(input, {.selector = "a in ("}), HasSubstr("not a label selector"));
}

TEST(Targets, AreReadAsKubectlReadsThem) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"job work", "job/work"},
      {"jobs a b", "job/a job/b"},
      {"deploy,svc web", "deployment/web service/web"},
      {"Deployment web", "deployment/web"},
      {"deployments.apps web", "deployment/web"},
      {"deployments.v1.apps web", "deployment/web"},
      {"cj.batch night", "cronjob/night"},
      {"pods.v1. web", "pod/web"},
      {"hpa web", "horizontalpodautoscaler/web"},
      {"sts,kafkas.kafka.strimzi.io db", "statefulset/db kafkas/db"},
      {"kafkas/db rc/old", "kafkas/db replicationcontroller/old"},
      {"web db", "pod/web pod/db"},
      {"pod web", "pod/web"},
      {"po web deploy/api", "pod/web deployment/api"},
      {"pods deploy/api", "deployment/api"},
      {"job", "pod/job"},
      {"pod", "pod/pod"},
      {"pod job web", "pod/job pod/web"},
      {"web job", "pod/web pod/job"},
      {"job deploy/api", "pod/job deployment/api"},
      {"job.example web", "pod/job.example pod/web"}};
  for (const auto& [words, expected] : cases) {
    Strings targets;
    for (const Reference& each : parseTargets(split(words, " "))) targets.push_back(each.kind + "/" + each.name);
    EXPECT_EQ(join(targets, " "), expected) << words;
  }
  EXPECT_THAT(run(listOfObjects("died: {}"), {.targets = {"deploy,rs", "api"}}), HasSubstr("no replicaset \"api\""));
  EXPECT_THAT(run(listOfObjects("died: {}"), {.targets = {"deploy", "api"}}), HasSubstr("[stuck]"));
}

TEST(Targets, MayBeOfAnyKindInEitherNumber) {
  for (const auto& [kind, plural] :
       {std::pair{"Jenkins", "jenkinses"}, {"Kafka", "kafkas.strimzi.io"}, {"Registry", "registries"}}) {
    const std::string input = replaceAll(listOfObjects("died: {}"), "ReplicaSet", kind);
    for (const std::string type : {kind, plural})
      EXPECT_THAT(run(input, {.targets = {type + "/api-7d9f"}}), HasSubstr("[stuck]")) << type;
  }
}

TEST(Targets, ThatMakeNoSenseGetAdvice) {
  const std::string input = listOfObjects("died: {}");
  for (const Strings& words : {Strings{"deploy,svc"}, Strings{"deploy,", "api"}, Strings{",", "api"}})
    EXPECT_THAT(run(input, {.targets = words}), HasSubstr("as in: deploy,svc web")) << words[0];
  for (const char* word : {"", "/", "a/", "/b", "a/b/c", "deploy,svc/api"})
    EXPECT_THAT(run(input, {.targets = {word}}), HasSubstr("neither POD nor KIND/NAME")) << word;
  EXPECT_THAT(run(input, {.targets = {"pvc", "data"}}), HasSubstr("persistentvolumeclaims are not diagnosed"));
}

TEST(Explain, FindsAReasonOrTheNearest) {
  EXPECT_THAT(run("", {.targets = {"explain", "oomkilled"}}), HasSubstr("OOMKilled (stage run, scope workload)"));
  EXPECT_THAT(run("", {.targets = {"explain", "OOMKiled"}}), HasSubstr("did you mean OOMKilled?"));
}

TEST(Explain, KnowsEachBecause) {
  for (const BecauseInfo& info : kBecauses)
    EXPECT_THAT(run("", {.targets = {"explain", std::string(info.name)}}), HasSubstr("What to do: "));
  for (const Entry& entry : builtInEntries())
    EXPECT_THAT(run("", {.targets = {"explain", std::string(entry.because)}}), HasSubstr("(a value of because)"));
}

TEST(Explainer, IsSharedByReplicasOnly) {
  Cluster cluster;
  loadScene("{scheduler: no, nodes: [{name: a}]}", cluster);
  Explainer explainer;
  Pod pod = *cluster.pods.findFull(kPodKey);
  const auto first = explainer.explain(pod, cluster);
  pod.meta.name = "replica";
  EXPECT_EQ(explainer.explain(pod, cluster), first);
  pod.placement.nodeSelector = {{"pool", "x"}};
  EXPECT_NE(explainer.explain(pod, cluster), first);
}

}  // namespace
}  // namespace pod_diagnosis
