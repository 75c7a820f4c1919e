#include "pod_diagnosis/reconcile/rivals.hpp"

#include <algorithm>
#include <utility>

#include "pod_diagnosis/reconcile/log.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::chrono::hours kYield{1};
/// Once may be a late write of the last leader.
constexpr int kMostOverwrites = 2;

std::uint64_t fingerprintOf(const Labels& annotations) {
  return stableHash(labelValue(annotations, "diagnosis.k8s/fingerprint"));
}

}  // namespace

void Rivals::notePatch(const std::string& key, const Labels& annotations) {
  Opinion& ours = pods_[key];
  ours = {fingerprintOf(annotations), ours.overwritten, true};
}

bool Rivals::yields(const Metadata& pod, const Labels& wanted, const std::optional<Memory>& known, Instant now) {
  const std::string key = objectKey(pod);
  if (!pods_.contains(key) && !yieldsIn(pod.ns, now)) return false;
  const std::optional<Memory> theirs = recall(pod);  // only a controller makes a valid fingerprint
  if (!theirs) return false;
  Opinion& ours = pods_.try_emplace(key, fingerprintOf(wanted)).first->second;
  if (ours.fingerprint == fingerprintOf(pod.annotations)) return false;
  // The one that knows more holds out longer.
  const bool knowsMore =
      known && known->diagnosis && (!theirs->diagnosis || tellsMore(*known->diagnosis, *theirs->diagnosis));
  if (std::exchange(ours.stands, false) && ++ours.overwritten >= kMostOverwrites * (knowsMore ? 2 : 1) &&
      !yieldsIn(pod.ns, now)) {
    std::erase_if(yieldedUntil_, [&](const auto& each) { return each.second <= now; });
    yieldedUntil_[pod.ns] = now + kYield;
    log(Level::Warning, "yielding to another pod-diagnosis controller, which overwrites our diagnoses",
        {{"namespace", pod.ns},
         {"pod", pod.name},
         {"fix", "uninstall one release, or keep them apart with namespaces and excludeNamespaces"}});
  }
  // What we have not said before is still said once, since the other may have gone.
  return yieldsIn(pod.ns, now) && ours.fingerprint == fingerprintOf(wanted);
}

bool Rivals::yieldsIn(const std::string& ns, Instant now) const {
  const auto found = yieldedUntil_.find(ns);
  return found != yieldedUntil_.end() && now < found->second;
}

std::size_t Rivals::namespaces(Instant now) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(yieldedUntil_, [&](const auto& each) { return now < each.second; }));
}

}  // namespace pod_diagnosis
