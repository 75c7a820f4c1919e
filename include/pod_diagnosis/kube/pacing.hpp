#pragma once

#include <algorithm>
#include <chrono>
#include <random>

#include "pod_diagnosis/kube/http.hpp"

namespace pod_diagnosis {

class TokenBucket {
 public:
  using Clock = std::chrono::steady_clock;

  TokenBucket(double perSecond, double burst) : perSecond_(perSecond), burst_(burst), tokens_(burst) {}

  /// Takes a token, and says how long to wait before using it.
  Milliseconds take(Clock::time_point now) {
    tokens_ = std::min(burst_, tokens_ + std::chrono::duration<double>(now - updated_).count() * perSecond_) - 1;
    updated_ = now;
    return std::chrono::ceil<Milliseconds>(std::chrono::duration<double>(std::max(0.0, -tokens_) / perSecond_));
  }

  /// Gives out no token for that long, and no burst after it.
  void hold(Clock::time_point now, Seconds duration) {
    take(now);
    tokens_ = std::min(tokens_ + 1, -perSecond_ * static_cast<double>(duration.count()));
    heldUntil_ = std::max(heldUntil_, now + duration);
  }
  bool held(Clock::time_point now) const { return now < heldUntil_; }

 private:
  double perSecond_;
  double burst_;
  double tokens_;
  Clock::time_point updated_;
  Clock::time_point heldUntil_;
};

/// A number from 0 up to 1.
inline double jitter() {
  static std::minstd_rand generator{std::random_device{}()};
  return std::uniform_real_distribution<double>()(generator);
}

/// 0.8 s, doubling with each failure up to `longest`, plus up to as much again so that clients drift apart.
inline Milliseconds backOff(int failures, Seconds longest) {
  const Milliseconds base = std::min<Milliseconds>(Milliseconds{800} * (1 << std::clamp(failures - 1, 0, 16)), longest);
  return base + std::chrono::duration_cast<Milliseconds>(base * jitter());
}

}  // namespace pod_diagnosis
