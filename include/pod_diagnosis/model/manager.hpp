#pragma once

#include <cstdint>

#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/model/meta.hpp"
#include "pod_diagnosis/text/interned.hpp"

namespace pod_diagnosis {

/// What keeps an object as its source says, and would undo a change made with kubectl.
struct Manager {
  enum class Tool : std::uint8_t {
    None,
    Helm,
    Chart,  ///< made from a chart, and not part of a release: a hook, or applied by something else
    ArgoCd,
    Flux,
    Operator,
  };

  Tool tool = Tool::None;
  std::string ns;
  Reference source;  ///< the release, Application, HelmRelease, Kustomization or custom resource
};

/// One copy serves all the objects of a release.
class PackedManager {
 public:
  PackedManager() = default;
  PackedManager(const Json& object, const Metadata& meta);

  Manager unpack() const;
  bool operator==(const PackedManager&) const = default;

 private:
  Interned fields_;
};

}  // namespace pod_diagnosis
