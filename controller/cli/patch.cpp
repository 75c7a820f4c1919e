#include "patch.hpp"

namespace pod_diagnosis {
namespace {

/// Empty for a Job, whose template cannot be changed, and for kinds whose shape is not known.
std::string podSpecPathOf(const std::string& kind) {
  if (kind == "CronJob") return "/spec/jobTemplate/spec/template/spec";
  const bool plain = kind == "Deployment" || kind == "StatefulSet" || kind == "DaemonSet";
  return plain ? "/spec/template/spec" : "";
}

/// Writes an edit as a strategic merge patch, which finds containers, mounts and ports by name and not by position.
struct Writer {
  Object& spec;
  Object& container;

  void operator()(const std::vector<Edit::ProbeTarget>& probes) const {
    for (const Edit::ProbeTarget& each : probes) {
      Object& handler = container[each.probe][each.handler];
      if (each.port != 0) handler["port"] = each.port;
      if (!each.path.empty()) handler["path"] = each.path;
    }
  }

  void operator()(const Edit::StartupProbe& probe) const {
    container["startupProbe"] = {{"tcpSocket", {{"port", probe.port}}},
                                 {"periodSeconds", probe.period},
                                 {"failureThreshold", probe.failureThreshold}};
  }

  void operator()(const Edit::EmptyDir& directory) const {
    container["volumeMounts"].push_back({{"name", directory.volume}, {"mountPath", directory.path}});
    spec["volumes"].push_back({{"name", directory.volume}, {"emptyDir", Object::object()}});
  }

  void operator()(const Edit::MemoryLimit& memory) const {
    container["resources"]["limits"]["memory"] = memory.limit;
    if (!memory.request.empty()) container["resources"]["requests"]["memory"] = memory.request;
  }

  void operator()(const Edit::Tolerations& tolerations) const {
    for (const Toleration& each : tolerations.added) spec["tolerations"].push_back(toJson(each));
  }

  void operator()(const Edit::TargetPort& port) const {
    spec["ports"].push_back({{"port", port.port}, {"targetPort", port.target}});
  }
};

}  // namespace

std::optional<Patch> patchFor(const Cluster& cluster, const Verdict& verdict) {
  const Edit* edit = verdict.diagnosis().edit.get();
  const Reference& target = verdict.workload;
  const std::string path = verdict.kind == Kind::Service ? "/spec" : podSpecPathOf(target.kind);
  if (edit == nullptr || path.empty()) return std::nullopt;
  const Container* container = verdict.pod != nullptr ? verdict.pod->findContainer(edit->container) : nullptr;
  if (container != nullptr && !container->addedBy.empty()) return std::nullopt;

  Patch patch{.does = sanitize(edit->does, 400),
              .apiVersion = std::string(findKind(target.kind)->apiVersion),
              .target = target,
              .type = "strategic",
              .source = sourceOf(cluster.managerOf(verdict.meta->ns, target))};
  Object spec = Object::object();
  Object changed{{"name", edit->container}};
  std::visit(Writer{spec, changed}, edit->change);
  if (container != nullptr)
    spec[container->role == Container::Role::App ? "containers" : "initContainers"].push_back(changed);
  patch.fragment[Object::json_pointer(path)] = spec;
  patch.body = patch.fragment;
  // A merge would replace the whole list.
  if (const auto* tolerations = std::get_if<Edit::Tolerations>(&edit->change);
      tolerations != nullptr && tolerations->templateHasSome) {
    patch.type = "json";
    patch.body = Object::array();
    for (const Object& each : spec["tolerations"])
      patch.body.push_back({{"op", "add"}, {"path", path + "/tolerations/-"}, {"value", each}});
  }
  patch.command = fmt::format("kubectl patch -n {} {}{} -p '{}'", shellQuote(verdict.meta->ns),
                              shellQuote(lowercase(target.kind) + "/" + target.name),
                              patch.type == "json" ? " --type=json" : "", replaceAll(dump(patch.body), "'", "\\u0027"));
  return patch;
}

}  // namespace pod_diagnosis
