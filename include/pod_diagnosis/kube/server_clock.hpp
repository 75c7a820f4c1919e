#pragma once

#include <chrono>
#include <optional>

#include "pod_diagnosis/text/time.hpp"

namespace pod_diagnosis {

/// What an answer's Date header said, and when it came.
struct ClockReading {
  Time date;
  std::chrono::steady_clock::time_point at;
};

/// The API server's time, which is what objects are stamped with. This machine's clock may be minutes off.
class ServerClock {
 public:
  using Instant = std::chrono::system_clock::time_point;

  void observe(const ClockReading& reading) {
    // Dates are whole seconds, and following each would make time stutter.
    if (!anchor_ || std::chrono::abs(estimate(reading.at) - reading.date) > Seconds{2}) anchor_ = reading;
  }

  /// The machine's own time, which is finer, unless that is clearly wrong.
  Instant now(Instant local, std::chrono::steady_clock::time_point steady) const {
    return anchor_ && std::chrono::abs(estimate(steady) - local) > kClockTolerance ? estimate(steady) : local;
  }

 private:
  Instant estimate(std::chrono::steady_clock::time_point at) const {
    return anchor_->date + std::chrono::duration_cast<Instant::duration>(at - anchor_->at);
  }

  std::optional<ClockReading> anchor_;
};

}  // namespace pod_diagnosis
