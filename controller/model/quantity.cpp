#include "pod_diagnosis/model/quantity.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include <fmt/format.h>

#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

__extension__ using Wide = __int128;
constexpr std::int64_t kBillion = 1'000'000'000;
constexpr Wide kMaxNanos = Wide{std::numeric_limits<std::int64_t>::max()} * kBillion;

struct Scale {
  int powerOfTen = 0;
  int powerOfTwo = 0;
};

std::optional<Scale> parseSuffix(std::string_view suffix) {
  constexpr std::string_view kDecimal = "num kMGTPE";
  constexpr std::string_view kBinary = "KMGTPE";
  if (suffix.empty()) return Scale{};
  if (const auto at = kDecimal.find(suffix[0]); suffix.size() == 1 && suffix != " " && at != std::string_view::npos) {
    return Scale{.powerOfTen = 3 * (static_cast<int>(at) - 3)};
  }
  if (const auto at = kBinary.find(suffix[0]); suffix.substr(1) == "i" && at != std::string_view::npos) {
    return Scale{.powerOfTwo = 10 * (static_cast<int>(at) + 1)};
  }
  if (suffix[0] != 'e' && suffix[0] != 'E') return std::nullopt;
  suffix.remove_prefix(suffix.substr(1).starts_with('+') ? 2 : 1);
  int exponent = 0;
  const auto [end, error] = std::from_chars(suffix.begin(), suffix.end(), exponent);
  if (error != std::errc() || end != suffix.end()) return std::nullopt;
  return Scale{.powerOfTen = std::clamp(exponent, -1000, 1000)};
}

Wide scaled(Wide digits, Scale scale) {
  constexpr Wide kHuge = kMaxNanos * kBillion;
  for (int i = 0; i < scale.powerOfTwo; ++i) {
    if (digits > kHuge && scale.powerOfTen < 0) {
      digits = (digits + 9) / 10;
      ++scale.powerOfTen;
    }
    if (digits <= kHuge) digits *= 2;
  }
  for (int i = 0; i < scale.powerOfTen && digits <= kMaxNanos; ++i) digits *= 10;
  for (int i = 0; i > scale.powerOfTen; --i) digits = (digits + 9) / 10;
  return std::min(digits, kMaxNanos);
}

}  // namespace

std::optional<Quantity> Quantity::parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
  const auto points = static_cast<std::size_t>(std::ranges::count(number, '.'));
  auto scale = parseSuffix(text.substr(number.size()));
  if (!scale || points > 1 || number.size() == points || number.size() > 36) return std::nullopt;

  Wide digits = 0;
  for (const char c : number) digits = c == '.' ? digits : digits * 10 + (c - '0');
  const std::size_t decimals = points == 0 ? 0 : number.size() - number.find('.') - 1;
  scale->powerOfTen += 9 - static_cast<int>(decimals);
  const Wide nanos = scaled(digits, *scale);
  return Quantity(negative ? -nanos : nanos);
}

std::int64_t Quantity::roundUp(std::int64_t unit) const {
  constexpr Wide kMax = std::numeric_limits<std::int64_t>::max();
  return static_cast<std::int64_t>(std::clamp((nanos_ + (nanos_ < 0 ? 1 - unit : unit - 1)) / unit, -kMax, kMax));
}

std::int64_t Quantity::value() const { return roundUp(kBillion); }
std::int64_t Quantity::milliValue() const { return roundUp(kBillion / 1000); }

Quantity Quantity::operator+(const Quantity& other) const {
  return Quantity(std::clamp(nanos_ + other.nanos_, -kMaxNanos, kMaxNanos));
}

const Resource* findResource(const Resources& resources, std::string_view name) {
  const auto found = std::ranges::find(resources, name, &Resource::name);
  return found == resources.end() ? nullptr : &*found;
}

bool isMeasuredInBytes(std::string_view resource) {
  return resource == "memory" || resource.ends_with("storage") || resource.starts_with("hugepages-");
}

std::string intendedAmount(const Resource& resource) {
  static const Pattern kAmount = R"(^(\d+)([a-z]*)$)";
  const auto parts = kAmount.groups(resource.text);
  if (!parts || resource.quantity == Quantity()) return "";
  const std::string& number = parts->at(0);
  const std::string& unit = parts->at(1);
  if (resource.name == "cpu") {
    if (unit == "k") return number + "000m";  // the API server's way to write 1000
    const bool unitLeftOff = unit.empty() && resource.quantity.value() >= 100 && number.ends_with('0');
    return unitLeftOff || unit == "M" || unit == "Mi" ? number + "m" : "";
  }
  if (!isMeasuredInBytes(resource.name) || resource.quantity.value() >= std::int64_t{1} << 20) return "";
  if (unit.empty() && resource.quantity.value() <= 16) return number + "Gi";
  if (unit == "k" && resource.quantity.value() <= 16000) return number + "000Mi";
  return number.size() <= 5 ? number + "Mi" : "";
}

std::string formatAmount(std::string_view resource, std::int64_t amount) {
  constexpr std::int64_t kKi = 1024;
  constexpr std::int64_t kMi = kKi * kKi;
  if (resource == "cpu" && amount != 0) return fmt::format("{}m", amount);
  if (!isMeasuredInBytes(resource) || amount < kKi) return std::to_string(amount);
  if (amount < kMi) return fmt::format("{}Ki", amount / kKi);
  const std::int64_t mebibytes = amount / kMi;
  if (mebibytes % kMi == 0) return fmt::format("{}Ti", mebibytes / kMi);
  return mebibytes % kKi == 0 ? fmt::format("{}Gi", mebibytes / kKi) : fmt::format("{}Mi", mebibytes);
}

}  // namespace pod_diagnosis
