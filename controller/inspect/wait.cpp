#include "pod_diagnosis/inspect/wait.hpp"

#include "missing.hpp"
#include "objects.hpp"
#include "pod_diagnosis/cluster/revisions.hpp"
#include "pod_diagnosis/inspect/diagnose.hpp"
#include "pod_diagnosis/inspect/rollouts.hpp"
#include "pod_diagnosis/kube/informer.hpp"

namespace pod_diagnosis {
namespace {

using Clock = std::chrono::steady_clock;
using State = Progress::State;
using Standing = std::vector<Progress>;

constexpr Milliseconds kTick{200};
/// A diagnosis reads the namespace afresh, so it is made often only while Pods show a failure.
constexpr Seconds kDiagnoseFailing{2};
constexpr Seconds kDiagnoseWaiting{8};
/// For the rest of what is being applied to arrive, when the targets are not named.
constexpr Seconds kQuiet{2};
/// For the last diagnosis.
constexpr Seconds kOvertime{10};

bool has(const Standing& standing, State state) { return std::ranges::count(standing, state, &Progress::state) > 0; }

bool isComplete(const Standing& standing) {
  return !standing.empty() && std::ranges::count(standing, State::Complete, &Progress::state) == std::ssize(standing);
}

bool showsAFailure(const Pod* pod) {
  return !pod->ready() && std::ranges::any_of(pod->containers, [](const Container& each) {
    const std::string& reason = each.status.waitingReason;
    return (each.status.lastEnd && !each.succeeded()) ||
           (!reason.empty() && reason != "ContainerCreating" && reason != "PodInitializing");
  });
}

bool isFailedJob(const Verdict& verdict) {
  return verdict.assessment.diagnosis && verdict.diagnosis().reason == Reason::JobFailed;
}

/// Pods of an old revision count only where they hold up the new one.
bool bearsOn(const Cluster& cluster, const Verdict& verdict, const Progress& target) {
  const Reference& object = target.object;
  if (verdict.meta->ns != target.ns || !verdict.assessment.diagnosis) return false;
  if (infoOf(verdict.kind).name == object.kind && verdict.meta->name == object.name) return true;
  if (verdict.pod == nullptr) return verdict.workload == object && verdict.kind != Kind::Autoscaler;
  if (verdict.meta->deleting()) return verdict.stuck() && verdict.workload == object;
  if (const Service* service = object.kind == "Service" ? cluster.services.find(target.ns, object.name) : nullptr)
    return service->selector.matches(verdict.meta->labels);
  if (verdict.workload != object && verdict.meta->controller != object) return false;
  const std::vector<const Owner*> history = historyOf(cluster, target.ns, object);
  return history.empty() || isOf(*history[0], *verdict.meta) || object.kind == "StatefulSet";
}

/// Only a Pod that is surely of the new revision, or surely keeps it from starting, may end the wait.
bool mayFail(const Cluster& cluster, const Verdict& verdict, const Progress& target) {
  const std::string& kind = target.object.kind;
  if (kind == "Service" || verdict.meta->deleting()) return false;
  if (verdict.pod == nullptr || kind == "Job" || kind == "Pod") return true;
  const std::vector<const Owner*> history = historyOf(cluster, target.ns, target.object);
  return !history.empty() && (isOf(*history[0], *verdict.meta) || verdict.diagnosis().outdated);
}

Task<Response> sendBefore(Client* client, Request request, Clock::time_point end) {
  if (Clock::now() >= end) co_return Response{.error = "the time is up"};
  request.notAfter = end;
  co_return co_await client->send(std::move(request));
}

class Wait {
 public:
  Wait(Client& client, Inquiry inquiry, WaitOptions options)
      : client_(client),
        inquiry_(std::move(inquiry)),
        options_(std::move(options)),
        rollouts_(inquiry_.targets),
        end_(Clock::now() + options_.timeout),
        transport_(transportOf(client)) {
    inquiry_.explainsAll = inquiry_.scrubsLogs = true;
    transport_.send = [this](Request request) { return sendBefore(&client_, std::move(request), end_ + kOvertime); };
    transport_.sleep = [this](Milliseconds duration) { return sleepFor(Clock::now() < end_ ? duration : kTick); };
  }

  Task<Report> run() {
    co_await requireNamespace();
    const Executor executor = co_await boost::asio::this_coro::executor;
    for (const Kind kind : rollouts_.kinds()) watch(executor, kind);
    for (Clock::time_point incompleteAt = Clock::now();; co_await sleepFor(kTick)) {
      if (!options_.goesOn()) co_return conclude({}, true);
      const bool late = Clock::now() >= end_;
      if (!hasListed(late)) continue;
      Standing standing = rollouts_.progress(transport_.now());
      if (!isComplete(standing)) incompleteAt = Clock::now();
      if (isComplete(standing) && (late || !inquiry_.targets.objects.empty() || Clock::now() - incompleteAt >= kQuiet))
        co_return conclude(std::move(standing), false);
      if (has(standing, State::RolledBack) || has(standing, State::Deleted))
        co_return conclude(std::move(standing), false);
      if (late || has(standing, State::Failed) || isDiagnosisDue(standing)) co_await diagnoseAnew(&standing);
      show(standing);
      if (has(standing, State::Failed)) co_return conclude(std::move(standing), false);
      if (!late) continue;
      requireMatches(standing);
      co_return conclude(std::move(standing), true);
    }
  }

