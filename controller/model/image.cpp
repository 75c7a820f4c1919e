#include "pod_diagnosis/model/image.hpp"

namespace pod_diagnosis {

ImageReference ImageReference::parse(std::string_view image) {
  constexpr auto kNone = std::string_view::npos;
  ImageReference reference{.registry = "docker.io"};
  if (const auto at = image.find('@'); at != kNone) {
    reference.digest = image.substr(at + 1);
    image = image.substr(0, at);
  }
  if (const auto slash = image.find('/'); slash != kNone) {
    const std::string_view host = image.substr(0, slash);
    reference.namesRegistry = host.find_first_of(".:") != kNone || host == "localhost";
    if (reference.namesRegistry) {
      if (host != "index.docker.io") reference.registry = host;
      image.remove_prefix(slash + 1);
    }
  }
  if (const auto colon = image.rfind(':'); colon != kNone) {
    reference.tag = image.substr(colon + 1);
    image = image.substr(0, colon);
  }
  const bool official = reference.registry == "docker.io" && image.find('/') == kNone;
  reference.repository = (official ? "library/" : "") + std::string(image);
  if (reference.tag.empty() && reference.digest.empty()) reference.tag = "latest";
  return reference;
}

}  // namespace pod_diagnosis
