#include <algorithm>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

/// A failed pull and the words for it.
struct Pull {
  const Context& context;
  const Container& container;
  const Volume* volume;  ///< when the image is that of a volume which the container mounts
  std::string name;
  ImageReference image;
  std::string error;
  Time failedAt;

  std::string user() const { return volume != nullptr ? "volume " + inQuotes(volume->name) : describe(container); }
  std::string subject() const { return fmt::format("image {} of {}", inQuotes(name), user()); }
};

/// The kubelet reports a volume's image in the state of each container that mounts it.
const Volume* failingImageVolume(const Context& context, const Container& container) {
  const std::string& waiting = container.status.waitingMessage;
  if (contains(waiting, inQuotes(container.image))) return nullptr;
  for (const Mount& mount : container.mounts) {
    const Volume* volume = context.pod.findVolume(mount.volume);
    if (volume == nullptr || volume->image.empty()) continue;
    const auto namesIt = [&](const Event& each) { return contains(each.message, inQuotes(volume->image)); };
    if (contains(waiting, inQuotes(volume->image)) || newest(context.eventsOf({"Failed"}), namesIt) != nullptr)
      return volume;
  }
  return nullptr;
}

/// The waiting message has the cause only between back-offs, or from Kubernetes 1.32 on.
Pull findPull(const Context& context, const Container& container) {
  static const Pattern kBareBackOff = R"(^(?:Back-off pulling image "[^"]*")?$)";
  const Volume* volume = failingImageVolume(context, container);
  const std::string& name = volume != nullptr ? volume->image : container.image;
  const Event* event = newest(context.eventsOf({"Failed", "InspectFailed"}), [&](const Event& each) {
    return contains(each.message, inQuotes(name) + ": ") ||
           (each.reason == "InspectFailed" && each.container == container.name);
  });
  std::string error = container.status.waitingMessage;
  if (kBareBackOff.foundIn(error)) error = event != nullptr ? event->message : "";
  static const Pattern kBackOffPrefix = R"(^Back-off pulling image "[^"]*": (?:ErrImagePull: )?)";
  // When it cannot inspect an image, the kubelet prints the ID that it did not get.
  error = replaceAll(kBackOffPrefix.replace(error, ""), R"(inspect image "")", "inspect image " + inQuotes(name));
  return {context, container, volume, name, ImageReference::parse(name), error, lastSeen(event)};
}

MaybeFinding missingPullSecret(const Pull& pull) {
  static const Pattern kNames = R"(pull secrets \(([^)]*)\))";
  const Context& context = pull.context;
  // The kubelet repeats this before every pull, so it is over when pulls go on failing without it.
  const Seconds slack = context.eventsMayBeMissing() ? Seconds{360} : Seconds{5};
  const Event* event = newest(context.eventsOf({"FailedToRetrieveImagePullSecret"}, pull.failedAt - slack));
  if (event == nullptr) return std::nullopt;
  Strings names = split(kNames.extract(event->message), ", ");
  if (names.empty()) names = context.pod.pullSecrets;
  Finding finding(Reason::PullSecretNotFound, Step::Image);
  finding.say("{} refused the pull of {}.", "Registry " + pull.image.registry, pull.subject())
      .say("Pull secret {} does not exist in namespace {}.", listOf(inQuotes(names)), context.pod.meta.ns)
      .advise("Create it in this namespace, or correct imagePullSecrets in {} or in ServiceAccount {}.",
              context.manifest(), inQuotes(context.pod.serviceAccount))
      .advise("If an operator should create it, it may not have synced yet.")
      .cite(*event);
  return finding;
}

