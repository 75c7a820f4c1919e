#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/kube/client.hpp"

namespace pod_diagnosis {

/// Holds or waits for a Lease, by client-go's rules. Only this process's own clock is trusted.
class LeaderElection {
 public:
  /// Called after each try, with what went wrong or "".
  std::function<void(const std::string& problem)> onTry = [](const std::string&) {};

  /// Asked before it takes the Lease, and not before it renews it.
  std::function<bool()> fitToLead = [] { return true; };

  LeaderElection(Client& client, const std::string& ns, std::string name, std::string identity);

  /// Runs until resign().
  Task<> run();
  /// Gives the Lease up, so that a standby need not wait for it to run out.
  Task<> resign();

  /// Turns false by itself when renewals stop, well before another replica may take over.
  bool leading() const;

 private:
  using Clock = std::chrono::steady_clock;

  struct Record {
    std::string holder;
    Seconds duration{0};
    std::string acquired;
    int transitions = 0;
    std::string resourceVersion;
  };

  Task<std::string> tryOnce();
  Task<Response> store(Record record);
  void observe(const std::string& lease);

  Client& client_;
  std::string collection_;
  std::string name_;
  std::string identity_;
  JsonParser parser_;
  Record seen_;
  Clock::time_point seenSince_;
  std::optional<Clock::time_point> renewed_;
  bool trying_ = false;
  bool resigned_ = false;
};

}  // namespace pod_diagnosis
