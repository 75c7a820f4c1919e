#include "pod_diagnosis/reconcile/metrics.hpp"

#include <gmock/gmock.h>

#include "support/inert.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

using testing::HasSubstr;

TEST(Metrics, KeepTheOldestSeriesAndCountTheOverflow) {
  const Reference older{"Deployment", "z\"older"};
  const Reference newer{"Deployment", "newer"};
  const Diagnosis first{.since = kNow};
  const Diagnosis second{.since = kNow + Seconds{1}};
  const std::string text =
      Metrics(ControllerOptions{.maxSeries = 1, .perPodMetrics = true})
          .render({.stuck = {{"a", "p", &newer, &second}, {"a", "q", &newer, &second}, {"a", "r", &older, &first}}});
  EXPECT_THAT(text,
              HasSubstr(R"(pod_diagnosis_stuck_pods{namespace="a",workload_kind="Deployment",workload="z\"older")"));
  EXPECT_THAT(text, HasSubstr("pod_diagnosis_overflow_pods 2"));
  EXPECT_THAT(text, HasSubstr(R"(pod="p")"));
}

TEST(Metrics, ShowEachNewCounterAtZeroFirst) {
  const ControllerOptions options;
  Metrics metrics(options);
  metrics.expectDiagnosis("a", Reason::ImageNotFound);
  EXPECT_THAT(metrics.render({}), HasSubstr(R"(reason="ImageNotFound"} 0)"));
  metrics.countDiagnosis("a", Reason::ImageNotFound);
  metrics.countDiagnosis("a", Reason::OOMKilled);
  metrics.countRequest("PATCH", 429);
  EXPECT_THAT(metrics.render({}), testing::AllOf(HasSubstr(R"(reason="ImageNotFound"} 1)"),
                                                 HasSubstr(R"(reason="OOMKilled"} 0)"), HasSubstr(R"(code="429"} 0)")));
  EXPECT_THAT(metrics.render({}), testing::AllOf(HasSubstr(R"(reason="OOMKilled"} 1)"), HasSubstr(R"(code="429"} 1)")));
}

TEST(Metrics, DescribeALargeFamilyOnce) {
  std::vector<Reference> workloads(250, {"Deployment"});
  const Diagnosis diagnosis;
  Snapshot snapshot;
  for (Reference& each : workloads) {
    each.name = std::to_string(snapshot.stuck.size());
    snapshot.stuck.push_back({"a", "p", &each, &diagnosis});
  }
  const std::string text = Metrics(ControllerOptions()).render(snapshot);
  EXPECT_EQ(split(text, "# TYPE pod_diagnosis_stuck_pods ").size(), 2);
  EXPECT_EQ(split(text, "\npod_diagnosis_stuck_pods{").size(), 251);
}

TEST(Metrics, KeepHostileTextInertInEveryLabel) {
  const std::string hostile = "a\x1b[2J\r\xff" + std::string(5000, 'x');
  const Reference workload{hostile, hostile};
  const Diagnosis diagnosis{.cause = hostile, .container = hostile, .because = hostile, .summary = hostile};
  const ControllerOptions options{.perPodMetrics = true};
  Metrics metrics(options);
  metrics.countDiagnosis(hostile, Reason::Unknown);
  const std::string text = metrics.render(
      {.stuck = {{hostile, hostile, &workload, &diagnosis}}, .blocked = {{hostile, &workload, &diagnosis}}});
  EXPECT_TRUE(isInert(text));
  EXPECT_FALSE(contains(text, std::string(300, 'x')));
  for (const std::string family :
       {"stuck_pods", "stuck_info", "stuck_pod_info", "blocked_objects", "blocked_info", "diagnoses_total"})
    EXPECT_THAT(text, HasSubstr(family + R"({namespace="a [2J ?xxx)"));
}

TEST(Metrics, CountOwnersWhoseNamesLookAlikeInOneSeries) {
  const Reference one{"Widget", "w\x01"};
  const Reference other{"Widget", "w\x02"};
  const Diagnosis diagnosis;
  const std::string text =
      Metrics(ControllerOptions()).render({.stuck = {{"a", "p", &one, &diagnosis}, {"a", "q", &other, &diagnosis}}});
  EXPECT_THAT(text, testing::ContainsRegex("stuck_pods[{][^}]*workload=\"w\"[^}]*[}] 2\n"));
}

}  // namespace
}  // namespace pod_diagnosis
