// Times one scheduling explanation, with its fix, over 5,000 nodes and 150,000 Pods.
#include <algorithm>
#include <chrono>
#include <iostream>

#include <fmt/format.h>

#include "pod_diagnosis/json/yaml.hpp"
#include "pod_diagnosis/model/decode.hpp"
#include "pod_diagnosis/scheduling/explainer.hpp"

namespace pod_diagnosis {
namespace {

constexpr int kNodes = 5000;
constexpr int kPods = 150'000;
constexpr int kWorkloads = 5000;

template <typename Use>
void withYaml(const std::string& yaml, Use use) {
  JsonParser parser;
  convertYaml(yaml, [&](std::string_view json, std::size_t /*line*/) { use(parser.parse(json)); });
}

std::string podTerm(const std::string& kind, const std::string& key, const std::string& labels) {
  return fmt::format(
      "affinity: {{{}: {{requiredDuringSchedulingIgnoredDuringExecution: [{{topologyKey: {}, labelSelector: "
      "{{matchLabels: {{{}}}}}}}]}}}}",
      kind, key, labels);
}

Pod podOf(int workload, const std::string& cpu, const std::string& placement) {
  Pod pod;
  withYaml(fmt::format("metadata: {{namespace: shop, name: p, labels: {{app: app-{0}, tier: tier-{1}, team: team-{2}, "
                       "version: v1, pod-template-hash: h{0}}}}}\n"
                       "spec: {{containers: [{{name: a, resources: {{requests: {{cpu: {3}, memory: 1Gi}}}}}}], {4}}}",
                       workload, workload % 3, workload % 50, cpu, placement),
           [&](const Json& json) { pod = decodePod(json); });
  return pod;
}

void fill(Cluster& cluster) {
  for (int node = 0; node < kNodes; ++node) {
    withYaml(
        fmt::format(
            "metadata: {{name: node-{0}, labels: {{beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, "
            "kubernetes.io/arch: amd64,"
            " kubernetes.io/hostname: node-{0}, kubernetes.io/os: linux, node.kubernetes.io/instance-type: m5.4xlarge, "
            "pool: pool-{1},"
            " topology.kubernetes.io/region: eu, topology.kubernetes.io/zone: zone-{2}}}}}\nspec: {{taints: [{3}]}}\n"
            "status: {{allocatable: {{cpu: 16, memory: 64Gi, pods: 110, ephemeral-storage: 100Gi}}}}",
            node, node % 10, node % 3, node % 10 == 0 ? "{key: dedicated, value: gpu, effect: NoSchedule}" : ""),
        [&](const Json& json) { cluster.nodes.put(json); });
  }
  cluster.pods.keepsFull = [](const Pod&) { return false; };
  for (int workload = 0; workload < kWorkloads; ++workload) {
    Pod pod = podOf(workload, "500m",
                    workload % 10 == 0
                        ? podTerm("podAntiAffinity", "kubernetes.io/hostname", fmt::format("app: app-{}", workload))
                        : "");
    for (int replica = 0; replica < kPods / kWorkloads; ++replica) {
      pod.meta.name = fmt::format("app-{}-{}", workload, replica);
      pod.nodeName = fmt::format("node-{}", (workload + replica * 167) % kNodes);
      cluster.pods.put(pod);
    }
  }
}

template <typename Work>
double medianMilliseconds(Work work) {
  std::vector<double> times;
  for (int run = 0; run < 41; ++run) {
    const auto began = std::chrono::steady_clock::now();
    work();
    times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void run() {
  Cluster cluster;
  fill(cluster);
  const std::string zone = "topology.kubernetes.io/zone";
  const std::vector<std::pair<std::string, Pod>> subjects{
      {"resources", podOf(1, "2", "")},
      {"resources, selector and taint", podOf(1, "2", "nodeSelector: {pool: pool-0}")},
      {"mistyped selector", podOf(1, "100m", "nodeSelector: {kubernetes.io/os: linx}")},
      {"Pod affinity", podOf(1, "2", podTerm("podAffinity", "kubernetes.io/hostname", "team: team-7"))},
      {"anti-affinity to a third of all Pods", podOf(1, "100m", podTerm("podAntiAffinity", zone, "tier: tier-1"))},
      {"spread over all Pods", podOf(1, "2",
                                     "topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, "
                                     "labelSelector: {matchLabels: {version: v1}}}]")}};
  std::cout << fmt::format("{} nodes, {} Pods; medians of 41\n{:<40}{:>12}{:>18}\n", cluster.nodes.size(),
                           cluster.pods.size(), "", "first (ms)", "a replica (ms)");
  for (const auto& subject : subjects) {
    const Pod& pod = subject.second;
    Explainer explainer;
    if (!explainer.explain(pod, cluster)->fix)
      throw std::logic_error(subject.first + " has no fix, so it measures too little");
    const double first = medianMilliseconds([&] { explainFit(pod, cluster); });
    std::cout << fmt::format("{:<40}{:>12.2f}{:>18.4f}\n", subject.first, first,
                             medianMilliseconds([&] { explainer.explain(pod, cluster); }));
  }
}

}  // namespace
}  // namespace pod_diagnosis

int main() try {
  pod_diagnosis::run();
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
