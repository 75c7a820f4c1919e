#include "pod_diagnosis/kube/client.hpp"

#include <utility>

#include <boost/asio/this_coro.hpp>

#include "connection.hpp"
#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/kube/pacing.hpp"

namespace pod_diagnosis {

class Client::Impl {
 public:
  Impl(Config config, ClientOptions options)
      : config_(std::move(config)),
        options_(std::move(options)),
        credentials_(config_),
        material_(credentials_.tls()),
        tls_(makeTlsContext(material_, config_.insecure)),
        writes_(options_.writesPerSecond, options_.writeBurst) {}

  Task<Response> send(const Request* request) {
    TokenBucket& bucket = request->method == "GET" ? reads_ : writes_;
    // A hold that begins during the wait sends it to the back of the line.
    for (bool waits = request->rateLimited; waits; waits = bucket.held(Clock::now())) {
      const Milliseconds wait = bucket.take(Clock::now());
      if (wait > Milliseconds{0}) co_await sleepFor(wait);
    }
    const Clock::time_point began = Clock::now();
    Response response = co_await authenticated(request);
    for (int retry = 0; options_.retries && response.invitesRetry && retry < kMostInvitedRetries; ++retry) {
      co_await sleepFor(response.retryAfter);
      response = co_await authenticated(request);
    }
    response.took = std::chrono::floor<Milliseconds>(Clock::now() - began);
    // The server is asking for fewer writes, not for others. A webhook speaks only for what it guards.
    if (response.status == 429 && &bucket == &writes_ && !contains(response.body, "admission webhook"))
      writes_.hold(Clock::now(), std::max(response.retryAfter, Seconds{1}));
    co_return response;
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr Seconds kConnectTimeout{10};

  struct Idle {
    std::unique_ptr<Connection> connection;
    Clock::time_point since;
  };

  Task<Response> authenticated(const Request* request) {
    try {
      Response response = co_await followRedirects(request);
      if (response.status != 401) co_return response;
      credentials_.invalidate();
      co_return co_await followRedirects(request);
    } catch (const ConnectionError& error) {
      co_return Response{.error = error.what(), .dropped = error.dropped};
    } catch (const ConfigError& error) {
      co_return Response{.error = error.what()};
    } catch (const DecodeError& error) {
      co_return Response{.error = std::string("the API server's answer is malformed: ") + error.what() +
                                  "; check what stands between here and it"};
    }
  }

  Task<Response> followRedirects(const Request* request) {
    constexpr int kMostRedirects = 10;
    Response response = co_await attempt(request);
    Url place = config_.server;
    place.path += request->path;
    for (int count = 0; isRedirect(*request, response); ++count) {
      const std::optional<Url> next = place.follow(response.location);
      if (!next || count == kMostRedirects)
        throw ConnectionError("the API server redirects in a circle, or to no URL; check the server's address");
      place = *next;
      response = co_await attemptAt(place, *request);
    }
    if ((response.status == 401 || response.status == 403) && !place.sameOrigin(config_.server))
      throw ConnectionError("the API server redirects to " + place.authority() +
                            ", which gets no credentials; use that address as the server");
    co_return response;
  }

  /// The others would turn a write into a GET.
  static bool isRedirect(const Request& request, const Response& response) {
    const bool keepsMethod = response.status == 307 || response.status == 308;
    return keepsMethod || (response.status >= 301 && response.status <= 303 && request.method == "GET");
  }

  /// On a connection of its own. Only the configured server gets the token, the certificate and the impersonation.
  Task<Response> attemptAt(Url place, Request request) {
    const bool trusted = place.sameOrigin(config_.server);
    Config there = config_;
    request.path = std::exchange(place.path, "");
    there.server = place;
    if (!trusted) there.tlsServerName.clear();
    const TlsMaterial anonymous{.authority = material_.authority};
    const TlsContext tls = trusted ? tls_ : makeTlsContext(anonymous, config_.insecure);
    const Deadline deadline = deadlineFor(request);
    Connection connection(co_await boost::asio::this_coro::executor, there, tls);
    co_await connection.open(std::min(deadline, Clock::now() + kConnectTimeout));
    if (request.stillWanted && !request.stillWanted()) co_return Response{.error = "the request was withdrawn"};
    co_return co_await connection.exchange(&request, headersFor(request, trusted), deadline);
  }

  Deadline deadlineFor(const Request& request) const {
    const bool overridden = config_.requestTimeout > Milliseconds{0} && !request.watches;
    return std::min<Deadline>(Clock::now() + (overridden ? config_.requestTimeout : request.timeout), request.notAfter);
  }

  Task<Response> attempt(const Request* request) {
    co_await credentials_.refresh();
    if (material_ != credentials_.tls()) {
      tls_ = makeTlsContext(credentials_.tls(), config_.insecure);
      material_ = credentials_.tls();
      idle_.clear();
    }
    const Deadline deadline = deadlineFor(*request);
    if (std::unique_ptr<Connection> kept = takeIdle()) {
      try {
        co_return co_await exchange(&kept, request, deadline);
      } catch (const ConnectionError&) {
        idle_.clear();  // the others went the same way
        if (kept->answered() || Clock::now() >= deadline) throw;
      }
    }
    auto fresh = std::make_unique<Connection>(co_await boost::asio::this_coro::executor, config_, tls_);
    try {
      co_await fresh->open(std::min(deadline, Clock::now() + kConnectTimeout));
    } catch (const ConnectionError&) {
      credentials_.rereadFiles();  // the CA may have been rotated
      throw;
    }
    co_return co_await exchange(&fresh, request, deadline);
  }

  /// Takes the connection if it can be used again.
  Task<Response> exchange(std::unique_ptr<Connection>* connection, const Request* request, Deadline deadline) {
    if (request->stillWanted && !request->stillWanted()) co_return Response{.error = "the request was withdrawn"};
    Response response = co_await (*connection)->exchange(request, headersFor(*request, true), deadline);
    keep(std::move(*connection), response);
    co_return response;
  }

  Headers headersFor(const Request& request, bool withIdentity) const {
    Headers headers{{"User-Agent", options_.userAgent}, {"Accept", "application/json"}};
    if (options_.acceptsGzip && config_.compresses && !request.watches) headers.emplace_back("Accept-Encoding", "gzip");
    if (!request.body.empty()) headers.emplace_back("Content-Type", request.contentType);
    if (!withIdentity) return headers;
    // As in kubectl, credentials are never sent in the clear.
    if (!credentials_.token().empty() && config_.server.scheme == "https")
      headers.emplace_back("Authorization", "Bearer " + sanitize(credentials_.token(), 60000));
    if (!config_.impersonatedUser.empty())
      headers.emplace_back("Impersonate-User", sanitize(config_.impersonatedUser, 1024));
    for (const std::string& group : config_.impersonatedGroups)
      headers.emplace_back("Impersonate-Group", sanitize(group, 1024));
    if (!config_.impersonatedUid.empty())
      headers.emplace_back("Impersonate-Uid", sanitize(config_.impersonatedUid, 1024));
    for (const auto& [key, value] : config_.impersonatedExtra)
      headers.emplace_back("Impersonate-Extra-" + percentEncode(key), sanitize(value, 1024));
    return headers;
  }

  std::unique_ptr<Connection> takeIdle() {
    constexpr Seconds kLongestIdle{50};  // below the 60 s after which many load balancers drop a connection in silence
    std::erase_if(idle_, [&](const Idle& each) { return Clock::now() - each.since > kLongestIdle; });
    if (idle_.empty()) return nullptr;
    std::unique_ptr<Connection> connection = std::move(idle_.back().connection);
    idle_.pop_back();
    return connection;
  }

  void keep(std::unique_ptr<Connection> connection, const Response& response) {
    constexpr std::size_t kMostIdle = 16;
    if (connection->reusable() && response.status != 401 && idle_.size() < kMostIdle)
      idle_.push_back({std::move(connection), Clock::now()});
  }

  Config config_;
  ClientOptions options_;
  Credentials credentials_;
  TlsMaterial material_;
  TlsContext tls_;
  std::vector<Idle> idle_;
  TokenBucket writes_;
  TokenBucket reads_{100, 200};
};

Client::Client(Config config, ClientOptions options)
    : impl_(std::make_unique<Impl>(std::move(config), std::move(options))) {}
Client::~Client() = default;

Task<Response> Client::send(Request request) {
  // Not at the end of the answer: the objects of a streamed one are judged as they come.
  request.onClock = [this](const ClockReading& reading) {
    clock_.observe(reading);
    onClock();
  };
  Response response = co_await impl_->send(&request);
  onResponse(request, response);
  co_return response;
}

ServerClock::Instant Client::now() const {
  return clock_.now(std::chrono::system_clock::now(), std::chrono::steady_clock::now());
}

}  // namespace pod_diagnosis
