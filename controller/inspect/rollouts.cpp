#include "pod_diagnosis/inspect/rollouts.hpp"

#include <utility>

#include "pod_diagnosis/cluster/revisions.hpp"
#include "pod_diagnosis/model/decode.hpp"
#include "pod_diagnosis/rules/objects.hpp"
#include "rollout_status.hpp"

namespace pod_diagnosis {
namespace {

using State = Progress::State;

constexpr std::array kWorkloads{Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet, Kind::Job};

const KindInfo& kindOf(const Reference& target) {
  for (const KindInfo& info : kKinds) {
    const bool ends =
        info.kind == Kind::Pod || info.kind == Kind::Service || std::ranges::count(kWorkloads, info.kind) > 0;
    if (ends && lowercase(info.name) == target.kind) return info;
  }
  throw InputError(fmt::format(
      "--wait cannot follow a {}; name a Deployment, StatefulSet, DaemonSet, Job, Pod or Service", target.kind));
}

/// With no probe, a container is Ready from its first moment, and one that has died is Ready between deaths.
bool mayStillDie(const Container& container, Time readySince, Time now) {
  const ContainerStatus& status = container.status;
  if (container.role == Container::Role::Init) return false;
  Seconds proof{container.readiness || container.startup ? 0 : 5};
  // A busy kubelet reports a death seconds late.
  if (status.lastEnd || status.restarts > 0)
    proof = std::max(proof, std::min(status.lastEnd.value_or(Termination{}).lifetime(), Seconds{25}) + Seconds{10});
  return !container.running() || (proof > Seconds{0} && now < std::max(status.runningSince, readySince) + proof);
}

bool anyMayStillDie(const PodStore::Pods& pods, Time now) {
  return std::ranges::any_of(pods, [&](const Pod* pod) {
    return !pod->finished() && !pod->meta.deleting() && pod->ready() &&
           std::ranges::any_of(pod->containers, [&](const Container& each) {
             return mayStillDie(each, pod->condition("Ready").changed, now);
           });
  });
}

void markGone(Progress& progress) {
  // A hook is deleted once it has ended, and a StatefulSet's Pod comes back.
  if (progress.object.kind == "Job" && progress.state != State::Waiting) return;
  progress.state = progress.object.kind == "Pod" ? State::Waiting : State::Deleted;
  progress.detail = "it has been deleted";
}

}  // namespace

Rollouts::Rollouts(Targets targets) : targets_(std::move(targets)) {
  for (const Reference& target : targets_.objects) kindOf(target);
  if (!targets_.objects.empty() && !targets_.selector.requirements.empty())
    throw InputError("--wait takes targets or -l, not both");
}

std::set<Kind> Rollouts::kinds() const {
  std::set<Kind> kinds{Kind::Pod};
  if (targets_.objects.empty()) kinds.insert(kWorkloads.begin(), kWorkloads.end());
  for (const Reference& target : targets_.objects) kinds.insert(kindOf(target).kind);
  if (kinds.contains(Kind::Deployment)) kinds.insert(Kind::ReplicaSet);
  if (kinds.contains(Kind::StatefulSet) || kinds.contains(Kind::DaemonSet)) kinds.insert(Kind::Revision);
  return kinds;
}

ReflectorSink Rollouts::sinkFor(Kind kind) {
  return {.put = [this, kind](const Json& object) { put(kind, object); },
          .remove =
              [this, kind](const Json& object) {
                const auto found = followed_.find({kind, keyOf(object)});
                if (found != followed_.end()) markGone(found->second.progress);
                if (found == followed_.end() || found->second.progress.state != State::Failed)
                  cluster_.remove(kind, object);
              },
          .listBegan =
              [this, kind] {
                cluster_.store(kind).markStale("");
                for (auto& [key, each] : followed_) each.stale = each.stale || key.first == kind;
              },
          .listEnded =
              [this, kind] {
                cluster_.store(kind).sweep("");
                cluster_.setKnown(kind, "", true);
                for (auto& [key, each] : followed_) {
                  if (key.first == kind && each.stale) markGone(each.progress);
                }
              }};
}

bool Rollouts::isWanted(Kind kind, const Metadata& meta, const Json& object) const {
  const bool selected = targets_.selector.matches(meta.labels);
  if (!targets_.objects.empty()) return targets_.namesObject(infoOf(kind).name, meta.name);
  if (kind == Kind::Pod)
    return selected && meta.controller.kind.empty() && !targets_.selector.requirements.empty() &&
           !decodePod(object).finished();
  if (std::ranges::count(kWorkloads, kind) == 0 || meta.controller.kind == "CronJob") return false;
  return selected || targets_.selector.matches(decodeReplicated(object).podTemplate.labels());
}

void Rollouts::put(Kind kind, const Json& object) {
  const Metadata meta = decodeMetadata(object);
  const auto before = followed_.find({kind, objectKey(meta)});
  const bool known = before != followed_.end();
  // A Job may be deleted as soon as it has failed, and is still to be explained.
  const bool failedAndGoing = known && kind == Kind::Job && meta.deleting() && before->second.meta.uid == meta.uid &&
                              before->second.progress.state == State::Failed;
  if (!failedAndGoing) cluster_.store(kind).put(object);
  if (!known && (meta.deleting() || !isWanted(kind, meta, object))) return;
  const RolloutStatus status = decodeRolloutStatus(kind, object);
  Followed& followed = followed_[{kind, objectKey(meta)}];
  if (followed.meta.uid != meta.uid) followed = {};
  followed.meta = meta;
  followed.progress = {meta.ns, {std::string(infoOf(kind).name), meta.name}, status.state, status.detail};
  followed.observed = status.observed;
  followed.revision = status.revision;
  followed.updated = status.updated;
  followed.stale = false;
  if (meta.deleting()) markGone(followed.progress);
}

/// Null until the watches of the workload and of its revisions agree.
const Owner* Rollouts::currentRevision(const Followed& followed) const {
  const std::vector<const Owner*> history = historyOf(cluster_, followed.meta.ns, followed.progress.object);
  if (!followed.observed || history.empty()) return nullptr;
  const std::string& named = followed.revision;
  return named.empty() || named == history[0]->meta.name || named == std::to_string(history[0]->revision) ? history[0]
                                                                                                          : nullptr;
}

/// A rollback takes up an old revision again, where another deploy makes a new one.
bool Rollouts::goesBack(Followed& followed, const Owner& revision) {
  const std::string last = std::exchange(followed.lastRevision, revision.meta.name);
  const bool isNew = followed.revisionsSeen.emplace(revision.meta.name, revision.meta.created).second;
  return !last.empty() && last != revision.meta.name &&
         (!isNew || revision.meta.created < followed.revisionsSeen.at(last));
}

Progress Rollouts::progressOf(Followed& followed, Time now) const {
  Progress progress = followed.progress;
  if (progress.state == State::Deleted || progress.object.kind == "Job") return progress;
  PodStore::Pods pods;
  if (progress.object.kind == "Service") {
    const Service& service = *cluster_.services.find(progress.ns, progress.object.name);
    if (service.selector.requirements.empty())
      return {progress.ns, progress.object, State::Complete, "it has no selector"};
    const int ready = cluster_.pods.select(progress.ns, service.selector)->replicas.ready;
    progress.state = ready > 0 && !checkService(cluster_, service) ? State::Complete : State::Waiting;
    progress.detail = countOf(ready, "ready Pod");
  } else if (progress.object.kind == "Pod") {
    if (const Pod* pod = cluster_.pods.findFull(objectKey(followed.meta))) pods = {pod};
  } else if (const Owner* revision = currentRevision(followed)) {
    if (goesBack(followed, *revision)) return {progress.ns, progress.object, State::RolledBack, "it was rolled back"};
    const auto current = podsOf(cluster_, *revision);
    pods = cluster_.pods.fullPodsOf(current->shapes);
    // The Pods' own watch may be ahead of the workload's status, or behind it.
    const bool agree = current->replicas.ready == current->replicas.live && (!pods.empty() || followed.updated == 0);
    if (progress.state == State::Complete && !agree) progress.state = State::Waiting;
  }
  if (progress.state != State::Complete || !anyMayStillDie(pods, now)) return progress;
  return {progress.ns, progress.object, State::Waiting, progress.detail + "; seeing that it stays up"};
}

/// A failed Job that a selector matches is of an earlier deploy if it is old, or another has been made since.
bool Rollouts::isLeftOver(const Followed& followed, Time now) const {
  const bool failedJob = followed.progress.object.kind == "Job" && followed.progress.state == State::Failed;
  const Owner* job =
      failedJob && targets_.objects.empty() ? cluster_.jobs.find(followed.meta.ns, followed.meta.name) : nullptr;
  return job != nullptr &&
         (now - job->run->ended > kJobBecomesHistory || std::ranges::any_of(followed_, [&](const auto& other) {
            return other.first.first == Kind::Job && other.second.meta.created > job->run->ended;
          }));
}

std::vector<Progress> Rollouts::progress(Time now) {
  std::vector<Progress> all;
  for (auto& [key, followed] : followed_) {
    if (!isLeftOver(followed, now)) all.push_back(progressOf(followed, now));
  }
  for (const Reference& target : targets_.objects) {
    const Reference object{std::string(kindOf(target).name), target.name};
    if (std::ranges::count(all, object, &Progress::object) == 0)
      all.push_back({targets_.ns, object, State::Absent, "it does not exist yet"});
  }
  return all;
}

bool Rollouts::isObserved(const Progress& target) const {
  const auto found = followed_.find({findKind(target.object.kind)->kind, objectKey(target.ns, target.object.name)});
  return found != followed_.end() && found->second.observed;
}

}  // namespace pod_diagnosis
