#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include "pod_diagnosis/kube/server_clock.hpp"
#include "pod_diagnosis/text/time.hpp"

namespace pod_diagnosis {

using Milliseconds = std::chrono::milliseconds;

/// As many as client-go makes, for answers that invite them.
constexpr int kMostInvitedRetries = 10;

struct Request {
  std::string method = "GET";
  std::string path;
  std::string body;
  std::string contentType = "application/json";
  Seconds timeout{30};  ///< for the whole exchange
  /// Holds whatever the timeout, and whatever the user has set in its place.
  std::chrono::steady_clock::time_point notAfter = std::chrono::steady_clock::time_point::max();
  bool rateLimited = true;
  bool bulk = false;  ///< a long answer, of which no part is urgent
  bool watches = false;
  /// Asked just before it is sent. If it says no, nothing is.
  std::function<bool()> stillWanted;
  /// Called when an answer of 200 begins.
  std::function<void()> onAccepted;
  /// Takes the body of a 200 answer piece by piece, in place of Response::body. May throw to end the exchange.
  std::function<void(std::string_view)> onBody;
  /// Called before any of the body, if the answer tells the time. Client sets it.
  std::function<void(const ClockReading&)> onClock;
};

/// Failures are values, since none is exceptional for a controller.
struct Response {
  int status = 0;  ///< 0 when no whole answer came
  std::string body;
  std::string error;     ///< why not, as one line with the cause and the fix
  bool dropped = false;  ///< the server was reached, and hung up
  Seconds retryAfter{0};
  bool invitesRetry = false;  ///< a 429 or 5xx with Retry-After
  std::string location;       ///< of a redirect
  Milliseconds took{0};       ///< apart from waiting for the rate limit

  bool ok() const { return status >= 200 && status < 300; }
  /// Whether the same request may succeed later without anyone's doing.
  bool transient() const { return status == 0 || status == 401 || status == 429 || status >= 500; }
  /// One line with the cause and the fix. `action` is like "list pods".
  std::string explain(std::string_view action) const;
};

/// For a query value or one segment of a path.
std::string percentEncode(std::string_view text);
std::string percentDecode(std::string_view text);

/// "/api/v1/namespaces/shop/pods", or without the namespace when it is empty.
std::string collectionPath(std::string_view apiVersion, std::string_view ns, std::string_view plural);

}  // namespace pod_diagnosis
