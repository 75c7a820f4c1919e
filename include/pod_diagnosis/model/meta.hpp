#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pod_diagnosis/model/selector.hpp"
#include "pod_diagnosis/text/time.hpp"

namespace pod_diagnosis {

constexpr std::string_view kAnnotationPrefix = "diagnosis.k8s/";
constexpr std::string_view kIgnoreAnnotation = "config.diagnosis.k8s/ignore";
constexpr std::string_view kStuckAfterAnnotation = "config.diagnosis.k8s/stuck-after";
constexpr std::string_view kSidecarsAnnotation = "config.diagnosis.k8s/sidecars";
constexpr std::string_view kGroupAnnotation = "scheduling.k8s.io/group-name";
constexpr std::string_view kVolcanoQueueAnnotation = "scheduling.volcano.sh/queue-name";

struct Reference {
  std::string kind;
  std::string name;

  auto operator<=>(const Reference&) const = default;
};

struct Metadata {
  std::string ns;
  std::string name;
  std::string uid;
  Labels labels;
  Labels annotations;  ///< only those that something here reads
  Reference controller;
  Time created;
  Time deletionDeadline;  ///< deletionTimestamp: the request's time plus the grace period

  bool deleting() const { return deletionDeadline != kNoTime; }
  bool operator==(const Metadata&) const = default;
};

/// "namespace/name", or "/name" for cluster-scoped objects.
inline std::string objectKey(std::string_view ns, std::string_view name) {
  std::string key;
  key.reserve(ns.size() + 1 + name.size());
  key.append(ns).append(1, '/').append(name);
  return key;
}
inline std::string objectKey(const Metadata& meta) { return objectKey(meta.ns, meta.name); }

/// The namespace, and the rest.
inline std::pair<std::string_view, std::string_view> splitKey(std::string_view key) {
  const std::size_t slash = key.find('/');
  return {key.substr(0, slash), slash == std::string_view::npos ? "" : key.substr(slash + 1)};
}

struct Condition {
  std::string type;
  std::string status;
  std::string reason;
  std::string message;
  Time changed;

  bool isTrue() const { return status == "True"; }
  bool operator==(const Condition&) const = default;
};

/// An absent condition reads as one with every field empty.
inline const Condition& findCondition(const std::vector<Condition>& conditions, std::string_view type) {
  static const Condition kAbsent;
  for (const Condition& condition : conditions) {
    if (condition.type == type) return condition;
  }
  return kAbsent;
}

}  // namespace pod_diagnosis
