// watch-bench < pod.json: the CPU for one watch event of a healthy Pod, beside nlohmann_json merely parsing it.
#include <algorithm>
#include <ctime>
#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "pod_diagnosis/kube/reflector.hpp"
#include "pod_diagnosis/reconcile/object_reconciler.hpp"
#include "pod_diagnosis/reconcile/reconciler.hpp"

namespace pod_diagnosis {
namespace {

template <typename Work>
double medianMicroseconds(Work work) {
  constexpr int kRounds = 2000;
  std::vector<double> times;
  for (int run = 0; run < 5; ++run) {
    const std::clock_t began = std::clock();
    for (int round = 0; round < kRounds; ++round) work();
    times.push_back(1e6 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / kRounds);
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void run(const std::string& pod) {
  const std::string event = R"({"type":"MODIFIED","object":)" + pod + "}\n";
  const ControllerOptions options;
  Cluster cluster;
  Metrics metrics(options);
  Outbox outbox;
  Reconciler pods(cluster, metrics, outbox, options);
  ObjectReconciler objects(cluster, metrics, outbox, options);
  pods.setActive(true);
  objects.setActive(true);
  Reflector reflector("/pods", {.put = [&](const Json& object) { cluster.pods.put(object); }});
  reflector.nextRequest().onBody(R"({"metadata":{"resourceVersion":"1"},"items":[]})");
  reflector.finish({.status = 200}, {});
  const Request watch = reflector.nextRequest();

  const double ours = medianMicroseconds([&] { watch.onBody(event); });
  const double theirs = medianMicroseconds([&] { [[maybe_unused]] const auto parsed = nlohmann::json::parse(event); });
  if (cluster.pods.size() != 1 || !cluster.pods.fullPods().empty()) throw std::logic_error("that is no healthy Pod");
  std::cout << fmt::format("A watch event of {} bytes: {:.1f} us; nlohmann_json {:.1f} us; 1/{:.1f}", event.size(),
                           ours, theirs, theirs / ours);
}

}  // namespace
}  // namespace pod_diagnosis

int main() try {
  std::string pod;
  std::getline(std::cin, pod);
  pod_diagnosis::run(pod);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
