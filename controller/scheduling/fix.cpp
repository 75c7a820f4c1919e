#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "lower_requests.hpp"
#include "survey.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::string_view kRequired = "requiredDuringSchedulingIgnoredDuringExecution";

/// No change to the Pod's own manifest removes these, or none that it would be right to advise.
constexpr Obstacles kBeyondFixing{Obstacle::ControlPlane, Obstacle::NodeCondition,  Obstacle::PodCount,
                                  Obstacle::ClaimInUse,   Obstacle::VolumeAffinity, Obstacle::NoVolume,
                                  Obstacle::VolumeZone,   Obstacle::RepelledByPod};

bool mayBeFixable(const Pod& pod, const Candidate& candidate) {
  const Obstacles obstacles = candidate.obstacles;
  // A request is lowered to a quarter at most, unless it is so large that it must be a mistake.
  const bool roomEnough = candidate.shortfall <= 0.75 || (candidate.tooSmall && candidate.shortfall < 1);
  return roomEnough && !obstacles.hasAny(kBeyondFixing) && !(pod.hostNetwork && obstacles.has(Obstacle::HostPort)) &&
         !(pod.meta.controller.kind == "DaemonSet" && obstacles.has(Obstacle::NotNamed));
}

/// Collects the changes for one node, and the placement that results from them.
class FixBuilder {
 public:
  FixBuilder(const Survey& survey, const Candidate& candidate)
      : survey_(survey),
        candidate_(candidate),
        node_(*candidate.node),
        placement_(survey.pod.placement),
        fix_{.node = node_.meta.name} {}

  std::optional<Fix> build() {
    if (candidate_.obstacles.has(Obstacle::Cordoned))
      add(Obstacle::Cordoned, "uncordon node " + node_.meta.name + " if its maintenance is over", {});
    relaxSelector();
    if (!relaxNodeAffinity() || !lower()) return std::nullopt;
    tolerate();
    dropHostPorts();
    relaxPodAffinity();
    relaxSpread();  // last: selecting and tolerating other nodes changes which domains count
    return fix_;
  }

 private:
  void add(Obstacle obstacle, std::string description, std::vector<PatchOperation> patch) {
    fix_.changes.push_back({obstacle, std::move(description), std::move(patch)});
  }

  void tolerate() {
    for (const Taint& taint : node_.taints) {
      if (!keepsOff(taint, placement_) || obstacleFor(taint) != Obstacle::Taint) continue;
      const Toleration toleration{taint.key, taint.value.empty() ? "Exists" : "Equal", taint.value, taint.effect};
      const std::string match = taint.value.empty() ? "operator: Exists" : "value: " + inQuotes(taint.value);
      add(Obstacle::Taint,
          fmt::format("add the toleration {{key: {}, {}, effect: {}}}", inQuotes(taint.key), match, taint.effect),
          {std::ranges::all_of(placement_.tolerations, &Toleration::addedByDefault)
               ? PatchOperation{"add", "/spec/tolerations", std::vector{toleration}}
               : PatchOperation{"add", "/spec/tolerations/-", toleration}});
      placement_.tolerations.push_back(toleration);
    }
  }

  void relaxSelector() {
    placement_.nodeSelector.clear();
    for (const auto& [key, value] : survey_.pod.placement.nodeSelector) {
      const std::string* actual = findLabel(node_.meta.labels, key);
      const std::string path = "/spec/nodeSelector/" + pointerToken(key);
      if (actual == nullptr) {
        add(Obstacle::NodeSelector, fmt::format("remove {} from nodeSelector", key), {{.op = "remove", .path = path}});
        continue;
      }
      if (*actual != value)
        add(Obstacle::NodeSelector, fmt::format("set nodeSelector {} to {}", key, inQuotes(*actual)),
            {{"replace", path, *actual}});
      placement_.nodeSelector.emplace_back(key, *actual);
    }
  }

  bool relaxNodeAffinity() {
    const auto index = nearestUnmetTerm(placement_, node_);
    if (!index || !placement_.nodeAffinity) return selects(placement_, node_);
    const std::string root = fmt::format("/spec/affinity/nodeAffinity/{}", kRequired);
    if (candidate_.obstacles.has(Obstacle::NotNamed)) {
      add(Obstacle::NotNamed, "remove the node affinity that names other nodes", {{.op = "remove", .path = root}});
      placement_.nodeAffinity.reset();
      return true;
    }
    NodeSelectorTerm& term = placement_.nodeAffinity->at(*index);
    std::vector<Requirement>& requirements = term.labels.requirements;
    for (std::size_t i = requirements.size(); i-- > 0;) {  // backwards, so that removals keep the other indexes
      Requirement& wanted = requirements[i];
      if (wanted.matches(node_.meta.labels)) continue;
      const std::string path = fmt::format("{}/nodeSelectorTerms/{}/matchExpressions/{}", root, *index, i);
      const std::string* actual = findLabel(node_.meta.labels, wanted.key);
      if (actual != nullptr && wanted.op == Requirement::Operator::In) {
        add(Obstacle::NodeSelector, fmt::format("allow {} for {} in the node affinity", inQuotes(*actual), wanted.key),
            {{"add", path + "/values/-", *actual}});
        wanted.values.push_back(*actual);
        continue;
      }
      const bool last = requirements.size() == 1 && term.fields.requirements.empty();  // an empty term matches nothing
      add(Obstacle::NodeSelector, fmt::format("remove {} from the node affinity", wanted.describe()),
          {{.op = "remove", .path = last ? root : path}});
      if (last) {
        placement_.nodeAffinity.reset();
        break;
      }
      requirements.erase(requirements.begin() + static_cast<std::ptrdiff_t>(i));
    }
    return selects(placement_, node_);
  }

