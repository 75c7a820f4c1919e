#include "pod_diagnosis/reconcile/fair_queue.hpp"

#include <algorithm>
#include <utility>

#include "pod_diagnosis/model/meta.hpp"

namespace pod_diagnosis {
namespace {

std::string namespaceOf(const std::string& key) { return std::string(splitKey(key).first); }

}  // namespace

void FairQueue::add(const std::string& key, Instant when, Urgency urgency) {
  auto& [ns, lane] = *lanes_.try_emplace(namespaceOf(key)).first;
  WorkQueue& into = urgency == Urgency::First ? lane.first : lane.refresh;
  WorkQueue& other = urgency == Urgency::First ? lane.refresh : lane.first;
  const std::optional<Instant> before = other.remove(key);
  if (!before && !into.contains(key)) ++size_;
  into.add(key, std::min(when, before.value_or(when)));
  if (!lane.spent) asleep_.add(ns, when);
}

void FairQueue::remove(const std::string& key) {
  const auto lane = lanes_.find(namespaceOf(key));
  if (lane == lanes_.end() || (!lane->second.first.remove(key) && !lane->second.refresh.remove(key))) return;
  --size_;
  if (!lane->second.spent) sleep(lane);
}

std::optional<std::string> FairQueue::popDue(Instant now) {
  const std::int64_t least = awake_.empty() ? 0 : awake_.begin()->first;
  chargeLast(now);
  while (const std::optional<std::string> ns = asleep_.popDue(now)) {
    lanes_.at(*ns).spent = least;
    awake_.emplace(least, *ns);
  }
  while (!awake_.empty()) {
    const auto lane = lanes_.find(awake_.begin()->second);
    std::optional<std::string> key = lane->second.first.popDue(now);
    if (!key) key = lane->second.refresh.popDue(now);
    if (key) {
      --size_;
      lastServed_ = lane->first;
      return key;
    }
    awake_.erase(awake_.begin());
    sleep(lane);
  }
  return std::nullopt;
}

void FairQueue::chargeLast(Instant now) {
  // In tenths of a millisecond. Most keys take less than the clock shows, and a long pause is not their doing.
  const std::int64_t cost = 1 + 10 * std::clamp<std::int64_t>((now - std::exchange(lastPop_, now)).count(), 0, 50);
  const std::optional<std::string> ns = std::exchange(lastServed_, std::nullopt);
  if (!ns) return;
  auto entry = awake_.extract(awake_.begin());
  lanes_.at(*ns).spent = entry.value().first += cost;
  awake_.insert(std::move(entry));
}

void FairQueue::sleep(Lanes::iterator lane) {
  auto& [first, refresh, spent] = lane->second;
  spent.reset();
  asleep_.remove(lane->first);
  for (const WorkQueue* each : {&first, &refresh}) {
    if (const std::optional<Instant> due = each->nextDue()) asleep_.add(lane->first, *due);
  }
  if (first.size() + refresh.size() == 0) lanes_.erase(lane);
}

bool FairQueue::hasFirstDue(const std::string& ns, Instant now) const {
  const auto lane = lanes_.find(ns);
  return lane != lanes_.end() && lane->second.first.nextDue().value_or(Instant::max()) <= now;
}

bool FairQueue::contains(const std::string& key) const {
  const auto lane = lanes_.find(namespaceOf(key));
  return lane != lanes_.end() && (lane->second.first.contains(key) || lane->second.refresh.contains(key));
}

}  // namespace pod_diagnosis
