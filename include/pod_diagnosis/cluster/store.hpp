#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "pod_diagnosis/cluster/filing.hpp"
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

/// For kinds that are kept whole. Lists are sorted by key, and an object keeps its address until it is removed.
template <typename T>
class Store final : public ObjectStore {
 public:
  using Objects = std::vector<const T*>;

  /// Asked after each put for the objects that are of no more use, which may include the new one.
  std::function<Objects(const T&)> outdatedBy;

  explicit Store(T (*decode)(const Json&)) : decode_(decode) {}

  const T* find(std::string_view ns, std::string_view name) const {
    const Entries& entries = spaceOf(ns).entries;
    const auto found = entries.find(name);
    return found == entries.end() ? nullptr : &found->object;
  }
  const T* find(std::string_view name) const { return find("", name); }

  bool contains(std::string_view key) const {
    const auto [ns, name] = splitKey(key);
    return find(ns, name) != nullptr;
  }

  Objects all() const { return in(""); }

  /// Everywhere for "".
  Objects in(std::string_view ns) const {
    Objects objects;
    forEachIn(spaces_, ns, [&](const std::string&, const Space& space) {
      for (const Entry& entry : space.entries) objects.push_back(&entry.object);
    });
    return objects;
  }

  /// Those of one namespace that are `wanted`, which must imply that they are filed under all of the terms.
  template <typename Wanted>
  Objects withAll(std::string_view ns, const Terms& terms, Wanted wanted) const {
    const Space& space = spaceOf(ns);
    return search(space, space.index && !terms.empty() ? Terms{space.index->rarest(terms)} : Terms(), wanted);
  }

  /// Likewise, where each is filed under just one of the terms.
  template <typename Wanted>
  Objects withOne(std::string_view ns, const Terms& terms, Wanted wanted) const {
    return terms.empty() ? Objects() : search(spaceOf(ns), terms, wanted);
  }

  void forEachNamespace(const std::function<void(std::string_view)>& visit) const {
    for (const auto& entry : spaces_) visit(splitKey(entry.first).first);
  }

  void put(const Json& object) override {
    T decoded = decode_(object);
    if (!keepsLabels) decoded.meta.labels = Labels();
    Space& space = spaces_[objectKey(decoded.meta.ns, "")];
    auto at = space.entries.lower_bound(decoded.meta.name);
    if (at == space.entries.end() || at->object.meta.name != decoded.meta.name) {
      at = space.entries.insert(at, {std::move(decoded)});
      ++size_;
    } else {
      at->stale = false;
      if (at->object == decoded) return;
      unfile(space, at->object);
      at->object = std::move(decoded);
    }
    file(space, at->object);
    ++version_;
    onChange(objectKey(at->object.meta));
    if (!outdatedBy) return;
    for (const T* spent : outdatedBy(at->object)) erase(objectKey(spent->meta));
  }

  void remove(const Json& object) override { erase(keyOf(object)); }

  void markStale(std::string_view ns) override {
    forEachIn(spaces_, ns, [](const std::string&, const Space& space) {
      for (const Entry& entry : space.entries) entry.stale = true;
    });
  }

  void sweep(std::string_view ns) override {
    std::vector<std::string> gone;
    forEachIn(spaces_, ns, [&](const std::string&, const Space& space) {
      for (const Entry& entry : space.entries) {
        if (entry.stale) gone.push_back(objectKey(entry.object.meta));
      }
    });
    for (const std::string& key : gone) erase(key);
  }

  std::size_t size() const override { return size_; }
  /// Grows with every change.
  std::uint64_t version() const { return version_; }

 private:
  static constexpr bool kFiled = requires(const T& object) { filingOf(object); };

  struct Entry {
    mutable T object;  ///< but not its name
    mutable bool stale = false;

    auto operator<=>(std::string_view name) const { return std::string_view(object.meta.name) <=> name; }
    auto operator<=>(const Entry& other) const { return *this <=> other.object.meta.name; }
  };
  using Entries = std::set<Entry, std::less<>>;

  struct Space {
    Entries entries;
    std::unique_ptr<Index<T>> index;
  };

  const Space& spaceOf(std::string_view ns) const {
    static const Space kEmpty;
    const auto found = spaces_.find(objectKey(ns, ""));
    return found == spaces_.end() ? kEmpty : found->second;
  }

  template <typename Wanted>
  static Objects search(const Space& space, const Terms& terms, Wanted wanted) {
    Objects found;
    const auto consider = [&](const T& object) {
      if (wanted(object)) found.push_back(&object);
    };
    if (!space.index || terms.empty()) {
      for (const Entry& entry : space.entries) consider(entry.object);
      return found;
    }
    for (const Term term : terms) space.index->forEach(term, consider);
    std::ranges::sort(found, {}, [](const T* each) { return std::string_view(each->meta.name); });
    return found;
  }

  static void file(Space& space, const T& object) {
    if constexpr (kFiled) {
      if (space.index) {
        const auto [terms, rarestOnly] = filingOf(object);
        space.index->add(object, rarestOnly && !terms.empty() ? Terms{space.index->rarest(terms)} : terms);
      } else if (space.entries.size() > kMostUnindexed) {
        space.index = std::make_unique<Index<T>>();
        for (const Entry& entry : space.entries) file(space, entry.object);
      }
    }
  }

  static void unfile(Space& space, const T& object) {
    if constexpr (kFiled) {
      if (space.index) space.index->remove(object, filingOf(object).terms);
    }
  }

  void erase(const std::string& key) {
    const auto [ns, name] = splitKey(key);
    const auto space = spaces_.find(objectKey(ns, ""));
    if (space == spaces_.end()) return;
    Entries& entries = space->second.entries;
    const auto found = entries.find(name);
    if (found == entries.end()) return;
    unfile(space->second, found->object);
    entries.erase(found);
    if (entries.empty()) spaces_.erase(space);
    --size_;
    ++version_;
    onChange(key);
  }

  T (*decode_)(const Json&);
  std::map<std::string, Space> spaces_;  ///< by "namespace/"
  std::size_t size_ = 0;
  std::uint64_t version_ = 0;
};

}  // namespace pod_diagnosis
