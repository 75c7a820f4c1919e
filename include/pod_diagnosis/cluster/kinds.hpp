#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pod_diagnosis {

enum class Kind : std::uint8_t {
#define KIND(id, ...) id,
#include "pod_diagnosis/cluster/kinds.def"
#undef KIND
};

struct KindInfo {
  enum class Reach : std::uint8_t { Namespaced, ClusterWide };

  enum class Role : std::uint8_t {
    Pod,
    Evidence,    ///< read only to explain other objects
    Subject,     ///< diagnosed itself, so the plugin lists it unless only Pods were named
    PodCreator,  ///< a subject that creates Pods itself
  };

  /// How the plugin reads it to explain a Pod that may be stuck.
  enum class Fetch : std::uint8_t {
    Never,
    Listed,
    ListedIfPending,  ///< when a Pod waits for a node
    ByReference,      ///< as inspect/fetch.cpp says
  };

  /// Which of the Pods that may be stuck a change makes the controller look at again.
  enum class Wake : std::uint8_t {
    NoOtherPod,
    Affected,  ///< as reconcile/wake_ups.cpp says
    EveryPod,  ///< only for kinds that seldom change
  };

  Kind kind;
  std::string_view name;
  std::string_view apiVersion;
  std::string_view plural;
  std::string_view shortName;  ///< empty if kubectl has none
  bool namespaced;
  Role role;
  Fetch fetch;
  Wake wake;
  std::string_view feature;
  std::string_view purpose;

  constexpr bool isSubject() const { return role == Role::Subject || role == Role::PodCreator; }
};

/// Empty for the core group.
constexpr std::string_view groupOf(std::string_view apiVersion) {
  const std::size_t slash = apiVersion.find('/');
  return slash == std::string_view::npos ? "" : apiVersion.substr(0, slash);
}

/// In the order of Kind.
inline constexpr std::array kKinds{
#define KIND(id, member, store, name, apiVersion, plural, shortName, reach, role, fetch, wake, feature, purpose) \
  KindInfo{Kind::id,                                                                                             \
           name,                                                                                                 \
           apiVersion,                                                                                           \
           plural,                                                                                               \
           shortName,                                                                                            \
           KindInfo::Reach::reach == KindInfo::Reach::Namespaced,                                                \
           KindInfo::Role::role,                                                                                 \
           KindInfo::Fetch::fetch,                                                                               \
           KindInfo::Wake::wake,                                                                                 \
           feature,                                                                                              \
           purpose},
#include "pod_diagnosis/cluster/kinds.def"
#undef KIND
};

constexpr const KindInfo& infoOf(Kind kind) { return kKinds.at(static_cast<std::size_t>(kind)); }

constexpr const KindInfo* findKind(std::string_view name) {
  for (const KindInfo& info : kKinds) {
    if (info.name == name) return &info;
  }
  return nullptr;
}

}  // namespace pod_diagnosis
