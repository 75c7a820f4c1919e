// The CPU to match every built-in entry against one tail, once the patterns that it needs are compiled.
#include <algorithm>
#include <ctime>
#include <iostream>

#include <fmt/format.h>

#include "pod_diagnosis/rules/context.hpp"

namespace pod_diagnosis {
namespace {

std::string repeated(const std::string& line, std::size_t times) { return join(Strings(times, line), "\n") + "\n"; }

double microsecondsFor(const std::string& tail, int rounds) {
  const std::clock_t began = std::clock();
  for (int round = 0; round < rounds; ++round) {
    if (!readClue(catalogueOf({}), tail, "").deciding) throw std::logic_error("no entry matched");
  }
  return 1e6 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / rounds;
}

void run() {
  const std::string frame =
      "\tat org.example.beans.factory.BeanFactory.createBean(BeanFactory.java:522) ~[beans-6.1.jar:6.1]";
  const std::vector<std::pair<const char*, std::string>> tails{
      {"Go, 3 lines",
       "starting\nlevel=info msg=\"reading settings\"\npanic: open /etc/api.yaml: no such file or directory\n"},
      {"Python, 200 lines",
       repeated("[2026-01-01 12:00:00 +0000] [7] [INFO] GET /orders/17 answered with 200 in 12 ms", 160) +
           "Traceback (most recent call last):\n" +
           repeated("  File \"/srv/app/settings.py\", line 12, in <module>\n    os.environ[name]", 19) +
           "KeyError: 'API_TOKEN'\n"},
      {"Java, 200 lines", "ERROR Application run failed\n" + repeated(frame, 150) +
                              "Caused by: java.net.UnknownHostException: store\n" + repeated(frame, 48)},
      {"JSON, 200 lines",
       repeated(
           R"({"level":"info","ts":"2026-01-01T12:00:00Z","logger":"setup","msg":"loaded a module","module":"prices"})",
           199) +
           R"({"level":"fatal","msg":"cannot start","error":"dial tcp 10.96.0.7:5432: connect: connection refused"})"}};
  std::cout << builtInEntries().size() << " entries\n";
  for (const auto& [name, tail] : tails) {
    const double first = microsecondsFor(tail, 1);
    std::vector<double> times(5);
    for (double& time : times) time = microsecondsFor(tail, 100);
    std::ranges::sort(times);
    std::cout << fmt::format("{}, {} bytes: {:.0f} us; the first time {:.0f} us\n", name, tail.size(), times[2], first);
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