  bool lower() {
    return std::ranges::all_of(survey_.requests, [&](const auto& request) {
      const std::int64_t free = unrequested(node_, *candidate_.load, request.first);
      if (request.second <= free) return true;
      std::optional<Change> change = lowerRequests(survey_.pod, request.first, free);
      if (change) fix_.changes.push_back(std::move(*change));
      return change.has_value();
    });
  }

  void dropHostPorts() {
    for (const Container& container : survey_.pod.containers) {
      for (std::size_t i = 0; i < container.ports.size() && container.role != Container::Role::Init; ++i) {
        const Port& port = container.ports[i];
        const HostPort wanted{port.hostPort, port.protocol, port.hostIp == "0.0.0.0" ? "" : port.hostIp};
        if (port.hostPort <= 0 || portClashes({wanted}, *candidate_.load).empty()) continue;
        add(Obstacle::HostPort,
            fmt::format("remove hostPort {} from container {} and use a Service", port.hostPort,
                        inQuotes(container.name)),
            {{.op = "remove", .path = fmt::format("{}/ports/{}/hostPort", pointerTo(survey_.pod, container), i)}});
      }
    }
  }

  void relaxPodAffinity() {
    if (candidate_.obstacles.has(Obstacle::PodAffinity)) {
      add(Obstacle::PodAffinity, "remove the required podAffinity or make it preferred",
          {{.op = "remove", .path = fmt::format("/spec/affinity/podAffinity/{}", kRequired)}});
    }
    const std::vector<Repulsion> avoided = survey_.peers.avoided(node_);
    for (const Repulsion& each : std::views::reverse(avoided)) {
      add(Obstacle::PodAntiAffinity,
          fmt::format("remove the required podAntiAffinity on {} or make it preferred", each.term.topologyKey),
          {{.op = "remove", .path = fmt::format("/spec/affinity/podAntiAffinity/{}/{}", kRequired, each.termIndex)}});
    }
  }

  void relaxSpread() {
    // Only nodes with the keys of all hard constraints count, so softening one can break another: soften all then.
    const std::vector<SpreadMiss> misses = survey_.peers.spreadMisses(node_, placement_);
    const bool all = std::ranges::any_of(misses, [&](const SpreadMiss& miss) {
      return std::ranges::any_of(survey_.candidates, [&](const Candidate& each) {
        return findLabel(each.node->meta.labels, miss.constraint.topologyKey) == nullptr;
      });
    });
    for (const SpreadConstraint& constraint : std::views::reverse(placement_.spread)) {
      if (!all && std::ranges::find(misses, constraint, &SpreadMiss::constraint) == misses.end()) continue;
      const std::string path = fmt::format("/spec/topologySpreadConstraints/{}", constraint.index);
      if (constraint.canBeSoftened) {
        add(Obstacle::Spread, fmt::format("set whenUnsatisfiable to ScheduleAnyway for {}", constraint.topologyKey),
            {{"replace", path + "/whenUnsatisfiable", std::string("ScheduleAnyway")}});
      } else {
        add(Obstacle::Spread, "remove the DoNotSchedule spread constraint on " + constraint.topologyKey,
            {{.op = "remove", .path = path}});
      }
    }
  }

  const Survey& survey_;
  const Candidate& candidate_;
  const Node& node_;
  Placement placement_;
  Fix fix_;
};

std::optional<Fix> fixAmong(const Survey& survey, Candidates candidates) {
  std::erase_if(candidates, [&](const Candidate* each) { return !mayBeFixable(survey.pod, *each); });
  for (int tries = 0; tries < 4 && !candidates.empty(); ++tries) {
    const Candidate& nearest = nearestOf(candidates);
    if (std::optional<Fix> fix = FixBuilder(survey, nearest).build()) return fix;
    std::erase(candidates, &nearest);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Fix> findFix(const Survey& survey, const Candidates& suitable) {
  if (std::optional<Fix> fix = fixAmong(survey, suitable)) return fix;
  if (std::optional<Fix> fix = fixAmong(survey, survey.all())) return fix;
  if (survey.pod.meta.controller.kind == "DaemonSet") return std::nullopt;

  const Node imagined = imagineNode(survey, *nearestOf(suitable).node);
  std::vector<Candidate> nodes;
  if (survey.dependsOnOtherNodes()) nodes = candidatesIn(survey.cluster);
  nodes.push_back({.node = &imagined, .load = &survey.cluster.pods.loadOf(imagined.meta.name)});
  const Survey larger(survey.pod, survey.cluster, std::move(nodes));
  const Candidate& added = larger.candidates.back();
  std::optional<Fix> fix = added.obstacles.has(Obstacle::NodeSelector) ? std::nullopt : fixAmong(larger, {&added});
  if (!fix) return std::nullopt;
  fix->node.clear();
  fix->newNode = describeNewNode(imagined);
  return fix;
}

}  // namespace pod_diagnosis
