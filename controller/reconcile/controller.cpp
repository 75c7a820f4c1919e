#include "pod_diagnosis/reconcile/controller.hpp"

#include <algorithm>
#include <array>
#include <csignal>

#include <boost/asio/signal_set.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <unistd.h>

#include "pod_diagnosis/kube/informer.hpp"
#include "pod_diagnosis/kube/leader_election.hpp"
#include "pod_diagnosis/kube/pacing.hpp"
#include "pod_diagnosis/kube/server.hpp"
#include "pod_diagnosis/reconcile/log.hpp"
#include "pod_diagnosis/reconcile/object_reconciler.hpp"
#include "pod_diagnosis/reconcile/reconciler.hpp"
#include "pod_diagnosis/reconcile/watches.hpp"
#include "writer.hpp"

namespace pod_diagnosis {
namespace {

using Turn = std::chrono::duration<double>;

std::string hostName() {
  std::array<char, 256> name{};
  return gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "unknown";
}

/// Repeats `step` while it finds work, for a moment. Says whether some may be left.
bool forAShortTurn(const std::function<bool()>& step) {
  const auto end = std::chrono::steady_clock::now() + Milliseconds{2};
  while (step()) {
    if (std::chrono::steady_clock::now() >= end) return true;
  }
  return false;
}

/// Everything runs on one thread, so nothing here is locked and nothing may block.
class Controller {
 public:
  Controller(const Executor& executor, const ControllerOptions& options, Turn& longestTurn)
      : executor_(executor),
        options_(options),
        longestTurn_(longestTurn),
        config_(loadConfig(options.config)),
        client_(config_,
                {"pod-diagnosis-controller/" POD_DIAGNOSIS_VERSION, options.writesPerSecond, options.writeBurst}),
        metrics_(options),
        reconciler_(cluster_, metrics_, outbox_, options),
        objects_(cluster_, metrics_, outbox_, options),
        watches_(cluster_, options, std::chrono::steady_clock::now),
        writer_(client_, instance_, [this] { return mayWrite(); }),
        work_(executor) {
    client_.onResponse = [this](const Request& request, const Response& response) {
      metrics_.countRequest(request.method, response.status);
    };
    client_.onClock = [this] {
      heardTime_ = true;
      reconciler_.setTime(now());
    };
    reconciler_.onWork = [this] { work_.notify(); };
    objects_.failureOf = [this](const Owner& job) { return reconciler_.jobFailures().of(job); };
    objects_.yieldsIn = [this](const std::string& ns) { return reconciler_.yieldsIn(ns); };
    watches_.onKnownChange = [this] {
      reconciler_.checkAllSoon();
      objects_.checkAllSoon();
      updateActivity();
    };
  }

  Task<> run() {
    boost::asio::signal_set signals(executor_, SIGTERM, SIGINT);
    const auto pages = [this](std::string_view path) { return page(path); };
    const int metricsPort = serve(executor_, options_.metricsAddress, pages);
    const bool shared = options_.healthAddress == options_.metricsAddress;
    const int healthPort = shared ? metricsPort : serve(executor_, options_.healthAddress, pages);
    log(Level::Info, "started",
        {{"version", POD_DIAGNOSIS_VERSION},
         {"metrics_port", std::to_string(metricsPort)},
         {"health_port", std::to_string(healthPort)},
         {"dry_run", options_.dryRun ? "true" : "false"}});
    if (options_.settings.catalogue != nullptr && !options_.settings.readsLogs)
      log(Level::Warning, "--rules has no effect without --classify-logs");
    if (std::ranges::count(options_.skippedResources, "namespaces") > 0) {
      log(Level::Warning, "Namespaces are not watched, so their ignore annotation and their labels are not seen",
          {{"fix", "annotate the Pods, or leave the namespace out"}});
    }
    spawn(executor_, reconcile());
    startInformers();

    co_await signals.async_wait(boost::asio::use_awaitable);
    stopping_ = true;
    updateActivity();
    // Writes under way may finish. One that is cut short is completed by the next controller.
    for (int waited = 0; outbox_.anyUnderWay() && waited < 100; ++waited) co_await sleepFor(Milliseconds{20});
    if (election_) co_await election_->resign();
    log(Level::Info, "stopped");
  }

 private:
  WorkQueue::Instant now() const { return std::chrono::floor<Milliseconds>(client_.now()); }
  bool mayWrite() const { return !options_.leaderElect || (election_ && election_->leading()); }

  void startInformers() {
    constexpr std::size_t kManyNamespaces = 20;
    auto informers = watches_.informers();
    if (options_.namespaces.size() > kManyNamespaces) {
      log(Level::Warning, "each --namespace has watches of its own; --exclude-namespace costs far less",
          {{"connections", std::to_string(informers.size())}});
    }
    for (auto& [path, sink] : informers) spawn(executor_, runInformer(&client_, path, std::move(sink)));
  }

