#pragma once

#include <chrono>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "tls.hpp"

namespace pod_diagnosis {

using Deadline = std::chrono::steady_clock::time_point;
using Headers = std::vector<std::pair<std::string, std::string>>;

/// Its text is one line with the cause and the fix.
class ConnectionError : public std::runtime_error {
 public:
  explicit ConnectionError(const std::string& text, bool hungUp = false) : std::runtime_error(text), dropped(hungUp) {}

  bool dropped;  ///< see Response
};

/// One connection to the API server, for one exchange at a time. Methods throw ConnectionError.
class Connection {
 public:
  Connection(const Executor& executor, const Config& config, TlsContext tls);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  Task<> open(Deadline deadline);
  /// `request` must outlive the exchange.
  Task<Response> exchange(const Request* request, Headers headers, Deadline deadline);

  /// Whether any of the answer came in the last exchange.
  bool answered() const;
  bool reusable() const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace pod_diagnosis
