#include <fstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "pod_diagnosis/json/yaml.hpp"
#include "pod_diagnosis/kube/config.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

/// Checks the text between two marks, which `make docs` rewrites. Empty marks stand for the file's ends.
void expectBetween(const std::string& path, const std::string& before, const std::string& after,
                   const std::string& text) {
  const std::string old = readFile(path);
  const std::size_t begin = old.find(before);
  const std::size_t end = after.empty() ? old.size() : old.find(after, begin);
  ASSERT_TRUE(begin != std::string::npos && end != std::string::npos) << path << " lacks " << before << " or " << after;
  const std::string wanted = old.substr(0, begin) + before + text + old.substr(end);
  if (!environmentVariable("UPDATE_GENERATED").empty()) std::ofstream(path) << wanted;
  EXPECT_EQ(readFile(path), wanted) << path << " does not follow kinds.def; run: make docs";
}

/// A line for each kind, with the resources in place of "RESOURCES". Kinds whose lines are the same share one.
std::string linesOf(const std::function<std::string(const KindInfo&)>& lineOf, std::string_view separator) {
  std::vector<std::pair<std::string, Strings>> lines;
  for (const KindInfo& info : kKinds) {
    const std::string line = lineOf(info);
    auto same = std::ranges::find(lines, line, &decltype(lines)::value_type::first);
    if (same == lines.end()) same = lines.insert(same, {line, {}});
    same->second.emplace_back(info.plural);
  }
  std::string text;
  for (const auto& [line, resources] : lines) text += replaceAll(line, "RESOURCES", join(resources, separator)) + "\n";
  return text;
}

TEST(Kinds, ChartIsUpToDate) {
  const auto rule = [](const KindInfo& info) {
    Strings conditions;
    if (!info.namespaced) conditions.emplace_back("(not .Values.namespaces)");
    if (!info.feature.empty()) conditions.push_back(fmt::format(".Values.features.{}", info.feature));
    const std::string all = (conditions.size() > 1 ? "and " : "") + join(conditions, " ");
    return fmt::format(R"(- {{group: "{}", resources: [RESOURCES], enabled: {}}})", groupOf(info.apiVersion),
                       all.empty() ? "true" : "{{ " + all + " }}");
  };
  expectBetween(
      "charts/pod-diagnosis/templates/_reads.tpl", "", "",
      "{{/* Generated from kinds.def by `make docs`. Both the RBAC rules and --skip-resource come from this. */}}\n"
      "{{- define \"pod-diagnosis.reads\" -}}\nreads:\n" +
          linesOf(rule, ", ") + "{{- end -}}\n");
}

TEST(Kinds, SecurityPageIsUpToDate) {
  const auto row = [](const KindInfo& info) {
    return fmt::format("| `RESOURCES` | list, watch | {} | {}|", info.purpose,
                       info.feature.empty() ? "" : fmt::format("`features.{}` ", info.feature));
  };
  expectBetween("docs/security.md", "| Switched off by |\n|---|---|---|---|\n", "| `pods/log` |", linesOf(row, "`, `"));
}

TEST(Kinds, DumpCommandIsUpToDate) {
  Strings types;
  for (const KindInfo& info : kKinds) types.emplace_back(info.shortName.empty() ? info.plural : info.shortName);
  expectBetween("docs/plugin.md", "--show-managed-fields \\\n  ", " >dump.json", join(types, ","));
}

TEST(Kinds, NameOnlyFeaturesThatTheChartHas) {
  std::string values;
  convertYaml(readFile("charts/pod-diagnosis/values.yaml"),
              [&](std::string_view json, std::size_t /*line*/) { values = json; });
  JsonParser parser;
  const Json features = parser.parse(values)["features"];
  for (const KindInfo& info : kKinds)
    EXPECT_TRUE(info.feature.empty() || features[info.feature].exists()) << info.feature;
}

}  // namespace
}  // namespace pod_diagnosis
