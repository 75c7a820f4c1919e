#include "decode_parts.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {
namespace {

bool isReadAnnotation(std::string_view key) {
  constexpr std::array<std::string_view, 7> kPrefixes{kAnnotationPrefix,
                                                      kVolcanoQueueAnnotation,
                                                      "config.diagnosis.k8s/",
                                                      "kubernetes.io/limit-ranger",
                                                      "pv.kubernetes.io/bind-completed",
                                                      "volume.kubernetes.io/",
                                                      "kubernetes.io/config.mirror"};
  return std::ranges::any_of(kPrefixes, [&](std::string_view prefix) { return key.starts_with(prefix); });
}

/// The API server does not check an owner's kind and name, and they become metric labels, from which alerts build
/// commands. Those of a real owner are unchanged.
std::string decodeOwnerName(const Json& json) {
  std::string name = json.scalar();
  name.resize(std::min<std::size_t>(name.size(), 253));
  for (char& c : name) {
    const bool alphanumeric = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    if (!alphanumeric && c != '.' && c != ':' && (c != '-' || &c == name.data())) c = '_';
  }
  return name;
}

Requirement decodeRequirement(const Json& json) {
  constexpr std::array<std::string_view, 6> kOperators{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"};
  const auto* op = std::ranges::find(kOperators, json["operator"].view());
  if (op == kOperators.end()) json.reject("a requirement with a known operator");
  return {json["key"].text(), static_cast<Requirement::Operator>(op - kOperators.begin()), json["values"].strings()};
}

std::vector<PodAffinityTerm> decodeAffinityTerms(const Json& affinity, const Metadata& pod) {
  return affinity["requiredDuringSchedulingIgnoredDuringExecution"].map([&](const Json& json) {
    PodAffinityTerm term{decodeSelector(json["labelSelector"]), json["namespaces"].strings(),
                         decodeSelector(json["namespaceSelector"]), json["topologyKey"].text()};
    if (term.namespaces.empty() && !term.namespaceSelector) term.namespaces = {pod.ns};
    return term;
  });
}

SpreadConstraint decodeSpread(const Json& json, std::size_t index, const Metadata& pod) {
  SpreadConstraint spread{.index = index,
                          .selector = decodeSelector(json["labelSelector"]),
                          .topologyKey = json["topologyKey"].text(),
                          .maxSkew = json["maxSkew"].int32(1),
                          .minDomains = json["minDomains"].int32(1),
                          .honorsNodeAffinity = json["nodeAffinityPolicy"].view() != "Ignore",
                          .honorsTaints = json["nodeTaintsPolicy"].view() == "Honor"};
  for (const std::string& key : json["matchLabelKeys"].strings()) {
    const std::string* value = findLabel(pod.labels, key);
    if (value == nullptr || !spread.selector) continue;
    // Before 1.34 the scheduler merges these keys; since then the API server has done it.
    const Requirement same{key, Requirement::Operator::In, {*value}};
    auto& requirements = spread.selector->requirements;
    if (std::ranges::find(requirements, same) == requirements.end()) requirements.push_back(same);
  }
  return spread;
}

}  // namespace

std::string decodeMessage(const Json& message) { return abridge(message.view(), 4096); }

Seconds decodeSeconds(const Json& seconds) {
  return Seconds{std::clamp<std::int64_t>(seconds.integer(), 0, std::numeric_limits<int>::max())};
}

Metadata decodeMetadata(const Json& object) {
  const Json json = object["metadata"];
  Metadata meta{.ns = json["namespace"].scalar(),
                .name = json["name"].scalar(),
                .uid = json["uid"].scalar(),
                .labels = decodeLabels(json["labels"]),
                .created = json["creationTimestamp"].time(),
                .deletionDeadline = json["deletionTimestamp"].time()};
  if (meta.name.empty()) throw DecodeError("the object has no metadata.name");
  if (contains(meta.ns, "/")) json["namespace"].reject("a namespace's name");
  for (const Json& annotation : json["annotations"].fields()) {
    if (isReadAnnotation(annotation.key())) meta.annotations.emplace_back(annotation.key(), annotation.scalar());
  }
  std::ranges::sort(meta.annotations);
  for (const Json& owner : json["ownerReferences"].items()) {
    if (owner["controller"].flag() || meta.controller.kind.empty()) {
      meta.controller = {decodeOwnerName(owner["kind"]), decodeOwnerName(owner["name"])};
    }
  }
  return meta;
}

Labels decodeLabels(const Json& labels) {
  const std::vector<Json> fields = labels.fields();
  Labels decoded;
  decoded.reserve(fields.size());
  for (const Json& label : fields) decoded.emplace_back(label.key(), label.scalar());
  std::ranges::sort(decoded);
  return decoded;
}

Resources decodeResources(const Json& resources) {
  const std::vector<Json> fields = resources.fields();
  Resources decoded;
  decoded.reserve(fields.size());
  for (const Json& resource : fields) {
    std::string text = resource.scalar();
    const auto quantity = Quantity::parse(text);
    if (!quantity || *quantity < Quantity()) resource.reject("a quantity");
    decoded.push_back({std::string(resource.key()), *quantity, std::move(text)});
  }
  return decoded;
}

Condition decodeCondition(const Json& condition) {
  // The scheduler's message lists every distinct taint of a large cluster, and is parsed whole.
  return {condition["type"].text(), capitalize(condition["status"].scalar()), condition["reason"].text(),
          abridge(condition["message"].view(), 32768), condition["lastTransitionTime"].time()};
}

std::optional<Selector> decodeSelector(const Json& selector) {
  if (!selector.exists()) return std::nullopt;
  Selector decoded;
  for (const auto& [key, value] : decodeLabels(selector["matchLabels"])) {
    decoded.requirements.push_back({key, Requirement::Operator::In, {value}});
  }
  for (const Json& each : selector["matchExpressions"].items()) decoded.requirements.push_back(decodeRequirement(each));
  return decoded;
}

std::optional<std::vector<NodeSelectorTerm>> decodeNodeSelector(const Json& selector) {
  if (!selector.exists()) return std::nullopt;
  return selector["nodeSelectorTerms"].map([](const Json& term) {
    return NodeSelectorTerm{{term["matchExpressions"].map(decodeRequirement)},
                            {term["matchFields"].map(decodeRequirement)}};
  });
}

Placement decodePlacement(const Json& spec, const Metadata& pod) {
  const Json affinity = spec["affinity"];
  Placement placement{
      .nodeSelector = decodeLabels(spec["nodeSelector"]),
      .nodeAffinity = decodeNodeSelector(affinity["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"]),
      .tolerations = spec["tolerations"].map([](const Json& json) {
        const bool usual =
            json["key"].view().starts_with("node.kubernetes.io/") && json["tolerationSeconds"].integer() == 300;
        return Toleration{json["key"].text(), json["operator"].text(), json["value"].scalar(), json["effect"].text(),
                          usual};
      }),
      .affinity = decodeAffinityTerms(affinity["podAffinity"], pod),
      .antiAffinity = decodeAffinityTerms(affinity["podAntiAffinity"], pod)};
  const std::vector<Json> constraints = spec["topologySpreadConstraints"].items();
  for (std::size_t index = 0; index < constraints.size(); ++index) {
    if (constraints[index]["whenUnsatisfiable"].view() == "ScheduleAnyway") continue;
    SpreadConstraint& spread = placement.spread.emplace_back(decodeSpread(constraints[index], index, pod));
    const auto sameKey = [&](const Json& other) { return other["topologyKey"].view() == spread.topologyKey; };
    spread.canBeSoftened =
        !constraints[index]["minDomains"].exists() && std::ranges::count_if(constraints, sameKey) == 1;
  }
  return placement;
}

}  // namespace pod_diagnosis
