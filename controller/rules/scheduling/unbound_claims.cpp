#include <algorithm>

#include "pod_diagnosis/scheduling/static_volumes.hpp"
#include "scheduling.hpp"

namespace pod_diagnosis {
namespace {

Finding claimNotFound(const Context& context, const std::string& name, bool deleting) {
  const auto volume = std::ranges::find(context.pod.volumes, name, &Volume::claim);
  Finding finding(Reason::PVCNotFound, Step::Scheduling);
  if (deleting) {
    return finding.say("PersistentVolumeClaim {} is being deleted, so no new Pod may use it.", inQuotes(name))
        .advise("It goes when the last Pod that uses it has gone. Then create it again.")
        .advise("Its data is lost with it, unless you first set its volume's persistentVolumeReclaimPolicy to Retain.");
  }
  if (volume != context.pod.volumes.end() && volume->type == "ephemeral") {
    return finding.say("Claim {} for ephemeral volume {} has not been created.", inQuotes(name), inQuotes(volume->name))
        .advise("Check the volumeClaimTemplate in {}, and the namespace's storage quota.", context.manifest());
  }
  finding.say("The Pod mounts PersistentVolumeClaim {}, which does not exist in namespace {}.", inQuotes(name),
              context.pod.meta.ns);
  if (context.workload.kind == "StatefulSet" && name.ends_with("-" + context.pod.meta.name)) {
    return finding.advise("Delete the Pod, so that {} makes the claim again:", context.manifest())
        .run(context.kubectl("delete pod", {context.pod.meta.name}));
  }
  return finding.advise("Create it in this namespace, or correct claimName in {}.", context.manifest());
}

std::string existingClasses(const Cluster& cluster) {
  if (!cluster.knowsAll(Kind::StorageClass)) return "";
  Strings names;
  for (const StorageClass* each : cluster.storageClasses.all()) names.push_back(inQuotes(each->meta.name));
  return names.empty() ? "The cluster has no StorageClass." : "The cluster has StorageClass " + listOf(names, 6) + ".";
}

/// Says why the free volume that comes nearest does not match, or the volume that the claim names. Gives that
/// volume if it has only the one fault.
const PersistentVolume* describeNearestVolume(const Context& context, const Claim& claim, Finding& finding) {
  const Cluster& cluster = context.cluster;
  const PersistentVolume* nearest =
      claim.volumeName.empty() ? nearestFreeVolume(cluster, claim) : cluster.volumes.find(claim.volumeName);
  const Strings fewest = nearest != nullptr ? mismatches(*nearest, claim) : Strings();
  if (nearest != nullptr && !fewest.empty())
    finding.note(
        figure(fmt::format("The nearest volume is {}, but {}.", inQuotes(nearest->meta.name), listOf(fewest))));
  return fewest.size() == 1 ? nearest : nullptr;
}

Finding classNotFound(const Context& context, const Claim& claim, const std::string& name) {
  Finding finding(Reason::StorageClassNotFound, Step::Scheduling);
  finding.say("Claim {} asks for StorageClass {}, which does not exist.", inQuotes(claim.meta.name), inQuotes(name))
      .note(existingClasses(context.cluster));
  return finding.advise(
      "Create that class, or recreate the claim with one that exists: a claim's class cannot be changed.");
}

std::string_view csiSuccessorOf(std::string_view provisioner) {
  static const Labels kSuccessors{
      {"kubernetes.io/aws-ebs", "ebs.csi.aws.com"},       {"kubernetes.io/azure-disk", "disk.csi.azure.com"},
      {"kubernetes.io/azure-file", "file.csi.azure.com"}, {"kubernetes.io/cinder", "cinder.csi.openstack.org"},
      {"kubernetes.io/gce-pd", "pd.csi.storage.gke.io"},  {"kubernetes.io/vsphere-volume", "csi.vsphere.vmware.com"}};
  return labelValue(kSuccessors, provisioner);
}

Finding provisioning(const Context& context, const Claim& claim, const std::string& provisioner, const Event* failure) {
  static const Pattern kPreamble = R"(^failed to provision volume with StorageClass "[^"]*": )";
  const std::string className = claim.storageClass.value_or("");
  const std::string who = provisioner.empty() ? "The provisioner" : "Provisioner " + inQuotes(provisioner);
  Finding finding(failure != nullptr ? Reason::VolumeProvisioningFailed : Reason::PVCUnbound, Step::Scheduling);
  finding.scope = Scope::Cluster;
  finding.cause = "storageclass/" + className;
  if (failure == nullptr) {
    finding.atBest(Basis::Inferred)
        .say("{} of StorageClass {} has made no volume for claim {}, and has reported no error.", who,
             inQuotes(className), inQuotes(claim.meta.name));
    if (const std::string_view driver = csiSuccessorOf(provisioner); !driver.empty()) {
      return finding
          .say("Kubernetes leaves that provisioner's work to CSI driver {}, which is likely not installed.", driver)
          .advise("Install that driver, or get its controller Pod running.");
    }
    return finding.advise(
        "Check that the provisioner is installed and that its controller Pod is running, then read its log.");
  }
  finding
      .say("{} of StorageClass {} failed to make a volume for claim {}.", who, inQuotes(className),
           inQuotes(claim.meta.name))
      .quote("It", kPreamble.replace(failure->message, ""))
      .cite(*failure)
      .advise("Fix what it names, in the claim, the class or the storage account. It keeps trying:")
      .run(context.kubectl("describe pvc", {claim.meta.name}));
  return explained(finding, lookUp(context, {Speaker::Storage, failure->message, {}, provisioner}));
}

MaybeFinding checkUnbound(const Context& context, const Claim& claim, bool schedulerWaits, Time began) {
  static const Pattern kClassAbsent = R"(^storageclass\.storage\.k8s\.io "[^"]*" not found)";
  const Cluster& cluster = context.cluster;
  const std::string className = claim.storageClass.value_or("");
  const StorageClass* storageClass = cluster.storageClasses.find(className);
  const bool nodeChosen = findLabel(claim.meta.annotations, "volume.kubernetes.io/selected-node") != nullptr;
  const bool immediate = className.empty() || (storageClass != nullptr ? !storageClass->waitsForConsumer
                                                                       : cluster.knowsAll(Kind::StorageClass));
  // Until the scheduler has chosen a node, a WaitForFirstConsumer claim is Pending because the Pod is.
  if (!immediate && !nodeChosen && !schedulerWaits && claim.volumeName.empty()) return std::nullopt;

  const Events events = cluster.events.about("PersistentVolumeClaim", claim.meta);
  const Event* failure = newest(events, [](const Event& each) { return each.reason == "ProvisioningFailed"; });
  const bool classWasAbsent = failure != nullptr && kClassAbsent.foundIn(failure->message);
  if (classWasAbsent) failure = nullptr;
  if (className.empty() || !claim.volumeName.empty() ||
      (storageClass != nullptr && !storageClass->provisionsVolumes())) {
    return context.failing(explainNoMatchingVolume(context, claim), began);
  }
  if (storageClass == nullptr && (classWasAbsent || cluster.knowsAll(Kind::StorageClass))) {
    // Volumes made by hand often carry a class name that has no StorageClass, and that is fine.
    const bool byHand = *cluster.memo.answer("has class " + className, cluster.volumes.version(), [&] {
      return std::ranges::count(cluster.volumes.all(), className, &PersistentVolume::storageClass) > 0;
    });
    return context.failing(byHand ? explainNoMatchingVolume(context, claim) : classNotFound(context, claim, className),
                           began);
  }
  const std::string provisioner(storageClass != nullptr
                                    ? storageClass->provisioner
                                    : labelValue(claim.meta.annotations, "volume.kubernetes.io/storage-provisioner"));
  return context.timed(provisioning(context, claim, provisioner, failure), began, failure != nullptr);
}

/// When the claims themselves cannot be seen.
MaybeFinding fromSchedulersWords(const Context& context, std::string_view said, bool schedulerWaits, Time began) {
  static const Pattern kAbsent =
      R"re(persistentvolumeclaim "([^"]+)" (not found|is being deleted)|to create the persistentvolumeclaim "([^"]+)")re";
  static const Pattern kLost = R"(persistentvolumeclaim "[^"]+" bound to non-existent|was not created for pod)";
  if (const auto found = kAbsent.groups(said)) {
    const std::string name = found->at(0) + found->at(2);
    const Claim* claim = context.cluster.claims.find(context.pod.meta.ns, name);
    if (claim == nullptr)
      return context.failing(claimNotFound(context, name, found->at(1) == "is being deleted"), began);
  }
  const bool lost = kLost.foundIn(said);
  if (!lost && !schedulerWaits) return std::nullopt;
  Finding finding(Reason::PVCUnbound, Step::Scheduling);
  finding.say("A PersistentVolumeClaim of the Pod has no volume.")
      .quote("The scheduler", SchedulerMessage::parse(said).other)
      .advise("See what the claim waits for:")
      .run(context.kubectl("describe pvc", {}))
      .atBest(Basis::Absent);
  return context.timed(std::move(finding), began, lost || contains(said, "PreBind"));
}

}  // namespace

Finding explainNoMatchingVolume(const Context& context, const Claim& claim) {
  Finding finding(Reason::PVCUnbound, Step::Scheduling);
  const std::string name = inQuotes(claim.meta.name);
  if (!claim.volumeName.empty()) {
    const bool absent =
        context.cluster.knowsAll(Kind::PersistentVolume) && context.cluster.volumes.find(claim.volumeName) == nullptr;
    finding.say("Claim {} names volume {}, which {}.", name, inQuotes(claim.volumeName),
                absent ? "does not exist" : "it cannot be bound to");
  } else if (!claim.storageClass) {
    finding.say("Claim {} names no StorageClass, there is no default class, and no existing volume matches it.", name)
        .note(existingClasses(context.cluster))
        .advise("Set storageClassName on the claim, or mark a class as the default.");
  } else {
    finding.say("Claim {} can be bound only to an existing volume of class {}, and none matches it.", name,
                inQuotes(*claim.storageClass));
  }
  const PersistentVolume* nearly = describeNearestVolume(context, claim, finding);
  if (nearly != nullptr && nearly->phase == "Released" &&
      (nearly->claimKey == objectKey(claim.meta) || !claim.volumeName.empty())) {
    return finding
        .advise("If the claim should get that volume, with the data that is on it, remove the volume's claimRef:")
        .run("kubectl patch pv " + shellQuote(nearly->meta.name) + R"( -p '{"spec":{"claimRef":null}}')");
  }
  return finding.advise("{} a PersistentVolume that matches the claim's class, size and access modes.",
                        finding.nextStep.empty() ? "Create" : "Or create");
}

MaybeFinding checkClaims(const Context& context, std::string_view schedulerSaid, Time began) {
  static const Pattern kWaits =
      R"(unbound immediate PersistentVolumeClaims|PreBind plugin "VolumeBinding"|binding volumes)";
  const bool schedulerWaits = kWaits.foundIn(schedulerSaid);
  std::vector<Finding> findings;
  for (const Volume& volume : context.pod.volumes) {
    if (volume.claim.empty()) continue;
    const Claim* claim = context.cluster.claims.find(context.pod.meta.ns, volume.claim);
    MaybeFinding finding;
    if (claim != nullptr ? claim->meta.deleting() : context.cluster.knowsAll(Kind::Claim, context.pod.meta.ns)) {
      finding = context.failing(claimNotFound(context, volume.claim, claim != nullptr), began);
    } else if (claim != nullptr && (!isBound(*claim) || claim->phase == "Lost")) {
      finding = checkUnbound(context, *claim, schedulerWaits, std::max(began, claim->meta.created));
    }
    if (!finding) continue;
    // A provisioner's failure and its silence are one state of the claim.
    const bool provisioning = finding->reason == Reason::VolumeProvisioningFailed || finding->basis != Basis::Shown;
    finding->symptom.variant =
        std::string(provisioning ? "provisioning" : nameOf(finding->reason)) + "-" + hashOf({volume.claim});
    findings.push_back(std::move(finding->note(originNote(context, volume))));
  }
  std::ranges::stable_partition(findings, &Finding::failed);
  MaybeFinding first =
      findings.empty() ? fromSchedulersWords(context, schedulerSaid, schedulerWaits, began) : findings.front();
  if (!first) return std::nullopt;
  first->symptom.subject = {"claims"};
  for (std::size_t i = 1; i < findings.size() && i <= 3; ++i) {
    if (findings[i].failed || findings[i].dueAt <= context.now) first->also(findings[i], findings[i].message.front());
  }
  return first;
}

}  // namespace pod_diagnosis