 private:
  /// Its first request also shows a wrong address or login, which no waiting would mend.
  Task<> requireNamespace() {
    const std::string& ns = inquiry_.targets.ns;
    Cluster scratch;
    ApiReader reader(transport_, scratch);
    const Response found = co_await reader.get(Kind::Namespace, "", ns.empty() ? "default" : ns);
    if (found.status == 0 || found.status == 401) throw InputError(found.explain("read the namespace"));
    if (found.status != 404 || ns.empty()) co_return;
    co_await reader.list(Kind::Namespace, "", "");
    throw InputError(describeMissingNamespace(scratch, ns));
  }

  /// Throws InputError once there is no hope of it.
  bool hasListed(bool late) const {
    if (!refusal_.empty()) throw InputError(refusal_);
    if (unlisted_.empty()) return true;
    if (Clock::now() >= end_ + kOvertime || (late && !trouble_.empty()))
      throw InputError(trouble_.empty() ? "the API server has not answered in time" : trouble_);
    return false;
  }

  void watch(const Executor& executor, Kind kind) {
    const KindInfo& info = infoOf(kind);
    ReflectorSink sink = rollouts_.sinkFor(kind);
    unlisted_.insert(kind);
    sink.listEnded = [this, kind, ended = sink.listEnded] {
      ended();
      unlisted_.erase(kind);
      if (kind == Kind::Pod) trouble_.clear();
    };
    sink.watchBegan = [this] { trouble_.clear(); };
    sink.failed = [this, &info](std::string_view verb, const Response& response) {
      const std::string problem = sanitize(response.explain(fmt::format("{} {}", verb, info.plural)), 500);
      if (response.status != 403) {
        trouble_ = problem;
      } else if (info.kind == Kind::ReplicaSet || info.kind == Kind::Revision) {
        unlisted_.erase(info.kind);
      } else if (verb == "list" && unlisted_.contains(info.kind)) {
        refusal_ = problem;
      }
    };
    spawn(executor, runInformer(&client_, collectionPath(info.apiVersion, inquiry_.targets.ns, info.plural), sink));
  }

  bool isDiagnosisDue(const Standing& standing) const {
    if (!has(standing, State::Waiting) || !trouble_.empty()) return false;
    // A Pending Pod takes a read of the whole cluster, which must not be repeated without a pause.
    const Clock::duration idle = Clock::now() - diagnosedAt_;
    if (idle < std::max<Clock::duration>(kDiagnoseFailing, 4 * diagnosisTook_)) return false;
    const Cluster& cluster = *rollouts_.cluster();
    return idle >= kDiagnoseWaiting || std::ranges::any_of(standing, [&](const Progress& each) {
             const PodStore::Pods pods = cluster.pods.fullPodsOf(cluster.shapesOf(each.ns, each.object));
             return each.state == State::Waiting && std::ranges::any_of(pods, showsAFailure);
           });
  }

  /// Keeps the verdicts that bear on what is not complete, and fails the targets that cannot mend.
  Task<> diagnoseAnew(Standing* standing) {
    std::vector<Progress*> open;
    Inquiry inquiry = inquiry_;
    inquiry.targets = {inquiry_.targets.ns};
    for (Progress& each : *standing) {
      if ((each.state != State::Waiting && each.state != State::Failed) || !rollouts_.isObserved(each)) continue;
      open.push_back(&each);
      inquiry.targets.objects.push_back({lowercase(each.object.kind), each.object.name});
    }
    if (open.empty()) co_return;
    const Clock::time_point began = Clock::now();
    try {
      Report fresh = co_await diagnose(transport_, inquiry);
      judge(fresh, open);
      last_ = std::move(fresh);
    } catch (const InputError& error) {
      last_.warn(fmt::format("could not look again: {}", error.what()));
    }
    const auto hasGivenUp = [](const Progress* each) {
      return each->object.kind == "Job" && each->state == State::Failed;
    };
    if (std::ranges::any_of(open, hasGivenUp) && std::ranges::none_of(last_.verdicts, isFailedJob))
      recallFailedJobs(inquiry);
    for (const Verdict& each : last_.verdicts) {
      if (each.pod == nullptr || each.meta->controller.kind != "Job" || !showsFailure(*each.pod, each.assessment))
        continue;
      // A retry may have printed nothing yet.
      Diagnosis& seen = inquiry_.failuresOfJobs[objectKey(each.meta->ns, each.meta->controller.name)];
      if (!tellsMore(seen, each.diagnosis())) seen = each.diagnosis();
    }
    diagnosedAt_ = Clock::now();
    diagnosisTook_ = std::min<Clock::duration>(diagnosedAt_ - began, kDiagnoseWaiting);
  }

