// Advice for what Helm, Argo CD, Flux or an operator manages. It is figures, since the cause does not turn on it.
#include "rules.hpp"

namespace pod_diagnosis {

using Tool = Manager::Tool;

constexpr const char* kChangeIt = "Change it in";
constexpr const char* kGoingBack = "To go back";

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
      fmt::format("{} {}: an edit of the {} itself would be undone.", kChangeIt, sourceOf(manager), object.kind);
  // A Job repeats its Pod's steps.
  if (!contains(textOf(finding.nextStep), advice)) finding.advise("{}", figure(advice));
}

bool isSourceAdvice(const Line& line) { return line.text.starts_with(kChangeIt); }

void adviseGoingBack(const Manager& manager, const std::string& when, const std::string& undo, Finding& finding) {
  const auto advise = [&](const std::string& how) { finding.advise("{}", figure(kGoingBack + when + how)); };
  if (manager.tool == Tool::ArgoCd || manager.tool == Tool::Flux || manager.tool == Tool::Operator) {
    advise(fmt::format(", revert the change in {}.", sourceOf(manager)));
    return;
  }
  advise(":");
  finding.run(figure(manager.tool == Tool::Helm ? fmt::format("helm rollback -n {} {}", shellQuote(manager.ns),
                                                              shellQuote(manager.source.name))
                                                : undo));
}

void dropGoingBack(Lines& nextStep) {
  const auto first = std::ranges::find_if(nextStep, [](const Line& each) { return contains(each.text, kGoingBack); });
  if (first == nextStep.end()) return;
  // In an Event's note it shares a line with the step before.
  *first = Line(std::string(trim(first->text.substr(0, first->text.find(kGoingBack)))));
  nextStep.erase(first->text.empty() ? first : first + 1, nextStep.end());
}

}  // namespace pod_diagnosis
