#include <algorithm>
#include <map>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::string_view kSandboxReady = "PodReadyToStartContainers";

bool merelyCreating(const Container& container) {
  const std::string& reason = container.status.waitingReason;
  return reason.empty() || reason == "ContainerCreating" || reason == "PodInitializing";
}

/// The last time that the Pod was seen with its volumes and sandbox. Failures before it are history.
Time lastSeenSetUp(const Context& context) {
  const Condition& sandbox = context.pod.condition(kSandboxReady);
  Time seen =
      std::max(sandbox.isTrue() ? sandbox.changed : kNoTime, lastSeen(newest(context.eventsOf({"Pulling", "Pulled"}))));
  for (const Container& container : context.pod.containers) {
    if (const auto& end = container.status.lastEnd) seen = std::max(seen, end->finished);
  }
  return seen;
}

/// `awaits` is "sandbox", which includes the volumes, or "image".
Symptom notSetUp(const Pod& pod, const char* awaits) {
  Symptom symptom{{"setup"}, awaits};
  for (const Container& container : pod.containers) symptom.subject.push_back(container.image);
  return symptom;
}

/// While the network is down the kubelet does not look up the Pod's Secrets, and mounts fail as a side effect.
bool isSideEffectOfNetwork(const Event& event) {
  static const Pattern kUnregistered = R"(object "[^"]*"/"[^"]*" not registered)";
  return kUnregistered.foundIn(event.message);
}

/// Failures to attach are over once the volume is attached, or a mount of it has been tried.
Events volumeFailures(const Context& context, Time notBefore) {
  const Events progress = context.eventsOf({"SuccessfulAttachVolume", "FailedMount", "FailedMapVolume"});
  Events failures = context.eventsOf({"FailedMount", "FailedAttachVolume", "FailedMapVolume"}, notBefore);
  std::erase_if(failures, [&](const Event* failure) {
    // A busy kubelet's cache is often late once. It tries again within seconds, so silence means that it worked.
    const bool hiccup = contains(failure->message, "cache: timed out") && failure->count <= 2;
    if (hiccup && context.now - failure->last > Seconds{15}) return true;
    return failure->reason == "FailedAttachVolume" && newest(progress, [&](const Event& later) {
                                                        return later.last >= failure->last &&
                                                               volumeNameIn(later) == volumeNameIn(*failure) &&
                                                               !contains(later.message, "WaitForAttach");
                                                      }) != nullptr;
  });
  return failures;
}

MaybeFinding newestSetupFailure(const Context& context, Time notBefore) {
  const Events volumes = volumeFailures(context, notBefore);
  const Event* volume = newest(volumes, [](const Event& event) { return !isSideEffectOfNetwork(event); });
  const Event* sandbox = newest(context.eventsOf(
      {"FailedCreatePodSandBox", "FailedCreatePodContainer", "NetworkNotReady", "FailedPrepareDynamicResources"},
      notBefore));
  if (sandbox != nullptr && sandbox->last >= lastSeen(volume)) {
    // A try that timed out, or ran into what is left of one, says less than the error before it.
    static const Pattern kVague =
        "failed to reserve sandbox name|name is reserved|desc = context (?:deadline exceeded|canceled)$";
    const Events recent =
        context.eventsOf({sandbox->reason}, std::max(notBefore, sandbox->last - std::chrono::minutes{10}));
    const Event* telling = newest(recent, [](const Event& each) { return !kVague.foundIn(each.message); });
    return explainSandboxFailure(context, telling != nullptr ? *telling : *sandbox);
  }
  if (volumes.empty()) return std::nullopt;
  return explainVolumeFailures(context, volumes);
}

/// The kubelet repeats this Event every minute while it works.
MaybeFinding changingOwnership(const Context& context, Time setUp) {
  const Event* event = newest(
      context.eventsOf({"VolumePermissionChangeInProgress"}, std::max(setUp, context.now - std::chrono::minutes{15})));
  if (event == nullptr) return std::nullopt;
  Finding finding(Reason::VolumeMountFailed, Step::Volumes);
  finding.scope = Scope::Workload;
  finding.because = nameOf(Because::OwnershipChangeSlow);
  finding
      .say("The kubelet is giving every file of a volume to the Pod's fsGroup, and there are many. Nothing has failed.")
      .advise("Let it finish: a new Pod would begin again.");
  if (!context.pod.fsGroupOnRootOnly)
    finding.advise("To skip it on later starts, set securityContext.fsGroupChangePolicy to OnRootMismatch in {}.",
                   context.manifest());
  return finding.cite(*event);
}

Finding pulling(const Context& context, const Container& container, const Event& event) {
  const ImageReference image = ImageReference::parse(container.image);
  Finding finding(Reason::ImagePullSlow, Step::Image);
  finding
      .say("{} is still pulling image {} for {}; nothing has failed.", context.node(), inQuotes(container.image),
           describe(container))
      .say("Likely the image is large, {} is slow, or the pull is queued behind others on the node.", image.registry)
      .advise("Wait. If this is usual, shrink the image or mirror it closer to the cluster.")
      .cite(event);
  finding.symptom = notSetUp(context.pod, "image");
  return context.waiting(std::move(finding), event.last);
}

