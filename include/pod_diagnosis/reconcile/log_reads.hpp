#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "pod_diagnosis/kube/http.hpp"
#include "pod_diagnosis/model/pod.hpp"
#include "pod_diagnosis/reconcile/fair_queue.hpp"
#include "pod_diagnosis/reconcile/metrics.hpp"
#include "pod_diagnosis/rules/context.hpp"

namespace pod_diagnosis {

struct LogRead {
  std::string ns;
  std::string name;
  std::string uid;
  std::string image;
  LogRequest request;

  std::string path() const { return request.path(ns, name); }
};

/// Decides when to read each Pod's log, and keeps what it showed. It has no sockets and no clock.
class LogReads {
 public:
  using Instant = WorkQueue::Instant;
  static constexpr int kMostInFlight = 4;
  static constexpr int kMostTries = 3;  ///< for one run of one container
  static constexpr int kMostASecond = 10;
  static constexpr int kBurst = 20;

  decltype(&readClue) classify = readClue;
  /// Called with the Pod's key when a read has ended, well or not.
  std::function<void(const std::string&)> onRead = [](const std::string&) {};

  LogReads(Metrics& metrics, const Settings& settings) : metrics_(metrics), settings_(settings) {}

  /// Takes each assessment's wantedLogs, and queues the reads that are owed. True if a clue has become void.
  bool want(const Pod& pod, const std::vector<LogRequest>& wanted, Instant now);
  LogClues cluesFor(const Pod& pod) const;
  /// Whether a read of this Pod's log is to come or under way. For a Pod that has not finished, one may always come.
  bool awaits(const Pod& pod) const;
  /// Both leave reads that are under way.
  void forget(const std::string& key);
  void clear();

  /// Each read that is taken must be finished.
  std::optional<LogRead> take(Instant now);
  void finish(const LogRead& read, const Response& response, Instant now);

 private:
  struct State {
    enum class Step : std::uint8_t { Unread, Reading, Read };

    LogRead read;
    std::optional<LogClue> clue;
    std::string triedAt;  ///< the Pod's resourceVersion
    Instant retryAt;
    int tries = 0;
    int rereads = 0;
    bool doubted = false;  ///< the last read showed nothing, where the one before had
    Step step = Step::Unread;
  };

  using States = std::map<std::string, State>;  ///< by container

  void want(const Pod& pod, const LogRequest& wanted, State& state, Instant now);
  const States& statesOf(const Pod& pod) const;
  void learn(State& state, std::string_view tail);

  Metrics& metrics_;
  const Settings& settings_;
  std::map<std::string, States> states_;
  FairQueue queue_;  ///< of "namespace/name/container"
  Instant paidUntil_;
  Instant heldUntil_;
  int inFlight_ = 0;
};

}  // namespace pod_diagnosis
