#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace pod_diagnosis {

enum class Level : std::uint8_t { Debug, Info, Warning, Error };
using Fields = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// `level` is debug, info, warning or error, and `format` is logfmt or json.
void startLogging(const std::string& level, std::string_view format = "logfmt");

/// One line on standard error. `message` is constant; what varies goes in `fields`.
void log(Level level, std::string_view message, Fields fields = {}, Fields more = {});

/// Like log, but says nothing if the same `problem` was logged in the last five minutes, whatever its `fields`.
void logProblem(Level level, std::string_view message, const std::string& problem, Fields fields = {});

}  // namespace pod_diagnosis