/// The kubelet mounts a claim under one volume's name, and waits for the other without an error.
MaybeFinding claimNamedTwice(const Context& context) {
  std::map<std::string_view, std::string_view> volumeOf;
  for (const Volume& volume : context.pod.volumes) {
    const auto [first, isNew] = volumeOf.emplace(volume.claim, volume.name);
    if (isNew || volume.claim.empty()) continue;
    Finding finding(Reason::Unknown, Step::Volumes);
    finding.because = nameOf(Because::ClaimNamedTwice);
    return finding
        .say("Volumes {} and {} name the same claim, so the kubelet likely waits for a second mount that never comes.",
             inQuotes(first->second), inQuotes(volume.name))
        .advise("Keep one volume for claim {} in {}, and mount that twice, with a subPath if need be.",
                inQuotes(volume.claim), context.manifest());
  }
  return std::nullopt;
}

Finding silent(const Context& context, const Container& container) {
  const Pod& pod = context.pod;
  const Condition& sandbox = pod.condition(kSandboxReady);
  const Event* pulled = newest(context.eventsOf(container, {"Pulled"}));
  const bool setUp = sandbox.isTrue() || pulled != nullptr;
  Finding finding(Reason::Unknown, setUp ? Step::Start : Step::Volumes);
  if (setUp) {
    finding.say("The Pod has its volumes and sandbox, but {} has not started, and no error is recorded.",
                describe(container));
    const auto hooked =
        std::ranges::find_if(pod.containers, [](const Container& each) { return each.postStart != nullptr; });
    if (hooked != pod.containers.end()) {
      finding.say("Likely the postStart hook of {} has not returned: the kubelet waits for it without limit.",
                  describe(*hooked));
    }
  } else {
    finding
        .say("{} has accepted the Pod but has not started {}, and no error is recorded.", context.node(),
             describe(container))
        .say("Likely it is waiting for a volume to attach or mount, for the sandbox, or for an image.");
  }
  finding.advise("Read the kubelet's log on {}, and look for new Events:", context.node()).run(context.eventsCommand());
  if (!setUp) finding = explained(finding, claimNamedTwice(context));
  const Time progress =
      std::max(lastSeenSetUp(context), lastSeen(newest(context.eventsOf({"SuccessfulAttachVolume"}))));
  finding.symptom = notSetUp(pod, progress != kNoTime ? "image" : "");
  if (pulled == nullptr) finding.atBest(Basis::Absent);
  return context.waiting(std::move(finding), std::max(context.turnOf(container), progress));
}

}  // namespace

MaybeFinding checkSetup(const Context& context) {
  const Pod& pod = context.pod;
  if (std::ranges::any_of(pod.containers, &Container::running)) return std::nullopt;
  const bool lostSandbox = pod.condition(kSandboxReady).status == "False" && pod.phase == Pod::Phase::Running;
  if (!lostSandbox && !std::ranges::all_of(pod.containers, merelyCreating)) return std::nullopt;
  const Time setUp = lastSeenSetUp(context);
  if (!lostSandbox && std::ranges::any_of(pod.containers, &Container::terminated) &&
      pod.condition(kSandboxReady).isTrue()) {
    return std::nullopt;
  }
  MaybeFinding finding = newestSetupFailure(context, setUp + Seconds{1});
  // Meanwhile the kubelet also reports that it is tired of waiting for the volume.
  if (MaybeFinding slow =
          !finding || finding->basis == Basis::Absent ? changingOwnership(context, setUp + Seconds{1}) : std::nullopt) {
    slow->symptom = notSetUp(pod, "sandbox");
    return context.waiting(std::move(*slow), context.scheduledAt());
  }
  if (!finding) return std::nullopt;
  if (finding->step == Step::Volumes && finding->basis == Basis::Absent)
    finding = explained(*finding, claimNamedTwice(context));
  finding->symptom = notSetUp(pod, "sandbox");
  Time began = std::max(context.scheduledAt(), setUp);
  if (finding->step == Step::Sandbox) {
    // The clock starts anew after slow volumes.
    const Events tries = context.eventsOf({"FailedCreatePodSandBox"}, setUp);
    const auto first = std::ranges::min_element(tries, {}, &Event::first);
    if (first != tries.end() && (*first)->first + context.settings.stuckAfter > context.now &&
        context.now < began + context.settings.slowAfter) {
      began = std::max(began, (*first)->first);
    }
  }
  // Every node that has just joined is without a network for a while.
  const bool joining = finding->reason == Reason::NetworkPluginFailed && !context.eventsOf({"NetworkNotReady"}).empty();
  return context.timed(std::move(*finding), began, !joining);
}

Finding checkCreating(const Context& context, const Container& container) {
  const auto ofImage = [&](const Event& event) { return contains(event.message, inQuotes(container.image)); };
  const Event* last = newest(context.eventsOf(container, {"Pulling"}), ofImage);
  const bool underWay =
      last != nullptr && newest(context.eventsOf(container, {"Pulled"}, last->last), ofImage) == nullptr;
  return underWay ? pulling(context, container, *last) : silent(context, container);
}

}  // namespace pod_diagnosis
