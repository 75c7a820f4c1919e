#include "pod_diagnosis/model/manager.hpp"

#include <fmt/format.h>

#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {
namespace {

using Tool = Manager::Tool;

/// The outermost comes first: Flux installs Helm releases, and Argo CD renders charts.
Manager findManager(const Json& object, const Metadata& meta) {
  if (!meta.controller.kind.empty()) return {Tool::Operator, meta.ns, meta.controller};
  const auto label = [&](std::string_view key) { return std::string(labelValue(meta.labels, key)); };
  const Json annotations = object["metadata"]["annotations"];
  if (const std::string name = label("helm.toolkit.fluxcd.io/name"); !name.empty())
    return {Tool::Flux, label("helm.toolkit.fluxcd.io/namespace"), {"HelmRelease", name}};
  if (const std::string name = label("kustomize.toolkit.fluxcd.io/name"); !name.empty())
    return {Tool::Flux, label("kustomize.toolkit.fluxcd.io/namespace"), {"Kustomization", name}};
  const std::string tracked = annotations["argocd.argoproj.io/tracking-id"].scalar();
  if (const std::string name =
          tracked.empty() ? label("argocd.argoproj.io/instance") : tracked.substr(0, tracked.find(':'));
      !name.empty())
    return {Tool::ArgoCd, "", {"Application", name}};
  if (const std::string name = annotations["meta.helm.sh/release-name"].scalar(); !name.empty()) {
    const std::string ns = annotations["meta.helm.sh/release-namespace"].scalar();
    return {Tool::Helm, ns.empty() ? meta.ns : ns, {"release", name}};
  }
  const bool ofChart = label("app.kubernetes.io/managed-by") == "Helm" || annotations["helm.sh/hook"].exists();
  return {ofChart ? Tool::Chart : Tool::None};
}

}  // namespace

PackedManager::PackedManager(const Json& object, const Metadata& meta) {
  const Manager manager = findManager(object, meta);
  if (manager.tool == Tool::None) return;
  fields_ = intern(fmt::format("{}\n{}\n{}\n{}\n.", static_cast<int>(manager.tool), sanitize(manager.ns, 63),
                               manager.source.kind, sanitize(manager.source.name, 253)));
}

Manager PackedManager::unpack() const {
  if (!fields_) return {};
  const Strings fields = split(*fields_, "\n");
  return {static_cast<Tool>(std::stoi(fields.at(0))), fields.at(1), {fields.at(2), fields.at(3)}};
}

}  // namespace pod_diagnosis
