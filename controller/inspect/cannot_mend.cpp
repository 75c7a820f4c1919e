// Failing a deploy that would have come right is the worse mistake, so whatever is not listed here is waited for.
#include "pod_diagnosis/inspect/wait.hpp"

namespace pod_diagnosis {
namespace {

bool isAmong(const std::string& because, std::initializer_list<Because> causes) {
  return std::ranges::any_of(causes, [&](Because each) { return nameOf(each) == because; });
}

bool holdsConfig(const Pod& pod, const Mount& mount) {
  const Volume* volume = pod.findVolume(mount.volume);
  return volume != nullptr && !volume->configReferences.empty() && !volume->name.starts_with("kube-api-access");
}

/// Whether a file that it lacks may yet appear: in a volume that others write, or in a ConfigMap or Secret that it
/// names.
bool fileMayCome(const Pod& pod, const Diagnosis& diagnosis) {
  const Container* container = pod.findContainer(diagnosis.container);
  if (container == nullptr) return false;
  const std::string named = textOf(diagnosis.evidence) + container->program.value_or("") + " " + container->workingDir;
  return std::ranges::any_of(container->mounts, [&](const Mount& mount) {
    const Volume* volume = pod.findVolume(mount.volume);
    if (volume == nullptr || volume->name.starts_with("kube-api-access")) return false;
    if (holdsConfig(pod, mount)) return contains(named, mount.path);
    return volume->type != "emptyDir" || std::ranges::any_of(pod.containers, [&](const Container& other) {
             return &other != container && other.role != Container::Role::Init &&
                    std::ranges::count(other.mounts, mount.volume, &Mount::volume) > 0;
           });
  });
}

bool liesInImageOrSpec(const Pod& pod, const Container& container, const Diagnosis& diagnosis) {
  using enum Because;
  const std::string& because = diagnosis.because;
  // A ConfigMap or Secret may be brought up to date after the Pod has started, and a restart reads it again.
  const auto& sources = container.configReferences;
  const bool mountsConfig =
      std::ranges::any_of(container.mounts, [&](const Mount& each) { return holdsConfig(pod, each); });
  if (isAmong(because, {SettingMissing}))
    return !mountsConfig && std::ranges::count(sources, "", &ConfigReference::variable) == 0;
  if (isAmong(because, {SettingInvalid, FlagInvalid, LocalhostIsThePod, ListensOnLoopback, ListensOnAnotherPort,
                        ConfigFileInvalid}))
    return !mountsConfig && sources.empty();
  // The old replica may still hold the node's port.
  if (isAmong(because, {AddressInUse})) return !pod.hostNetwork;
  if (isAmong(because, {PathNotFound, PathDenied, VolumeHidesFiles}))
    return !mountsConfig && !fileMayCome(pod, diagnosis);
  if (isAmong(because, {ModuleNotFound, ProgramNotFound})) return !fileMayCome(pod, diagnosis);
  return isAmong(because, {FlagUnknown, FlagMissing, BindDenied, BindAddressInvalid, PathReadOnly, PathIsDirectory,
                           HeapAboveLimit, HeapExhausted, VariableNotExpanded, ServiceLinkClash});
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
  return deaths >= 2 && liesInImageOrSpec(pod, *container, diagnosis);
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
    case Reason::MemoryLimitTooLow: return true;
    case Reason::CommandNotFound:
    case Reason::CommandNotExecutable: return verdict.pod != nullptr && !fileMayCome(*verdict.pod, diagnosis);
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
