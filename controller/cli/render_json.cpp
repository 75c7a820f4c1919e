#include "patch.hpp"
#include "pod_diagnosis/scheduling/explanation.hpp"
#include "render.hpp"

namespace pod_diagnosis {

Object toJson(const Toleration& toleration) {
  Object json{{"key", toleration.key}, {"operator", toleration.op}, {"effect", toleration.effect}};
  if (!toleration.value.empty()) json["value"] = toleration.value;
  return json;
}

namespace {

Object toJson(const PatchOperation& operation) {
  Object json{{"op", operation.op}, {"path", operation.path}};
  if (const auto* text = std::get_if<std::string>(&operation.value)) json["value"] = *text;
  if (const auto* toleration = std::get_if<Toleration>(&operation.value)) json["value"] = toJson(*toleration);
  if (const auto* tolerations = std::get_if<std::vector<Toleration>>(&operation.value)) {
    for (const Toleration& each : *tolerations) json["value"].push_back(toJson(each));
  }
  return json;
}

Object toJson(const Fix& fix) {
  Object json{{"node", fix.node}, {"steps", Object::array()}, {"uncordon", false}, {"podPatch", Object::array()}};
  if (fix.newNode) {
    json["steps"].push_back("add a node");
    json["newNode"] = {{"labels", Object::object()}};
    for (const auto& [key, value] : fix.newNode->labels) json["newNode"]["labels"][key] = value;
    for (const auto& [resource, amount] : fix.newNode->room) {
      json["newNode"]["room"][resource] = std::to_string(amount) + (resource == "cpu" ? "m" : "");
    }
  }
  for (const Change& change : fix.changes) {
    json["steps"].push_back(change.description);
    if (change.obstacle == Obstacle::Cordoned) json["uncordon"] = true;
    for (const PatchOperation& operation : change.patch) json["podPatch"].push_back(toJson(operation));
  }
  return json;
}

Object toJson(const NodeGroup& group) {
  Object json{{"count", group.count}, {"examples", group.names}, {"obstacles", Object::array()}};
  for (const Obstacle obstacle : group.obstacles.list()) json["obstacles"].push_back(nameOf(obstacle));
  if (!group.taint.empty()) json["taint"] = group.taint;
  return json;
}

Object toJson(const Patch& patch, const std::string& ns) {
  Object json{
      {"description", patch.does},
      {"target",
       {{"apiVersion", patch.apiVersion}, {"kind", patch.target.kind}, {"namespace", ns}, {"name", patch.target.name}}},
      {"type", patch.type},
      {"patch", patch.body}};
  json[patch.source.empty() ? "command" : "changeIn"] = patch.source.empty() ? patch.command : patch.source;
  return json;
}

}  // namespace

Object toJson(const Cluster& cluster, const Verdict& verdict) {
  const Diagnosis& diagnosis = verdict.diagnosis();
  Object json{{"kind", infoOf(verdict.kind).name},
              {"namespace", verdict.meta->ns},
              {"name", verdict.meta->name},
              {"workload", {{"kind", verdict.workload.kind}, {"name", verdict.workload.name}}},
              {"stuck", verdict.stuck()},
              {"reason", nameOf(diagnosis.reason)},
              {"stage", nameOf(infoOf(diagnosis.reason).stage)},
              {"scope", nameOf(diagnosis.scope)},
              {"summary", diagnosis.summary},
              {"cause", diagnosis.cause},
              {"container", diagnosis.container},
              {"message", textOf(diagnosis.message)},
              {"nextStep", textOf(diagnosis.nextStep)},
              {"since", formatTime(diagnosis.since)},
              {"evidence", split(textOf(diagnosis.evidence), "\n")},
              {"alsoBlocking", Object::array()}};
  if (!diagnosis.because.empty()) json["because"] = diagnosis.because;
  for (const Link& link : diagnosis.dependsOn)
    json["dependsOn"].push_back({{"kind", link.object.kind}, {"namespace", link.ns}, {"name", link.object.name}});
  if (const auto& log = verdict.log)
    json["log"] = {{"container", log->request.container},
                   {"run", log->request.previous ? "previous" : "current"},
                   {"lines", log->lines}};
  for (const Blocker& other : diagnosis.alsoBlocking) {
    json["alsoBlocking"].push_back(
        {{"reason", nameOf(other.reason)}, {"container", other.container}, {"message", other.message}});
  }
  if (const std::optional<Patch> patch = patchFor(cluster, verdict)) json["patch"] = toJson(*patch, verdict.meta->ns);
  if (!diagnosis.scheduling) return json;
  for (const NodeGroup& group : diagnosis.scheduling->groups) json["nodes"].push_back(toJson(group));
  if (const auto& fix = diagnosis.scheduling->fix) json["fix"] = toJson(*fix);
  return json;
}

Object toJson(const PastFailure& failure) {
  return {{"namespace", failure.ns},
          {"workload", {{"kind", failure.workload.kind}, {"name", failure.workload.name}}},
          {"time", formatTime(failure.diagnosis.since)},
          {"reason", nameOf(failure.diagnosis.reason)},
          {"message", textOf(failure.diagnosis.message)},
          {"nextStep", textOf(failure.diagnosis.nextStep)}};
}

Object waitToJson(const Report& report) {
  constexpr std::array kStates{"Complete", "Waiting", "Failed", "RolledBack", "Deleted", "Absent"};
  Object json{{"result", report.timedOut ? "TimedOut" : "Complete"}, {"targets", Object::array()}};
  for (const Progress& each : report.waitedFor) {
    const char* state = kStates.at(static_cast<std::size_t>(each.state));
    if (each.state >= Progress::State::Failed && each.state != Progress::State::Absent) json["result"] = state;
    json["targets"].push_back({{"kind", each.object.kind},
                               {"namespace", each.ns},
                               {"name", each.object.name},
                               {"state", state},
                               {"detail", each.detail}});
  }
  return json;
}

std::string dump(const Object& json, int indent) {
  return json.dump(indent, ' ', true, Object::error_handler_t::replace);
}

std::string renderJson(const Report& report) {
  Object list{{"apiVersion", "diagnosis.k8s/v1"}, {"kind", "DiagnosisList"}, {"diagnoses", Object::array()}};
  for (const Verdict& verdict : report.verdicts) {
    if (verdict.assessment.diagnosis) list["diagnoses"].push_back(toJson(*report.cluster, verdict));
  }
  for (const SharedCause& each : report.sharedCauses) {
    list["sharedCauses"].push_back(
        {{"cause", each.cause}, {"reason", nameOf(each.reason)}, {"workloads", each.workloads}});
  }
  for (const ReplicaPattern& each : report.patterns) {
    list["patterns"].push_back({{"namespace", each.ns},
                                {"workload", {{"kind", each.workload.kind}, {"name", each.workload.name}}},
                                {"message", each.message}});
  }
  for (const PastFailure& each : report.pastFailures) list["pastFailures"].push_back(toJson(each));
  if (!report.notes.empty()) list["notes"] = report.notes;
  if (!report.waitedFor.empty()) list["wait"] = waitToJson(report);
  return dump(list, 2) + "\n";
}

}  // namespace pod_diagnosis
