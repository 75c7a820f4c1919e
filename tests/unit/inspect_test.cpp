#include <numeric>
#include <sstream>

#include <gmock/gmock.h>

#include "pod_diagnosis/cli/plugin.hpp"
#include "support/fake_api.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

constexpr const char* kHealthy = "ready: -9m";
constexpr const char* kPending = R"(
scheduler: "0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims."
spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
nodes: [{name: a}, {name: b}]
objects: [{kind: PersistentVolumeClaim, metadata: {namespace: shop, name: data}, status: {phase: Pending}}])";

Inquiry inShop(std::vector<Reference> objects = {}) { return {{"shop", std::move(objects)}}; }
Inquiry thePod() { return inShop({{"pod", "api-7d9f-x2x"}}); }

void failAt(FakeApi& api, const std::string& part, const Response& response, int times = 1000) {
  api.fault = [=](const std::string& asked) mutable {
    return contains(asked, part) && times-- > 0 ? std::optional(response) : std::nullopt;
  };
}

std::pair<PluginOutcome, std::string> printed(const Report& report) {
  std::ostringstream out;
  const PluginOutcome outcome = printReport(report, {}, out, out);
  return {outcome, out.str()};
}

TEST(Fetching, AsksOnlyForANamedPodThatIsHealthy) {
  FakeApi api{expandScene(kHealthy)};
  EXPECT_EQ(api.diagnose(thePod()).verdicts.size(), 1);
  EXPECT_THAT(api.requests, ElementsAre("shop/pods/api-7d9f-x2x"));
}

TEST(Fetching, FollowsWhatACrashingPodRefersTo) {
  FakeApi api{expandScene("died: {}")};
  api.diagnose(thePod());
  EXPECT_THAT(api.requests, testing::IsSupersetOf({"shop/pods", "shop/services"}));
  for (const KindInfo& info : kKinds) {
    const std::string list = (info.namespaced ? "shop/" : "") + std::string(info.plural);
    if (info.fetch == KindInfo::Fetch::Listed) EXPECT_EQ(std::erase(api.requests, list), 1) << list;
  }
  EXPECT_THAT(api.requests,
              ElementsAre("shop/pods/api-7d9f-x2x", "shop/events?kind=Pod,name=api-7d9f-x2x", "shop/replicasets",
                          "namespaces/shop", "nodes/worker-1", "shop/deployments/api", "shop/pods/api-7d9f-x2x/log"));
}

TEST(Fetching, ReadsTheClusterForAPendingPod) {
  FakeApi api{expandScene(kPending)};
  api.diagnose(thePod());
  EXPECT_THAT(api.requests,
              testing::IsSupersetOf({"nodes", "namespaces", "shop/persistentvolumeclaims", "persistentvolumes",
                                     "pods?spec.nodeName!=,status.phase!=Succeeded,status.phase!=Failed",
                                     "storageclasses", "shop/events?kind=PersistentVolumeClaim,name=data"}));
  EXPECT_EQ(api.count("/log"), 0);
}

TEST(Fetching, ListsEverySubjectAndNothingElseWhenAllIsWell) {
  FakeApi api{expandScene(kHealthy)};
  Strings inOne{"shop/pods", "namespaces/shop"};
  Strings inAll{"pods", "namespaces"};
  for (const KindInfo& info : kKinds) {
    if (info.isSubject()) inOne.push_back("shop/" + inAll.emplace_back(info.plural));
  }
  inOne.emplace_back("shop/events?reason=Diagnosed");
  api.diagnose(inShop({{"deployment", "api"}}));
  EXPECT_EQ(api.requests, inOne);
  api.diagnose({});
  EXPECT_EQ(api.requests, inAll);
  EXPECT_THAT(inAll, Contains("horizontalpodautoscalers"));
}

TEST(Fetching, ListsEventsOnceForManyPods) {
  FakeApi api;
  for (int i = 0; i < 11; ++i) api.objects.push_back(replaceAll(expandScene("died: {}")[0], "x2x", std::to_string(i)));
  api.diagnose(inShop());
  EXPECT_EQ(api.count("events?kind"), 1);
  EXPECT_THAT(api.requests, Contains("shop/events?kind=Pod"));
}

