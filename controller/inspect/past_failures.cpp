// The controller's Events outlast the Pods and revisions that they are about.
#include "past_failures.hpp"

#include "pod_diagnosis/rules/walk.hpp"
#include "pod_diagnosis/text/pattern.hpp"
#include "pod_diagnosis/verdict/own_events.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::size_t kMostUnnamed = 5;

/// What a Pod's or Job's name would have been made from.
std::vector<Reference> possibleMakers(Kind kind, std::string_view name) {
  struct Naming {
    Kind made;
    const char* maker;
    Pattern pattern;
  };
  static const std::vector<Naming> kNamings{{Kind::Pod, "CronJob", R"(^(.+)-\d{8}-(?:\d+-)?[a-z0-9]{5}$)"},
                                            {Kind::Pod, "Deployment", R"(^(.+)-[a-z0-9]{4,10}-[a-z0-9]{3,5}$)"},
                                            {Kind::Pod, "Job", R"(^(.+)-[a-z0-9]{5}$)"},
                                            {Kind::Pod, "Job", R"(^(.+)-\d+-[a-z0-9]{5}$)"},
                                            {Kind::Pod, "StatefulSet", R"(^(.+)-\d+$)"},
                                            {Kind::Pod, "DaemonSet", R"(^(.+)-[a-z0-9]{5}$)"},
                                            {Kind::Job, "CronJob", R"(^(.+)-\d{8}$)"}};
  std::vector<Reference> makers;
  for (const Naming& each : kNamings) {
    if (const std::string stem = each.made == kind ? each.pattern.extract(name) : ""; !stem.empty())
      makers.push_back({each.maker, stem});
  }
  return makers;
}

const Metadata* find(const Cluster& cluster, std::string_view ns, const Reference& object) {
  const KindInfo* kind = findKind(object.kind);
  return kind != nullptr ? cluster.findObject(kind->kind, ns, object.name) : nullptr;
}

/// The one that was asked for by name, or else the one that exists.
std::optional<Reference> workloadAskedFor(const Cluster& cluster, const Targets& targets, Kind kind,
                                          const std::string& key) {
  const auto [ns, name] = splitKey(key);
  std::vector<Reference> candidates = possibleMakers(kind, name);
  candidates.push_back({std::string(infoOf(kind).name), std::string(name)});
  // Of "web" and "web-admin", the one that exists and fits the name is meant, whichever was asked for.
  const auto exists = [&](const Reference& each) { return find(cluster, splitKey(key).first, each) != nullptr; };
  std::ranges::stable_partition(candidates, exists);
  for (const Reference& each : candidates) {
    const Metadata* meta = find(cluster, ns, each);
    const bool misleads = meta == nullptr && each.name != name && exists(candidates.front());
    if (!misleads && targets.namesObject(each.kind, each.name)) return each;
    if (targets.objects.empty() && meta != nullptr)
      return targets.selector.matches(meta->labels) ? std::optional(each) : std::nullopt;
  }
  // A hook is deleted with its Pods.
  const bool ofGoneJob = kind == Kind::Job && targets.objects.empty() && targets.selector.requirements.empty();
  return ofGoneJob ? std::optional(candidates.back()) : std::nullopt;
}

}  // namespace

std::vector<PastFailure> findPastFailures(const Cluster& cluster, const Targets& targets,
                                          const std::vector<Verdict>& verdicts) {
  if (targets.objects.empty() && std::ranges::any_of(verdicts, &Verdict::stuck)) return {};
  std::map<std::pair<std::string, Reference>, Diagnosis> last;
  cluster.events.forEach(targets.ns, [&](Kind kind, const std::string& key, const Event& event) {
    std::optional<Diagnosis> diagnosis =
        kind != Kind::Service && kind != Kind::Autoscaler ? diagnosisIn(event) : std::nullopt;
    const auto workload = diagnosis ? workloadAskedFor(cluster, targets, kind, key) : std::nullopt;
    if (!diagnosis || !workload) return;
    dropGoingBack(diagnosis->nextStep);
    Diagnosis& known = last[{std::string(splitKey(key).first), *workload}];
    if (diagnosis->since >= known.since) known = std::move(*diagnosis);
  });
  for (const Verdict& each : verdicts) {
    if (!each.stuck()) continue;
    last.erase({each.meta->ns, each.workload});
    last.erase({each.meta->ns, {std::string(infoOf(each.kind).name), each.meta->name}});
  }
  std::vector<PastFailure> found;
  found.reserve(last.size());
  for (auto& [whose, diagnosis] : last) found.push_back({whose.first, whose.second, std::move(diagnosis)});
  std::ranges::stable_sort(found, std::greater{}, [](const PastFailure& each) { return each.diagnosis.since; });
  if (targets.objects.empty() && found.size() > kMostUnnamed) found.resize(kMostUnnamed);
  return found;
}

std::map<std::string, Diagnosis> recordedFailuresOfJobs(const Cluster& cluster, const std::string& ns) {
  std::map<std::string, Diagnosis> last;
  cluster.events.forEach(ns, [&](Kind kind, const std::string& key, const Event& event) {
    const std::optional<Diagnosis> diagnosis = kind == Kind::Pod ? diagnosisIn(event) : std::nullopt;
    if (!diagnosis) return;
    for (const Reference& maker : possibleMakers(kind, splitKey(key).second)) {
      const Metadata* job = maker.kind == "Job" ? find(cluster, splitKey(key).first, maker) : nullptr;
      if (job == nullptr || event.last < job->created) continue;
      if (Diagnosis& known = last[objectKey(*job)]; event.last >= known.since) known = *diagnosis;
      break;
    }
  });
  return last;
}

}  // namespace pod_diagnosis
