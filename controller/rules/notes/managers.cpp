// Advice for what Helm, Argo CD, Flux or an operator manages. It is figures, since the cause does not turn on it.
#include "rules.hpp"

namespace pod_diagnosis {

using Tool = Manager::Tool;

std::string sourceOf(const Manager& manager) {
  switch (manager.tool) {
    case Tool::None: return "";
    case Tool::Helm: return "the values of Helm " + describe(manager.source);
    case Tool::Chart: return "its Helm chart or the chart's values";
    case Tool::ArgoCd: return "the Git source of Argo CD " + describe(manager.source);
    case Tool::Flux: return "the Git source of Flux " + describe(manager.source);
    case Tool::Operator: return "the custom resource " + describe(manager.source);
  }
  return "";
}

void adviseSource(const Cluster& cluster, const std::string& ns, const Reference& object, Finding& finding) {
  const Manager manager = cluster.managerOf(ns, object);
  if (manager.tool == Tool::None) return;
  const std::string advice =
      fmt::format("Change it in {}: an edit of the {} itself would be undone.", sourceOf(manager), object.kind);
  // A Job repeats its Pod's steps.
  if (!contains(textOf(finding.nextStep), advice)) finding.advise("{}", figure(advice));
}

void adviseGoingBack(const Manager& manager, const std::string& when, const std::string& undo, Finding& finding) {
  const auto advise = [&](const std::string& how) { finding.advise("{}", figure("To go back" + when + how)); };
  if (manager.tool == Tool::ArgoCd || manager.tool == Tool::Flux || manager.tool == Tool::Operator) {
    advise(fmt::format(", revert the change in {}.", sourceOf(manager)));
    return;
  }
  advise(":");
  finding.run(figure(manager.tool == Tool::Helm ? fmt::format("helm rollback -n {} {}", shellQuote(manager.ns),
                                                              shellQuote(manager.source.name))
                                                : undo));
}

}  // namespace pod_diagnosis
