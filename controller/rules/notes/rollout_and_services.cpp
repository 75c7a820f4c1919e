#include <algorithm>
#include <utility>

#include "pod_diagnosis/cluster/revisions.hpp"
#include "rules.hpp"

namespace pod_diagnosis {
namespace {

using Topic = TemplateFact::Topic;

bool bearsOn(Topic topic, Stage stage) {
  const bool running = stage == Stage::Start || stage == Stage::Run || stage == Stage::Probes;
  switch (topic) {
    case Topic::Image: return running || stage == Stage::Image || stage == Stage::Config;
    case Topic::Resources: return running || stage == Stage::Scheduling || stage == Stage::Node;
    case Topic::Probes: return stage == Stage::Probes;
    case Topic::References: return running || stage == Stage::Config || stage == Stage::Storage;
    case Topic::Identity: return running || stage == Stage::Image || stage == Stage::Config;
    case Topic::Placement: return stage == Stage::Scheduling || stage == Stage::Storage;
    case Topic::Command: return running;
  }
  return false;
}

Labels variablesIn(const TemplateFact* fact) {
  Labels variables;
  for (const std::string& each : split(fact != nullptr ? fact->value : "", " "))
    variables.emplace_back(each.substr(0, each.find('=')), each.substr(each.find('=') + 1));
  std::ranges::sort(variables);
  return variables;
}

/// By name, and never by value.
Strings variableChanges(Labels before, const Labels& after) {
  Strings changes;
  for (const auto& [name, hash] : after) {
    const std::string* old = findLabel(before, name);
    if (old != nullptr && *old != hash) changes.push_back(name + " changed");
    if (old != nullptr) continue;
    const auto renamed = std::ranges::find_if(
        before, [&](const auto& each) { return each.second == hash && findLabel(after, each.first) == nullptr; });
    changes.push_back(renamed != before.end() ? renamed->first + " renamed to " + name : name + " added");
    if (renamed != before.end()) before.erase(renamed);
  }
  for (const auto& [name, hash] : before) {
    if (findLabel(after, name) == nullptr) changes.push_back(name + " removed");
  }
  return changes;
}

/// Either side may be absent.
Strings changesOf(const TemplateFact* old, const TemplateFact* now) {
  if ((now != nullptr ? now : old)->name == kEnvFact) return variableChanges(variablesIn(old), variablesIn(now));
  if (now == nullptr) return {"removed"};
  if (old == nullptr) return {now->opaque ? "added" : "set to " + now->value};
  if (old->value == now->value) return {};
  return {now->opaque || old->opaque ? "changed" : fmt::format("from {} to {}", old->value, now->value)};
}

Strings differences(const Pod& pod, const PodTemplate& before, const PodTemplate& after, const Finding& finding) {
  const auto counterpart = [](const PodTemplate& other, const TemplateFact& fact) {
    const auto found = std::ranges::find_if(other.facts, [&](const TemplateFact& each) {
      return each.container == fact.container && each.name == fact.name;
    });
    return found == other.facts.end() ? nullptr : &*found;
  };
  Strings found;
  const auto add = [&](const TemplateFact& fact, const std::string& change) {
    const bool otherContainer =
        !finding.container.empty() && !fact.container.empty() && fact.container != finding.container;
    if (otherContainer || !bearsOn(fact.topic, infoOf(finding.reason).stage)) return;
    const Container* container = pod.findContainer(fact.container);
    if (container != nullptr && !before.images.empty() && findLabel(before.images, fact.container) == nullptr) {
      if (std::ranges::count(found, describe(*container) + " added") == 0)
        found.push_back(describe(*container) + " added");
      return;
    }
    found.push_back(fmt::format(
        "{}{} {}", fact.name == kEnvFact ? "variable" : fact.name,
        finding.container.empty() && !fact.container.empty() ? " of " + inQuotes(fact.container) : "", change));
  };
  for (const TemplateFact& fact : after.facts) {
    for (const std::string& change : changesOf(counterpart(before, fact), &fact)) add(fact, change);
  }
  for (const TemplateFact& fact : before.facts) {
    if (counterpart(after, fact) != nullptr) continue;
    for (const std::string& change : changesOf(&fact, nullptr)) add(fact, change);
  }
  return found;
}

Replicas replicasOf(const Context& context, const Owner& revision) {
  return podsOf(context.cluster, revision)->replicas;
}

std::vector<const Owner*> historyOf(const Context& context) {
  return historyOf(context.cluster, context.pod.meta.ns, context.workload);
}

/// A StatefulSet waits for a Pod to be Ready before it replaces it, even when the new template is the cure.
bool noteOutdatedPod(const Context& context, Finding& finding) {
  const Metadata& pod = context.pod.meta;
  if (pod.controller.kind != "StatefulSet") return false;
  const std::vector<const Owner*> history = historyOf(context);
  const auto own = std::ranges::find_if(history, [&](const Owner* each) { return isOf(*each, pod); });
  if (own == history.end() || own == history.begin()) return false;
  const Owner* set = context.cluster.statefulSets.find(pod.ns, pod.controller.name);
  const int ordinal = parsePort(pod.name.substr(pod.name.rfind('-') + 1));
  if (set != nullptr && (set->replacesUnready || std::cmp_less(ordinal, set->partition))) return false;
  if (const Replicas updated = replicasOf(context, *history[0]); updated.ready < updated.live) return false;
  const Strings changes =
      differences(context.pod, (*own)->podTemplate.unpack(), history[0]->podTemplate.unpack(), finding);
  if (changes.empty()) return false;

  const Lines failure = std::exchange(finding.message, {});
  finding.say("This Pod has an old revision of {}, and is not replaced while it is not Ready.", context.manifest())
      .say("The template has changed since: {}.", listOf(changes, 4));
  finding.message.insert(finding.message.end(), failure.begin(), failure.end());
  finding.nextStep.clear();
  finding.edit.reset();
  finding.outdated = true;
  finding.advise("Delete the Pod, so that it is made again from the current template:")
      .run(context.kubectl("delete pod", {pod.name}));
  return true;
}

void noteRollout(const Context& context, Finding& finding) {
  const Metadata& pod = context.pod.meta;
  const std::vector<const Owner*> history = historyOf(context);

  if (history.size() < 2 || !isOf(*history[0], pod)) return;
  const Owner& current = *history[0];
  // If the same template works in other replicas, it is not what is wrong.
  if (finding.step != Step::Run && replicasOf(context, current).ready > 0) return;

  const auto serving = std::find_if(history.begin() + 1, history.end(),
                                    [&](const Owner* each) { return replicasOf(context, *each).ready > 0; });
  const Owner& before = serving != history.end() ? **serving : *history[1];
  const bool justReplaced = pod.created - current.meta.created < std::chrono::minutes{15} &&
                            finding.began - pod.created < std::chrono::minutes{15};
  if (serving == history.end() && (!justReplaced || replicasOf(context, before).live > 0)) return;
  const Strings changes = differences(context.pod, before.podTemplate.unpack(), current.podTemplate.unpack(), finding);
  if (changes.empty()) return;

  const bool serves = serving != history.end();
  const std::string workload = lowercase(context.workload.kind) + "/" + context.workload.name;
  finding.note(figure(fmt::format("Changed since revision {}: {}.", before.revision, listOf(changes, 4))))
      .note(figure(fmt::format("{} of revision {} {}.", serves ? "Replicas" : "No replica", before.revision,
                               serves ? "are still Ready" : "is left")));
  const Manager manager = context.cluster.managerOf(pod.ns, context.workload);
  adviseGoingBack(manager,
                  fmt::format("{}{}", serves ? "" : ", if that revision was healthy",
                              context.workload.kind == "StatefulSet" ? " (then delete this Pod)" : ""),
                  fmt::format("{} --to-revision={}", context.kubectl("rollout undo", {workload}), before.revision),
                  finding);
  if (manager.tool != Manager::Tool::None && manager.tool != Manager::Tool::Chart) return;
  const Container* container = context.pod.findContainer(finding.container);
  if (container != nullptr && finding.step >= Step::Start && !configSourcesOf(context.pod, *container).empty())
    finding.advise("{}", figure("That does not bring back a ConfigMap or Secret that was edited."));
}

void noteServices(const Context& context, Finding& finding) {
  const Metadata& pod = context.pod.meta;
  Strings starved;
  for (const Service* service : context.cluster.servicesOf(pod.ns, pod.labels)) {
    if (!service->publishesNotReady && context.cluster.pods.select(pod.ns, service->selector)->replicas.ready == 0)
      starved.push_back(inQuotes(service->meta.name));
  }
  if (!starved.empty()) finding.note(figure("Service " + listOf(starved) + " has no ready endpoint."));
}

}  // namespace

/// Apart from an outdated Pod, all of it is figures, since it turns on which other replicas are Ready just now.
void noteWorkloadAndServices(const Context& context, Finding& finding) {
  const Metadata& pod = context.pod.meta;
  if (pod.deleting()) return;
  const bool ownFault =
      (finding.scope == Scope::Workload || finding.step == Step::Scheduling) && !finding.faultIsElsewhere;
  const bool amongReplicas = !context.pod.finished() && context.cluster.knowsAll(Kind::Pod, pod.ns);
  if (ownFault && !noteOutdatedPod(context, finding)) {
    if (contains(textOf(finding.nextStep), context.manifest()))
      adviseSource(context.cluster, pod.ns, context.workload, finding);
    if (amongReplicas) noteRollout(context, finding);
  }
  if (amongReplicas) noteServices(context, finding);
}

std::string pathOfRevisionBefore(const Context& context, const Container& container, std::string_view probe) {
  static const Pattern kPath = R"(^\w*:[^/ ]*(/\S*) \()";
  const std::vector<const Owner*> history = historyOf(context);
  if (history.size() < 2 || replicasOf(context, *history[1]).ready == 0) return "";
  std::string path;
  for (const TemplateFact& fact : history[1]->podTemplate.unpack().facts) {
    if (fact.container != container.name) continue;
    if (fact.topic == Topic::Image && fact.value != container.image) return "";
    if (fact.name == probe) path = kPath.extract(fact.value);
  }
  return path;
}

Strings variablesOfRevisionBefore(const Context& context, const Container& container) {
  const std::vector<const Owner*> history = historyOf(context);
  Strings names;
  for (const TemplateFact& fact :
       history.size() < 2 ? std::vector<TemplateFact>() : history[1]->podTemplate.unpack().facts) {
    if (fact.name != kEnvFact || fact.container != container.name) continue;
    for (const auto& variable : variablesIn(&fact)) names.push_back(variable.first);
  }
  return names;
}

}  // namespace pod_diagnosis
