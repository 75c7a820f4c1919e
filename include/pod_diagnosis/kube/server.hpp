#pragma once

#include <functional>
#include <string>

#include "pod_diagnosis/kube/async.hpp"

namespace pod_diagnosis {

struct Page {
  int status = 200;
  std::string body;
  std::string contentType = "text/plain; charset=utf-8";
};

/// Answers GET requests on "[host]:port" for as long as the event loop runs, and gives the port.
/// Throws ConfigError if it cannot listen.
int serve(const Executor& executor, const std::string& address, std::function<Page(std::string_view path)> handler);

}  // namespace pod_diagnosis
