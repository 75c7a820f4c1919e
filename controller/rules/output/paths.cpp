#include <algorithm>

#include "joins.hpp"

namespace pod_diagnosis {
namespace {

/// A path that the app named, and the volume that it lies on.
class Place {
 public:
  explicit Place(const Join& join) : join_(join), container_(join.container), pod_(join.context.pod) {
    const bool program = join.kind() == Because::ModuleNotFound || join.kind() == Because::ProgramNotFound;
    path_ = join.said[program ? "name" : "path"];
    if (path_.starts_with("./")) path_.erase(0, 2);
    // A bare name is more often a library than the app's own code.
    static const Pattern kOwnCode = R"(/|\.(?:[cm]?js|py|rb|jar)$|^(?:app|main|[aw]sgi|server|manage|src|api)(?:\.|$))";
    const bool relative =
        !program || (join.kind() == Because::ModuleNotFound && (kOwnCode.foundIn(path_) || path_ == container_.name));
    if (!path_.empty() && !path_.starts_with('/') && !container_.workingDir.empty() && relative)
      path_ = container_.workingDir + "/" + path_;
    mount_ = mountOver(container_, path_);
    volume_ = mount_ != nullptr ? pod_.findVolume(mount_->volume) : nullptr;
    if (volume_ == nullptr) mount_ = nullptr;
  }

  MaybeFinding explain() const {
    switch (join_.kind()) {
      case Because::PathDenied: return denied();
      case Because::PathReadOnly: return readOnly();
      case Because::PathNotFound: return absent();
      case Because::PathIsDirectory: return directory();
      case Because::DiskFull: return full();
      case Because::ModuleNotFound:
      case Because::ProgramNotFound: return codeAbsent();
      case Because::ConfigFileInvalid: return invalid();
      default: return std::nullopt;
    }
  }

 private:
  Finding answer() const { return Join::answer(join_.kind()); }
  bool isConfig() const { return volume_ != nullptr && !volume_->configReferences.empty(); }
  bool known() const { return path_.starts_with('/'); }

  bool mayBeLocal(const Volume& volume) const {
    const Cluster& cluster = join_.context.cluster;
    const Claim* claim = cluster.claims.find(pod_.meta.ns, volume.claim);
    const PersistentVolume* bound = claim != nullptr ? cluster.volumes.find(claim->volumeName) : nullptr;
    return bound != nullptr && bound->csiDriver.empty() && bound->nodeAffinity.has_value();
  }

  Phrase path(const std::string& otherWords = "a path") const {
    if (mount_ != nullptr) return path_ == mount_->path ? Phrase(path_) : quoted(path_, "a path under " + mount_->path);
    return path_.empty() ? Phrase(otherWords) : quoted(path_, otherWords);
  }

  Phrase folder() const {
    // Directories that most images have are our own words, and can be named where the log may not be quoted.
    static const Pattern kUsual =
        R"((?-i)^(/tmp|/run|/var/(?:tmp|run|log)|/var/(?:cache|lib|log)/(?:nginx|apache2|httpd|haproxy|redis|postgresql|mysql|php))(?:/|$))";
    if (const std::string usual = kUsual.extract(path_); !usual.empty()) return usual;
    const std::string parent = path_.substr(0, path_.rfind('/'));
    const bool file = contains(path_.substr(parent.size()), ".") || std::ranges::count(parent, '/') > 2;
    const std::string words = "that directory";
    return known() ? quoted(file && !parent.empty() ? parent : path_, words) : Phrase(words);
  }

  static std::string describeVolume(const Volume& volume) {
    if (!volume.configReferences.empty())
      return describe(Reference{volume.configReferences.front().kind, volume.configReferences.front().name});
    return volume.claim.empty() ? "volume " + inQuotes(volume.name) : "claim " + inQuotes(volume.claim);
  }

  /// When the app names no path, the container's one volume of this kind is the likely place.
  const Mount* onlyMount(const std::function<bool(const Volume&)>& fits) const {
    const Mount* only = nullptr;
    for (const Mount& mount : container_.mounts) {
      const Volume* volume = pod_.findVolume(mount.volume);
      if (volume == nullptr || volume->name.starts_with("kube-api-access") || !fits(*volume)) continue;
      if (only != nullptr && only->volume != mount.volume) return nullptr;
      only = &mount;
    }
    return only;
  }

  static bool holdsConfig(const Volume& volume) { return !volume.configReferences.empty(); }
  static bool holdsData(const Volume& volume) {
    return !volume.claim.empty() || volume.type == "hostPath" || volume.type == "nfs";
  }