Finding refused(const Pull& pull, Reason reason) {
  if (MaybeFinding missing = missingPullSecret(pull)) return *missing;
  const Context& context = pull.context;
  const Strings& secrets = context.pod.pullSecrets;
  Finding finding(reason, Step::Image);
  finding.say("Registry {} refused the pull of {}.", pull.image.registry, pull.subject());
  if (reason == Reason::ImageNotFoundOrUnauthorized && pull.image.registry == "docker.io" &&
      pull.image.repository.starts_with("library/")) {
    return finding
        .say("A name with no registry or owner is one of Docker Hub's official images, and there is none of that name.")
        .advise(
            "Correct the name in {}, with its registry and owner. If the image was built locally, push it there or "
            "load it onto the nodes (kind load, minikube image load).",
            context.manifest());
  }
  if (reason == Reason::ImageNotFoundOrUnauthorized) {
    finding
        .say("It answers the same whether repository {} is private or does not exist.", inQuotes(pull.image.repository))
        .advise("Check the repository's spelling first.");
  }
  if (secrets.empty()) {
    finding.say("The Pod has no imagePullSecrets, so only the node's own credentials were tried.")
        .advise("{} imagePullSecrets for {} to {} or its ServiceAccount, or give the nodes access.",
                reason == Reason::ImagePullUnauthorized ? "Add" : "If it is private, add", pull.image.registry,
                context.manifest());
  } else {
    finding.say("The Pod's imagePullSecrets are {}.", listOf(inQuotes(secrets)))
        .advise("Check that one is of type kubernetes.io/dockerconfigjson, is for exactly {}, and has not expired.",
                pull.image.registry);
    if (context.eventsOf({"FailedToRetrieveImagePullSecret"}).empty()) finding.atBest(Basis::Inferred);
  }
  return finding;
}

Finding invalidName(const Pull& pull, bool shortName) {
  const std::string& image = pull.name;
  const char* fault = "it is not of the form registry/repository:tag";
  if (lowercase(pull.image.repository) != pull.image.repository) fault = "the repository has upper-case letters";
  if (image.ends_with(':')) fault = "the tag is empty";
  if (contains(image, "://")) fault = "it has a URL scheme";
  if (contains(image, " ")) fault = "it has a space";
  if (image.find_first_of("${<") != std::string::npos) fault = "a placeholder was never filled in";
  if (shortName) fault = "it names no registry, and this node's runtime will not guess one";
  return Finding(Reason::ImageNameInvalid, Step::Image)
      .say("The name of {} is not valid: {}.", pull.subject(), fault)
      .advise("Correct it in {}{}.", pull.context.manifest(),
              shortName ? ", starting with the registry (such as docker.io/)" : "");
}

Finding notFound(const Pull& pull) {
  const ImageReference& image = pull.image;
  Finding finding(Reason::ImageNotFound, Step::Image);
  finding.say("Registry {} has no {} in repository {}, which {} asks for.", image.registry,
              image.digest.empty() ? "tag " + inQuotes(image.tag) : "digest " + image.digest,
              inQuotes(image.repository), pull.user());
  if (image.tag == "latest" && !pull.name.ends_with(":latest"))
    finding.say("No tag is given, so \"latest\" is assumed.");
  return finding.advise(
      "Correct the image in {}, or push it: check that the build which should have pushed it succeeded.",
      pull.context.manifest());
}

Finding explainPull(const Pull& pull, const PullError& error) {
  const Context& context = pull.context;
  const std::string& registry = pull.image.registry;
  Finding finding(error.reason, Step::Image);
  switch (error.reason) {
    case Reason::ImageNotFound: return notFound(pull);
    case Reason::ImagePullUnauthorized:
    case Reason::ImageNotFoundOrUnauthorized: return refused(pull, error.reason);
    case Reason::ImageNameInvalid: return invalidName(pull, error.form == PullError::Form::ShortName);
    case Reason::ImagePlatformMismatch: return explainWrongPlatform(context, pull.container, Step::Image);
    case Reason::NodeDiskFull: return explainDiskFull(context, Step::Image, "pull " + pull.subject(), pull.error);
    case Reason::ImageNotOnNode:
      return finding
          .say("{} is not on {}, and imagePullPolicy Never forbids pulling it.", pull.subject(), context.node())
          .advise(
              "Load the image onto the node, or push it to a registry and set imagePullPolicy to IfNotPresent in {}.",
              context.manifest());
    case Reason::RegistryUnreachable:
      finding.summary =
          capitalize(fmt::format("{} cannot reach registry {}: {}.", context.node(), registry, error.how));
      return finding.say("{} cannot reach registry {} for {}: {}.", context.node(), registry, pull.subject(), error.how)
          .advise(
              "Check that {} is spelt right and is up, then the node's DNS, proxy and firewall. Nodes do not use "
              "cluster DNS.",
              registry);
    case Reason::RegistryTLSError:
      finding.summary =
          capitalize(fmt::format("{} cannot pull from registry {}: {}.", context.node(), registry, error.how));
      return finding.say("{} cannot pull {} from registry {}: {}.", context.node(), pull.subject(), registry, error.how)
          .advise(
              "Give {} a valid certificate, or configure the nodes' container runtime to trust it. A pull secret "
              "cannot do that.",
              registry);
    case Reason::RegistryRateLimited:
      return finding.say("Registry {} is throttling pulls, and refused {}.", registry, pull.subject())
          .advise("{}, or pull through a mirror. The kubelet keeps trying.",
                  context.pod.pullSecrets.empty() ? "Add imagePullSecrets, since anonymous pulls have the lowest limit"
                                                  : "Raise the account's limit");
    case Reason::KubeletPullThrottled:
      return finding
          .say("The kubelet on {} is over its own limit of pulls a second, and put off {}.", context.node(),
               pull.subject())
          .advise(
              "It keeps trying. If this is common, raise registryPullQPS and registryBurst in the kubelet's "
              "configuration.");
    case Reason::ImageRejected:
      return finding.say("{} was rejected: {}.", pull.subject(), error.how)
          .quote("The runtime", pull.error)
          .advise("{}",
                  error.form == PullError::Form::ByPolicy
                      ? "Use an image that is signed and allowed as the policy demands, or have the policy changed."
                      : "Check that it is a container image, and rebuild and push it with a current tool.");
    default: break;
  }
  finding.say("{} cannot be pulled from {}.", pull.subject(), registry).quote("The runtime", pull.error);
  if (pull.error.empty()) finding.say("The kubelet is waiting to try again, and the last error is not recorded.");
  return finding.advise("Pull it on {} to see the whole error:", context.node())
      .run("crictl pull " + shellQuote(pull.name));
}

}  // namespace

