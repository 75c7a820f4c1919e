#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/model/manager.hpp"
#include "pod_diagnosis/model/meta.hpp"
#include "pod_diagnosis/text/interned.hpp"

namespace pod_diagnosis {

/// One thing about a Pod template that can bear on a failure. Never an env value or an argument.
struct TemplateFact {
  enum class Topic : std::uint8_t { Image, Resources, Probes, References, Identity, Placement, Command };

  Topic topic = Topic::Image;
  bool opaque = false;  ///< `value` is a hash, which shows only whether it changed
  std::string container;
  std::string name;
  std::string value;

  bool operator==(const TemplateFact&) const = default;
};

/// The name of the fact whose value is "NAME=hash" for each variable, with spaces between.
constexpr std::string_view kEnvFact = "env";

struct PodTemplate {
  Labels labels;
  Labels images;  ///< by container name
  std::vector<std::string> volumes;
  std::vector<TemplateFact> facts;  ///< for ReplicaSets and ControllerRevisions
};

/// A template at a fraction of the size: every workload has one, and few are ever read.
class PackedTemplate {
 public:
  PackedTemplate() = default;
  explicit PackedTemplate(const PodTemplate& whole);

  PodTemplate unpack() const;
  Labels labels() const;
  bool operator==(const PackedTemplate&) const = default;

 private:
  Interned outline_;    ///< what revisions and similar workloads have in common
  std::string values_;  ///< labels, images and the like, which fill its gaps
};

/// How a Job went, and the limits that it had.
struct JobRun {
  Time started;
  Time ended;
  Condition failure;  ///< not True unless it has failed
  int backoffLimit = 0;
  Seconds deadline{0};
  std::string failedIndexes;
  std::string hook;              ///< when Helm runs it, such as "pre-upgrade"
  std::string queue;             ///< Kueue's, while it waits there
  bool restartsInPlace = false;  ///< restartPolicy is OnFailure

  bool succeeded() const { return ended != kNoTime && !failure.isTrue(); }
  bool operator==(const JobRun&) const = default;
};

/// For a part that few objects have.
template <typename T>
struct Boxed : std::unique_ptr<const T> {
  bool operator==(const Boxed& other) const { return *this && other ? **this == *other : !*this && !other; }
};

/// Something that makes Pods, or a ControllerRevision that records how they were made.
struct Owner {
  Metadata meta;
  PackedTemplate podTemplate;
  PackedManager manager;
  Boxed<JobRun> run;                ///< for Jobs
  Boxed<Condition> replicaFailure;  ///< for a ReplicaSet, while it is True
  std::int64_t revision = 0;
  bool idle = false;             ///< it wants no Pods and has none
  bool replacesUnready = false;  ///< a StatefulSet that is Parallel, and updates by itself
  std::uint16_t partition = 0;   ///< a StatefulSet's Pods below this ordinal keep their revision
  int missingPods = 0;           ///< wanted, and not created

  bool operator==(const Owner&) const = default;
};

struct CronJob {
  Metadata meta;
  PackedManager manager;
  std::string schedule;
  Time lastSuccess;
  bool hasTimeZone = false;
  bool forbidsOverlap = false;
  bool suspended = false;

  bool operator==(const CronJob&) const = default;
};

struct ServicePort {
  int number = 0;
  int target = 0;  ///< 0 if it is named, or not for TCP
  std::string targetName;

  bool operator==(const ServicePort&) const = default;
};

struct Service {
  Metadata meta;
  PackedManager manager;
  Selector selector;  ///< empty for an ExternalName too
  std::vector<ServicePort> ports;
  std::string clusterIp;  ///< "None" for a headless one
  bool publishesNotReady = false;

  bool operator==(const Service&) const = default;
};

struct Autoscaler {
  /// A target that is a share of requests.
  struct Utilization {
    std::string resource;
    std::string container;  ///< empty for all

    bool operator==(const Utilization&) const = default;
  };

  Metadata meta;
  Reference target;
  std::vector<Utilization> utilizations;

  int desiredReplicas = 0;
  Time lastScaled;
  Condition scalingActive;

  bool operator==(const Autoscaler&) const = default;
};

/// A Deployment or a StatefulSet.
Owner decodeReplicated(const Json& object);
Owner decodeReplicaSet(const Json& object);
Owner decodeDaemonSet(const Json& object);
Owner decodeJob(const Json& object);
CronJob decodeCronJob(const Json& object);
Owner decodeRevision(const Json& object);
Service decodeService(const Json& object);
Autoscaler decodeAutoscaler(const Json& object);

}  // namespace pod_diagnosis
