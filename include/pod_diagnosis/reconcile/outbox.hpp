#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "pod_diagnosis/kube/work_queue.hpp"
#include "pod_diagnosis/reconcile/write_queue.hpp"
#include "pod_diagnosis/reconcile/writes.hpp"

namespace pod_diagnosis {

/// Decides when each write is sent, and when one that failed is sent again. It has no sockets and no clock.
class Outbox {
 public:
  using Instant = WorkQueue::Instant;

  /// Must outlive its writes.
  class Author {
   public:
    virtual ~Author() = default;
    /// What the object lacks, if anything. Asked when its turn comes, so that nothing stale is sent.
    virtual std::optional<Write> writeFor(const std::string& key) = 0;
    /// Need not add the object again after a failure.
    virtual void finishWrite(const Write& write, const WriteOutcome& outcome) = 0;
  };

  /// The object with this writeKey lacks something. Does nothing if it is waiting or under way.
  void add(const std::string& key, const std::string& workload, Author& author, Urgency urgency = Urgency::First);
  /// Says whether the object still had its last patch when the cache caught up with it.
  void confirmPatch(const std::string& key, bool kept, Instant now);
  /// Both forget past failures too, and leave writes that are under way.
  void remove(const std::string& key);
  void clear();
  void forgetNamespace(const std::string& ns);

  /// Each write that is taken must be finished.
  std::optional<Write> take(Instant now, const WriteQueue::MoreComing& moreComing = {});
  void finish(const Write& write, const WriteOutcome& outcome, Instant now);

  std::optional<Instant> nextRetry() const { return retries_.nextDue(); }
  bool isUnderWay(const std::string& key) const { return underWay_.contains(key); }
  bool anyUnderWay() const { return !underWay_.empty(); }
  /// Waiting for a turn or a retry, or under way.
  std::size_t size() const { return queue_.size() + retries_.size(); }

 private:
  struct Entry {
    Author* author = nullptr;
    std::string workload;
    Urgency urgency = Urgency::First;
    int failures = 0;  ///< in a row
  };

  void retryLater(const std::string& key, const Entry& entry, Instant now, Seconds atLeast);

  std::map<std::string, Entry> entries_;
  WriteQueue queue_;
  WorkQueue retries_;
  std::map<std::string, Author*> underWay_;
  std::set<std::string> lastPatchTroubled_;  ///< namespaces
};

}  // namespace pod_diagnosis
