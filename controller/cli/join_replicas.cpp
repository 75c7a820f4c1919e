#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "render.hpp"

namespace pod_diagnosis {
namespace {

using Verdicts = std::vector<Verdict*>;

Strings logLinesOf(const Verdict* verdict) {
  Strings lines;
  for (const Line& line : verdict->diagnosis().evidence) {
    if (line.kind == Line::Kind::Log) lines.push_back(line.text);
  }
  return lines;
}

/// Any of them may come to speak for the group, so each says whose log it has.
void attributeLogs(const Verdicts& read, std::size_t unread) {
  const Strings lines = logLinesOf(read.front());
  const bool same = std::ranges::all_of(read, [&](const Verdict* each) { return logLinesOf(each) == lines; });
  if (same && (unread == 0 || lines.empty())) return;
  const std::string differ = same ? "" : "; others' lines differ";
  const std::string notRead =
      unread == 0 ? "" : fmt::format("; not read for {} of these {} Pods", unread, read.size() + unread);
  for (Verdict* each : read) {
    each->assessment.diagnosis->evidence.emplace_back(
        fmt::format("(from Pod {}{}{})", sanitize(each->meta->name, 320), differ, notRead), Line::Kind::Log);
  }
}

}  // namespace

Report withReplicasJoined(Report report) {
  struct Alike {
    std::map<std::pair<Reason, std::string>, Verdicts> readByFacts;
    Verdicts unread;
  };
  std::map<std::string, Alike> all;
  for (Verdict& each : report.verdicts) {
    if (each.alikeWithoutLog.empty() || !each.assessment.diagnosis) continue;
    Alike& alike = all[each.alikeWithoutLog];
    (each.logRead ? alike.readByFacts[{each.diagnosis().reason, each.diagnosis().fingerprint.facts}] : alike.unread)
        .push_back(&each);
  }
  for (const auto& [key, alike] : all) {
    if (alike.readByFacts.empty()) continue;
    const Verdicts& largest =
        std::ranges::max_element(alike.readByFacts, {}, [](const auto& each) { return each.second.size(); })->second;
    for (const auto& [facts, read] : alike.readByFacts)
      attributeLogs(read, &read == &largest ? alike.unread.size() : 0);
    for (Verdict* each : alike.unread) {
      const Time since = each->diagnosis().since;
      each->assessment.diagnosis = largest.front()->diagnosis();
      each->assessment.diagnosis->since = since;
    }
  }
  return report;
}

}  // namespace pod_diagnosis
