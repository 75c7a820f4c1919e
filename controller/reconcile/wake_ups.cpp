#include "pod_diagnosis/reconcile/wake_ups.hpp"

#include <algorithm>

namespace pod_diagnosis {
namespace {

constexpr std::string_view kAll = "all";
constexpr std::string_view kInNamespace = "namespace";
constexpr std::string_view kOnNode = "node";  ///< or, with no name, waiting for one
constexpr std::string_view kUsingClaim = "claim";
constexpr std::string_view kOfStatefulSet = "statefulset";
constexpr std::string_view kWaitingWithClaims = "storage";

constexpr std::chrono::milliseconds kDebounce{2000};
/// For each Pod that may be stuck, so that a long queue costs a small share of the CPU however often nodes change.
constexpr std::chrono::milliseconds kDebounceEach{2};
constexpr std::chrono::milliseconds kLongestDebounce{30'000};

}  // namespace

void WakeUps::noteChange(Kind kind, const std::string& key, Instant now) {
  const auto wake = [&](std::string_view group, std::string_view name) {
    groups_.add(objectKey(group, name), now + kDebounce);
  };
  const auto wakeMany = [&](std::string_view group) {
    const auto scaled = kDebounceEach * static_cast<std::int64_t>(cluster_.pods.fullCount());
    groups_.add(objectKey(group, ""), now + std::clamp(scaled, kDebounce, kLongestDebounce));
  };
  const std::string_view name = splitKey(key).second;
  if (infoOf(kind).wake == KindInfo::Wake::EveryPod) {
    wakeMany(kAll);
  } else if (kind == Kind::Namespace) {
    wake(kInNamespace, name);
  } else if (kind == Kind::Claim) {
    wake(kUsingClaim, key);
  } else if (kind == Kind::Revision) {
    const Owner* revision = cluster_.revisions.find(splitKey(key).first, name);
    if (revision != nullptr && revision->meta.controller.kind == "StatefulSet")
      wake(kOfStatefulSet, objectKey(revision->meta.ns, revision->meta.controller.name));
  } else if (kind == Kind::Node) {
    wake(kOnNode, name);
    wakeMany(kOnNode);
  } else if (kind == Kind::PersistentVolume) {
    const PersistentVolume* volume = cluster_.volumes.find(name);
    if (volume != nullptr && !volume->claimKey.empty()) wake(kUsingClaim, volume->claimKey);
    if (volume == nullptr || volume->claimKey.empty() || volume->phase == "Released") wakeMany(kWaitingWithClaims);
  }
}

void WakeUps::wakeAll(Instant when) { groups_.add(objectKey(kAll, ""), when); }

void WakeUps::clear() {
  groups_ = {};
  woken_.clear();
}

std::optional<std::string> WakeUps::next(Instant now) {
  while (woken_.empty()) {
    const std::optional<std::string> due = groups_.popDue(now);
    if (!due) return std::nullopt;
    const auto [group, name] = splitKey(*due);
    for (const Pod* pod : membersOf(group, name)) woken_.push_back(objectKey(pod->meta));
  }
  std::string key = std::move(woken_.front());
  woken_.pop_front();
  return key;
}

PodStore::Pods WakeUps::membersOf(std::string_view group, std::string_view name) const {
  const PodStore& pods = cluster_.pods;
  if (group == kAll || group == kInNamespace) return pods.fullPods(name);
  if (group == kUsingClaim) return pods.fullPodsUsing(name);
  if (group == kOfStatefulSet) {
    const auto [ns, set] = splitKey(name);
    return pods.fullPodsOf(pods.select(std::string(ns), {}, {"StatefulSet", std::string(set)})->shapes);
  }
  PodStore::Pods members = pods.fullPodsOn(name);
  if (group == kWaitingWithClaims) {
    std::erase_if(members, [](const Pod* pod) {
      return std::ranges::all_of(pod->volumes, [](const Volume& each) { return each.claim.empty(); });
    });
  }
  return members;
}

}  // namespace pod_diagnosis
