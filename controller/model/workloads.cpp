#include "pod_diagnosis/model/workloads.hpp"

#include <utility>

namespace pod_diagnosis {
namespace {

/// A record is a tag and fields, each field ended by kEnd.
constexpr char kEnd = '\0';
constexpr char kLabel = 'L';
constexpr char kImage = 'I';
constexpr char kVolume = 'V';
constexpr char kContainer = 'C';  ///< of the facts that follow
constexpr char kFirstPlainTopic = 'a';
constexpr char kFirstOpaqueTopic = 'n';

void append(std::string& packed, char tag, std::initializer_list<std::string_view> fields) {
  packed += tag;
  for (const std::string_view field : fields) packed.append(field.substr(0, field.find(kEnd))) += kEnd;
}

}  // namespace

PackedTemplate::PackedTemplate(const PodTemplate& whole) {
  for (const auto& [key, value] : whole.labels) append(packed_, kLabel, {key, value});
  for (const auto& [name, image] : whole.images) append(packed_, kImage, {name, image});
  for (const std::string& name : whole.volumes) append(packed_, kVolume, {name});
  std::string_view container;
  for (const TemplateFact& fact : whole.facts) {
    if (fact.container != container) append(packed_, kContainer, {fact.container});
    container = fact.container;
    const int tag = (fact.opaque ? kFirstOpaqueTopic : kFirstPlainTopic) + static_cast<int>(fact.topic);
    append(packed_, static_cast<char>(tag), {fact.name, fact.value});
  }
  packed_.shrink_to_fit();
}

PodTemplate PackedTemplate::unpack() const {
  PodTemplate whole;
  std::string container;
  std::size_t at = 0;
  const auto field = [&] {
    const std::size_t start = std::exchange(at, packed_.find(kEnd, at) + 1);
    return packed_.substr(start, at - 1 - start);
  };
  while (at < packed_.size()) {
    const char tag = packed_[at++];
    std::string first = field();
    if (tag == kLabel || tag == kImage) {
      (tag == kLabel ? whole.labels : whole.images).emplace_back(std::move(first), field());
    } else if (tag == kVolume) {
      whole.volumes.push_back(std::move(first));
    } else if (tag == kContainer) {
      container = std::move(first);
    } else {
      const bool opaque = tag >= kFirstOpaqueTopic;
      const auto topic = static_cast<TemplateFact::Topic>(tag - (opaque ? kFirstOpaqueTopic : kFirstPlainTopic));
      whole.facts.push_back({topic, opaque, container, std::move(first), field()});
    }
  }
  return whole;
}

}  // namespace pod_diagnosis
