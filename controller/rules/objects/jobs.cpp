// Jobs that have given up, and CronJobs whose work does not get done.
#include "pod_diagnosis/model/schedule.hpp"
#include "rules.hpp"

namespace pod_diagnosis {
namespace {

using Runs = std::vector<const Owner*>;

constexpr int kSkippedByAHungRun = 3;

/// The newest first.
Runs runsOf(const Cluster& cluster, const std::string& ns, const std::string& cronJob) {
  Runs runs = ownedBy(cluster.jobs, ns, {"CronJob", cronJob});
  std::ranges::sort(runs, std::greater{},
                    [](const Owner* each) { return std::tie(each->meta.created, each->meta.name); });
  return runs;
}

/// Those that have failed since the last success. `cronJob` may be null.
Runs failedLately(const Runs& runs, const CronJob* cronJob) {
  Runs failed;
  for (const Owner* each : runs) {
    if (each->run->ended == kNoTime) continue;
    if (each->run->succeeded() || (cronJob != nullptr && cronJob->lastSuccess > each->run->ended)) break;
    failed.push_back(each);
  }
  return failed;
}

bool failsEveryTime(const CronJob& cronJob, const Runs& failed) {
  if (failed.empty() || cronJob.suspended) return false;
  // By default only one failed run is kept, so the schedule must show that there were others. A zone may add one.
  const int needed = cronJob.hasTimeZone ? 2 : 1;
  const Time since = std::max(cronJob.lastSuccess, cronJob.meta.created);
  return failed.size() > 1 ||
         runsDue(cronJob.schedule, since, failed[0]->meta.created - std::chrono::minutes{1}, needed) == needed;
}

std::string howItEnded(const JobRun& run) {
  const std::string& reason = run.failure.reason;
  if (reason == "BackoffLimitExceeded") return fmt::format("reached its backoffLimit of {}", run.backoffLimit);
  if (reason == "DeadlineExceeded")
    return "was stopped by its activeDeadlineSeconds of " + std::to_string(run.deadline.count());
  if (reason == "PodFailurePolicy") return "was failed by a rule of its podFailurePolicy";
  if (run.failedIndexes.empty()) return "has failed";
  return fmt::format("has failed indexes ({}), which used up their backoffLimitPerIndex of {}", run.failedIndexes,
                     run.backoffLimit);
}

/// Leaves out each command that needs the Pod, with the line that leads to it.
Lines withoutThePod(const Lines& steps) {
  static const Pattern kNeedsPod = "^kubectl (?:logs|events|describe pod) ";
  Lines kept;
  for (const Line& line : steps) {
    if (line.kind != Line::Kind::Command || !kNeedsPod.foundIn(line.text)) {
      kept.push_back(line);
    } else if (!kept.empty() && kept.back().text.ends_with(':')) {
      kept.pop_back();
    }
  }
  // Where to make a change is no step by itself.
  if (kept.size() == 1 && isSourceAdvice(kept[0])) kept.clear();
  return kept;
}

/// Gives the steps that the Pod's diagnosis has.
Lines addPodsCause(const Diagnosis& theirs, std::string_view verb, Finding& finding) {
  finding.say("Its Pod {} with {}: {}", verb, nameOf(theirs.reason), Phrase(theirs.summary, theirs.fingerprint.facts));
  finding.because = theirs.because;
  finding.summary = theirs.summary;
  finding.runbook = theirs.runbook;
  finding.podReason = theirs.reason;
  finding.scope = theirs.scope;
  finding.cause = theirs.cause;
  finding.dependsOn = theirs.dependsOn;
  finding.evidence = theirs.evidence;
  return theirs.nextStep;
}

void explainFailure(const Cluster& cluster, const Owner& job, const FailureOf& failureOf, Finding& finding) {
  const JobRun& run = *job.run;
  const std::string& ns = job.meta.ns;
  const Reference self{"Job", job.meta.name};
  const Reference workload = job.meta.controller.kind == "CronJob" ? job.meta.controller : self;
  const bool late = run.failure.reason == "DeadlineExceeded";
  const bool podsLeft = !late && !run.restartsInPlace && cluster.pods.select(ns, {}, self)->replicas.all > 0;
  if (const std::optional<Diagnosis> theirs = failureOf(job)) {
    const Lines steps = addPodsCause(*theirs, "failed", finding);
    finding.nextStep = podsLeft ? steps : withoutThePod(steps);
  } else {
    finding.atBest(Basis::Absent);
  }
  if (run.failure.reason == "PodFailurePolicy") finding.quote("The Job controller", run.failure.message);
  if (late) {
    finding.advise("{} activeDeadlineSeconds in {}, or remove it.",
                   finding.nextStep.empty() ? "If the work needs longer, raise" : "If it is then still too slow, raise",
                   describe(workload));
  } else if (finding.nextStep.empty() && podsLeft) {
    finding.advise("Read the end of its Pods' logs:")
        .run(fmt::format("kubectl logs -n {} {}", shellQuote(ns), shellQuote("job/" + self.name)));
  } else if (finding.nextStep.empty() && run.restartsInPlace) {
    finding.say("With restartPolicy OnFailure the Job deletes its Pod as it gives up, and the log goes with it.")
        .advise("Set restartPolicy: Never in {}, so that the next run's failed Pod keeps its log.", describe(workload));
  } else if (finding.nextStep.empty()) {
    finding.say("Its Pods have been deleted, and their logs with them.")
        .advise("To see the error, read the log of the next run's Pod.");
  }
  adviseSource(cluster, ns, workload, finding);
  finding.failed = true;
  finding.began = finding.dueAt = run.ended;
}

/// If so, what an earlier try failed with is not what holds it up.
bool runsSteadily(const Cluster& cluster, const Owner& job, Time now) {
  const auto pods = cluster.pods.select(job.meta.ns, {}, {"Job", job.meta.name});
  return std::ranges::any_of(pods->shapes, [&](const PodShape* each) {
    return each->replicas.ready > 0 && now - each->readySince > std::chrono::minutes{1};
  });
}

MaybeFinding checkHungRun(const Cluster& cluster, const CronJob& cronJob, const Runs& runs, const FailureOf& failureOf,
                          Time now) {
  const auto active = std::ranges::find_if(
      runs, [](const Owner* each) { return each->run->ended == kNoTime && each->run->started != kNoTime; });
  if (!cronJob.forbidsOverlap || cronJob.suspended || active == runs.end()) return std::nullopt;
  const Owner& job = **active;
  // Forbid is also how work that outlasts its schedule is run on purpose, and a deadline ends a run by itself.
  const bool usual = std::ranges::any_of(runs, [&](const Owner* each) {
    return each->run->succeeded() && now - job.run->started < 2 * (each->run->ended - each->run->started);
  });
  if (usual || job.run->deadline > Seconds{0} ||
      runsDue(cronJob.schedule, job.run->started, now, kSkippedByAHungRun) < kSkippedByAHungRun)
    return std::nullopt;

  const Reference self{"CronJob", cronJob.meta.name};
  Finding finding(Reason::CronJobBlocked, Step::Run);
  finding.say("{} skips its runs: an earlier one is still active, and its concurrencyPolicy is Forbid.", describe(self))
      .say("Job {} has outlasted {} or more schedules.", inQuotes(job.meta.name), kSkippedByAHungRun);
  const std::optional<Diagnosis> theirs = runsSteadily(cluster, job, now) ? std::nullopt : failureOf(job);
  if (theirs) finding.nextStep = addPodsCause(*theirs, "is stuck", finding);
  finding
      .advise("{} delete the Job, so that the next run can start:",
              theirs ? "Then" : "Unless it should take this long,")
      .run(fmt::format("kubectl delete job -n {} {}", shellQuote(job.meta.ns), shellQuote(job.meta.name)))
      .advise("Set activeDeadlineSeconds in the jobTemplate of {}, so that a run that hangs is ended.", describe(self));
  adviseSource(cluster, job.meta.ns, self, finding);
  finding.failed = true;
  finding.began = finding.dueAt = job.run->started;
  return finding.atBest(Basis::Inferred);
}

bool isHistory(const Cluster& cluster, const Owner& job, Time now) {
  const bool old = now - job.run->ended > kJobBecomesHistory;
  if (job.meta.controller.kind != "CronJob") return old;
  const CronJob* cronJob = cluster.cronJobs.find(job.meta.ns, job.meta.controller.name);
  const Runs failed = failedLately(runsOf(cluster, job.meta.ns, job.meta.controller.name), cronJob);
  if (failed.empty() || failed[0] != &job) return true;
  // A CronJob that is blocked speaks for its runs.
  return cronJob != nullptr && (failsEveryTime(*cronJob, failed) || (old && cronJob->suspended));
}

}  // namespace

MaybeFinding checkJob(const Cluster& cluster, const Owner& job, const FailureOf& failureOf, Time now, bool named) {
  if (!job.run->failure.isTrue() || (!named && isHistory(cluster, job, now))) return std::nullopt;
  const std::string& hook = job.run->hook;
  Finding finding(Reason::JobFailed, Step::Run);
  finding.say("Job {}{} {}.", inQuotes(job.meta.name), hook.empty() ? "" : ", a Helm " + hook + " hook,",
              howItEnded(*job.run));
  explainFailure(cluster, job, failureOf, finding);
  if (job.meta.controller.kind.empty() && hook.empty())
    finding.advise("A Job that has failed does not run again: delete it, and create it anew.");
  return finding;
}

MaybeFinding checkCronJob(const Cluster& cluster, const CronJob& cronJob, const FailureOf& failureOf, Time now) {
  const Runs runs = runsOf(cluster, cronJob.meta.ns, cronJob.meta.name);
  if (MaybeFinding hung = checkHungRun(cluster, cronJob, runs, failureOf, now)) return hung;
  const Runs failed = failedLately(runs, &cronJob);
  if (!failsEveryTime(cronJob, failed)) return std::nullopt;
  Finding finding(Reason::CronJobBlocked, Step::Run);
  finding.say("No recent run of CronJob {} has succeeded.", inQuotes(cronJob.meta.name))
      .say("The latest, Job {}, {}.", figure(inQuotes(failed[0]->meta.name)), howItEnded(*failed[0]->run));
  explainFailure(cluster, *failed[0], failureOf, finding);
  finding.began = finding.dueAt = failed.back()->run->ended;
  return finding;
}

}  // namespace pod_diagnosis
