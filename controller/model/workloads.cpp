#include "pod_diagnosis/model/workloads.hpp"

#include <algorithm>
#include <utility>

namespace pod_diagnosis {
namespace {

using Topic = TemplateFact::Topic;

/// The outline is a series of records: a tag and fields, each field ended by kEnd. So are the values.
constexpr char kEnd = '\0';
constexpr char kLabel = 'L';
constexpr char kImage = 'I';
constexpr char kVolume = 'V';
constexpr char kContainer = 'C';  ///< of the facts that follow
constexpr char kImageFact = 'F';  ///< which repeats its container's image
constexpr char kFirstPlainTopic = 'a';
constexpr char kFirstOpaqueTopic = 'n';

void append(std::string& packed, std::string_view field) { packed.append(field.substr(0, field.find(kEnd))) += kEnd; }

std::string takeField(std::string_view& packed) {
  std::string field(packed.substr(0, packed.find(kEnd)));
  packed.remove_prefix(field.size() + 1);
  return field;
}

/// Whether its value tends to be a workload's own.
bool varies(const TemplateFact& fact) {
  return !fact.opaque && fact.topic != Topic::Resources && fact.topic != Topic::Probes;
}

/// Revisions have the same variables more often than the same values. Each hash becomes a gap in the outline.
void appendVariables(std::string_view variables, std::string& outline, std::string& values) {
  std::string names;
  while (!variables.empty()) {
    const std::string_view variable = variables.substr(0, variables.find(' '));
    const std::size_t nameSize = variable.rfind('=') + 1;
    names.append(variable.substr(0, nameSize)) += ' ';
    append(values, variable.substr(nameSize));
    variables.remove_prefix(std::min(variables.size(), variable.size() + 1));
  }
  append(outline, names);
}

std::string takeVariables(std::string_view& outline, std::string_view& values) {
  std::string variables;
  for (const char c : takeField(outline)) variables += c == ' ' ? takeField(values) + c : std::string(1, c);
  if (!variables.empty()) variables.pop_back();
  return variables;
}

}  // namespace

PackedTemplate::PackedTemplate(const PodTemplate& whole) {
  std::string outline;
  std::string values;
  for (const auto& [tag, pairs] : {std::pair{kLabel, &whole.labels}, {kImage, &whole.images}}) {
    for (const auto& [name, value] : *pairs) {
      append(outline += tag, name);
      append(values, value);
    }
  }
  for (const std::string& name : whole.volumes) append(outline += kVolume, name);
  std::string_view container;
  for (const TemplateFact& fact : whole.facts) {
    if (fact.container != container) append(outline += kContainer, fact.container);
    container = fact.container;
    if (fact.topic == Topic::Image && !fact.opaque && fact.value == labelValue(whole.images, container)) {
      append(outline += kImageFact, fact.name);
      continue;
    }
    const int tag = (fact.opaque ? kFirstOpaqueTopic : kFirstPlainTopic) + static_cast<int>(fact.topic);
    append(outline += static_cast<char>(tag), fact.name);
    if (fact.name == kEnvFact) {
      appendVariables(std::string_view(fact.value).substr(0, fact.value.find(kEnd)), outline, values);
    } else {
      append(varies(fact) ? values : outline, fact.value);
    }
  }
  outline_ = intern(outline);
  values_ = std::string(values);  // a copy has no spare capacity
}

Labels PackedTemplate::labels() const {
  Labels labels;
  std::string_view values = values_;
  for (std::string_view outline = outline_ ? *outline_ : std::string_view(); outline.starts_with(kLabel);) {
    outline.remove_prefix(1);
    labels.emplace_back(takeField(outline), takeField(values));
  }
  return labels;
}

PodTemplate PackedTemplate::unpack() const {
  PodTemplate whole;
  std::string container;
  std::string_view values = values_;
  for (std::string_view outline = outline_ ? *outline_ : std::string_view(); !outline.empty();) {
    const char tag = outline.front();
    outline.remove_prefix(1);
    std::string name = takeField(outline);
    if (tag == kLabel || tag == kImage) {
      (tag == kLabel ? whole.labels : whole.images).emplace_back(std::move(name), takeField(values));
    } else if (tag == kVolume) {
      whole.volumes.push_back(std::move(name));
    } else if (tag == kContainer) {
      container = std::move(name);
    } else if (tag == kImageFact) {
      whole.facts.push_back(
          {Topic::Image, false, container, std::move(name), std::string(labelValue(whole.images, container))});
    } else {
      const bool opaque = tag >= kFirstOpaqueTopic;
      const auto topic = static_cast<Topic>(tag - (opaque ? kFirstOpaqueTopic : kFirstPlainTopic));
      TemplateFact& fact = whole.facts.emplace_back(TemplateFact{topic, opaque, container, std::move(name), ""});
      std::string_view& source = varies(fact) ? values : outline;
      fact.value = fact.name == kEnvFact ? takeVariables(outline, values) : takeField(source);
    }
  }
  return whole;
}

}  // namespace pod_diagnosis
