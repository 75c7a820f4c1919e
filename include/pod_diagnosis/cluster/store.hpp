#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/model/meta.hpp"

namespace pod_diagnosis {

/// Holds the objects of one kind. A relist marks a namespace ("" for all) stale, puts what it finds and sweeps the
/// rest, so there is never a second copy.
class ObjectStore {
 public:
  /// Called with the key of each object that changed or went. For Events, the key of what they are about.
  std::function<void(const std::string& key)> onChange = [](const std::string&) {};

  /// False saves memory for kinds that nothing selects by label.
  bool keepsLabels = true;

  ObjectStore() = default;
  ObjectStore(const ObjectStore&) = delete;
  ObjectStore& operator=(const ObjectStore&) = delete;
  virtual ~ObjectStore() = default;

  /// Both throw DecodeError, and then change nothing.
  virtual void put(const Json& object) = 0;
  virtual void remove(const Json& object) = 0;
  virtual void markStale(std::string_view ns) = 0;
  virtual void sweep(std::string_view ns) = 0;
  virtual std::size_t size() const = 0;
};

inline std::string keyOf(const Json& object) {
  return objectKey(object["metadata"]["namespace"].scalar(), object["metadata"]["name"].scalar());
}

/// Visits the entries of a map by "namespace/..." keys that are in `ns`, or all for "". `visit` must not erase.
template <typename Map, typename Visit>
void forEachIn(Map& entries, std::string_view ns, Visit visit) {
  const std::string prefix = ns.empty() ? "" : objectKey(ns, "");
  for (auto at = entries.lower_bound(prefix); at != entries.end() && at->first.starts_with(prefix); ++at) {
    visit(at->first, at->second);
  }
}

/// For kinds that are kept whole.
template <typename T>
class Store final : public ObjectStore {
 public:
  /// Asked after each put for the keys that are of no more use, which may include the new object's.
  std::function<std::vector<std::string>(const T&)> outdatedBy;

  explicit Store(T (*decode)(const Json&)) : decode_(decode) {}

  const T* find(std::string_view ns, std::string_view name) const {
    const auto found = entries_.find(objectKey(ns, name));
    return found == entries_.end() ? nullptr : &found->second.object;
  }
  const T* find(std::string_view name) const { return find("", name); }

  bool contains(const std::string& key) const { return entries_.contains(key); }

  /// Sorted by key.
  std::vector<const T*> all() const {
    std::vector<const T*> objects;
    objects.reserve(entries_.size());
    for (const auto& entry : entries_) objects.push_back(&entry.second.object);
    return objects;
  }

  std::vector<const T*> in(std::string_view ns) const { return startingWith(ns.empty() ? "" : objectKey(ns, "")); }

  std::vector<const T*> startingWith(const std::string& keyPrefix) const {
    std::vector<const T*> objects;
    for (auto at = entries_.lower_bound(keyPrefix); at != entries_.end() && at->first.starts_with(keyPrefix); ++at)
      objects.push_back(&at->second.object);
    return objects;
  }

  void put(const Json& object) override {
    T decoded = decode_(object);
    if (!keepsLabels) decoded.meta.labels = Labels();
    const auto [at, added] = entries_.try_emplace(objectKey(decoded.meta));
    if (added) ++membership_;
    const bool changed = added || at->second.object != decoded;
    at->second = {std::move(decoded), false};
    if (!changed) return;
    onChange(at->first);
    if (!outdatedBy) return;
    for (const std::string& key : outdatedBy(at->second.object)) erase(key);
  }

  void remove(const Json& object) override { erase(keyOf(object)); }

  void markStale(std::string_view ns) override {
    forEachIn(entries_, ns, [](const std::string&, Entry& entry) { entry.stale = true; });
  }

  void sweep(std::string_view ns) override {
    std::vector<std::string> gone;
    forEachIn(entries_, ns, [&](const std::string& key, const Entry& entry) {
      if (entry.stale) gone.push_back(key);
    });
    for (const std::string& key : gone) erase(key);
  }

  std::size_t size() const override { return entries_.size(); }
  /// Changes whenever an object comes or goes. Until then, pointers to the objects stay valid.
  std::uint64_t membership() const { return membership_; }

 private:
  struct Entry {
    T object;
    bool stale = false;
  };

  void erase(const std::string& key) {
    if (entries_.erase(key) == 0) return;
    ++membership_;
    onChange(key);
  }

  T (*decode_)(const Json&);
  std::map<std::string, Entry> entries_;
  std::uint64_t membership_ = 0;
};

}  // namespace pod_diagnosis
