#include "lower_requests.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

namespace pod_diagnosis {
namespace {

std::int64_t amountIn(const Resources& resources, std::string_view name) {
  const Resource* resource = findResource(resources, name);
  return resource != nullptr ? std::min(resource->quantity.amountOf(name), std::int64_t{1} << 55) : 0;
}

/// Cuts the amounts at `group` until they sum to `budget`, none to nothing.
bool shrink(std::vector<std::int64_t>& amounts, const std::vector<std::size_t>& group, std::int64_t budget) {
  for (;;) {
    std::int64_t excess = -budget;
    for (const std::size_t index : group) excess += amounts[index];
    if (excess <= 0) return true;
    std::int64_t& largest =
        amounts[*std::ranges::max_element(group, {}, [&](std::size_t index) { return amounts[index]; })];
    if (largest <= 1) return false;
    // One container takes the whole cut if that leaves it at least half of the budget.
    largest -= largest - excess >= std::max<std::int64_t>(budget / 2, 1)
                   ? excess
                   : std::min(excess, std::max<std::int64_t>(largest / 4, 1));
  }
}

}  // namespace

std::string pointerToken(std::string_view key) { return replaceAll(replaceAll(key, "~", "~0"), "/", "~1"); }

std::string pointerTo(const Pod& pod, const Container& container) {
  const auto index = &container - pod.containers.data();
  const auto inits =
      std::ranges::count_if(pod.containers, [](const Container& each) { return each.role != Container::Role::App; });
  return index < inits ? fmt::format("/spec/initContainers/{}", index)
                       : fmt::format("/spec/containers/{}", index - inits);
}

std::optional<Change> lowerRequests(const Pod& pod, const std::string& resource, std::int64_t free) {
  const std::int64_t budget = free - amountIn(pod.overhead, resource);
  if (budget <= 0 || resource.starts_with("hugepages-")) return std::nullopt;
  std::vector<std::int64_t> amounts;
  amounts.reserve(pod.containers.size());
  for (const Container& container : pod.containers) amounts.push_back(amountIn(container.requests, resource));
  const std::vector<std::int64_t> before = amounts;
  // A unit that was left off is put right, and not cut to whatever fits.
  for (std::size_t index = 0; index < amounts.size(); ++index) {
    if (amounts[index] / 4 <= budget) continue;  // near enough to what a node has to be meant
    const Resource* request = findResource(pod.containers[index].requests, resource);
    if (const auto meant = Quantity::parse(request != nullptr ? intendedAmount(*request) : ""))
      amounts[index] = std::min(amounts[index], meant->amountOf(resource));
  }

  // Each init container runs beside the sidecars before it; then all sidecars and app containers run together.
  std::vector<std::size_t> running;
  for (std::size_t index = 0; index < amounts.size(); ++index) {
    running.push_back(index);
    if (pod.containers[index].role != Container::Role::Init) continue;
    if (!shrink(amounts, running, budget)) return std::nullopt;
    running.pop_back();
  }
  if (!shrink(amounts, running, budget)) return std::nullopt;

  Change change{.obstacle = obstacleFor(resource)};
  Strings parts;
  const auto set = [&](const std::string& owner, const std::string& who, std::int64_t amount) {
    const std::string text = formatAmount(resource, amount);
    change.patch.push_back({"add", fmt::format("{}/resources/requests/{}", owner, pointerToken(resource)), text});
    // An extended resource's limit must equal its request.
    if (contains(resource, "/"))
      change.patch.push_back({"add", fmt::format("{}/resources/limits/{}", owner, pointerToken(resource)), text});
    parts.push_back(fmt::format("{} to {}", who, text));
  };
  if (amountIn(pod.podRequests, resource) > budget) set("/spec", "the Pod as a whole", budget);
  for (std::size_t index = 0; index < amounts.size(); ++index) {
    const Container& container = pod.containers[index];
    if (amounts[index] == before[index]) continue;
    set(pointerTo(pod, container),
        (container.role == Container::Role::App ? "container " : "init container ") + inQuotes(container.name),
        amounts[index]);
  }
  if (parts.empty()) return std::nullopt;
  change.description = fmt::format("lower the {} request of {} or less if measured usage allows",
                                   resource == "cpu" ? "CPU" : resource, join(parts, " and of "));
  return change;
}

}  // namespace pod_diagnosis