TEST(Diagnose, StartsAfreshAndLeavesEarlierReportsWhole) {
  FakeApi api{expandScene("died: {}")};
  const Report before = api.diagnose(inShop());
  api.objects = expandScene(kHealthy);
  EXPECT_EQ(printed(api.diagnose(inShop())).first, PluginOutcome::Fine);
  EXPECT_THAT(printed(before).second, HasSubstr("shop/Deployment api: ApplicationCrashed"));
}

/// Replays a diagnosis with each of its requests failing, first once and then for good.
void failEachRequest(const char* scene, const Inquiry& inquiry, const Response& failure) {
  FakeApi api{expandScene(scene)};
  const auto whole = printed(api.diagnose(inquiry));
  const Strings requests = api.requests;
  for (const std::string& request : requests) {
    SCOPED_TRACE(request + " answers " + std::to_string(failure.status));
    const bool first = request == requests.front();
    int times = 1;
    api.fault = [&](const std::string& asked) {
      return asked == request && times-- > 0 ? std::optional(failure) : std::nullopt;
    };
    if (failure.status >= 429 || (failure.status == 0 && !first)) EXPECT_EQ(printed(api.diagnose(inquiry)), whole);
    times = 1000;
    if (first) {
      EXPECT_THROW(api.diagnose(inquiry), InputError);
      continue;
    }
    const Report report = api.diagnose(inquiry);
    if (request.ends_with("reason=Diagnosed") && failure.status != 401) {
      EXPECT_EQ(printed(report), whole);
      continue;
    }
    EXPECT_EQ(report.warnings.size(), 1);
    EXPECT_EQ(report.incomplete, failure.status != 403 && !request.ends_with("/log"));
    EXPECT_EQ(printed(report).first, PluginOutcome::Stuck);
  }
}

TEST(FailedReads, CostOnlyWhatTheyWouldHaveShown) {
  for (const Response& failure : {Response{.status = 503}, Response{.status = 429}, Response{.status = 403},
                                  Response{.status = 401}, Response{.error = "the line went dead"}}) {
    for (const char* scene : {"died: {}", kPending}) {
      for (const Inquiry& inquiry : {thePod(), inShop(), Inquiry()}) failEachRequest(scene, inquiry, failure);
    }
  }
}

TEST(FailedReads, LeaveNothingStuckInDoubtUnlessForbidden) {
  FakeApi api{expandScene(kHealthy)};
  failAt(api, "autoscalers", {.status = 404});
  const auto [outcome, text] = printed(api.diagnose(inShop()));
  EXPECT_EQ(outcome, PluginOutcome::Inconclusive);
  EXPECT_THAT(text, AllOf(HasSubstr("warning: going on without horizontalpodautoscalers"), HasSubstr("None of 1 Pod")));
  EXPECT_THAT(api.sleeps, IsEmpty());
  failAt(api, "autoscalers", {.status = 403});
  EXPECT_EQ(printed(api.diagnose(inShop())).first, PluginOutcome::Fine);
}

TEST(FailedReads, DoNotShowATargetToBeAbsent) {
  FakeApi api{expandScene(kHealthy)};
  const auto diagnoseService = [&] { return api.diagnose(inShop({{"service", "web"}})); };
  EXPECT_THAT(diagnoseService, ThrowsMessage<InputError>(HasSubstr("there is no service")));
  failAt(api, "services", {.status = 403});
  EXPECT_THAT(diagnoseService, ThrowsMessage<InputError>(HasSubstr("you may not list services")));
  failAt(api, "services", {.status = 503});
  EXPECT_THAT(diagnoseService().warnings, Contains(HasSubstr("not among what could be read")));
}

TEST(FailedReads, AreRetriedWhenTheServerSays) {
  FakeApi api{expandScene("died: {}")};
  failAt(api, "pods", {.status = 429, .retryAfter = Seconds{7}}, 2);
  EXPECT_THAT(api.diagnose(inShop()).warnings, IsEmpty());
  EXPECT_THAT(api.sleeps, ElementsAre(Seconds{7}, Seconds{7}));
  failAt(api, "events", {.status = 503, .retryAfter = Seconds{300}});
  EXPECT_TRUE(api.diagnose(inShop()).incomplete);
  EXPECT_EQ(api.count("events?kind"), 1);
  EXPECT_THAT(api.sleeps, IsEmpty());
}

