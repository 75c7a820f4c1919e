#include "objects.hpp"

#include "pod_diagnosis/verdict/assess_objects.hpp"
#include "pod_diagnosis/verdict/own_events.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::size_t kMostWitnesses = 10;

MaybeFinding checkServiceFully(const Cluster& cluster, const Service& service, const Gathered& gathered, bool named) {
  if (MaybeFinding finding = checkService(cluster, service)) return finding;
  const auto witness = gathered.witnesses.find(objectKey(service.meta));
  if (const Pod* pod = witness != gathered.witnesses.end() ? cluster.pods.findFull(witness->second.podKey) : nullptr)
    return checkTargetPort(cluster, service, *pod, witness->second.log, named);
  return named ? checkIdleService(cluster, service) : std::nullopt;
}

/// The controller may have seen the Pods that a Job has since deleted.
void preferRecorded(const Cluster& cluster, BlockedObject& object) {
  Diagnosis& fresh = object.diagnosis;
  if (fresh.basis != Basis::Absent || (object.kind != Kind::Job && object.kind != Kind::CronJob)) return;
  const Event* last = lastOwnEvent(cluster.events.about(infoOf(object.kind).name, *object.meta));
  std::optional<Diagnosis> recorded = last != nullptr ? diagnosisIn(*last) : std::nullopt;
  if (!recorded || recorded->reason != fresh.reason) return;
  fresh.message = std::move(recorded->message);
  fresh.nextStep = std::move(recorded->nextStep);
}

void add(const Inquiry& inquiry, BlockedObject object, Report& report) {
  const std::string what = std::string(infoOf(object.kind).name) + " " + objectKey(*object.meta);
  if (!object.error.empty()) {
    report.warn(fmt::format("a rule failed on {}: {}; please report this as a bug", what, object.error));
    report.incomplete = true;
    return;
  }
  const bool early = object.diagnosis.since > report.now;
  if (early && !inquiry.explainsAll && !inquiry.targets.namesObject("service", object.meta->name)) {
    report.notStuckYet.push_back(sanitize(what, 320));
    return;
  }
  preferRecorded(*report.cluster, object);
  report.verdicts.push_back(
      {object.kind,
       object.meta,
       nullptr,
       object.workload,
       {early ? Assessment::State::NotYet : Assessment::State::Stuck, std::move(object.diagnosis)}});
}

/// In a scan, a Job that only ran out of retries would repeat its failed Pods, if those are listed.
bool repeatsItsPods(const Cluster& cluster, const BlockedObject& object,
                    const std::set<std::string>& jobsWithVerdicts) {
  return object.diagnosis.reason == Reason::JobFailed && jobsWithVerdicts.contains(objectKey(*object.meta)) &&
         cluster.jobs.find(object.meta->ns, object.meta->name)->run->failure.reason == "BackoffLimitExceeded";
}

void noteJobs(const Targets& targets, Report& report) {
  for (const Owner* job : report.cluster->jobs.in(targets.ns)) {
    if (job->run->queue.empty() || !targets.includesObject(Kind::Job, job->meta, {"Job", job->meta.name})) continue;
    report.notes.push_back(
        sanitize(fmt::format("Job {} waits in LocalQueue {} until Kueue admits it. Nothing has failed.",
                             objectKey(job->meta), inQuotes(job->run->queue)),
                 500));
  }
}

void noteServices(const Targets& targets, Report& report) {
  for (const Service* service : report.cluster->services.in(targets.ns)) {
    const Metadata& meta = service->meta;
    if (!targets.namesObject("service", meta.name) || std::ranges::count(report.verdicts, &meta, &Verdict::meta) > 0)
      continue;
    const int ready = report.cluster->pods.select(meta.ns, service->selector)->replicas.ready;
    std::string has =
        ready > 0 ? countOf(ready, "ready endpoint") : "no ready endpoint, since none of its Pods is Ready";
    if (service->selector.requirements.empty()) has = "no selector, so it does not lead to Pods by itself";
    report.notes.push_back(sanitize(fmt::format("Service {} has {}.", objectKey(meta), has), 500));
  }
}

void examineNodes(const Inquiry& inquiry, Report& report) {
  for (const Reference& target : inquiry.targets.objects) {
    const Node* node = target.kind == "node" ? report.cluster->nodes.find(target.name) : nullptr;
    if (node == nullptr) continue;
    if (std::optional<BlockedObject> lost = assessNode(*node, inquiry.settings)) add(inquiry, std::move(*lost), report);
    Strings states;
    for (const Condition& each : node->conditions) {
      if (each.isTrue()) states.push_back(each.type == "Ready" ? "is Ready" : "has " + each.type);
    }
    if (node->cordoned) states.emplace_back("is cordoned");
    if (!states.empty())
      report.notes.push_back(sanitize(fmt::format("Node {} {}.", target.name, listOf(states, 6)), 500));
  }
}

}  // namespace

void chooseWitnesses(const Cluster& cluster, const Targets& targets, Gathered& gathered) {
  if (targets.onlyNames()) return;
  for (const Service* service : cluster.services.in(targets.ns)) {
    const Metadata& meta = service->meta;
    if (gathered.witnesses.size() == kMostWitnesses) break;
    if (!targets.includesObject(Kind::Service, meta, {"Service", meta.name}) ||
        !hasUndeclaredTarget(cluster, *service, !targets.namesObject("service", meta.name)))
      continue;
    cluster.pods.forEach(meta.ns, [&](const PodSummary& pod) {
      if (pod.ready && !pod.deleting && service->selector.matches(pod.shape->labels))
        gathered.witnesses[objectKey(meta)].podKey = pod.key();
    });
  }
}

void examineObjects(const Inquiry& inquiry, const Gathered& gathered,
                    const std::map<std::string, Diagnosis>& failuresOfJobs, Explainer& explainer, Report& report) {
  const Targets& targets = inquiry.targets;
  Settings settings = inquiry.settings;
  settings.quoting = Settings::Quoting::Names;
  ObjectRound round(*report.cluster, targets.ns, settings);
  round.serviceRule = [&](const Cluster& cluster, const Service& service) {
    return checkServiceFully(cluster, service, gathered, targets.namesObject("service", service.meta.name));
  };
  round.isNamed = [&](const Metadata& job) { return targets.namesObject("job", job.name); };
  round.failureOf = [&](const Owner& job) {
    const auto found = failuresOfJobs.find(objectKey(job.meta));
    return found != failuresOfJobs.end() ? std::optional(found->second) : std::nullopt;
  };
  std::set<std::string> jobsWithVerdicts;
  for (const Verdict& each : report.verdicts) {
    if (targets.objects.empty() && inquiry.reasons.empty() && each.stuck() && each.meta->controller.kind == "Job")
      jobsWithVerdicts.insert(objectKey(each.meta->ns, each.meta->controller.name));
  }
  while (!round.done()) {
    std::optional<BlockedObject> each = round.next(explainer, report.now).blocked;
    if (!each || !targets.includesObject(each->kind, *each->meta, each->workload)) continue;
    if (repeatsItsPods(*report.cluster, *each, jobsWithVerdicts)) {
      report.notes.push_back(sanitize(fmt::format("Job {} has used up its retries.", objectKey(*each->meta)), 500));
    } else {
      add(inquiry, std::move(*each), report);
    }
  }
  examineNodes(inquiry, report);
  noteServices(targets, report);
  noteJobs(targets, report);
}

}  // namespace pod_diagnosis
