#include "support/cases.hpp"

#include <filesystem>
#include <set>

#include "pod_diagnosis/json/yaml.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

void addCases(const Json& json, std::vector<Case>& cases) {
  const Case whole{json["name"].text(), json["reason"].text(), json["not"].strings(), json.serialize(), true,
                   json["log"].exists()};
  if (!json["each"].exists()) cases.push_back(whole);
  for (const Json& variant : json["each"].items()) {
    const std::vector<Json> pair = variant.items();
    const std::string quoted = pair.at(1).serialize();
    cases.push_back({whole.name + ": " + quoted,
                     pair.at(0).text(),
                     {},
                     replaceAll(whole.scene, "$TEXT", quoted.substr(1, quoted.size() - 2)),
                     false});
  }
}

}  // namespace

const std::vector<Case>& allCases() {
  static const std::vector<Case> kCases = [] {
    std::vector<Case> cases;
    JsonParser parser;
    for (const auto& file :
         std::set<std::filesystem::path>(std::filesystem::directory_iterator("tests/unit/cases"), {})) {
      if (file.extension() != ".yaml") continue;
      convertYaml(readFile(file),
                  [&](std::string_view text, std::size_t /*line*/) { addCases(parser.parse(text), cases); });
    }
    return cases;
  }();
  return kCases;
}

}  // namespace pod_diagnosis
