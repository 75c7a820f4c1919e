#include "pod_diagnosis/reconcile/outbox.hpp"

#include <algorithm>

#include "pod_diagnosis/kube/pacing.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::chrono::minutes kLongestRetry{1};
constexpr int kTriesForAnEvent = 4;

}  // namespace

void Outbox::add(const std::string& key, const std::string& workload, Author& author, Urgency urgency) {
  Entry& entry = entries_[key];
  entry.author = &author;
  entry.workload = workload;
  entry.urgency = urgency;
  if (!retries_.contains(key)) queue_.add(key, workload, urgency);
}

void Outbox::confirmPatch(const std::string& key, bool kept, Instant now) {
  const auto found = entries_.find(key);
  if (found == entries_.end()) return;
  Entry& entry = found->second;
  entry.failures = kept ? 0 : entry.failures + 1;
  // Something that undoes each patch at once, such as a webhook, must not be raced.
  if (entry.failures > 1 && !retries_.contains(key)) retryLater(key, entry, now, {});
}

void Outbox::remove(const std::string& key) {
  entries_.erase(key);
  queue_.remove(key);
  retries_.remove(key);
}

void Outbox::clear() {
  entries_.clear();
  queue_.clear();
  retries_ = {};
}

void Outbox::forgetNamespace(const std::string& ns) {
  lastPatchTroubled_.erase(ns);
  queue_.setTroubled(ns, false);
}

std::optional<Write> Outbox::take(Instant now, const WriteQueue::MoreComing& moreComing) {
  while (const std::optional<std::string> key = retries_.popDue(now))
    queue_.add(*key, entries_.at(*key).workload, entries_.at(*key).urgency);
  while (const std::optional<std::string> key = queue_.take(moreComing)) {
    const Entry& entry = entries_.at(*key);
    if (std::optional<Write> write = entry.author->writeFor(*key)) {
      write->mayLoseEvent = entry.failures >= kTriesForAnEvent;
      underWay_.emplace(*key, entry.author);
      return write;
    }
    queue_.done(*key);
  }
  return std::nullopt;
}

void Outbox::finish(const Write& write, const WriteOutcome& outcome, Instant now) {
  const std::string key = writeKey(write.kind, write.ns, write.name);
  Author* author = underWay_.at(key);
  underWay_.erase(key);
  queue_.done(key);

  // An Event that goes through says nothing about a webhook that stalls patches.
  if (write.patches) lastPatchTroubled_.erase(write.ns);
  if (write.patches && outcome.troubled) lastPatchTroubled_.insert(write.ns);
  queue_.setTroubled(write.ns, outcome.troubled || lastPatchTroubled_.contains(write.ns));

  if (const auto found = entries_.find(key); found != entries_.end()) {
    Entry& entry = found->second;
    if (write.patches ? !outcome.resourceVersion : !outcome.announced) {
      ++entry.failures;
      retryLater(key, entry, now, outcome.retryAfter);
    } else if (!write.patches) {
      entry.failures = 0;  // a patch is a success only once it is confirmed
    }
  }
  author->finishWrite(write, outcome);
}

void Outbox::retryLater(const std::string& key, const Entry& entry, Instant now, Seconds atLeast) {
  queue_.remove(key);
  retries_.remove(key);
  retries_.add(key, now + std::max<Milliseconds>(backOff(entry.failures, kLongestRetry), atLeast));
}

}  // namespace pod_diagnosis
