#pragma once

#include <map>
#include <string>

#include "pod_diagnosis/kube/work_queue.hpp"
#include "pod_diagnosis/verdict/memory.hpp"

namespace pod_diagnosis {

/// Notices another controller that keeps overwriting our diagnoses, and gives way to it. The two take turns at
/// overwriting, so the first to stop ends it for both. It has no clock.
class Rivals {
 public:
  using Instant = WorkQueue::Instant;

  void notePatch(const std::string& key, const Labels& annotations);
  /// Whether to leave the Pod as it is, though it lacks what is `wanted`. Only once the cache shows our last patch.
  bool yields(const Metadata& pod, const Labels& wanted, const std::optional<Memory>& known, Instant now);
  bool yieldsIn(const std::string& ns, Instant now) const;
  std::size_t namespaces(Instant now) const;
  void forget(const std::string& key) { pods_.erase(key); }

 private:
  struct Opinion {
    std::uint64_t fingerprint = 0;  ///< hashed
    int overwritten = 0;
    bool stands = false;  ///< as far as we have seen
  };

  std::map<std::string, Opinion> pods_;
  std::map<std::string, Instant> yieldedUntil_;  ///< by namespace
};

}  // namespace pod_diagnosis