MaybeFinding checkImage(const Context& context, const Container& container) {
  static const Pattern kImageState =
      "^(?:ErrImagePull|ImagePullBackOff|ErrImageNeverPull|InvalidImageName|ImageInspectError|RegistryUnavailable|"
      "SignatureValidationFailed)$";
  const std::string& state = container.status.waitingReason;
  if (!kImageState.foundIn(state)) return std::nullopt;
  const Pull pull = findPull(context, container);
  PullError error = classifyPullError(pull.error, pull.name);
  if (error.reason == Reason::ImagePullFailed) error = classifyPullError(state, pull.name);
  if (state == "ErrImageNeverPull") error = {Reason::ImageNotOnNode, ""};
  if (state == "InvalidImageName") error = {Reason::ImageNameInvalid, ""};

  Finding finding =
      pull.name == "auto" ? explainMissedInjection(context, container, error.reason) : explainPull(pull, error);
  if (finding.because.empty() && finding.reason != Reason::PullSecretNotFound)
    finding = explained(finding, lookUp(context, {Speaker::Registry, pull.error, pull.name}));
  if (pull.volume != nullptr) finding.cause = "registry/" + pull.image.registry;
  if (pull.volume == nullptr) finding.note(imageOriginNote(context, container));
  // With no error in the status, the newest Event that got through may be about a try long past.
  if (pull.error.empty() && finding.reason == Reason::ImagePullFailed) finding.atBest(Basis::Absent);
  if (!contains(container.status.waitingMessage, pull.error) && context.eventsMayBeMissing())
    finding.atBest(Basis::Absent);
  if (!pull.error.empty()) finding.evidence.emplace_back("Pull error: " + quotable(pull.error));
  finding.symptom = {{"pull", container.name, container.image}};
  const auto& end = container.status.lastEnd;
  return context.failing(std::move(finding), std::max(context.turnOf(container), end ? end->finished : kNoTime));
}

Finding explainWrongPlatform(const Context& context, const Container& container, Step step) {
  const Node* node = context.cluster.nodes.find(context.pod.nodeName);
  std::string platform;
  if (node != nullptr && context.settings.namesNodes && findLabel(node->meta.labels, "kubernetes.io/arch") != nullptr) {
    platform = fmt::format(" ({}/{})", labelValue(node->meta.labels, "kubernetes.io/os"),
                           labelValue(node->meta.labels, "kubernetes.io/arch"));
  }
  Finding finding(Reason::ImagePlatformMismatch, step);
  if (step == Step::Image) {
    finding.say("Image {} of {} is not published for the platform of {}{}.", inQuotes(container.image),
                describe(container), context.node(), platform);
  } else {
    finding
        .say("{} ends with \"exec format error\": image {} is likely built for another platform than that of {}{}.",
             describe(container), inQuotes(container.image), context.node(), platform)
        .say("A script without a #! line fails in the same way.");
  }
  return finding.advise(
      "Build the image for that platform too, or select matching nodes with kubernetes.io/arch in {}.",
      context.manifest());
}

}  // namespace pod_diagnosis
