#include <algorithm>
#include <tuple>

#include "pod_diagnosis/text/text.hpp"
#include "pod_space.hpp"

namespace pod_diagnosis {
namespace {

PodStore::Pods sorted(PodStore::Pods pods) {
  std::ranges::sort(pods, {}, [](const Pod* pod) { return std::tie(pod->meta.ns, pod->meta.name); });
  return pods;
}

}  // namespace

PodStore::Space* PodStore::spaceOf(std::string_view ns) const {
  const auto found = spaces_.find(objectKey(ns, ""));
  return found == spaces_.end() ? nullptr : found->second.get();
}

std::uint64_t PodStore::version(const std::string& ns) const {
  const Space* space = spaceOf(ns);
  return space != nullptr ? space->version : changes_;
}

std::size_t PodStore::shapeCount() const {
  std::size_t count = 0;
  for (const auto& entry : spaces_) count += entry.second->shapes.size();
  return count;
}

const PodSummary* PodStore::find(const std::string& key) const {
  const auto [ns, name] = splitKey(key);
  const Space* space = spaceOf(ns);
  return space != nullptr ? space->find(name) : nullptr;
}

void PodStore::forEach(std::string_view ns, const std::function<void(const PodSummary&)>& visit) const {
  forEachIn(spaces_, ns, [&](const std::string&, const std::unique_ptr<Space>& space) {
    std::vector<std::pair<std::string, const PodSummary*>> byName;
    byName.reserve(space->pods.size());
    for (const Space::Owned& pod : space->pods) byName.emplace_back(pod->name(), pod.get());
    std::ranges::sort(byName);
    for (const auto& entry : byName) visit(*entry.second);
  });
}

void PodStore::forEachShape(std::string_view ns, const std::function<void(const PodShape&)>& visit) const {
  forEachIn(spaces_, ns, [&](const std::string&, const std::unique_ptr<Space>& space) {
    for (const PodShape& shape : space->shapes) visit(shape);
  });
}

std::shared_ptr<const Selection> PodStore::select(const std::string& ns, const Selector& selector,
                                                  const Reference& controller) const {
  std::size_t considered = 0;
  const auto work = [&] {
    Selection selection;
    const Space* space = spaceOf(ns);
    if (space == nullptr) return selection;
    const auto consider = [&](const PodShape& shape) {
      ++considered;
      if ((!controller.kind.empty() && shape.controller != controller) || !selector.matches(shape.labels)) return;
      selection.replicas += shape.replicas;
      selection.shapes.push_back(&shape);
    };
    Terms terms = termsOf(selector);
    if (!controller.kind.empty()) terms.push_back(termOf(controller));
    if (space->index && !terms.empty()) {
      space->index->forEach(space->index->rarest(terms), consider);
      std::ranges::sort(selection.shapes, [](const PodShape* a, const PodShape* b) { return *a < *b; });
    } else {
      std::ranges::for_each(space->shapes, consider);
    }
    return selection;
  };
  return memo_.answer(join({"shapes", ns, controller.kind, controller.name, selector.describe()}, " "), version(ns),
                      work, [&](const Selection& /*found*/) { return considered > kMostUnindexed; });
}

std::vector<const PodShape*> PodStore::shapesUnder(const std::string& ns, const Reference& start) const {
  static const PodNeeds kLeast;
  std::vector<const PodShape*> found;
  const Space* space = spaceOf(ns);
  if (space == nullptr) return found;
  for (auto at = space->shapes.lower_bound({.controller = start, .needs = &kLeast});
       at != space->shapes.end() && at->controller.kind == start.kind && at->controller.name.starts_with(start.name);
       ++at)
    found.push_back(&*at);
  return found;
}

const NodeLoad& PodStore::loadOf(const std::string& nodeName) const {
  static const NodeLoad kIdle;
  const auto found = loads_.find(nodeName);
  return found == loads_.end() ? kIdle : found->second;
}

const Pod* PodStore::findFull(const std::string& key) const {
  const auto found = full_.find(key);
  return found == full_.end() ? nullptr : &found->second;
}

PodStore::Pods PodStore::fullPods(std::string_view ns) const {
  Pods pods;
  forEachIn(full_, ns, [&](const std::string&, const Pod& pod) { pods.push_back(&pod); });
  return pods;
}

PodStore::Pods PodStore::fullPodsOf(const std::vector<const PodShape*>& shapes) const {
  Pods pods;
  for (const PodShape* shape : shapes) {
    fullIndex_.forEach(termOf(*shape), [&](const Pod& pod) {
      if (pod.meta.ns == shape->ns && pod.meta.controller == shape->controller) pods.push_back(&pod);
    });
  }
  return sorted(std::move(pods));
}

std::shared_ptr<const PodStore::Pods> PodStore::selectFull(const std::string& ns, const Selector& selector) const {
  return memo_.answer(
      join({"pods", ns, selector.describe()}, " "), version(ns),
      [&] { return fullPodsOf(select(ns, selector)->shapes); },
      [](const Pods& found) { return found.size() > kMostUnindexed; });
}

PodStore::Pods PodStore::fullPodsOn(std::string_view nodeName) const {
  Pods pods;
  fullIndex_.forEach(termOf("node", nodeName), [&](const Pod& pod) {
    if (pod.nodeName == nodeName) pods.push_back(&pod);
  });
  return sorted(std::move(pods));
}

PodStore::Pods PodStore::fullPodsUsing(std::string_view claimKey) const {
  const std::string_view name = splitKey(claimKey).second;
  Pods pods;
  fullIndex_.forEach(termOf("claim", claimKey), [&](const Pod& pod) {
    if (std::ranges::count(pod.volumes, name, &Volume::claim) > 0) pods.push_back(&pod);
  });
  return sorted(std::move(pods));
}

}  // namespace pod_diagnosis
