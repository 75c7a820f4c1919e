#include <sstream>

#include <gmock/gmock.h>

#include "pod_diagnosis/cli/plugin.hpp"
#include "support/fake_api.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kCrashing = "died: {}";
constexpr const char* kFailed = "{spec: {restartPolicy: Never}, status: {phase: Failed}, ended: {code: 1}}";

/// Adds Pod WORKLOAD-7d9f-SUFFIX.
void addPod(FakeApi& api, const char* scene, const std::string& workload, const std::string& suffix,
            const std::string& log) {
  api.objects.push_back(replaceAll(replaceAll(expandScene(scene)[0], "x2x", suffix), "api-7d9f", workload + "-7d9f"));
  api.logs[workload + "-7d9f-" + suffix] = log;
}

std::string printed(const Report& report, const std::string& output = "text") {
  std::ostringstream out;
  printReport(report, {.output = output}, out, out);
  return out.str();
}

std::size_t occurrences(const std::string& text, std::string_view part) { return split(text, part).size() - 1; }

TEST(Logs, AreEachPodsOwn) {
  for (const char* scene : {kCrashing, kFailed}) {
    FakeApi api;
    addPod(api, scene, "api", "a", "panic: first");
    addPod(api, scene, "api", "b", "open /data: permission denied");
    addPod(api, scene, "api", "c", "nothing of note");
    const Report report = api.diagnose({});
    ASSERT_EQ(report.verdicts.size(), 3);
    EXPECT_THAT(textOf(report.verdicts[0].diagnosis().evidence), testing::HasSubstr("Log: panic: first"));
    EXPECT_THAT(textOf(report.verdicts[1].diagnosis().evidence),
                testing::HasSubstr("Log: open /data: permission denied"));
    const std::string json = printed(report, "json");
    EXPECT_EQ(occurrences(json, "Log: "), 3);
    EXPECT_EQ(occurrences(json, "UncaughtException"), 1);
  }
}

TEST(Logs, AreNotTheKubeletsWordThatThereIsNone) {
  FakeApi api;
  addPod(api, kCrashing, "api", "a", "unable to retrieve container logs for containerd://5f1c");
  EXPECT_THAT(printed(api.diagnose({}), "json"), AllOf(HasSubstr("ApplicationCrashed"), Not(HasSubstr("containerd"))));
}

TEST(Logs, GoFirstToEachWorkloadAndWayOfFailing) {
  FakeApi api;
  for (int i = 100; i < 160; ++i) addPod(api, kFailed, "api", std::to_string(i), "panic: common");
  addPod(api, replaceAll(kFailed, "code: 1", "code: 3").c_str(), "api", "odd", "panic: odd");
  addPod(api, kCrashing, "web", "a", "panic: web");
  const std::string json = printed(api.diagnose({}), "json");
  const Strings logs(api.requests.end() - api.count("/log"), api.requests.end());
  ASSERT_EQ(logs.size(), 50);
  EXPECT_THAT(Strings(logs.begin(), logs.begin() + 3),
              ElementsAre(HasSubstr("api-7d9f-100"), HasSubstr("web-7d9f-a"), HasSubstr("api-7d9f-odd")));
  EXPECT_EQ(occurrences(json, "Log: "), 50);

  api.diagnose({{"shop", {{"deployment", "api"}, {"pod", "api-7d9f-159"}}}});
  EXPECT_EQ(api.count("api-7d9f-159/log"), 1);
}

TEST(Logs, ThatWereNotReadDoNotSplitAGroup) {
  for (const char* log : {"panic: no", "exec /app: exec format error"}) {
    FakeApi api;
    for (int i = 100; i < 160; ++i) addPod(api, kCrashing, "api", std::to_string(i), log);
    api.logs.erase("api-7d9f-100");
    const std::string text = printed(api.diagnose({}));
    EXPECT_EQ(occurrences(text, "shop/Deployment api"), 1);
    EXPECT_THAT(text, AllOf(HasSubstr("60 Pods: "), HasSubstr(log),
                            HasSubstr("Log: (from Pod api-7d9f-101; not read for 11 of these 60 Pods)")));
  }
}

TEST(Logs, InAGroupAreNamedWhenTheyDiffer) {
  FakeApi api;
  addPod(api, kCrashing, "api", "a", "panic: first");
  addPod(api, kCrashing, "api", "b", "panic: first");
  EXPECT_THAT(printed(api.diagnose({})), AllOf(HasSubstr("Log: panic: first"), Not(HasSubstr("from Pod"))));
  api.logs["api-7d9f-b"] = "panic: second";
  EXPECT_THAT(printed(api.diagnose({})),
              HasSubstr("Log: panic: first\n  Log: (from Pod api-7d9f-a; others' lines differ)"));
}

TEST(Logs, AreGivenUpAfterTenSeconds) {
  FakeApi api;
  for (int i = 0; i < 9; ++i) addPod(api, kCrashing, "api", std::to_string(i), "panic: no");
  api.fault = [](const std::string& asked) {
    return asked.ends_with("/log") ? std::optional(Response{.error = "timed out", .took = Seconds{3}}) : std::nullopt;
  };
  EXPECT_THAT(api.diagnose({}).warnings, ElementsAre(HasSubstr("4 logs could not be read")));
  EXPECT_EQ(api.count("/log"), 4);
}

}  // namespace
}  // namespace pod_diagnosis
