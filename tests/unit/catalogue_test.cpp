#include <filesystem>
#include <fstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "pod_diagnosis/catalogue/own_rules.hpp"
#include "pod_diagnosis/kube/config.hpp"
#include "pod_diagnosis/rules/context.hpp"
#include "pod_diagnosis/scheduling/explainer.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const RuleList& sources() {
  static const RuleList kList = [] {
    RuleList list;
    for (const auto& file :
         std::set<std::filesystem::path>(std::filesystem::recursive_directory_iterator("catalogue"), {})) {
      if (file.extension() == ".yaml") list.add(readFile(file), file);
    }
    return list;
  }();
  return kList;
}

/// Each example is read as a whole log, against every entry.
TEST(Catalogue, GivesEachExampleItsOwnEntrysCause) {
  ASSERT_EQ(sources().entries.size(), builtInEntries().size());
  for (std::size_t i = 0; i < sources().entries.size(); ++i) {
    const Entry& entry = sources().entries[i];
    for (const std::string& example : sources().sources[i].examples) {
      if (entry.from != Speaker::App) {
        const auto said = catalogueOf({}).matchError(entry.from, example, replaceAll(entry.image, "*", "x"));
        EXPECT_EQ(said ? said->entry->match : "", entry.match) << example;
        continue;
      }
      const LogClue clue = readClue(catalogueOf({}), example, replaceAll(entry.image, "*", "x"));
      std::string found(clue.deciding ? clue.deciding->entry->because : "nothing");
      if (entry.is(Because::Listening) && !clue.listening.empty() && !clue.deciding) found = "Listening";
      if (entry.is(Because::StillStarting) && clue.stillStarting) found = "StillStarting";
      EXPECT_EQ(found, entry.because) << "@" << sources().sources[i].place << ": " << example;
    }
  }
}

TEST(Catalogue, HasKeywordsForEveryEntryAndNamesOfItsOwn) {
  for (const Entry& entry : builtInEntries()) {
    EXPECT_NE(entry.keywords, "") << "it would be tried on every line: " << entry.match;
    EXPECT_EQ(std::ranges::count(kBecauses, entry.because, &BecauseInfo::name) > 0, entry.general.has_value())
        << entry.because;
    EXPECT_EQ(findReason(entry.because), nullptr) << entry.because;
  }
}

TEST(Catalogue, SaysWhatIsAtRiskInAdviceThatCanDoHarm) {
  const Pattern harmful =
      R"(--force(?: |$)|force[- ](?:delet|detach)|(?:remove|delete|clear)\w* [^.]{0,30}finalizer|\bfsck|xfs_repair|pg_resetwal|)"
      R"((?:delete|wipe|empty|remove) (?:the|its|that|this) (?:[\w']+ )?(?:claim|pvc|data|volume|VolumeAttachment|wal)\b|privileged: true|run\w* (?:it )?privileged|\brm -)";
  const Pattern warning = R"(\brisk|\blos(?:e|es|t|ing|s)\b|corrupt|back\w* (?:it |them )?up|backup|snapshot|\bcopy\b)";
  int harmfulSteps = 0;
  for (const Entry& entry : builtInEntries()) {
    if (!harmful.foundIn(entry.nextStep)) continue;
    ++harmfulSteps;
    EXPECT_TRUE(warning.foundIn(entry.nextStep)) << entry.because << ": " << entry.nextStep;
  }
  EXPECT_GT(harmfulSteps, 0);
}

TEST(CataloguePage, IsUpToDate) {
  const auto cell = [](std::string_view text) {
    return replaceAll(replaceAll(sanitize(text, 2000), "|", "\\|"), "<", "&lt;");
  };
  std::string page =
      "<!-- Generated from catalogue/ and causes.def by `make docs`. -->\n# Causes\n\nThe values of "
      "`diagnosis.k8s/because`. "
      "[Rules](rules.md) says how they are found, and how to add your own.\n\n## Joined with the cluster\n\n| Because "
      "| Meaning | What to do |\n|---|---|---|\n";
  for (const BecauseInfo& info : kBecauses)
    page += fmt::format("| {} | {} | {} |\n", info.name, info.meaning, info.remedy);
  std::string last;
  for (std::size_t i = 0; i < sources().entries.size(); ++i) {
    const Entry& entry = sources().entries[i];
    const std::string file = std::filesystem::path(split(sources().sources[i].place, ":").front()).stem();
    if (entry.general) continue;
    if (std::exchange(last, file) != file)
      page += fmt::format("\n## {}\n\n| Because | Meaning | What to do |\n|---|---|---|\n", file);
    page += fmt::format("| {} | {} | {} |\n", entry.because, cell(inOtherWords(entry.message)),
                        cell(inOtherWords(entry.nextStep)));
  }
  if (!environmentVariable("UPDATE_GENERATED").empty()) std::ofstream("docs/causes.md") << page;
  EXPECT_TRUE(readFile("docs/causes.md") == page)
      << "docs/causes.md is out of date. If the change is meant, run: make docs";
}