  Finding denied() const {
    Finding finding = answer();
    finding.say("{} is denied access to {} as {}.", join_.who(), path(), join_.user());
    const Mount* mount = known() ? mount_ : onlyMount(holdsData);
    if (mount == nullptr) {
      if (!known())
        return finding.advise(
            "Set runAsUser in {} to the user that owns the image's files, or mount an emptyDir where it writes.",
            join_.manifest());
      static const Pattern kShipped = R"(\.(?:py|[cm]?js|jar|rb|php|sh|so|dll|conf|cfg|ya?ml|toml|ini|pem|key|crt)$)";
      finding.say("No volume is mounted there, so it belongs to another user in the image.");
      if (kShipped.foundIn(path_))
        return finding.advise(
            "Give that user the file in the image, with COPY --chown or chmod, or set runAsUser in {} to its owner.",
            join_.manifest());
      return finding.advise(
          "If it writes there, mount an emptyDir at {} in {}. Or set runAsUser to the owner, or chown it in the "
          "image.",
          folder(), join_.manifest());
    }
    const Volume& volume = *pod_.findVolume(mount->volume);
    finding.say("{} {}, mounted at {}{}.", known() ? "That is on" : "Likely that is on", describeVolume(volume),
                mount->path, holdsConfig(volume) ? "" : ", which that user does not own");
    if (holdsConfig(volume))
      return finding.advise(
          "In {}, set the volume's defaultMode so that this user may read or run it, or set fsGroup. To write there, "
          "copy it to an emptyDir.",
          join_.manifest());
    if (volume.type == "hostPath")
      return finding.advise(
          "Change the owner of {} on the node with chown, or set runAsUser to its owner: fsGroup does not apply to a "
          "hostPath.",
          volume.hostPath);
    if (!pod_.fsGroup && volume.type != "nfs" && container_.runAsUser != 0) {
      finding.advise("Set securityContext.fsGroup{} on the Pod in {}.",
                     container_.runAsUser ? fmt::format(" to {}", *container_.runAsUser) : " to that user's group",
                     join_.manifest());
      if (mayBeLocal(volume))
        finding.advise(
            "A local volume gets that group only if no other Pod has it mounted, so stop the old Pods first.");
      return finding.advise(
          "If the app must own the directory itself, also point it at a subdirectory of the mount, or chown it in "
          "an init container.");
    }
    if (volume.type == "nfs")
      return finding.say("NFS ignores fsGroup, and most exports let not even root change an owner.")
          .advise(
              "Set runAsUser in {} to the directory's owner, or change the owner on the server. If the app must run "
              "chown, export it with no_root_squash.",
              join_.manifest());
    return finding.say("An fsGroup changes only the group, and NFS and many local volumes ignore it.")
        .advise(
            "Change the owner with chown in an init container that runs as root, or on the storage server. Or point "
            "the app at a new subdirectory of the mount.");
  }

  Finding readOnly() const {
    Finding finding = answer();
    finding.say("{} cannot write to {}, which is read-only.", join_.who(), path("a directory"));
    if (isConfig()) {
      return finding.say("It comes from {}, and such volumes are always read-only.", describeVolume(*volume_))
          .advise(
              "In {}, mount that elsewhere and copy its files to an emptyDir at {} in an init container, or stop the "
              "app writing there.",
              join_.manifest(), mount_->path);
    }
    if (mount_ != nullptr && (mount_->readOnly || volume_->readOnly))
      return finding.advise("Remove readOnly from the mount of {} in {}.", describeVolume(*volume_), join_.manifest());
    if (mount_ != nullptr) {
      return finding
          .say("{} is not mounted readOnly, so likely its file system has gone read-only after an error.",
               describeVolume(*volume_))
          .advise("Check the storage behind it, then delete the Pod so that the volume is mounted anew.");
    }
    if (!container_.readOnlyRoot || path_.starts_with("/proc/") || path_.starts_with("/sys/"))
      return finding.advise(
          "Point the app at a writable volume. /proc/sys and /sys are read-only unless the container is privileged.");
    if (const auto edit = mountEmptyDir(pod_, container_, folder().text)) finding.offer(*edit);
    return finding.say("The container has readOnlyRootFilesystem, and no volume is mounted there.")
        .advise("Mount an emptyDir at {} in {}, and at any other directory that it writes.", folder(),
                join_.manifest());
  }

  Finding hidden(const Phrase& what) const {
    return Join::answer(Because::VolumeHidesFiles)
        .say("{} cannot find {}: {} is mounted over {}.", join_.who(), what, describeVolume(*volume_), mount_->path)
        .say("A volume hides all that the image has in its directory.")
        .advise("In {}, mount it at another path, or mount its files one by one with subPath.", join_.manifest());
  }

  Finding absent() const {
    Finding finding = answer();
    finding.say("{} cannot find {}.", join_.who(), path("a file that it needs"));
    if (path_.starts_with("/var/run/secrets/kubernetes.io/") && mount_ == nullptr)
      return finding.advise("Set automountServiceAccountToken: true in {}.", join_.manifest());
    if (mount_ != nullptr && mount_->subPath.empty()) {
      return finding
          .say("{} is mounted at {}, does not have that file, and hides what the image has there.",
               describeVolume(*volume_), mount_->path)
          .advise(
              "{}, or correct the path. If the file is the image's, mount the volume elsewhere or with subPath in {}.",
              isConfig() ? "Add a key of that name" : "Put the file in the volume", join_.manifest());
    }
    if (const Mount* config = onlyMount(holdsConfig); config != nullptr && known()) {
      return finding
          .say("No volume is mounted there; {} is mounted at {}.", describeVolume(*pod_.findVolume(config->volume)),
               config->path)
          .advise(
              "If the file is in that, make its mountPath in {} and the app's path agree. Otherwise add it to the "
              "image, or mount it.",
              join_.manifest());
    }
    return finding.advise("Mount it from a ConfigMap or Secret in {}, add it to the image, or correct the path.",
                          join_.manifest());
  }

