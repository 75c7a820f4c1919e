#include "pod_diagnosis/model/schedule.hpp"

#include <array>
#include <bitset>
#include <map>

#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

using Values = std::bitset<60>;

struct Range {
  unsigned first;
  unsigned last;
  std::string_view names;  ///< three letters for each value
};

constexpr std::array<Range, 5> kFields{
    {{0, 59}, {0, 23}, {1, 31}, {1, 12, "janfebmaraprmayjunjulaugsepoctnovdec"}, {0, 6, "sunmontuewedthufrisat"}}};

unsigned numberOf(const std::string& word, const Range& range) {
  const std::size_t number = word.size() == 3 ? range.first + range.names.find(word) / 3 : std::stoul(word);
  return static_cast<unsigned>(std::min<std::size_t>(number, 100));
}

Values valuesOf(const std::string& field, const Range& range) {
  static const Pattern kPart = R"(^(?:[*?]|(\d\d?|[a-z]{3})(?:-(\d\d?|[a-z]{3}))?)(?:/(\d{1,4}))?$)";
  Values values;
  for (const std::string& part : split(field, ",")) {
    const auto groups = kPart.groups(part);
    if (!groups) return {};
    const auto& [from, to, step] = std::tie(groups->at(0), groups->at(1), groups->at(2));
    const unsigned first = from.empty() ? range.first : numberOf(from, range);
    unsigned last = from.empty() || !step.empty() ? range.last : first;
    if (!to.empty()) last = numberOf(to, range);
    const auto stride = static_cast<unsigned>(std::max(1, step.empty() ? 1 : std::stoi(step)));
    for (unsigned value = first; value <= std::min(last, range.last); value += stride) values.set(value);
  }
  return values;
}

Strings fieldsOf(std::string_view schedule) {
  static const Pattern kZone = R"(^(?:cron_)?tz=\S+)";
  static const std::map<std::string, const char*> kShorthands{
      {"@hourly", "0 * * * *"},  {"@daily", "0 0 * * *"},  {"@midnight", "0 0 * * *"}, {"@weekly", "0 0 * * 0"},
      {"@monthly", "0 0 1 * *"}, {"@yearly", "0 0 1 1 *"}, {"@annually", "0 0 1 1 *"}};
  const std::string text(trim(kZone.replace(lowercase(schedule), "")));
  Strings fields = split(kShorthands.contains(text) ? kShorthands.at(text) : text, " ");
  std::erase(fields, "");
  return fields;
}

}  // namespace

int runsDue(std::string_view schedule, Time after, Time upTo, int most) {
  using namespace std::chrono;
  const Strings fields = fieldsOf(schedule);
  if (fields.size() == 2 && fields[0] == "@every") {
    const Seconds period = parseDuration(fields[1]).value_or(Seconds{0});
    return period == Seconds{0} ? 0 : static_cast<int>(std::clamp<std::int64_t>((upTo - after) / period, 0, most));
  }
  if (fields.size() != kFields.size()) return 0;
  std::array<Values, kFields.size()> sets;
  for (std::size_t i = 0; i < sets.size(); ++i) sets.at(i) = valuesOf(fields[i], kFields.at(i));
  if (std::ranges::any_of(sets, &Values::none)) return 0;
  // Where both the day of the month and of the week are given, either will do.
  const bool either = sets[2].count() < 31 && sets[4].count() < 7;
  int due = 0;
  for (sys_days today = floor<days>(std::max<Time>(after, upTo - years{5})); today <= upTo; today += days{1}) {
    const year_month_day date(today);
    const bool ofMonth = sets[2][static_cast<unsigned>(date.day())];
    const bool ofWeek = sets[4][weekday(today).c_encoding()];
    if (!sets[3][static_cast<unsigned>(date.month())] || !(either ? ofMonth || ofWeek : ofMonth && ofWeek)) continue;
    for (unsigned minute = 0; minute < 24 * 60; ++minute) {
      const Time at = today + minutes{minute};
      if (sets[1][minute / 60] && sets[0][minute % 60] && at > after && at <= upTo && ++due == most) return due;
    }
  }
  return due;
}

}  // namespace pod_diagnosis