  /// A Job may be deleted as soon as it has failed.
  void recallFailedJobs(const Inquiry& inquiry) {
    Report recalled{.cluster = rollouts_.cluster(), .now = transport_.now()};
    Explainer explainer;
    examineObjects(inquiry, {}, inquiry.failuresOfJobs, explainer, recalled);
    std::erase_if(recalled.verdicts, std::not_fn(isFailedJob));
    if (!recalled.verdicts.empty()) last_ = std::move(recalled);
  }

  static void judge(Report& report, const std::vector<Progress*>& open) {
    const Cluster& cluster = *report.cluster;
    std::erase_if(report.verdicts, [&](const Verdict& verdict) {
      return std::ranges::none_of(open, [&](const Progress* each) { return bearsOn(cluster, verdict, *each); });
    });
    for (Verdict& verdict : report.verdicts) {
      for (Progress* each : open) {
        if (!bearsOn(cluster, verdict, *each) || !mayFail(cluster, verdict, *each) || !cannotMend(verdict)) continue;
        each->state = State::Failed;
        verdict.assessment.state = Assessment::State::Stuck;
        if (auto& diagnosis = verdict.assessment.diagnosis) diagnosis->since = std::min(diagnosis->since, report.now);
      }
    }
  }

  void show(const Standing& standing) {
    Strings lines;
    for (const Progress& each : standing) {
      const auto why = std::ranges::find_if(last_.verdicts, [&](const Verdict& verdict) {
        return each.state == State::Waiting && bearsOn(*last_.cluster, verdict, each) &&
               verdict.diagnosis().reason != Reason::Unknown;
      });
      lines.push_back(sanitize(fmt::format("{}/{}: {}{}", lowercase(each.object.kind), each.object.name, each.detail,
                                           why == last_.verdicts.end() ? "" : ". " + why->diagnosis().summary),
                               500));
    }
    if (standing.empty()) lines.emplace_back("nothing matches yet");
    if (!trouble_.empty()) lines.push_back("trying again: " + trouble_);
    if (lines != std::exchange(shown_, lines)) options_.onProgress(lines);
  }

  void requireMatches(const Standing& standing) const {
    const Targets& targets = inquiry_.targets;
    const std::string after = "after " + formatDuration(options_.timeout) + ", ";
    if (standing.empty()) {
      const std::string where = targets.ns.empty() ? "" : " in namespace " + targets.ns;
      throw InputError(targets.selector.requirements.empty()
                           ? fmt::format("{}there is no workload{}; check -n", after, where)
                           : fmt::format("{}no workload{} matches {}; check -l and -n", after, where,
                                         inQuotes(targets.selector.describe())));
    }
    const auto absent = std::ranges::find(standing, State::Absent, &Progress::state);
    if (absent == standing.end()) return;
    throw InputError(after + describeMissingTarget(*rollouts_.cluster(), targets.ns,
                                                   {lowercase(absent->object.kind), absent->object.name}));
  }

  Report conclude(Standing standing, bool timedOut) {
    Report report = isComplete(standing) ? Report{} : std::move(last_);
    if (!report.cluster)
      report = {.cluster = std::make_shared<Cluster>(), .now = transport_.now(), .warnings = report.warnings};
    std::erase_if(report.verdicts, [&](const Verdict& verdict) {
      return std::ranges::none_of(standing, [&](const Progress& each) {
        return each.state != State::Complete && bearsOn(*report.cluster, verdict, each);
      });
    });
    for (Verdict& each : report.verdicts) {
      if (auto& diagnosis = each.assessment.diagnosis; diagnosis && has(standing, State::RolledBack))
        dropGoingBack(diagnosis->nextStep);
    }
    if (timedOut && !trouble_.empty()) report.warn("this may be out of date: " + trouble_);
    report.pastFailures.clear();
    report.waitedFor = std::move(standing);
    report.timedOut = timedOut;
    return report;
  }

  Client& client_;
  Inquiry inquiry_;
  WaitOptions options_;
  Rollouts rollouts_;
  Clock::time_point end_;
  Transport transport_;
  std::set<Kind> unlisted_;
  std::string refusal_;
  std::string trouble_;  ///< why the watches are down, while they are
  Report last_;
  Clock::time_point diagnosedAt_ = Clock::now() - kDiagnoseFailing;
  Clock::duration diagnosisTook_{};
  Strings shown_;
};

}  // namespace

Task<Report> awaitTargets(Client* client, Inquiry inquiry, WaitOptions options) {
  Wait wait(*client, std::move(inquiry), std::move(options));
  co_return co_await wait.run();
}

}  // namespace pod_diagnosis
