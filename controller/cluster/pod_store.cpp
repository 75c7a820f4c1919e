// How the PodStore changes. pod_queries.cpp reads it.
#include "pod_diagnosis/cluster/pod_store.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "pod_diagnosis/model/decode.hpp"
#include "pod_space.hpp"

namespace pod_diagnosis {
namespace {

PodNeeds needsOf(const Pod& pod) {
  PodNeeds needs{
      .requests = effectiveRequests(pod), .hostPorts = hostPorts(pod), .antiAffinity = pod.placement.antiAffinity};
  for (const Volume& volume : pod.volumes) {
    if (!volume.claim.empty()) needs.claims.push_back(volume.claim);
  }
  for (const Container& container : pod.containers) {
    if (container.role == Container::Role::Init) continue;
    for (const Port& port : container.ports) {
      if (!port.name.empty()) needs.portNames.push_back(port.name);
      if (port.protocol == "TCP") needs.tcpPorts.push_back(port.number);
    }
    for (const char* resource : {"cpu", "memory"}) {
      const bool requested =
          findResource(container.requests, resource) != nullptr || findResource(pod.podRequests, resource) != nullptr;
      if (!requested) needs.unrequested.emplace_back(resource, container.name);
    }
  }
  return needs;
}

bool isLastReady(const PodSummary& pod) {
  return pod.ready && !pod.finished && !pod.deleting && pod.shape->replicas.ready == 1;
}

void count(const PodSummary& pod, int sign) {
  Replicas& replicas = pod.shape->replicas;
  const bool live = !pod.finished && !pod.deleting;
  replicas.placed += pod.load != nullptr ? sign : 0;
  replicas.live += live ? sign : 0;
  replicas.ready += live && pod.ready ? sign : 0;
}

Terms termsOf(const PodShape& shape) {
  Terms terms = pod_diagnosis::termsOf(shape.labels);
  terms.push_back(termOf(shape.controller));
  return terms;
}

Terms termsOf(const Pod& pod, const PodShape& shape) {
  Terms terms{termOf(shape), termOf("node", pod.nodeName)};
  for (const std::string& claim : shape.needs->claims) terms.push_back(termOf("claim", objectKey(shape.ns, claim)));
  return terms;
}

}  // namespace

bool PodShape::operator<(const PodShape& other) const {
  return std::tie(controller, labels, *needs) < std::tie(other.controller, other.labels, *other.needs);
}

PodStore::PodStore() = default;
PodStore::~PodStore() = default;

Pod PodStore::decode(const Json& object) const {
  Pod outline = decodePod(object, Depth::Outline);
  if (keepsFull(outline)) return decodePod(object, keepsLaunch ? Depth::WithLaunch : Depth::Whole);
  return outline;
}

void PodStore::put(const Json& object) { put(decode(object)); }

void PodStore::put(Pod pod) {
  const std::string key = objectKey(pod.meta);
  std::unique_ptr<Space>& space = spaces_[objectKey(pod.meta.ns, "")];
  if (!space) space = std::make_unique<Space>();
  PodSummary* summary = space->find(pod.meta.name);
  const PodShape& shape = shapeFor(*space, pod, summary != nullptr ? summary->shape : nullptr);
  const std::string_view node = pod.finished() ? std::string_view() : pod.nodeName;
  if (summary == nullptr || summary->shape != &shape || summary->ready != pod.ready() ||
      node != (summary->load != nullptr ? summary->load->nodeName : std::string_view()) ||
      summary->finished != pod.finished() || summary->deleting != pod.meta.deleting()) {
    ++shape.replicas.all;  // first, or the last replica's leaving would erase the shape
    space->version = ++changes_;
    if (summary != nullptr) {
      if (isLastReady(*summary) && (!pod.ready() || pod.finished() || pod.meta.deleting()))
        onLastReadyLost(*summary->shape, &pod);
      dropFull(*space, *summary, key);
      leave(*space, *summary);
      enter(*summary, shape, pod);
    } else {
      auto added = std::make_unique<PodSummary>();
      summary = added.get();
      enter(*summary, shape, pod);
      space->pods.insert(std::move(added));
      ++size_;
    }
  }
  summary->stale = false;
  if (keepsFull(pod)) {
    keepFull(*space, *summary, key, std::move(pod));
  } else {
    dropFull(*space, *summary, key);
  }
  onChange(key);
}

const PodShape& PodStore::shapeFor(Space& space, const Pod& pod, const PodShape* likely) {
  auto& [needs, users] = *needs_.try_emplace(needsOf(pod)).first;
  const Metadata& meta = pod.meta;
  if (likely != nullptr && likely->needs == &needs && likely->controller == meta.controller &&
      likely->labels == meta.labels)
    return *likely;
  const auto [shape, added] = space.shapes.insert({meta.ns, meta.controller, meta.labels, &needs});
  if (!added) return *shape;
  ++users;
  if (space.index) {
    space.index->add(*shape, termsOf(*shape));
  } else if (space.shapes.size() > kMostUnindexed) {
    space.index = std::make_unique<Index<PodShape>>();
    for (const PodShape& each : space.shapes) space.index->add(each, termsOf(each));
  }
  return *shape;
}

void PodStore::enter(PodSummary& summary, const PodShape& shape, const Pod& pod) {
  const std::string& name = pod.meta.name;
  summary.shape = &shape;
  summary.nameHash = hashOfName(name);
  summary.nameStart = static_cast<std::uint8_t>(
      std::min<std::ptrdiff_t>(std::ranges::mismatch(name, shape.controller.name).in1 - name.begin(), UINT8_MAX));
  const std::string_view end = std::string_view(name).substr(summary.nameStart);
  const bool fits = end.size() < summary.shortEnd.size() && end.find('\0') == std::string_view::npos;
  summary.longEnd = fits ? nullptr : std::make_unique<const std::string>(end);
  summary.shortEnd = {};
  if (fits) std::ranges::copy(end, summary.shortEnd.begin());
  summary.ready = pod.ready();
  summary.finished = pod.finished();
  summary.deleting = pod.meta.deleting();
  if (!pod.finished() && !pod.nodeName.empty()) {
    summary.load = &loads_[pod.nodeName];
    if (summary.load->pods.empty()) {
      summary.load->nodeName = pod.nodeName;
      ++loadMembership_;
    }
    summary.load->add(summary);
    if (!shape.needs->antiAffinity.empty()) placedWithAntiAffinity_.insert(&shape);
  }
  if (const Time since = pod.condition("Ready").changed;
      summary.ready && !summary.deleting && (shape.replicas.ready == 0 || since < shape.readySince))
    shape.readySince = since;
  count(summary, 1);
}

/// The summary has no shape afterwards, and so no name.
void PodStore::leave(Space& space, PodSummary& summary) {
  count(summary, -1);
  if (NodeLoad* load = std::exchange(summary.load, nullptr)) {
    load->remove(summary);
    if (load->pods.empty()) {
      loads_.erase(loads_.find(load->nodeName));
      ++loadMembership_;
    }
  }
  const PodShape& shape = *std::exchange(summary.shape, nullptr);
  if (shape.replicas.placed == 0) placedWithAntiAffinity_.erase(&shape);
  if (--shape.replicas.all > 0) return;
  if (space.index) space.index->remove(shape, termsOf(shape));
  const auto needs = needs_.find(*shape.needs);
  space.shapes.erase(space.shapes.find(shape));
  if (--needs->second == 0) needs_.erase(needs);
}

void PodStore::keepFull(Space& space, PodSummary& summary, const std::string& key, Pod pod) {
  Pod& kept = full_[key];
  if (summary.full) {
    fullIndex_.remove(kept, termsOf(kept, *summary.shape));
  } else {
    summary.full = true;
    space.version = ++changes_;
  }
  kept = std::move(pod);
  fullIndex_.add(kept, termsOf(kept, *summary.shape));
}

void PodStore::dropFull(Space& space, PodSummary& summary, const std::string& key) {
  if (!summary.full) return;
  const auto kept = full_.find(key);
  fullIndex_.remove(kept->second, termsOf(kept->second, *summary.shape));
  full_.erase(kept);
  summary.full = false;
  space.version = ++changes_;
}

void PodStore::dropFull(const std::string& key) {
  const auto [ns, name] = splitKey(key);
  Space* space = spaceOf(ns);
  if (PodSummary* summary = space != nullptr ? space->find(name) : nullptr) dropFull(*space, *summary, key);
}

void PodStore::markStale(std::string_view ns) {
  forEachIn(spaces_, ns, [](const std::string&, const std::unique_ptr<Space>& space) {
    for (const Space::Owned& pod : space->pods) pod->stale = true;
  });
}

void PodStore::sweep(std::string_view ns) {
  std::vector<std::string> gone;
  forEachIn(spaces_, ns, [&](const std::string&, const std::unique_ptr<Space>& space) {
    for (const Space::Owned& pod : space->pods) {
      if (pod->stale) gone.push_back(pod->key());
    }
  });
  for (const std::string& key : gone) erase(key);
}

void PodStore::erase(const std::string& key) {
  const auto [ns, name] = splitKey(key);
  Space* space = spaceOf(ns);
  if (space == nullptr) return;
  const auto found = space->pods.find(name);
  if (found == space->pods.end()) return;
  if (isLastReady(**found)) onLastReadyLost(*(*found)->shape, nullptr);
  dropFull(*space, **found, key);
  leave(*space, **found);
  space->pods.erase(found);
  space->version = ++changes_;
  --size_;
  if (space->pods.empty()) spaces_.erase(objectKey(ns, ""));
  onChange(key);
}

}  // namespace pod_diagnosis
