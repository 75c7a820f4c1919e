#include "pod_diagnosis/reconcile/write_queue.hpp"

#include <algorithm>

namespace pod_diagnosis {
namespace {

std::string namespaceOf(const std::string& key) { return key.substr(0, key.find('/')); }

}  // namespace

void WriteQueue::add(const std::string& key, const std::string& workload) {
  if (!known_.insert(key).second) return;
  const auto [entry, added] = byWorkload_.try_emplace(namespaceOf(key) + "/" + workload);
  entry->second.push_back(key);
  if (added) turns_.push_back(entry->first);
}

std::optional<std::string> WriteQueue::take() {
  if (inFlight_.size() >= kMostInFlight) return std::nullopt;
  const auto turn = std::ranges::find_if(turns_, [&](const std::string& workload) {
    return inFlight_.count(namespaceOf(workload)) < kMostInFlightPerNamespace;
  });
  if (turn == turns_.end()) return std::nullopt;
  std::deque<std::string>& waiting = byWorkload_.at(*turn);
  std::string key = std::move(waiting.front());
  waiting.pop_front();
  if (waiting.empty()) {
    byWorkload_.erase(*turn);
    turns_.erase(turn);
  } else {
    turns_.splice(turns_.end(), turns_, turn);
  }
  inFlight_.insert(namespaceOf(key));
  return key;
}

void WriteQueue::done(const std::string& key) {
  if (known_.erase(key) != 0) inFlight_.erase(inFlight_.find(namespaceOf(key)));
}

void WriteQueue::clear() {
  for (const auto& entry : byWorkload_) {
    for (const std::string& key : entry.second) known_.erase(key);
  }
  byWorkload_.clear();
  turns_.clear();
}

}  // namespace pod_diagnosis
