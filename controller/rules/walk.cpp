#include <algorithm>
#include <array>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

/// In the order of a Pod's life, after the things that make the rest of its status meaningless.
constexpr std::array kChecks{checkNodeAlive,  checkDeletion,          checkFailedPod,
                             checkScheduling, checkKubeletReported,   checkSetup,
                             checkContainers, checkLingeringSidecars, checkReadinessGates};

Finding unexplained(const Context& context) {
  const Condition& ready = context.pod.condition("Ready");
  Finding finding(Reason::Unknown, Step::Readiness);
  finding.say("No container is blocked, yet the Pod is not Ready.").quote("Its Ready condition", ready.message);
  finding.advise("Look at the Pod's conditions, and at the kubelet's log on {}:", context.node())
      .run(context.kubectl("describe pod", {context.pod.meta.name}));
  return context.waiting(std::move(finding), context.notReadySince());
}

}  // namespace

MaybeFinding walk(const Context& context) {
  const Pod& pod = context.pod;
  if (pod.phase == Pod::Phase::Succeeded && !pod.meta.deleting()) return std::nullopt;
  for (const auto check : kChecks) {
    if (MaybeFinding finding = check(context)) return finding;
  }
  const bool partlyFinished = std::ranges::any_of(pod.containers, [](const Container& container) {
    return container.role == Container::Role::App && container.succeeded();
  });
  if (pod.ready() || partlyFinished) return std::nullopt;
  return unexplained(context);
}

}  // namespace pod_diagnosis
