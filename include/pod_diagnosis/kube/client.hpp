#pragma once

#include <memory>

#include "pod_diagnosis/kube/async.hpp"
#include "pod_diagnosis/kube/config.hpp"
#include "pod_diagnosis/kube/http.hpp"

namespace pod_diagnosis {

struct ClientOptions {
  std::string userAgent;
  double writesPerSecond = 50;
  double writeBurst = 100;
  /// Pays over a slow link. Within the cluster it only costs both sides CPU.
  bool acceptsGzip = false;
  /// Whether to wait and send again when the answer invites it. Not for a caller that plans its own retries.
  bool retries = false;
};

/// HTTP/1.1 to the API server over kept-alive connections. For one thread; it must outlive its requests.
class Client {
 public:
  /// Called after every exchange.
  std::function<void(const Request&, const Response&)> onResponse = [](const Request&, const Response&) {};
  /// Called when an answer has told the time, before any of its body is passed on.
  std::function<void()> onClock = [] {};

  /// Throws ConfigError if the certificates or the token cannot be read.
  Client(Config config, ClientOptions options);
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client();

  /// The request must be safe to repeat: it is sent again if an idle connection turns out to be dead.
  Task<Response> send(Request request);

  /// By the API server's clock, once it has answered.
  ServerClock::Instant now() const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
  ServerClock clock_;
};

}  // namespace pod_diagnosis
