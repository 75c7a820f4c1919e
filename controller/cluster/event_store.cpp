#include "pod_diagnosis/cluster/event_store.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "pod_diagnosis/model/decode.hpp"
#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::size_t kLongestName = 253;

std::uint64_t hashUid(std::string_view uid) { return uid.empty() ? 0 : stableHash(uid); }

std::uint64_t hashName(const Json& event) {
  const std::string name = event["metadata"]["name"].scalar();
  return stableHash(name.empty() ? event.serialize() : name);
}

bool isShared(const Event& event) { return std::ranges::count(EventStore::kSharedReasons, event.reason) > 0; }

bool older(const Event& a, const Event& b) { return std::tie(a.last, a.first, a) < std::tie(b.last, b.first, b); }

}  // namespace

EventStore::PackedEvent::PackedEvent(const Event& event)
    : words_(intern(fmt::format("{} {} {} {}{}{}{}", event.reason.size(), event.container.size(), event.reporter.size(),
                                event.reason, event.container, event.reporter, event.message))),
      first_(event.first),
      last_(event.last),
      count_(event.count) {}

Event EventStore::PackedEvent::copy() const {
  if (whole_) return *whole_;
  const char* at = words_->data();
  const char* end = at + words_->size();
  std::array<std::size_t, 3> sizes{};
  for (std::size_t& size : sizes) at = std::from_chars(at, end, size).ptr + 1;
  const auto take = [&](std::size_t size) { return std::string(std::exchange(at, at + size), size); };
  Event event{.first = first_, .last = last_, .count = count_};
  event.reason = take(sizes[0]);
  event.container = take(sizes[1]);
  event.reporter = take(sizes[2]);
  event.message.assign(at, end);
  return event;
}

const Event& EventStore::PackedEvent::whole() const {
  if (!whole_) whole_ = std::make_unique<const Event>(copy());
  words_.reset();
  return *whole_;
}

std::vector<const Event*> EventStore::about(std::string_view kind, const Metadata& object) const {
  std::vector<const Event*> events;
  const auto found = bySubject_.find(objectKey(object));
  if (found == bySubject_.end()) return events;
  const std::uint64_t uid = hashUid(object.uid);
  for (const Entry& entry : found->second) {
    if (infoOf(entry.kind).name != kind) continue;
    const Event& event = entry.event.whole();
    if (uid != 0 && entry.subject != 0 ? entry.subject == uid : event.last >= object.created) events.push_back(&event);
  }
  std::ranges::sort(events, [](const Event* a, const Event* b) { return older(*a, *b); });
  return events;
}

void EventStore::forEach(std::string_view ns,
                         const std::function<void(Kind, const std::string&, const Event&)>& visit) const {
  forEachIn(bySubject_, ns, [&](const std::string& key, const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) visit(entry.kind, key, entry.event.copy());
  });
}

std::vector<EventStore::Shared> EventStore::sharedBy(const std::string& keyPrefix) const {
  constexpr std::size_t kMost = 256;
  std::vector<Shared> shared;
  for (auto key = sharing_.lower_bound(keyPrefix);
       key != sharing_.end() && key->starts_with(keyPrefix) && shared.size() < kMost; ++key) {
    for (const Entry& entry : bySubject_.at(*key)) {
      if (entry.kind == Kind::Pod && isShared(entry.event.whole())) shared.push_back({&*key, &entry.event.whole()});
    }
  }
  return shared;
}

void EventStore::put(const Json& object) {
  const EventSubject subject = decodeEventSubject(object);
  const KindInfo* kind = findKind(subject.kind);
  if (kind == nullptr || subject.name.size() > kLongestName || !keepsReason(kind->kind, object["reason"].view()))
    return;
  Event event = decodeEvent(object);
  trim(event);
  Entry entry{PackedEvent(event), kind->kind, false, hashName(object), hashUid(subject.uid)};
  auto& [key, entries] = *bySubject_.try_emplace(objectKey(subject.ns, subject.name)).first;
  if (isShared(event)) sharing_.insert(key);
  if (const auto known = std::ranges::find(entries, entry.name, &Entry::name); known != entries.end()) {
    const bool changed = known->event.copy() != event;
    *known = std::move(entry);
    if (!changed) return;
  } else {
    entries.reserve(entries.size() + 1);  // most objects have two or three
    entries.push_back(std::move(entry));
    if (entries.size() > kMaxPerObject) {
      evictOne(entries);
    } else {
      ++size_;
    }
  }
  onChange(key);
}

/// The oldest of the most numerous reason goes, so a flood of one kind cannot push out the other evidence.
void EventStore::evictOne(std::vector<Entry>& entries) {
  std::map<std::string_view, int> counts;
  for (const Entry& entry : entries) ++counts[entry.event.whole().reason];
  entries.erase(std::ranges::min_element(entries, [&](const Entry& a, const Entry& b) {
    const int surplus = counts[a.event.whole().reason] - counts[b.event.whole().reason];
    return surplus != 0 ? surplus > 0 : older(a.event.whole(), b.event.whole());
  }));
}

void EventStore::remove(const Json& object) {
  const EventSubject subject = decodeEventSubject(object);
  const std::uint64_t name = hashName(object);
  eraseIf(objectKey(subject.ns, subject.name), [&](const Entry& entry) { return entry.name == name; });
}

void EventStore::forget(const std::string& key, const std::string& uid) {
  if (!uid.empty())
    eraseIf(key, [subject = hashUid(uid)](const Entry& entry) {
      return entry.subject == subject && entry.event.copy().reason != "Preempted";
    });
}

void EventStore::markStale(std::string_view ns) {
  forEachIn(bySubject_, ns, [](const std::string&, std::vector<Entry>& entries) {
    for (Entry& entry : entries) entry.stale = true;
  });
}

void EventStore::sweep(std::string_view ns) {
  std::vector<std::string> keys;
  forEachIn(bySubject_, ns, [&](const std::string& key, const std::vector<Entry>& entries) {
    if (std::ranges::any_of(entries, &Entry::stale)) keys.push_back(key);
  });
  for (const std::string& key : keys) eraseIf(key, &Entry::stale);
}

void EventStore::eraseIf(const std::string& key, const std::function<bool(const Entry&)>& doomed) {
  const auto found = bySubject_.find(key);
  if (found == bySubject_.end()) return;
  const std::size_t erased = std::erase_if(found->second, doomed);
  size_ -= erased;
  if (found->second.empty()) {
    sharing_.erase(key);
    bySubject_.erase(found);
  }
  if (erased != 0) onChange(key);
}

}  // namespace pod_diagnosis
