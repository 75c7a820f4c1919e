#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "pod_diagnosis/kube/work_queue.hpp"

namespace pod_diagnosis {

/// What has had no answer yet goes before what has one.
enum class Urgency : std::uint8_t { First, Refresh };

/// A WorkQueue of "namespace/..." keys. The namespaces that have some due share the time equally: each is charged
/// from the pop of its key until the next pop.
class FairQueue {
 public:
  using Instant = WorkQueue::Instant;

  /// A key that is there keeps the earlier time, and takes the new urgency.
  void add(const std::string& key, Instant when, Urgency urgency);
  void remove(const std::string& key);
  std::optional<std::string> popDue(Instant now);

  std::optional<Instant> nextDue() const { return awake_.empty() ? asleep_.nextDue() : lastPop_; }
  bool hasFirstDue(const std::string& ns, Instant now) const;
  bool contains(const std::string& key) const;
  std::size_t size() const { return size_; }

 private:
  struct Lane {
    WorkQueue first;
    WorkQueue refresh;
    std::optional<std::int64_t> spent;  ///< while it is awake
  };
  using Lanes = std::map<std::string, Lane>;

  void chargeLast(Instant now);
  void sleep(Lanes::iterator lane);

  Lanes lanes_;
  WorkQueue asleep_;                                      ///< namespaces, until their first key is due
  std::set<std::pair<std::int64_t, std::string>> awake_;  ///< by what they have spent
  std::optional<std::string> lastServed_;
  Instant lastPop_;
  std::size_t size_ = 0;
};

}  // namespace pod_diagnosis
