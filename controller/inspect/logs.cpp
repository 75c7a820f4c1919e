#include "logs.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "api_reader.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::size_t kMostLogs = 50;
constexpr std::size_t kMostLaterLogs = 5;
constexpr Seconds kTimeForAll{10};
constexpr Seconds kTimeForOne{3};

struct LogRead {
  Verdict* verdict;
  LogRequest request;
  std::size_t replica;  ///< how many that fail in the same way come before it
  std::size_t way;      ///< how many other ways of its workload's come before its own
  bool retried = false;
  Milliseconds notBefore{0};  ///< counted in the time spent on logs
};

/// Named Pods, then one Pod of each workload, then one of each further way of failing, then the other replicas.
std::deque<LogRead> chooseLogs(std::vector<Verdict>& verdicts, Gathered& gathered) {
  struct Way {
    std::size_t number;
    std::size_t replicas = 0;
  };
  std::map<std::pair<std::string, Reference>, std::map<Strings, Way>> workloads;
  std::deque<LogRead> reads;
  for (Verdict& each : verdicts) {
    for (const LogRequest& log : each.assessment.wantedLogs) {
      if (!gathered.logs[objectKey(*each.meta)].asked.insert(log.container).second) continue;
      auto& ways = workloads[{each.meta->ns, each.workload}];
      Way& way = ways.try_emplace({each.alikeWithoutLog, log.container, log.failure}, Way{ways.size()}).first->second;
      reads.push_back({&each, log, way.replicas++, way.number});
    }
  }
  std::ranges::stable_sort(
      reads, {}, [](const LogRead& each) { return std::tuple(!each.verdict->named, each.replica, each.way); });
  // The Pods that these turn out to wait for come later, and have a few reads of their own.
  const std::size_t most = gathered.logsAsked == 0 ? kMostLogs : kMostLaterLogs;
  if (reads.size() > most) reads.resize(most);
  gathered.logsAsked += reads.size();
  return reads;
}

}  // namespace

Task<> readLogs(const Transport* transport, Examination* examination, Report* report, Gathered* gathered) {
  std::deque<LogRead> reads = chooseLogs(report->verdicts, *gathered);
  std::map<const Verdict*, Response> failures;
  bool forbidden = false;
  for (Milliseconds spent{0}; !reads.empty() && spent < kTimeForAll; reads.pop_front()) {
    LogRead read = reads.front();
    if (read.notBefore > spent) co_await transport->sleep(read.notBefore - spent);
    const Metadata& pod = *read.verdict->meta;
    Request request{.path = read.request.path(pod.ns, pod.name), .timeout = kTimeForOne};
    const Response response = co_await transport->send(std::move(request));
    spent = std::max(spent, read.notBefore) + response.took;
    failures.erase(read.verdict);
    if (response.ok() && !saysLogIsGone(response.body)) examination->addLog(*read.verdict, read.request, response.body);
    forbidden = forbidden || response.status == 403;
    if (!response.transient()) continue;  // 400 and 404 mean that the log is gone
    failures.emplace(read.verdict, response);
    if (response.status == 401) break;
    // At the back, so that one silent node does not use up the others' time.
    read.notBefore = spent + waitBeforeRetry(response, 1);
    if (!std::exchange(read.retried, true) && read.notBefore < kTimeForAll) reads.push_back(read);
  }
  if (forbidden) report->warn("you may not read pods/log, so crashes are not explained further");
  if (failures.empty()) co_return;
  const auto& [verdict, response] = *failures.begin();
  report->warn(fmt::format("{} could not be read, so crashes are explained less; for Pod {}: {}",
                           countOf(std::ssize(failures), "log"), objectKey(*verdict->meta),
                           response.explain("read its log")));
}

}  // namespace pod_diagnosis