  Finding directory() const {
    Finding finding = answer();
    finding.say("{} expects a file at {}, and finds a directory.", join_.who(), path());
    if (mount_ == nullptr) return finding.advise("Point the app at the file itself, in {}.", join_.manifest());
    if (mount_->subPath.empty())
      return finding.advise("In {}, add a subPath with the file's name to the mount of {}.", join_.manifest(),
                            describeVolume(*volume_));
    return finding
        .say("{} has no {}, and a subPath that is missing is made as a directory.", describeVolume(*volume_),
             inQuotes(mount_->subPath))
        .advise("Correct that subPath in {} to a key or file that it has.", join_.manifest());
  }

  Finding full() const {
    Finding finding = answer();
    const Mount* mount = known() ? mount_ : onlyMount(holdsData);
    const Volume* volume = mount != nullptr ? pod_.findVolume(mount->volume) : nullptr;
    if (volume == nullptr) {
      finding.say("{} has no space left for {}.", join_.who(), path("what it writes"));
      if (path_.starts_with("/dev/shm"))
        return finding.advise("Mount an emptyDir with medium: Memory at /dev/shm in {}; the default is 64Mi.",
                              join_.manifest());
      return finding.advise(
          "Enlarge the volume that it writes to or, if that is the container's own file system, free disk space on {}.",
          join_.context.node());
    }
    const Claim* claim = join_.context.cluster.claims.find(pod_.meta.ns, volume->claim);
    const Resource* request = claim != nullptr ? findResource(claim->requests, "storage") : nullptr;
    const std::string size = request != nullptr ? request->text : volume->sizeLimit;
    finding.say("{} has no space left: {}{} at {} is {}full.", join_.who(), describeVolume(*volume),
                size.empty() ? "" : " (" + size + ")", mount->path, known() ? "" : "likely ");
    if (!volume->sizeLimit.empty())
      return finding.advise("Raise that volume's sizeLimit in {}, or make the app keep less there.", join_.manifest());
    if (volume->claim.empty())
      return finding.advise("Free space on the disk behind it, or move the data to a PersistentVolumeClaim.");
    return finding
        .advise("Free space on it, or enlarge it if its class allows that, by raising spec.resources.requests.storage:")
        .run(join_.context.kubectl("edit pvc", {volume->claim}));
  }

  Finding codeAbsent() const {
    const bool module = join_.kind() == Because::ModuleNotFound;
    const Phrase name = join_.named("name", module ? "a module that it needs" : "a program that it runs");
    if (mount_ != nullptr && mount_->subPath.empty() &&
        (isConfig() || volume_->type != "emptyDir" || pod_.containers.size() == 1))
      return hidden(name);
    Finding finding = answer();
    finding.say("{} cannot find {} in image {}.", join_.who(), name, inQuotes(container_.image));
    const std::string near = module ? "" : nearestProgram(join_.said["name"]);
    if (!near.empty())
      return finding.advise("Correct the name in the command or script: {} was likely meant.", inQuotes(near));
    if (!module || known())
      return finding.advise("Add it to the image, or correct its name or path in the command of {}.", join_.manifest());
    return finding.advise(
        "Add it to the app's dependencies and rebuild the image. If it is the app's own code, correct the command or "
        "workingDir in {}.",
        join_.manifest());
  }

  Finding invalid() const {
    Finding finding = answer();
    const Mount* mount = isConfig() ? mount_ : nullptr;
    if (mount == nullptr && !known()) mount = onlyMount(holdsConfig);
    const std::string line = parsePort(join_.said["line"]) != 0 ? "line " + join_.said["line"] + " of " : "";
    const std::string key = join_.said["name"];
    const Phrase file = path_.empty() ? Phrase("its configuration file") : quoted(path_, "its configuration file");
    finding.say("{} rejects {}{} as invalid{}.", join_.who(), line, file,
                quoted(key.empty() ? "" : ", at " + inQuotes(key), ""));
    if (mount == nullptr)
      return finding.advise("Correct {}, or the variables and arguments in {} that it is made from.",
                            key.empty() ? "that file" : "or remove that key in the file", join_.manifest());
    const ConfigReference& source = pod_.findVolume(mount->volume)->configReferences.front();
    finding.faultIsElsewhere = true;
    return finding
        .advise("Correct it in {}{}, which a rollback of the workload would not restore:",
                describe(Reference{source.kind, source.name}), mount == mount_ ? "" : " (its likely source)")
        .run(join_.context.kubectl("edit " + lowercase(source.kind), {source.name}));
  }

  const Join& join_;
  const Container& container_;
  const Pod& pod_;
  std::string path_;
  const Mount* mount_;
  const Volume* volume_;
};

}  // namespace

MaybeFinding joinPath(const Join& join) { return Place(join).explain(); }

}  // namespace pod_diagnosis
