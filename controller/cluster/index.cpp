#include "pod_diagnosis/cluster/index.hpp"

#include <functional>

#include "pod_diagnosis/cluster/filing.hpp"

namespace pod_diagnosis {

Term termOf(std::string_view key, std::string_view value) {
  const std::hash<std::string_view> hash;
  return 31 * hash(key) + hash(value);
}

Terms termsOf(const Labels& labels) {
  Terms terms;
  terms.reserve(labels.size() + 1);
  for (const auto& [key, value] : labels) terms.push_back(termOf(key, value));
  return terms;
}

Terms termsOf(const Selector& selector) {
  Terms terms;
  for (const Requirement& each : selector.requirements) {
    if (each.op == Requirement::Operator::In && each.values.size() == 1)
      terms.push_back(termOf(each.key, each.values.front()));
  }
  return terms;
}

Filing filingOf(const Owner& owner) {
  Filing filing{termsOf(owner.podTemplate.labels())};
  filing.terms.push_back(termOf(owner.meta.controller));
  return filing;
}

Filing filingOf(const Service& service) { return {termsOf(service.selector), true}; }

Filing filingOf(const PersistentVolume& volume) { return {{termOf("claim", volume.claimKey)}}; }

}  // namespace pod_diagnosis