TEST(FailedReads, TakeABoundedTimeTogether) {
  FakeApi api{expandScene(kPending)};
  Response failure{.status = 503, .retryAfter = Seconds{3}};
  api.fault = [&](const std::string& asked) { return asked == "shop/pods" ? std::nullopt : std::optional(failure); };
  api.diagnose(inShop());
  EXPECT_EQ(std::accumulate(api.sleeps.begin(), api.sleeps.end(), Milliseconds{0}), Seconds{18});
  failure.invitesRetry = true;
  api.diagnose(inShop());
  EXPECT_EQ(std::accumulate(api.sleeps.begin(), api.sleeps.end(), Milliseconds{0}), Seconds{57});
  failure = {.error = "timed out", .took = Seconds{30}};
  EXPECT_THAT(api.diagnose(inShop()).warnings, ElementsAre(AllOf(HasSubstr("services"), HasSubstr("timed out"))));
  EXPECT_EQ(api.requests.size(), 3);
}

TEST(FailedReads, AreNotRetriedForABadCertificateOrLogin) {
  FakeApi api{expandScene("died: {}")};
  for (const Response& failure : {Response{.error = "not trusted"}, Response{.status = 401}}) {
    failAt(api, "", failure);
    EXPECT_THAT([&] { api.diagnose(inShop()); }, ThrowsMessage<InputError>(failure.explain("")));
    EXPECT_EQ(api.requests.size(), 1);
    EXPECT_THAT(api.sleeps, IsEmpty());
  }
}

TEST(FailedReads, LeaveHalfAListUnknown) {
  FakeApi api{.objects = expandScene(kPending), .pageSize = 1};
  for (const int status : {500, 410}) {
    failAt(api, "nodes&continue", {.status = status}, 1);
    EXPECT_TRUE(api.diagnose(inShop()).cluster->knowsAll(Kind::Node));
    failAt(api, "nodes&continue", {.status = status});
    const Report report = api.diagnose(inShop());
    EXPECT_TRUE(report.incomplete);
    EXPECT_FALSE(report.cluster->knowsAll(Kind::Node));
    EXPECT_EQ(report.cluster->nodes.size(), 0);
  }
}

TEST(FailedReads, OfOtherReplicasAllowNoClaimAboutThemAll) {
  const std::string pod = expandScene("{inits: [{container: {name: migrate}, died: {}}]}")[0];
  FakeApi api{{pod, replaceAll(pod, "x2x", "y3y")}};
  const Inquiry both = inShop({{"pod", "api-7d9f-x2x"}, {"pod", "api-7d9f-y3y"}});
  EXPECT_EQ(api.diagnose(both).patterns.size(), 1);
  api.fault = [](const std::string& asked) {
    return asked == "shop/pods" ? std::optional(Response{.status = 503}) : std::nullopt;
  };
  EXPECT_THAT(api.diagnose(both).patterns, IsEmpty());
}

TEST(ARuleThatThrows, CostsOneDiagnosis) {
  const std::string pod = expandScene("died: {}")[0];
  FakeApi api{{pod, replaceAll(pod, "x2x", "y3y")}, {{"api-7d9f-y3y", "panic: no"}}};
  Inquiry inquiry = inShop();
  inquiry.assessPod = [](const Question& question) {
    if (question.pod.meta.name.ends_with("x2x") || !question.logs.empty()) throw std::out_of_range("oops\x1b");
    return assess(question);
  };
  const Report report = api.diagnose(inquiry);
  EXPECT_THAT(report.warnings, ElementsAre(HasSubstr("on Pod shop/api-7d9f-x2x: oops"),
                                           HasSubstr("on the log of Pod shop/api-7d9f-y3y")));
  EXPECT_EQ(printed(report).first, PluginOutcome::Stuck);
  EXPECT_FALSE(contains(printed(report).second, "\x1b"));
  std::istringstream file(pod);
  EXPECT_EQ(printed(diagnoseFiles({"-"}, file, inquiry)).first, PluginOutcome::Inconclusive);
}

}  // namespace
}  // namespace pod_diagnosis
