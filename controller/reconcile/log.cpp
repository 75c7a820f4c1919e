#include "pod_diagnosis/reconcile/log.hpp"

#include <array>
#include <chrono>
#include <map>

#include <nlohmann/json.hpp>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {
namespace {

bool& logsJson() {
  static bool json = false;
  return json;
}

std::string field(std::string_view key, std::string_view value) {
  const std::string clean = sanitize(value, 2000);
  const std::string quoted = nlohmann::json(clean).dump();
  if (logsJson()) return fmt::format(R"(,"{}":{})", key, quoted);
  const bool bare = !clean.empty() && clean.find_first_of(" \"=\\") == std::string::npos;
  return fmt::format(" {}={}", key, bare ? clean : quoted);
}

void logLine(Level level, std::string_view message, std::initializer_list<Fields> groups) {
  constexpr std::array kLevels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err};
  const auto mapped = kLevels.at(static_cast<std::size_t>(level));
  if (!spdlog::should_log(mapped)) return;
  std::string line = field("msg", message);
  for (const Fields& fields : groups) {
    for (const auto& [key, value] : fields) line += field(key, value);
  }
  spdlog::log(mapped, "{}", line);
}

}  // namespace

void startLogging(const std::string& level, std::string_view format) {
  logsJson() = format == "json";
  spdlog::set_default_logger(std::make_shared<spdlog::logger>("", std::make_shared<spdlog::sinks::stderr_sink_st>()));
  spdlog::set_pattern(
      logsJson() ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l"%v})" : "time=%Y-%m-%dT%H:%M:%S.%eZ level=%l%v",
      spdlog::pattern_time_type::utc);
  spdlog::set_level(spdlog::level::from_str(level));
}

void log(Level level, std::string_view message, Fields fields, Fields more) { logLine(level, message, {fields, more}); }

void logProblem(Level level, std::string_view message, const std::string& problem, Fields fields) {
  constexpr std::size_t kMostProblems = 200;
  static std::map<std::string, std::chrono::steady_clock::time_point> logged;
  const auto now = std::chrono::steady_clock::now();
  std::erase_if(logged, [&](const auto& entry) { return now - entry.second > std::chrono::minutes{5}; });
  if (logged.size() < kMostProblems && logged.try_emplace(problem, now).second)
    logLine(level, message, {Fields{{"problem", problem}}, fields});
}

}  // namespace pod_diagnosis
