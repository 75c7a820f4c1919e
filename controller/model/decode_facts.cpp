#include <fmt/format.h>

#include "decode_parts.hpp"
#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {
namespace {

using Topic = TemplateFact::Topic;

std::string describe(const std::shared_ptr<const Probe>& probe) {
  if (!probe) return "";
  const Action& action = probe->action;
  const std::string target = action.kind == Action::Kind::Exec
                                 ? action.program
                                 : fmt::format("{}:{}{}", action.https ? "https" : "", action.port, action.path);
  return fmt::format("{} (delay {}s, timeout {}s, {} x {}s)", target, probe->initialDelay.count(),
                     probe->timeout.count(), probe->failureThreshold, probe->period.count());
}

std::string describe(const std::vector<ConfigReference>& references) {
  Strings names;
  for (const ConfigReference& each : references)
    names.push_back(each.kind + " " + each.name + (each.keys.empty() ? "" : "/" + join(each.keys, ",")));
  return join(names, ", ");
}

std::string shortHash(std::string_view text) { return fmt::format("{:x}", stableHash(text) >> 32U); }

class FactList {
 public:
  std::vector<TemplateFact> facts;

  void add(Topic topic, const std::string& container, std::string name, const std::string& value) {
    // A long list shows nothing when it is cut, so it is only compared.
    const bool opaque = value.size() > 160;
    if (!value.empty()) facts.push_back({topic, opaque, container, std::move(name), opaque ? shortHash(value) : value});
  }

  void addOpaque(Topic topic, const std::string& container, const Json& parent, const char* field) {
    const std::string text = parent[field].exists() ? parent[field].serialize() : "{}";
    if (text != "{}") facts.push_back({topic, true, container, field, shortHash(text)});
  }

  void addContainer(const Json& json) {
    const Container container = decodeContainer(json, Container::Role::App, Depth::Whole);
    const std::string& name = container.name;
    add(Topic::Image, name, "image", container.image);
    for (const Resource& each : container.requests) add(Topic::Resources, name, each.name + " request", each.text);
    for (const Resource& each : container.limits) add(Topic::Resources, name, each.name + " limit", each.text);
    add(Topic::Probes, name, "livenessProbe", describe(container.liveness));
    add(Topic::Probes, name, "readinessProbe", describe(container.readiness));
    add(Topic::Probes, name, "startupProbe", describe(container.startup));
    add(Topic::References, name, "env sources", describe(container.configReferences));
    addOpaque(Topic::References, name, json, "volumeMounts");
    addOpaque(Topic::Identity, name, json, "securityContext");
    add(Topic::Command, name, "program", container.program.value_or(""));
    for (const char* field : {"command", "args", "lifecycle"}) addOpaque(Topic::Command, name, json, field);
    const Strings variables = json["env"].map([](const Json& each) {
      const Json value = each["value"].exists() ? each["value"] : each["valueFrom"];
      return fmt::format("{}={:x}", each["name"].scalar(), stableHash(value.exists() ? value.serialize() : "") >> 44U);
    });
    if (!variables.empty()) facts.push_back({Topic::Command, true, name, std::string(kEnvFact), join(variables, " ")});
  }
};

}  // namespace

std::vector<TemplateFact> decodeTemplateFacts(const Json& spec) {
  FactList list;
  for (const std::string_view field : {"initContainers", "containers"}) {
    for (const Json& each : spec[field].items()) list.addContainer(each);
  }
  for (const Json& each : spec["volumes"].items()) {
    const Volume volume = decodeVolume(each, "");
    const std::string source = describe(volume.configReferences) + volume.hostPath + volume.csiDriver + volume.image +
                               (volume.type == "ephemeral" ? "" : volume.claim);
    list.add(Topic::References, "", "volume " + volume.name, source.empty() ? volume.type : source);
  }
  list.add(Topic::Identity, "", "serviceAccountName", spec["serviceAccountName"].scalar());
  list.add(Topic::Identity, "", "imagePullSecrets",
           join(spec["imagePullSecrets"].map([](const Json& each) { return each["name"].scalar(); }), ", "));
  list.addOpaque(Topic::Identity, "", spec, "securityContext");
  for (const auto& [key, value] : decodeLabels(spec["nodeSelector"]))
    list.add(Topic::Placement, "", "nodeSelector " + key, value);
  for (const char* field : {"affinity", "tolerations", "topologySpreadConstraints"})
    list.addOpaque(Topic::Placement, "", spec, field);

  return std::move(list.facts);
}

}  // namespace pod_diagnosis
