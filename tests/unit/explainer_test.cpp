// An explanation that is shared must be the one that the Pod would get alone.
#include "pod_diagnosis/scheduling/explainer.hpp"

#include <utility>

#include <gmock/gmock.h>

#include "support/cases.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

std::string digestOf(const Explanation& explanation) {
  Strings parts{explanation.complete ? "complete" : "", explanation.fitsOnceOthersLeave ? "soon" : ""};
  for (const auto* groups : {&explanation.groups, &explanation.suitable}) {
    for (const NodeGroup& each : *groups) {
      parts.push_back(fmt::format("{} {} {}", each.count, each.taint, join(each.names, ",")));
      for (const Obstacle obstacle : each.obstacles.list()) parts.emplace_back(nameOf(obstacle));
    }
  }
  const Miss miss = explanation.nearest.value_or(Miss{});
  parts.push_back(miss.node);
  for (const VolumeMiss& each : miss.volumes) parts.insert(parts.end(), {each.claim, each.volume, each.place});
  for (const SpreadMiss& each : miss.spread) parts.push_back(each.constraint.selector.value_or(Selector()).describe());
  for (const Change& each : explanation.fix.value_or(Fix{}).changes) parts.push_back(each.description);
  return join(parts, "\n");
}

struct Pending {
  Cluster cluster;
  Explainer explainer;
  Pod pod;

  explicit Pending(const std::string& scene) {
    loadScene(scene, cluster);
    pod = *cluster.pods.findFull(kPodKey);
  }

  std::shared_ptr<const Explanation> explain() {
    auto shared = explainer.explain(pod, cluster);
    EXPECT_EQ(digestOf(*shared), digestOf(explainFit(pod, cluster)));
    return shared;
  }
};

const std::string kRefused = "scheduler: refused\ncontainer: {resources: {requests: {cpu: '1'}}}\n";

TEST(Explainer, GivesEachRuleCaseItsOwnAnswerAfterAnotherPods) {
  for (const Case& each : allCases()) {
    if (!contains(each.scene, "nodes")) continue;
    SCOPED_TRACE(each.name);
    Pending pending(each.scene);
    const Metadata own = std::exchange(pending.pod.meta, {.ns = "shop", .name = "other", .labels = {{"app", "x"}}});
    pending.explain();
    pending.pod.meta = own;
    pending.explain();
  }
}

TEST(Explainer, SharesAcrossIndexesJobsAndSelectorsThatMatchNothing) {
  Pending pending(kRefused + "nodes: [{name: a, pods: [{requests: {cpu: '2'}}]}]");
  const auto asJob = [&](const std::string& name) {
    pending.pod.meta.controller = {"Job", name};
    pending.pod.meta.labels = {{"job-name", name}};
    pending.pod.placement.antiAffinity = {{Selector::parse("job-name=" + name), {"shop"}, {}, "zone"}};
    return pending.explain();
  };
  const auto first = asJob("a");
  EXPECT_EQ(asJob("b"), first);
}

TEST(Explainer, KeepsTheSelectorOfEachSpread) {
  Pending pending(kRefused + "nodes: [{name: a}]");
  for (const char* selector : {"job=a", "job=b"}) {
    pending.pod.placement.spread = {{.selector = Selector::parse(selector), .topologyKey = "rack"}};
    EXPECT_THAT(digestOf(*pending.explain()), testing::HasSubstr(selector));
  }
}

TEST(Explainer, TellsApartTheLabelsThatAnotherPodRepels) {
  Pending pending(kRefused + R"(nodes: [{name: a, pods: [{spec: {affinity: {podAntiAffinity: {
    requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname,
    labelSelector: {matchLabels: {tier: noisy}}}]}}}}]}])");
  for (const std::string tier : {"quiet", "noisy", "other"}) {
    pending.pod.meta.labels = {{"tier", tier}};
    EXPECT_EQ(pending.explain()->nearest.has_value(), tier == "noisy");
  }
}

TEST(Explainer, NamesEachReplicasOwnClaimAndVolume) {
  Strings objects;
  for (const auto& [name, node] : Labels{{"x", "gone"}, {"y", "gone"}, {"z", "a"}}) {
    objects.push_back(replaceAll(replaceAll(R"(
      {kind: PersistentVolumeClaim, metadata: {namespace: shop, name: c-NAME}, spec: {volumeName: v-NAME},
       status: {phase: Bound}},
      {kind: PersistentVolume, metadata: {name: v-NAME}, spec: {nodeAffinity: {required: {nodeSelectorTerms: [
       {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [NODE]}]}]}}}})",
                                            "NAME", name),
                                 "NODE", node));
  }
  Pending pending(kRefused + "nodes: [{name: a}]\nobjects: [" + join(objects, ",") + "]");
  for (const std::string name : {"x", "y", "z"}) {
    pending.pod.volumes = {{.name = "data", .claim = "c-" + name}};
    EXPECT_EQ(contains(digestOf(*pending.explain()), "v-" + name), name != "z");
  }
}

TEST(Explainer, GivesEachPodOfADaemonSetItsOwnNode) {
  Strings nodes{"{name: a, cordoned: true, labels: {node-role.kubernetes.io/control-plane: ''}}", "{name: b}"};
  for (const char name : std::string("cdefghi"))
    nodes.push_back(fmt::format("{{name: {}, pods: [{{name: on-{}, requests: {{cpu: 1500m}}}}]}}", name, name));
  Pending pending(kRefused + "nodes: [" + join(nodes, ",") + "]");
  pending.pod.meta.controller = {"DaemonSet", "agent"};
  for (const Node* node : pending.cluster.nodes.all()) {
    pending.pod.placement.nodeAffinity = {{.fields = {{{.key = "metadata.name", .values = {node->meta.name}}}}}};
    EXPECT_THAT(pending.explain()->groups.at(0).names, testing::ElementsAre(node->meta.name));
  }
}

}  // namespace
}  // namespace pod_diagnosis
