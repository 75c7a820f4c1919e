#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace pod_diagnosis {

using Seconds = std::chrono::seconds;
/// Kubernetes keeps most times to the second. The epoch stands for "not set", so std::max skips absent times.
using Time = std::chrono::sys_seconds;
constexpr Time kNoTime{};
/// Clocks that differ by no more than this are taken to agree.
constexpr Seconds kClockTolerance{5};

/// RFC 3339, with any fraction and offset.
std::optional<Time> parseTime(std::string_view text);
std::string formatTime(Time time);
/// With exactly six fractional digits, as Events and Leases require.
std::string formatMicroTime(std::chrono::system_clock::time_point time);

/// Whole hours, minutes and seconds: "90s", "1h30m".
std::optional<Seconds> parseDuration(std::string_view text);
std::string formatDuration(Seconds duration);

}  // namespace pod_diagnosis
