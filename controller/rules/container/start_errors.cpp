#include <algorithm>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::int64_t kSmallestWorkableLimit = std::int64_t{6} << 20;  // what runc needs to start a process

const Resource* memoryLimit(const Container& container) {
  const Resource* limit = findResource(container.limits, "memory");
  return limit != nullptr && limit->quantity != Quantity() ? limit : nullptr;
}

/// The Pod's cgroup, which holds the sandbox and in-memory volumes, is limited only when every container is.
const Container* largestLimitOfPod(const Pod& pod) {
  const Container* largest = nullptr;
  for (const Container& container : pod.containers) {
    if (memoryLimit(container) == nullptr) return nullptr;
    if (largest == nullptr || memoryLimit(container)->quantity > memoryLimit(*largest)->quantity) largest = &container;
  }
  return largest;
}

/// Only its first word: a whole command line in one string has the arguments in it.
std::string programOf(const Container& container, std::string_view error) {
  static const Pattern kProgram =
      R"re(exec: \\*"([^\s"\\=]*)|executable file `([^\s`=]*)|exec (?:container process )?`?(/[^\s:`]*))re";
  return container.program.value_or(join(kProgram.groups(error).value_or(Strings{}), ""));
}

Finding commandNotFound(const Context& context, const Container& container, const std::string& program) {
  Finding finding(Reason::CommandNotFound, Step::Start);
  if (program.empty()) {
    return finding
        .say("{} has no program to run: its command, or the entrypoint of image {}, is empty.", describe(container),
             inQuotes(container.image))
        .advise("Set command in {}, or an ENTRYPOINT in the image.", context.manifest());
  }
  if (container.programHasSpaces) {
    return finding
        .say("The command of {} has a whole command line in its first item, which is taken as one program's name.",
             describe(container))
        .advise("In {}, make {} the first item and each argument an item of its own.", context.manifest(),
                inQuotes(program));
  }
  finding.say("{} cannot start because {} is not {} image {}.", describe(container), inQuotes(program),
              contains(program, "/") ? "in" : "on the PATH of", inQuotes(container.image));
  if (const Mount* mount = mountOver(container, program)) {
    return finding
        .say("Volume {} is mounted at {} and hides what the image has there.", inQuotes(mount->volume), mount->path)
        .advise("In {}, mount it elsewhere or with subPath, or put the program in the volume.", context.manifest());
  }
  if (program.starts_with('-')) {
    return finding
        .say("That is an option, not a program: command replaces the image's entrypoint, and args replaces its CMD.")
        .advise("In {}, put the program in command and its options in args.", context.manifest());
  }
  if (const std::string near = nearestProgram(program); !near.empty())
    return finding.advise("Correct the command in {}: {} was likely meant.", context.manifest(), inQuotes(near));
  return finding.advise(
      "Correct {}, or add the program to the image.",
      container.program ? "command in " + context.manifest() : "the image's entrypoint or the container's args");
}

Finding commandNotExecutable(const Context& context, const Container& container, const std::string& program) {
  Finding finding(Reason::CommandNotExecutable, Step::Start);
  finding.say("{} cannot start because {} is not a file that its user may execute.", describe(container),
              program.empty() ? "its program" : inQuotes(program));
  const Mount* mount = mountOver(container, program);
  const Volume* volume = mount != nullptr ? context.pod.findVolume(mount->volume) : nullptr;
  if (volume != nullptr && !volume->configReferences.empty()) {
    return finding.advise("It comes from volume {}: set that volume's defaultMode to 0755 in {}.",
                          inQuotes(volume->name), context.manifest());
  }
  return finding.advise("Give it the execute bit in the image (chmod +x), or run it through its interpreter.");
}

Finding mountFailed(const Context& context, const Container& container, std::string_view error) {
  Finding finding(Reason::VolumeMountFailed, Step::Start);
  const auto mount = std::ranges::find_if(container.mounts, [&](const Mount& each) {
    return !each.subPath.empty() && (contains(error, each.path) || contains(error, inQuotes(each.volume)));
  });
  if (mount == container.mounts.end()) {
    finding.say("A volume cannot be mounted into {}.", describe(container));
  } else {
    finding.say("The subPath {} of volume {} cannot be mounted at {} in {}.", inQuotes(mount->subPath),
                inQuotes(mount->volume), mount->path, describe(container));
  }
  finding.quote("The runtime", error);
  const Volume* volume = mount != container.mounts.end() ? context.pod.findVolume(mount->volume) : nullptr;
  if (volume != nullptr && volume->configReferences.size() == 1 && contains(error, "not a directory")) {
    const ConfigReference& source = volume->configReferences.front();
    return finding
        .say("Likely {} has no such key, so the kubelet made a directory in its place.",
             describe(Reference{source.kind, source.name}))
        .advise("Add the key {}, or correct subPath in {}. If the key is there, make mountPath the file's whole path.",
                inQuotes(mount->subPath), context.manifest());
  }
  return finding
      .advise(
          "Check mountPath and subPath in {}: a file mounts only onto a file, and nothing mounts inside a read-only "
          "volume.",
          context.manifest())
      .advise("A subPath that the volume does not have is created as a directory.");
}

}  // namespace

MaybeFinding explainTinyMemoryLimit(const Context& context, const Container* container, std::string_view error) {
  static const Pattern kTooLow =
      "memory limit[^:]*too low|container init was OOM-killed|minimum memory limit|unable to set memory limit";
  const Container* limited = container != nullptr ? container : largestLimitOfPod(context.pod);
  const Resource* limit = limited != nullptr ? memoryLimit(*limited) : nullptr;
  const Resource* podLimit = findResource(context.pod.podLimits, "memory");
  if (limit == nullptr && podLimit != nullptr && podLimit->quantity != Quantity()) {
    limit = podLimit;
    limited = nullptr;
  }
  if (!kTooLow.foundIn(error) && (limit == nullptr || limit->quantity.value() >= kSmallestWorkableLimit))
    return std::nullopt;

  Finding finding(Reason::MemoryLimitTooLow, Step::Start);
  finding.say("The memory limit of {}{} is too small for the runtime even to set it up.",
              limited != nullptr ? describe(*limited) : "the Pod", limit != nullptr ? ", " + limit->text + "," : "");
  const std::string intended = limit != nullptr ? intendedAmount(*limit) : "";
  if (limit != nullptr) finding.note(typoNote(*limit));
  if (limited != nullptr)
    finding.note(limitRangeNote(context.pod, *limited, "memory", "limit")).container = limited->name;
  if (limited != nullptr && !intended.empty()) finding.offer(setMemoryLimit(*limited, intended));
  return finding.advise("Set the limit in {} to {}.", context.manifest(),
                        intended.empty() ? "what the app needs, and at least 16Mi" : intended);
}

Finding explainStartError(const Context& context, const Container& container, std::string_view error) {
  static const Pattern kMount =
      R"(error mounting|mounting \\*"|subPath|volume-subpaths|failed to mount .* to rootfs|mount `|creating mountpoint|mount callback failed.*volume)";
  static const Pattern kNotFound =
      R"(executable file.* not found|(?:^|[\s"])exec(?::| container process)? .*no such file or directory|no command specified)";
  static const Pattern kDenied =
      R"((?:^|[\s"])exec(?::| container process)? .*(?:permission denied|is a directory)|open executable|is not executable)";
  const std::string program = programOf(container, error);
  const std::string plain = withoutNames(error, {program, container.name, container.image});
  const ComponentError said{Speaker::Runtime, error, container.image};
  if (contains(plain, "exec format error")) return explainWrongPlatform(context, container, Step::Start);
  if (kNotFound.foundIn(plain)) return commandNotFound(context, container, program);
  if (kDenied.foundIn(plain)) return commandNotExecutable(context, container, program);
  if (MaybeFinding tiny = explainTinyMemoryLimit(context, &container, plain)) return *tiny;
  // The kernel says the same when it runs out of cgroups or keys.
  if (contains(plain, "no space left on device") && !contains(error, "cgroup") && !contains(plain, "session key")) {
    return explainDiskFull(context, Step::Start, "create " + describe(container), error);
  }
  if (kMount.foundIn(plain)) return explained(mountFailed(context, container, error), lookUp(context, said));
  Finding finding(Reason::ContainerStartFailed, Step::Start);
  finding.say("The runtime on {} cannot start {}.", context.node(), describe(container)).quote("It", error);
  if (error.empty()) finding.atBest(Basis::Absent);
  finding.advise("Read the runtime's and the kubelet's logs on the node:").run(context.describeNodeCommand());
  return explained(finding, lookUp(context, said));
}

Finding explainPostStartFailure(const Context& context, const Container& container, bool recorded) {
  Finding finding(Reason::PostStartHookFailed, Step::Start);
  std::string action;
  if (const auto& hook = container.postStart; hook && hook->kind == Action::Kind::Http) {
    action = fmt::format(" (GET {} on port {})", hook->path, hook->port);
  } else if (hook && !hook->program.empty()) {
    action = " (running " + inQuotes(hook->program) + ")";
  }
  if (recorded) {
    finding.say("The postStart hook of {}{} fails, so the kubelet kills the container each time that it starts.",
                describe(container), action);
  } else {
    finding
        .say("{} is stopped soon after each start, likely because its postStart hook{} fails.", describe(container),
             action)
        .say("No Event confirms it; something else may be sending the signal.");
  }
  // An injected hook is not the user's to change, and usually only waits for its own container.
  if (!container.addedBy.empty())
    return finding.advise("Find out in its log why it does not come up:").run(context.lastLogsCommand(container));
  return finding
      .advise("Fix the hook in {}. It starts together with the app, so it must wait for the app if it needs it.",
              context.manifest())
      .advise("Its output is in the kubelet's log on {}, not in the container's.", context.node());
}

}  // namespace pod_diagnosis
