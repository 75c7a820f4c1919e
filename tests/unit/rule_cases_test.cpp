#include <algorithm>
#include <fstream>
#include <set>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "pod_diagnosis/kube/config.hpp"
#include "support/cases.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

void expectFileToHold(const std::string& path, const std::string& text) {
  if (!environmentVariable("UPDATE_GENERATED").empty()) std::ofstream(path) << text;
  EXPECT_EQ(readFile(path), text) << path << " is out of date. If the change is meant, run: make docs";
}

std::string indented(const Lines& lines) { return "    " + replaceAll(wrapped(lines, 116), "\n", "\n    ") + "\n"; }

TEST(RuleCases, GetTheirVerdicts) {
  for (const Case& each : allCases()) {
    EXPECT_EQ(verdictOf(assessScene(each.scene)), each.reason) << each.name;
    EXPECT_EQ(std::ranges::count(each.nearMissOf, each.reason), 0) << each.name;
  }
}

TEST(RuleCases, CoverEveryReasonWithAnExampleAndANearMiss) {
  for (const ReasonInfo& info : allReasons()) {
    const auto shows = [&](const Case& each) { return each.pinned && each.reason == info.name; };
    const auto nearlyShows = [&](const Case& each) { return std::ranges::count(each.nearMissOf, info.name) > 0; };
    EXPECT_TRUE(std::ranges::any_of(allCases(), shows)) << info.name << " has no case";
    EXPECT_TRUE(std::ranges::any_of(allCases(), nearlyShows)) << info.name << " has no near miss";
  }
  for (const Case& each : allCases()) {
    for (const Flip& flip : each.flips) {
      EXPECT_NE(verdictOf(assessScene(each.scene)), flip.reason) << each.name;
      EXPECT_EQ(verdictOf(assessScene(flip.scene)), flip.reason) << each.name << ", with " << flip.change;
    }
  }
}

TEST(RuleCases, CoverEveryJoin) {
  std::set<std::string> found{"Listening", "DependencyCycle"};  // no cause, and one that takes several Pods' logs
  for (const Case& each : allCases()) {
    if (each.reason != "none") found.insert(diagnosisOf(assessScene(each.scene)).because);
  }
  for (const BecauseInfo& info : kBecauses) EXPECT_TRUE(found.contains(std::string(info.name))) << info.name;
}

TEST(RuleCases, KeepTheirWording) {
  std::string text;
  for (const Case& each : allCases()) {
    const Assessment assessment = assessScene(each.scene);
    if (!each.pinned || verdictOf(assessment) == "none") continue;
    const Diagnosis diagnosis = diagnosisOf(assessment);
    const std::string labels = join({std::string(nameOf(diagnosis.scope)), diagnosis.cause, diagnosis.container}, "|");
    text += fmt::format("== {}: {} [{}]\n{}\n-> {}\n\n", each.name,
                        verdictOf(assessment) + (diagnosis.because.empty() ? "" : "/" + diagnosis.because), labels,
                        textOf(diagnosis.message), textOf(diagnosis.nextStep));
  }
  expectFileToHold("tests/unit/cases/wording.txt", text);
}

/// Cases put the word "hunter2" wherever a real cluster might show a secret.
TEST(RuleCases, NeverRepeatASecret) {
  int withSecrets = 0;
  for (const Case& each : allCases()) {
    if (!contains(each.scene, "hunter2")) continue;
    ++withSecrets;
    const Diagnosis diagnosis = diagnosisOf(assessScene(each.scene));
    const std::string all = textOf(diagnosis.message) + textOf(diagnosis.nextStep) + diagnosis.summary +
                            joined(diagnosis.evidence, "").plain;
    EXPECT_FALSE(contains(all, "hunter2")) << each.name << ": " << all;
  }
  EXPECT_GT(withSecrets, 5);
}

TEST(RuleCases, AreNotRewrittenOnceStored) {
  for (const Case& each : allCases()) {
    if (each.reason == "none") continue;
    const Metadata stored{.uid = "pod-uid",
                          .annotations = annotationsFor(memoryOf(assessScene(each.scene)), "pod-uid")};
    const Assessment again = assessScene(each.scene, kNow + Seconds{1}, recall(stored));
    EXPECT_EQ(annotationsFor(memoryOf(again), "pod-uid"), stored.annotations) << each.name;
  }
}

TEST(ReasonsPage, IsUpToDate) {
  std::string index = "| Stage | Reasons |\n|---|---|";
  std::string sections;
  std::optional<Stage> stage;
  for (const ReasonInfo& info : allReasons()) {
    if (stage != info.stage) {
      index += fmt::format("{}\n| {} | ", stage ? " |" : "", nameOf(info.stage));
      sections += fmt::format("\n## Stage: {}\n", nameOf(info.stage));
    }
    index += fmt::format("{}[{}](#{})", stage == info.stage ? ", " : "", info.name, lowercase(info.name));
    stage = info.stage;
    const auto example =
        std::ranges::find_if(allCases(), [&](const Case& each) { return each.pinned && each.reason == info.name; });
    ASSERT_NE(example, allCases().end()) << info.name;
    const Diagnosis diagnosis = diagnosisOf(assessScene(example->scene));
    sections +=
        fmt::format("\n### {}\n\n{}\n\n**Usual scope:** {}. **What to do:** {}\n\n{}\n{}", info.name, info.meaning,
                    nameOf(info.scope), info.remedy, indented(diagnosis.message), indented(diagnosis.nextStep));
  }
  expectFileToHold(
      "docs/reasons.md",
      "<!-- Generated from include/pod_diagnosis/diagnosis/reasons.def and tests/unit/cases by `make docs`. "
      "-->\n# Reasons\n\n"
      "The values of `diagnosis.k8s/reason`, each with an example of the message and the next step. To "
      "see them for the Pods\n"
      "behind an alert, run `kubectl diagnose -n NAMESPACE KIND/NAME`. Scope `workload` means that the "
      "fix is in the app's\n"
      "manifest or code, and `cluster` that it is in nodes, network, storage or a registry.\n\n" +
          index + " |\n" + sections);
}

}  // namespace
}  // namespace pod_diagnosis
