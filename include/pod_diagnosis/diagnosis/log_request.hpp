#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

namespace pod_diagnosis {

/// A log that would help.
struct LogRequest {
  std::string container;
  bool previous = false;
  std::string failure;   ///< a hash of the symptom. What was read stays valid while this is the same
  int run = 0;           ///< how many runs came before the one that is wanted
  bool growing = false;  ///< the run goes on, so a later read may show more

  /// Of the API, with bounds on lines and bytes.
  std::string path(std::string_view ns, std::string_view pod) const {
    return fmt::format("/api/v1/namespaces/{}/pods/{}/log?container={}&previous={}&tailLines=200&limitBytes=262144", ns,
                       pod, container, previous);
  }
};

/// The kubelet answers so, with a 200, when the container has just been removed.
inline bool saysLogIsGone(std::string_view body) { return body.starts_with("unable to retrieve container logs"); }

}  // namespace pod_diagnosis
