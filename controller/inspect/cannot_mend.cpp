// Failing a deploy that would have come right is the worse mistake, so whatever is not listed here is waited for.
#include "pod_diagnosis/inspect/wait.hpp"

namespace pod_diagnosis {
namespace {

bool isAmong(const std::string& because, std::initializer_list<Because> causes) {
  return std::ranges::any_of(causes, [&](Because each) { return nameOf(each) == because; });
}

bool liesInImageOrSpec(const Pod& pod, const Container& container, const std::string& because) {
  using enum Because;
  // A ConfigMap or Secret may be brought up to date after the Pod has started, and a restart reads it again.
  const auto& sources = container.configReferences;
  const bool mountsConfig = std::ranges::any_of(container.mounts, [&](const Mount& mount) {
    const Volume* volume = pod.findVolume(mount.volume);
    return volume != nullptr && !volume->configReferences.empty() && !volume->name.starts_with("kube-api-access");
  });
  if (isAmong(because, {SettingMissing}))
    return !mountsConfig && std::ranges::count(sources, "", &ConfigReference::variable) == 0;
  if (isAmong(because, {SettingInvalid, FlagInvalid, LocalhostIsThePod, ListensOnLoopback, ListensOnAnotherPort,
                        ConfigFileInvalid}))
    return !mountsConfig && sources.empty();
  // The old replica may still hold the node's port, and an init step elsewhere may still prepare a volume.
  if (isAmong(because, {AddressInUse})) return !pod.hostNetwork;
  if (isAmong(because, {PathNotFound, PathDenied})) {
    return std::ranges::all_of(pod.volumes, [](const Volume& each) {
      return each.type == "emptyDir" || each.name.starts_with("kube-api-access");
    });
  }
  return isAmong(because, {ModuleNotFound, ProgramNotFound, FlagUnknown, FlagMissing, BindDenied, BindAddressInvalid,
                           PathReadOnly, PathIsDirectory, HeapAboveLimit, HeapExhausted, VariableNotExpanded,
                           VolumeHidesFiles, ServiceLinkClash});
}

bool keepsDying(const Pod& pod, const Diagnosis& diagnosis) {
  const Container* container = pod.findContainer(diagnosis.container);
  if (container == nullptr || container->status.ready) return false;
  const int deaths = container->status.restarts + (container->running() ? 0 : 1);
  if (diagnosis.reason == Reason::OOMKilled && diagnosis.because != nameOf(Because::HeapAboveLimit))
    return deaths >= 3 && findResource(container->limits, "memory") != nullptr;
  if (diagnosis.reason == Reason::ProcessExitsCleanly && diagnosis.because.empty()) return deaths >= 4;
  if (diagnosis.reason == Reason::LivenessKillsSlowStart)
    return deaths >= 3 && isAmong(diagnosis.because, {Because::StillStarting});
  return deaths >= 2 && liesInImageOrSpec(pod, *container, diagnosis.because);
}

}  // namespace

bool cannotMend(const Verdict& verdict) {
  const Diagnosis& diagnosis = verdict.diagnosis();
  switch (diagnosis.reason) {
    case Reason::JobFailed:
    case Reason::PodSecurityViolation:
    case Reason::ImageNotFound:
    case Reason::ImageNameInvalid:
    case Reason::ImageNotOnNode:
    case Reason::ImagePlatformMismatch:
    case Reason::RunAsNonRootViolation:
    case Reason::CommandNotFound:
    case Reason::CommandNotExecutable:
    case Reason::MemoryLimitTooLow: return true;
    // The policy, or the pull secret, may be part of the deploy. By the time that it counts as stuck, it has come.
    case Reason::LimitRangeViolation:
    case Reason::QuotaRequiresResources:
    case Reason::AdmissionDenied:
    case Reason::ImageRejected: return verdict.stuck();
    case Reason::ImageNotFoundOrUnauthorized:
    case Reason::ImagePullUnauthorized:
      return verdict.stuck() || (verdict.pod != nullptr && verdict.pod->pullSecrets.empty());
    default: return verdict.pod != nullptr && keepsDying(*verdict.pod, diagnosis);
  }
}

}  // namespace pod_diagnosis
