#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "pod_diagnosis/model/requests.hpp"
#include "pod_diagnosis/scheduling/obstacle.hpp"
#include "pod_diagnosis/text/text.hpp"

/// Why a Pod fits no node. Plain values, so they outlive changes to the cluster.
namespace pod_diagnosis {

struct PodName {
  std::string ns;
  std::string name;
};

struct LabelMiss {
  Requirement wanted;
  bool onSomeNode = false;  ///< it is met somewhere, but not together with the others
  std::string nearest;      ///< "key=value" on some node, or ""
};

struct PortClash {
  HostPort port;
  PodName holder;
};

/// Over the suitable nodes.
struct Shortage {
  std::string resource;
  std::int64_t requested = 0;
  std::int64_t largestAllocatable = 0;
  std::int64_t mostFree = 0;
  std::int64_t totalFree = 0;
  std::int64_t freeOnNearest = 0;
  std::string roomiestNode;
};

struct VolumeMiss {
  Obstacle obstacle = Obstacle::VolumeAffinity;
  std::string claim;
  std::string volume;
  std::string place;  ///< where it can be used, in selector syntax
  PodName holder;     ///< for ClaimInUse
};

struct SpreadMiss {
  SpreadConstraint constraint;
  std::optional<std::string> domain;  ///< absent when the node lacks the label
  int pods = 0;                       ///< in that domain, this Pod included if it matches
  int fewest = 0;
  std::string emptiestDomain;  ///< "" when there are fewer domains than minDomains
  int domains = 0;
};

struct Repulsion {
  std::size_t termIndex = 0;
  PodAffinityTerm term;
  PodName other;
};

/// Everything that keeps the Pod off one node.
struct Miss {
  std::string node;
  Obstacles obstacles;
  std::vector<Taint> taints;
  std::vector<LabelMiss> labels;
  std::vector<PortClash> ports;
  std::int64_t maxPods = 0;
  std::vector<Shortage> shortages;
  std::vector<VolumeMiss> volumes;
  std::vector<SpreadMiss> spread;
  bool companionsExist = false;     ///< whether any Pod matches the Pod's affinity
  std::vector<Repulsion> avoided;   ///< by the Pod's own anti-affinity
  std::vector<Repulsion> repelled;  ///< by other Pods'
};

/// One operation of a JSON Patch (RFC 6902) on the Pod.
struct PatchOperation {
  std::string op;
  std::string path;
  std::variant<std::monostate, std::string, Toleration, std::vector<Toleration>> value;
};

struct Change {
  Obstacle obstacle = Obstacle::Other;
  std::string description;            ///< an imperative clause
  std::vector<PatchOperation> patch;  ///< empty for uncordoning the node
};

struct NewNode {
  Labels labels;
  Amounts room;  ///< the least that must be unrequested on it
};

/// Changes that together make one node admit the Pod.
struct Fix {
  std::string node;  ///< empty when it takes a new one
  std::optional<NewNode> newNode;
  std::vector<Change> changes;
};

struct NodeGroup {
  Obstacles obstacles;
  std::string taint;  ///< the key of the first that is not tolerated
  std::size_t count = 0;
  Strings names;  ///< the first few
};

struct Explanation {
  std::vector<NodeGroup> groups;  ///< every node, those with the fewest obstacles first
  /// False when a volume or namespace that matters cannot be seen, so that obstacles may be missing.
  bool complete = true;
  /// The nodes that the Pod was meant for, by their obstacles.
  std::vector<NodeGroup> suitable;
  std::optional<Miss> nearest;  ///< absent when a node fits, or there are none
  std::optional<Fix> fix;
  bool fitsOnceOthersLeave = false;  ///< as in a rollout that waits for an old replica to stop
};

}  // namespace pod_diagnosis
