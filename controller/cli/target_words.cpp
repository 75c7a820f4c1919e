#include "pod_diagnosis/cli/target_words.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace pod_diagnosis {
namespace {

struct Type {
  std::string_view name;
  std::string_view apiVersion;
  std::string_view plural;
  std::string_view shortName;
};

/// The kinds that are read, and those that are known only as owners of Pods.
std::vector<Type> knownTypes() {
  std::vector<Type> types{{"ReplicationController", "v1", "replicationcontrollers", "rc"},
                          {"Rollout", "argoproj.io/v1alpha1", "rollouts", "ro"}};
  for (const KindInfo& info : kKinds) types.push_back({info.name, info.apiVersion, info.plural, info.shortName});
  return types;
}

std::optional<Type> findType(const std::string& word) {
  const std::string resource = lowercase(word.substr(0, word.find('.')));
  for (const Type& type : knownTypes()) {
    if (resource == lowercase(type.name) || resource == type.plural ||
        (!resource.empty() && resource == type.shortName))
      return type;
  }
  return std::nullopt;
}

/// A Pod's name may have dots too, so what follows the first must be the type's GROUP or VERSION.GROUP.
bool isType(const std::string& word) {
  const auto type = findType(word);
  if (!type || !contains(word, ".")) return type.has_value();
  const std::string rest = lowercase(word.substr(word.find('.') + 1));
  const std::string_view group = groupOf(type->apiVersion);
  return rest == group || (rest.starts_with('v') && contains(rest, ".") && rest.substr(rest.find('.') + 1) == group);
}

/// Any kind can own Pods, so an unknown one is taken at its word.
std::string kindOf(const std::string& word) {
  if (const auto type = findType(word)) return lowercase(type->name);
  return lowercase(word.substr(0, word.find('.')));
}

Reference parseKindAndName(const std::string& word) {
  const Strings parts = split(word, "/");
  if (parts.size() != 2 || parts[0].empty() || parts[1].empty() || contains(parts[0], ","))
    throw InputError(fmt::format("{} is neither POD nor KIND/NAME; give the namespace with -n", inQuotes(word)));
  return {kindOf(parts[0]), parts[1]};
}

bool isBareName(const std::string& word) { return !word.empty() && !contains(word, "/"); }

/// The kinds that the first word lists, or none if it is a target itself.
Strings leadingKinds(const Strings& words) {
  if (words.empty() || !isBareName(words[0])) return {};
  const bool namesFollow = std::any_of(words.begin() + 1, words.end(), isBareName);
  if (!contains(words[0], ",")) {
    const bool leads = isType(words[0]) && (namesFollow || (words.size() > 1 && kindOf(words[0]) == "pod"));
    return leads ? Strings{kindOf(words[0])} : Strings{};
  }
  Strings kinds;
  for (const std::string& type : split(words[0], ",")) kinds.push_back(kindOf(type));
  if (!namesFollow || std::ranges::count(kinds, "") > 0)
    throw InputError(
        fmt::format("{} is not a list of types with a name after it, as in: deploy,svc web", inQuotes(words[0])));
  return kinds;
}

}  // namespace

const KindInfo* kindNamedBy(const std::string& word) { return isType(word) ? findKind(findType(word)->name) : nullptr; }

std::vector<Reference> parseTargets(const Strings& words) {
  const Strings leading = leadingKinds(words);
  const Strings kinds = leading.empty() ? Strings{"pod"} : leading;
  std::vector<Reference> targets;
  for (std::size_t i = leading.empty() ? 0 : 1; i < words.size(); ++i) {
    if (isBareName(words[i])) {
      for (const std::string& kind : kinds) targets.push_back({kind, words[i]});
    } else {
      targets.push_back(parseKindAndName(words[i]));
    }
  }
  return targets;
}

}  // namespace pod_diagnosis
