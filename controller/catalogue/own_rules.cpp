#include "pod_diagnosis/catalogue/own_rules.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <fmt/format.h>

#include "pod_diagnosis/catalogue/catalogue.hpp"

namespace pod_diagnosis {
namespace {

namespace fs = std::filesystem;

Strings filesIn(const std::string& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  Strings files;
  for (const fs::directory_entry& each : fs::directory_iterator(path)) {
    const std::string extension = lowercase(each.path().extension().string());
    if ((extension == ".yaml" || extension == ".yml") && !each.path().filename().string().starts_with('.'))
      files.push_back(each.path());
  }
  if (files.empty()) throw std::invalid_argument(path + " has no .yaml or .yml file of rules");
  std::ranges::sort(files);
  return files;
}

}  // namespace

RuleList loadRules(const Strings& paths) {
  RuleList list;
  for (const std::string& path : paths) {
    for (const std::string& name : filesIn(path)) {
      std::ifstream file(name, std::ios::binary);
      if (!file)
        throw std::invalid_argument(fmt::format("cannot read {}: {}", name, std::generic_category().message(errno)));
      std::string text(RuleList::kMaxFileBytes + 1, 0);
      text.resize(static_cast<std::size_t>(file.read(text.data(), std::ssize(text)).gcount()));
      list.add(text, name);
      if (list.entries.size() > Catalogue::kMaxOwnEntries)
        throw std::invalid_argument(fmt::format("{}: this is over the limit of {} entries",
                                                list.sources.at(Catalogue::kMaxOwnEntries).place,
                                                Catalogue::kMaxOwnEntries));
    }
  }
  return list;
}

}  // namespace pod_diagnosis
