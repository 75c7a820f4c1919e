#include "pod_diagnosis/reconcile/job_failures.hpp"

namespace pod_diagnosis {

void JobFailures::note(const Pod& pod, const Assessment& assessment) {
  const Owner* job = pod.meta.controller.kind == "Job" ? cluster_.ownerOf(pod.meta) : nullptr;
  if (job == nullptr || !showsFailure(pod, assessment)) return;
  const Diagnosis& fresh = assessment.diagnosis.value();
  Failure& kept = byJob_[objectKey(job->meta)];
  // A retry's log may not have been read yet.
  if (kept.jobUid == job->meta.uid && kept.diagnosis.reason == fresh.reason && fresh.because.empty() &&
      !kept.diagnosis.because.empty())
    return;
  kept = {job->meta.uid,
          {.reason = fresh.reason,
           .scope = fresh.scope,
           .cause = fresh.cause,
           .because = fresh.because,
           .summary = fresh.summary,
           .nextStep = fresh.nextStep,
           .runbook = fresh.runbook}};
}

void JobFailures::noteChangeOfJob(const std::string& key) {
  const auto [ns, name] = splitKey(key);
  const Owner* job = cluster_.jobs.find(ns, name);
  if (job == nullptr || job->run->succeeded()) byJob_.erase(key);
}

std::optional<Diagnosis> JobFailures::of(const Owner& job) const {
  const auto found = byJob_.find(objectKey(job.meta));
  if (found == byJob_.end() || found->second.jobUid != job.meta.uid) return std::nullopt;
  return found->second.diagnosis;
}

}  // namespace pod_diagnosis
