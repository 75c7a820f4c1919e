#include "saved_logs.hpp"

#include <fstream>

#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

std::string keyOf(const std::string& podKey, const std::string& container, bool previous) {
  return join({podKey, container, previous ? "previous" : "current"}, "/");
}

}  // namespace

std::optional<LogSection> LogSection::startedBy(std::string_view line) {
  static const Pattern kStart = R"(^==== START logs for container (\S+) of pod (\S+) ====\s*$)";
  const auto parts = line.starts_with("==== START") ? kStart.groups(line) : std::nullopt;
  return parts ? std::optional(LogSection{parts->at(1), parts->at(0), {}}) : std::nullopt;
}

bool LogSection::add(std::string_view line) {
  constexpr std::size_t kMostLines = 200;
  // It follows a last line that has no newline.
  const std::size_t end = line.find("==== END logs for container " + container + " of pod " + podKey + " ====");
  if (end != 0) lines.push_back(abridge(line.substr(0, std::min(end, line.find_last_not_of("\r\n") + 1)), 65536));
  if (lines.size() > kMostLines) lines.pop_front();
  return end == std::string_view::npos;
}

std::optional<std::string> LogSection::tail() const {
  if (!lines.empty() && lines.front().starts_with("Request log error: ")) return std::nullopt;
  return join({lines.begin(), lines.end()}, "\n");
}

void SavedLogs::findIn(const std::string& folder) {
  static const Pattern kDump = R"(([^/]+/[^/]+)/logs\.txt$)";
  static const Pattern kBundle = R"(/pods/logs/([^/]+/[^/]+)/([^/]+?)(-previous)?\.log$)";
  static const Pattern kMustGather = R"(/namespaces/([^/]+)/pods/([^/]+)/([^/]+)/[^/]+/logs/(current|previous)\.log$)";
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator at(std::filesystem::absolute(folder).lexically_normal(), error),
       end;
       !error && at != end; at.increment(error)) {
    const std::string path = at->path().generic_string();
    if (const auto dump = kDump.groups(path)) {
      files_[dump->at(0)] = path;
    } else if (const auto bundle = kBundle.groups(path)) {
      files_[keyOf(bundle->at(0), bundle->at(1), !bundle->at(2).empty())] = path;
    } else if (const auto gathered = kMustGather.groups(path)) {
      files_[join(*gathered, "/")] = path;
    }
  }
}

void SavedLogs::keep(const LogSection& section) {
  if (std::optional<std::string> tail = section.tail()) tails_[keyOf(section.podKey, section.container, false)] = *tail;
}

std::optional<std::string> SavedLogs::tailOf(const Metadata& pod, const LogRequest& request) const {
  const std::string key = keyOf(objectKey(pod), request.container, request.previous);
  if (const auto kept = tails_.find(key); kept != tails_.end()) return kept->second;
  const bool alone = files_.contains(key);
  const auto found = files_.find(alone ? key : objectKey(pod));
  if (found == files_.end() || (!alone && request.previous)) return std::nullopt;
  std::ifstream file(found->second);
  std::optional<LogSection> section = alone ? std::optional(LogSection{}) : std::nullopt;
  for (std::string line; std::getline(file, line);) {
    if (section && !section->add(line)) break;
    if (!section) section = LogSection::startedBy(line);
    if (!alone && section && section->container != request.container) section.reset();
  }
  return section ? section->tail() : std::nullopt;
}

}  // namespace pod_diagnosis