  void updateActivity() {
    if (watches_.synced() && !std::exchange(synced_, true)) {
      log(Level::Info, "synced", {{"pods", std::to_string(cluster_.pods.size())}});
      longestTurn_ = {};
      if (options_.leaderElect) standForElection();
    }
    const bool leading = synced_ && !stopping_ && mayWrite();
    if (std::exchange(leading_, leading) == leading) return;
    if (election_) log(Level::Info, leading ? "leading" : "standing by");
    outbox_.clear();
    reconciler_.setActive(leading);
    objects_.setActive(leading);
  }

  /// Only with full caches, so that a new leader can act at once.
  void standForElection() {
    const std::string ns = options_.leaseNamespace.empty() ? config_.ns : options_.leaseNamespace;
    LeaderElection& election =
        election_.emplace(client_, ns, options_.leaseName, instance_ + "_" + hashOf({std::to_string(jitter())}));
    election.fitToLead = [this] { return watches_.current(); };
    election.onTry = [this](const std::string& problem) {
      if (!problem.empty()) logProblem(Level::Error, "cannot use the Lease", problem);
      updateActivity();
    };
    spawn(executor_, election.run());
  }

  Page page(std::string_view path) {
    if (path == "/healthz") return {200, "ok\n"};
    if (path == "/readyz") return synced_ ? Page{200, "ok\n"} : Page{503, "the caches are not synced yet\n"};
    if (path != "/metrics") return {404, "try /metrics, /healthz or /readyz\n"};
    updateActivity();
    Snapshot snapshot = reconciler_.snapshot(objects_.blocked());
    snapshot.leader = leading_;
    snapshot.longestTurn = longestTurn_;
    snapshot.watches = watches_.health();
    return {200, metrics_.render(snapshot), "text/plain; version=0.0.4; charset=utf-8"};
  }

  Task<> reconcile() {
    constexpr Milliseconds kLongestSleep{1000};  // the wall clock may be set
    for (;;) {
      updateActivity();
      // This machine's time is used only if all the first lists came without the server's.
      if (heardTime_ || synced_) reconciler_.setTime(now());
      const bool current = watches_.current();
      reconciler_.setPaused(!current);
      forAShortTurn([this] { return reconciler_.checkNext(now()); });
      const bool moreObjects = current && forAShortTurn([this] { return objects_.checkNext(now()); });
      if (current) startRequests();
      const auto after = now();
      auto next = moreObjects ? after : reconciler_.nextCheck().value_or(after + kLongestSleep);
      if (current) next = std::min(next, outbox_.nextRetry().value_or(next));
      co_await work_.wait(std::clamp(next - after, Milliseconds{0}, kLongestSleep));
    }
  }

  void startRequests() {
    const auto checksDue = [this](const std::string& ns) { return reconciler_.hasFirstChecksDue(ns); };
    while (std::optional<Write> write = outbox_.take(now(), checksDue)) spawn(executor_, perform(std::move(*write)));
    while (std::optional<LogRead> read = reconciler_.logReads().take(now()))
      spawn(executor_, readLog(std::move(*read)));
  }

  Task<> readLog(LogRead read) {
    const Response response = co_await client_.send({.path = read.path(), .timeout = Seconds{10}});
    if (response.status == 403)
      logProblem(Level::Warning, "cannot read logs",
                 "not allowed to get pods/log; grant that verb, or drop --classify-logs");
    reconciler_.logReads().finish(read, response, now());
    work_.notify();
  }

  Task<> perform(Write write) {
    const WriteOutcome outcome = co_await writer_.perform(write);
    outbox_.finish(write, outcome, now());
    work_.notify();
  }

  Executor executor_;
  const ControllerOptions& options_;
  Turn& longestTurn_;
  const std::string instance_ = hostName();
  Config config_;
  Client client_;
  std::optional<LeaderElection> election_;
  Cluster cluster_;
  Metrics metrics_;
  Outbox outbox_;
  Reconciler reconciler_;
  ObjectReconciler objects_;
  Watches watches_;
  Writer writer_;
  Wakeup work_;
  bool heardTime_ = false;
  bool synced_ = false;
  bool leading_ = false;
  bool stopping_ = false;
};

Task<> run(Executor executor, const ControllerOptions* options, Turn* longestTurn) {
  Controller controller(executor, *options, *longestTurn);
  co_await controller.run();
}

}  // namespace

void runController(const ControllerOptions& options) {
  startLogging(options.logLevel, options.logFormat);
  Turn longest{};
  runToCompletion([&](const Executor& executor) { return run(executor, &options, &longest); },
                  [&](Turn turn) { longest = std::max(longest, turn); });
}

}  // namespace pod_diagnosis
