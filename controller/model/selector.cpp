#include "pod_diagnosis/model/selector.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

using Operator = Requirement::Operator;

std::optional<std::int64_t> toInteger(std::string_view text) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

std::optional<Requirement> parseRequirement(std::string_view text) {
  static const Pattern kPresence = R"(^(!?)\s*([\w./-]+)$)";
  static const Pattern kComparison = R"(^([\w./-]+)\s*(==|!=|=|<|>)\s*([\w.-]*)$)";
  static const Pattern kSet = R"(^([\w./-]+)\s+(in|notin)\s*\(([\w\s.,-]+)\)$)";
  if (const auto parts = kPresence.groups(text)) {
    return Requirement{parts->at(1), parts->at(0).empty() ? Operator::Exists : Operator::DoesNotExist, {}};
  }
  if (const auto parts = kComparison.groups(text)) {
    const std::string& sign = parts->at(1);
    Operator op = sign == "!=" ? Operator::NotIn : Operator::In;
    if (sign == "<" || sign == ">") op = sign == "<" ? Operator::Lt : Operator::Gt;
    return Requirement{parts->at(0), op, {parts->at(2)}};
  }
  if (const auto parts = kSet.groups(text)) {
    const Operator op = lowercase(parts->at(1)) == "in" ? Operator::In : Operator::NotIn;
    return Requirement{parts->at(0), op, split(replaceAll(parts->at(2), " ", ""), ",")};
  }
  return std::nullopt;
}

}  // namespace

const std::string* findLabel(const Labels& labels, std::string_view key) {
  for (const auto& [name, value] : labels) {
    if (name == key) return &value;
  }
  return nullptr;
}

std::string_view labelValue(const Labels& labels, std::string_view key) {
  const std::string* value = findLabel(labels, key);
  return value != nullptr ? *value : std::string_view();
}

bool Requirement::admits(const std::string* value) const {
  if (value == nullptr) return op == Operator::NotIn || op == Operator::DoesNotExist;
  if (op == Operator::Exists || op == Operator::DoesNotExist) return op == Operator::Exists;
  if (op == Operator::In || op == Operator::NotIn) {
    return (std::ranges::find(values, *value) != values.end()) == (op == Operator::In);
  }
  const auto actual = toInteger(*value);
  const auto bound = values.size() == 1 ? toInteger(values[0]) : std::nullopt;
  return actual && bound && (op == Operator::Gt ? *actual > *bound : *actual < *bound);
}

std::string Requirement::describe() const {
  const std::string all = join(values, ",");
  switch (op) {
    case Operator::In: return values.size() == 1 ? key + "=" + all : fmt::format("{} in ({})", key, all);
    case Operator::NotIn: return values.size() == 1 ? key + "!=" + all : fmt::format("{} notin ({})", key, all);
    case Operator::Exists: return key;
    case Operator::DoesNotExist: return "!" + key;
    case Operator::Gt: return key + ">" + all;
    case Operator::Lt: return key + "<" + all;
  }
  return key;
}

std::optional<Selector> Selector::parse(std::string_view text) {
  Selector selector;
  std::string pending;
  for (const std::string& part : split(text, ",")) {
    pending += part;
    if (contains(pending, "(") && !contains(pending, ")")) {
      pending += ',';
      continue;
    }
    auto requirement = parseRequirement(trim(pending));
    if (!requirement) return std::nullopt;
    selector.requirements.push_back(std::move(*requirement));
    pending.clear();
  }
  return pending.empty() ? std::optional(selector) : std::nullopt;
}

bool Selector::matches(const Labels& labels) const {
  return std::ranges::all_of(requirements, [&](const Requirement& each) { return each.matches(labels); });
}

std::string Selector::describe() const {
  Strings parts;
  for (const Requirement& requirement : requirements) parts.push_back(requirement.describe());
  return join(parts, ",");
}

}  // namespace pod_diagnosis
