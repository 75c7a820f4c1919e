#include <algorithm>

#include "pod_diagnosis/cluster/pod_store.hpp"

namespace pod_diagnosis {
namespace {

void addTo(Amounts& total, const Amounts& amounts, std::int64_t sign) {
  for (const auto& [name, amount] : amounts) {
    auto entry = std::ranges::lower_bound(total, name, {}, &Amounts::value_type::first);
    if (entry == total.end() || entry->first != name) entry = total.emplace(entry, name, 0);
    // Unsigned, so that absurd requests wrap and come back instead of overflowing.
    entry->second = static_cast<std::int64_t>(static_cast<std::uint64_t>(entry->second) +
                                              static_cast<std::uint64_t>(sign * amount));
  }
}

}  // namespace

void NodeLoad::add(const PodSummary& pod) {
  const PodNeeds& needs = *pod.shape->needs;
  pods.push_back(&pod);
  if (!needs.hostPorts.empty()) withHostPorts.push_back(&pod);
  if (!needs.antiAffinity.empty()) withAntiAffinity.push_back(&pod);
  if (!needs.claims.empty()) withClaims.push_back(&pod);
  if (pod.deleting) deleting.push_back(&pod);
  addTo(requested, needs.requests, 1);
}

void NodeLoad::remove(const PodSummary& pod) {
  for (auto* list : {&pods, &withHostPorts, &withAntiAffinity, &withClaims, &deleting}) std::erase(*list, &pod);
  addTo(requested, pod.shape->needs->requests, -1);
}

}  // namespace pod_diagnosis
