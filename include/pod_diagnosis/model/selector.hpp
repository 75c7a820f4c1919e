#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pod_diagnosis {

/// Labels or annotations, sorted by key.
using Labels = std::vector<std::pair<std::string, std::string>>;

const std::string* findLabel(const Labels& labels, std::string_view key);
/// "" when absent.
std::string_view labelValue(const Labels& labels, std::string_view key);

struct Requirement {
  enum class Operator : std::uint8_t { In, NotIn, Exists, DoesNotExist, Gt, Lt };

  std::string key;
  Operator op = Operator::In;
  std::vector<std::string> values;

  /// `value` is null when the label is absent.
  bool admits(const std::string* value) const;
  bool matches(const Labels& labels) const { return admits(findLabel(labels, key)); }
  /// In kubectl's syntax.
  std::string describe() const;
  auto operator<=>(const Requirement&) const = default;
};

/// All requirements must hold, so an empty selector matches everything.
struct Selector {
  std::vector<Requirement> requirements;

  /// kubectl's -l syntax.
  static std::optional<Selector> parse(std::string_view text);
  bool matches(const Labels& labels) const;
  std::string describe() const;
  auto operator<=>(const Selector&) const = default;
};

}  // namespace pod_diagnosis
