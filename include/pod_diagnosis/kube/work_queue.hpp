#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace pod_diagnosis {

/// Keys to look at, each at most once and at the earliest time asked for. Time is passed in.
class WorkQueue {
 public:
  /// Not the clock's nanoseconds, which end in 2262: anyone can write a later time into an object.
  using Instant = std::chrono::sys_time<std::chrono::milliseconds>;

  void add(const std::string& key, Instant when) {
    const auto [entry, added] = times_.try_emplace(key, when);
    if (!added) {
      if (entry->second <= when) return;
      order_.erase({entry->second, entry->first});
      entry->second = when;
    }
    order_.emplace(when, entry->first);
  }

  /// Gives the time that it had.
  std::optional<Instant> remove(const std::string& key) {
    const auto entry = times_.find(key);
    if (entry == times_.end()) return std::nullopt;
    const Instant when = entry->second;
    order_.erase({when, entry->first});
    times_.erase(entry);
    return when;
  }

  std::optional<std::string> popDue(Instant now) {
    if (order_.empty() || order_.begin()->first > now) return std::nullopt;
    std::string key(order_.begin()->second);
    remove(key);
    return key;
  }

  std::optional<Instant> nextDue() const {
    return order_.empty() ? std::nullopt : std::optional(order_.begin()->first);
  }
  bool contains(const std::string& key) const { return times_.contains(key); }
  std::size_t size() const { return times_.size(); }

 private:
  std::map<std::string, Instant> times_;
  std::set<std::pair<Instant, std::string_view>> order_;  ///< views of the keys of times_
};

}  // namespace pod_diagnosis
