#include "pod_diagnosis/reconcile/write_queue.hpp"

#include <algorithm>

namespace pod_diagnosis {
namespace {

std::string namespaceOf(const std::string& key) { return key.substr(0, key.find('/')); }

}  // namespace

void WriteQueue::add(const std::string& key, const std::string& workload) {
  if (contains(key)) return;
  const auto [entry, added] = byWorkload_.try_emplace({namespaceOf(key), workload});
  if (added) entry->second = turns_.insert(turns_.end(), {.ns = namespaceOf(key), .workload = workload});
  entry->second->keys.push_back(key);
  waiting_.emplace(key, entry->second);
}

std::optional<std::string> WriteQueue::take(bool moreComing) {
  if (turns_.empty() || inFlight_.size() >= kMostInFlight) return std::nullopt;
  std::multiset<std::string> busy;
  std::size_t inTrouble = 0;
  for (const std::string& key : inFlight_) inTrouble += troubled_.count(*busy.insert(namespaceOf(key)));
  const bool firstsWait = moreComing || std::ranges::any_of(turns_, [&](const Backlog& each) {
                            return each.served == 0 && !troubled_.contains(each.ns);
                          });
  const auto turn = std::ranges::find_if(turns_, [&](const Backlog& each) {
    if (firstsWait && each.served >= kHeadStart) return false;
    if (troubled_.contains(each.ns)) return !busy.contains(each.ns) && inTrouble < kMostInFlightInTrouble;
    return busy.count(each.ns) < kMostInFlightPerNamespace;
  });
  if (turn == turns_.end()) return std::nullopt;
  std::string key = std::move(turn->keys.front());
  turn->keys.pop_front();
  ++turn->served;
  turns_.splice(turns_.end(), turns_, turn);
  dropIfEmpty(turn);
  waiting_.erase(key);
  inFlight_.insert(key);
  return key;
}

void WriteQueue::done(const std::string& key) { inFlight_.erase(key); }

void WriteQueue::setTroubled(const std::string& ns, bool troubled) {
  if (troubled) {
    troubled_.insert(ns);
  } else {
    troubled_.erase(ns);
  }
}

void WriteQueue::remove(const std::string& key) {
  const auto entry = waiting_.extract(key);
  if (!entry) return;
  std::erase(entry.mapped()->keys, key);
  dropIfEmpty(entry.mapped());
}

void WriteQueue::clear() {
  waiting_.clear();
  byWorkload_.clear();
  turns_.clear();
}

void WriteQueue::dropIfEmpty(Turn turn) {
  if (!turn->keys.empty()) return;
  byWorkload_.erase({turn->ns, turn->workload});
  turns_.erase(turn);
}

}  // namespace pod_diagnosis
