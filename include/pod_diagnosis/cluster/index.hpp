#pragma once

#include <cstdint>
#include <set>
#include <string_view>
#include <vector>

#include "pod_diagnosis/model/meta.hpp"

namespace pod_diagnosis {

/// A hash of something that an object has, such as a label. Two may collide, so what a term finds must be checked.
using Term = std::uint64_t;
using Terms = std::vector<Term>;

Term termOf(std::string_view key, std::string_view value);
inline Term termOf(const Reference& controller) { return termOf(controller.kind, controller.name); }
Terms termsOf(const Labels& labels);
/// The labels that everything which it selects must have.
Terms termsOf(const Selector& selector);

/// Up to this many objects of a namespace are searched one by one, which saves the memory of an index.
constexpr std::size_t kMostUnindexed = 64;

template <typename T>
class Index {
 public:
  void add(const T& object, const Terms& terms) {
    for (const Term term : terms) entries_.emplace(term, &object);
  }

  void remove(const T& object, const Terms& terms) {
    for (const Term term : terms) entries_.erase({term, &object});
  }

  /// In no particular order.
  template <typename Visit>
  void forEach(Term term, Visit visit) const {
    for (auto at = first(term); at != entries_.end() && at->first == term; ++at) visit(*at->second);
  }

  /// Takes as long as walking that term's objects, however many the others have. Not for an empty list.
  Term rarest(const Terms& terms) const {
    std::vector<typename Entries::const_iterator> places;
    places.reserve(terms.size());
    for (const Term term : terms) places.push_back(first(term));
    for (std::size_t i = 0; terms.size() > 1; ++places[i], i = (i + 1) % terms.size()) {
      if (places[i] == entries_.end() || places[i]->first != terms[i]) return terms[i];
    }
    return terms.at(0);
  }

 private:
  using Entries = std::set<std::pair<Term, const T*>>;

  auto first(Term term) const { return entries_.lower_bound({term, nullptr}); }

  Entries entries_;
};

}  // namespace pod_diagnosis