constexpr const char* kOwn = R"(apiVersion: diagnosis.k8s/v1
kind: RuleList
rules:
- because: LicenseExpired
  match: 'license (?P<plan>\S+) expired'
  image: registry.example.com/shop/*
  message: Licence {plan|of the app} has expired.
  nextStep: Renew it in {workload}.
  runbook: https://wiki.example.com/licence
  examples: [FATAL license pro expired]
)";

std::string errorIn(const std::string& yaml) {
  try {
    RuleList().add(yaml, "own.yaml");
    return "";
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

TEST(OwnRules, AreTriedFirstAndOnlyForTheirImages) {
  RuleList own;
  own.add(kOwn, "own.yaml");
  const Catalogue catalogue(own.entries, builtInEntries());
  const char* log = "license pro expired: open /etc/licence: permission denied";
  EXPECT_EQ(readClue(catalogue, log, "registry.example.com/other/api:1").deciding->entry->because, "PathDenied");
  Cluster cluster;
  loadScene("died: {}", cluster);
  Explainer explainer;
  const Settings settings{.readsLogs = true, .catalogue = &catalogue};
  const Diagnosis diagnosis =
      diagnosisOf(assess({*cluster.pods.findFull(kPodKey),
                          cluster,
                          explainer,
                          settings,
                          kNow,
                          {},
                          {},
                          {{"api", readClue(catalogue, log, "registry.example.com/shop/api:1.4")}}}));
  EXPECT_EQ(diagnosis.because, "LicenseExpired");
  EXPECT_EQ(diagnosis.summary, "Licence of the app has expired.");
  EXPECT_EQ(diagnosis.runbook, "https://wiki.example.com/licence");
  EXPECT_EQ(textOf(diagnosis.nextStep), "Renew it in Deployment \"api\".\nRunbook: https://wiki.example.com/licence");
}

TEST(OwnRules, ThatAreWrongGetTheirLineAndCause) {
  const std::vector<std::array<const char*, 4>> mistakes{
      {"RuleList", "Rules", "own.yaml:1: ", "kind: RuleList"},
      {"LicenseExpired", "license expired", "own.yaml:4: ", "CamelCase"},
      {"\\S+) expired", "\\S+ expired", "own.yaml:5: ", "missing )"},
      {"license (?P<plan>\\S+) expired", "(?P<plan>.*)", "own.yaml:5: ", "every line"},
      {"\\S+) expired", "\\S{900}\\d{900}) expired", "own.yaml:5: ", "too large"},
      {"{plan|of the app}", "{plan}", "own.yaml:7: ", "other words"},
      {"{plan|", "{plna|", "own.yaml:7: ", "no pattern has a group"},
      {"nextStep", "nextstep", "own.yaml:8: ", "unknown key \"nextstep\""},
      {"https://wiki", "javascript:wiki", "own.yaml:9: ", "URL"},
      {"pro expired]", "pro ended]", "own.yaml:10: ", "does not match"},
      {"  examples: [FATAL license pro expired]\n", "", "own.yaml:4: ", "examples"},
      {"expired]", "expired", "own.yaml:11: ", "not valid YAML"}};
  for (const auto& [from, to, place, cause] : mistakes)
    EXPECT_THAT(errorIn(replaceAll(kOwn, from, to)), AllOf(HasSubstr(place), HasSubstr(cause)));
  EXPECT_THAT(errorIn(""), HasSubstr("empty"));
  EXPECT_THAT(errorIn(kOwn + std::string(RuleList::kMaxFileBytes, '#')), HasSubstr("1 MiB"));
  EXPECT_EQ(errorIn("\xEF\xBB\xBF" + replaceAll(kOwn, "\n", "\r\n")), "");
}

TEST(OwnRules, StopBeingTriedWhenALogHasCostTooMuch) {
  RuleList own;
  own.add(replaceAll(replaceAll(kOwn, "'license ", "'(?:[ab].{200})?license "),
                     "  image: registry.example.com/shop/*\n", ""),
          "own.yaml");
  own.entries[0].keywords = {};
  const Catalogue catalogue(own.entries);
  const Strings lines{std::string(2000, 'a'), "license pro expired"};
  Catalogue::Search search{lines};
  ASSERT_TRUE(catalogue.match(search, 1));
  for (int line = 0; line < 300; ++line) catalogue.match(search, 0);
  EXPECT_FALSE(catalogue.match(search, 1));
}

}  // namespace
}  // namespace pod_diagnosis
