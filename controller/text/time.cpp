#include "pod_diagnosis/text/time.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace pod_diagnosis {
namespace {

namespace chrono = std::chrono;
constexpr std::string_view kDigits = "0123456789";

/// `shape` has a 0 wherever `text` must have a digit.
bool hasShape(std::string_view text, std::string_view shape) {
  return std::ranges::equal(text, shape, [](char c, char s) { return s == '0' ? c >= '0' && c <= '9' : c == s; });
}

int number(std::string_view digits) {
  int value = 0;
  for (const char c : digits) value = value * 10 + (c - '0');
  return value;
}

std::optional<Seconds> parseOffset(std::string_view text) {
  if (text == "Z") return Seconds{0};
  if (!hasShape(text, "+00:00") && !hasShape(text, "-00:00")) return std::nullopt;
  const Seconds offset = chrono::hours{number(text.substr(1, 2))} + chrono::minutes{number(text.substr(4, 2))};
  return text[0] == '+' ? offset : -offset;
}

std::string formatWithoutZone(Time time) {
  const auto day = chrono::floor<chrono::days>(time);
  const chrono::year_month_day date{day};
  const chrono::hh_mm_ss clock{time - day};
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), clock.hours().count(),
                     clock.minutes().count(), clock.seconds().count());
}

}  // namespace

std::optional<Time> parseTime(std::string_view text) {
  constexpr std::string_view kShape = "0000-00-00T00:00:00";
  if (!hasShape(text.substr(0, kShape.size()), kShape)) return std::nullopt;
  std::string_view zone = text.substr(kShape.size());
  if (zone.starts_with('.')) zone.remove_prefix(std::min(zone.find_first_not_of(kDigits, 1), zone.size()));
  const auto offset = parseOffset(zone);
  const auto field = [&](std::size_t at) { return number(text.substr(at, 2)); };
  const auto date = chrono::year{number(text.substr(0, 4))} / field(5) / field(8);
  if (!offset || !date.ok() || field(11) > 23 || field(14) > 59 || field(17) > 60) return std::nullopt;
  const Time time =
      chrono::sys_days{date} + chrono::hours{field(11)} + chrono::minutes{field(14)} + Seconds{field(17)} - *offset;
  return std::max(time, kNoTime);  // Go's zero time, year 1, also means "not set"
}

std::string formatTime(Time time) { return formatWithoutZone(time) + "Z"; }

std::string formatMicroTime(chrono::system_clock::time_point time) {
  const Time whole = chrono::floor<Seconds>(time);
  return fmt::format("{}.{:06}Z", formatWithoutZone(whole), chrono::floor<chrono::microseconds>(time - whole).count());
}

std::optional<Seconds> parseDuration(std::string_view text) {
  if (text == "0") return Seconds{0};
  if (text.empty()) return std::nullopt;
  Seconds total{0};
  for (const auto& [unit, length] : {std::pair{'h', 3600}, {'m', 60}, {'s', 1}}) {
    const std::size_t digits = text.find_first_not_of(kDigits);
    if (digits == 0 || digits > 6 || text[digits] != unit) continue;
    total += Seconds{number(text.substr(0, digits))} * length;
    text.remove_prefix(digits + 1);
  }
  return text.empty() ? std::optional(total) : std::nullopt;
}

std::string formatDuration(Seconds duration) {
  if (duration < chrono::minutes{2}) return fmt::format("{}s", duration.count());
  const chrono::hh_mm_ss parts{duration};
  std::string text;
  if (parts.hours().count() != 0) text += fmt::format("{}h", parts.hours().count());
  if (parts.minutes().count() != 0) text += fmt::format("{}m", parts.minutes().count());
  if (parts.seconds().count() != 0) text += fmt::format("{}s", parts.seconds().count());
  return text;
}

}  // namespace pod_diagnosis
