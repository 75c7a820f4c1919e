#include "connection.hpp"

#include <array>
#include <optional>
#include <sstream>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/format.h>

#include "base64.hpp"
#include "pod_diagnosis/kube/response_reader.hpp"
#include "pod_diagnosis/text/gunzip.hpp"

namespace pod_diagnosis {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::use_awaitable;
using asio::ip::tcp;
using ErrorCode = boost::system::error_code;

constexpr std::size_t kSmallestRead = std::size_t{1} << 10;  // most watches are quiet
constexpr std::size_t kLargestRead = std::size_t{128} << 10;
/// The API server writes a list an object at a time, and waking for each costs more than decoding it.
constexpr Milliseconds kGatherTime{15};

/// getaddrinfo cannot be interrupted, so a lookup that outlasts the deadline is left to finish alone.
Task<tcp::resolver::results_type> resolve(Url url, Deadline deadline) {
  struct Lookup {
    tcp::resolver resolver;
    Wakeup done;
    ErrorCode error = asio::error::timed_out;
    tcp::resolver::results_type results;

    explicit Lookup(const Executor& executor) : resolver(executor), done(executor) {}
  };
  const auto lookup = std::make_shared<Lookup>(co_await asio::this_coro::executor);
  lookup->resolver.async_resolve(url.host, url.port, tcp::resolver::numeric_service,
                                 [lookup](ErrorCode error, tcp::resolver::results_type results) {
                                   lookup->error = error;
                                   lookup->results = std::move(results);
                                   lookup->done.notify();
                                 });
  co_await lookup->done.wait(std::chrono::ceil<Milliseconds>(deadline - std::chrono::steady_clock::now()));
  if (lookup->error)
    throw ConnectionError(
        fmt::format("cannot resolve {}: {}; check the server's name and DNS", url.host, lookup->error.message()));
  co_return lookup->results;
}

/// In words, the failure of the socket, TLS or HTTP that is being handled. Any other exception is thrown on.
std::string transportFailure() {
  try {
    throw;
  } catch (const boost::system::system_error& error) {
    return error.code() == beast::error::timeout ? "timed out" : error.code().message();
  } catch (const TlsError& error) {
    return error.what();
  } catch (const HttpError& error) {
    return error.what();
  } catch (const GzipError& error) {
    return error.what();
  }
}

/// Whether that failure is the other end's hanging up.
bool peerHungUp() {
  try {
    throw;
  } catch (const boost::system::system_error& error) {
    return error.code() == asio::error::eof || error.code() == asio::error::connection_reset ||
           error.code() == asio::error::broken_pipe;
  } catch (const CutShort&) {
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

std::string serialize(const Request& request, const std::string& target, const Headers& headers) {
  http::request<http::string_body> message(http::string_to_verb(request.method), target, 11, request.body);
  for (const auto& [name, value] : headers) message.insert(name, value);
  message.prepare_payload();
  std::ostringstream text;
  text << message;
  return text.str();
}

}  // namespace

class Connection::Impl {
 public:
  bool answered = false;
  bool reusable = false;

  Impl(const Executor& executor, const Config& config, TlsContext context)
      : config_(config), context_(std::move(context)), socket_(executor) {}

  Task<> open(Deadline deadline) {
    const Url first = config_.proxy.value_or(config_.server);
    const auto endpoints = co_await resolve(first, deadline);
    socket_.expires_at(deadline);
    try {
      co_await socket_.async_connect(endpoints, use_awaitable);
      socket_.socket().set_option(tcp::no_delay(true));
      if (config_.proxy) co_await (first.scheme == "http" ? tunnelThroughHttp(first) : tunnelThroughSocks());
    } catch (const std::runtime_error&) {
      const std::string why = transportFailure();
      throw ConnectionError(
          fmt::format("cannot connect to the {} at {}: {}; check the address, and that it is running and reachable",
                      config_.proxy ? "proxy" : "API server", first.authority(), why));
    }
    if (config_.server.scheme == "https") co_await handshake();
  }

  Task<Response> exchange(const Request* request, Headers headers, Deadline deadline) {
    answered = reusable = false;
    socket_.expires_at(deadline);
    try {
      co_return co_await converse(request, config_.server.path + request->path, std::move(headers));
    } catch (const std::runtime_error&) {
      throw ConnectionError(
          fmt::format("lost the connection to the API server at {}: {}; check its health and the network",
                      config_.server.authority(), transportFailure()),
          peerHungUp());
    }
  }

 private:
  Task<> tunnelThroughHttp(Url proxy) {
    const Request request{.method = "CONNECT"};
    Headers headers;
    if (!proxy.userInfo.empty())
      headers.emplace_back("Proxy-Authorization", "Basic " + encodeBase64(percentDecode(proxy.userInfo)));
    const Response response = co_await converse(&request, config_.server.authority(), std::move(headers));
    if (response.status == 200) co_return;
    throw ConnectionError(
        fmt::format("the proxy at {} answered {} for {}; check its credentials, or add the server to NO_PROXY",
                    proxy.authority(), response.status, config_.server.authority()));
  }

  /// RFC 1928, without authentication: what `ssh -D` offers.
  Task<> tunnelThroughSocks() {
    const int port = std::stoi(config_.server.port);
    const std::string greeting{5, 1, 0};
    const std::string connect = std::string{5, 1, 0, 3, static_cast<char>(config_.server.host.size())} +
                                config_.server.host +
                                std::string{static_cast<char>(port / 256), static_cast<char>(port % 256)};
    std::array<unsigned char, 260> reply{};
    co_await asio::async_write(socket_, asio::buffer(greeting), use_awaitable);
    co_await asio::async_read(socket_, asio::buffer(reply, 2), use_awaitable);
    if (reply[1] != 0)
      throw ConnectionError("the SOCKS proxy wants a login, which is not supported; use an http:// proxy");
    co_await asio::async_write(socket_, asio::buffer(connect), use_awaitable);
    co_await asio::async_read(socket_, asio::buffer(reply, 5), use_awaitable);
    if (reply[1] != 0)
      throw ConnectionError(
          fmt::format("the SOCKS proxy cannot reach {}; check the server's address", config_.server.authority()));
    const std::size_t restOfIp = reply[3] == 1 ? 3 : 15;
    co_await asio::async_read(socket_, asio::buffer(reply, (reply[3] == 3 ? reply[4] : restOfIp) + 2), use_awaitable);
  }

  Task<> handshake() {
    try {
      TlsSession& tls =
          tls_.emplace(context_, config_.tlsServerName.empty() ? config_.server.host : config_.tlsServerName);
      std::string buffer(kSmallestRead, '\0');
      for (co_await send(tls.takeOutput()); !tls.established(); co_await send(tls.takeOutput())) {
        const std::size_t size = co_await socket_.async_read_some(asio::buffer(buffer), use_awaitable);
        tls.decrypt({buffer.data(), size}, [](std::string_view) {});
      }
    } catch (const std::runtime_error&) {
      const std::string server = config_.server.authority();
      if (const std::string why = tls_ ? tls_->distrust() : ""; !why.empty())
        throw ConnectionError(fmt::format("the certificate of the API server at {} is not trusted: {}", server, why));
      throw ConnectionError(
          fmt::format("the TLS handshake with {} failed: {}; check that this is the API server's port", server,
                      transportFailure()),
          peerHungUp());
    }
  }

  Task<> send(std::string bytes) {
    if (!bytes.empty()) co_await asio::async_write(socket_, asio::buffer(bytes), use_awaitable);
  }

  Task<Response> converse(const Request* request, std::string target, Headers headers) {
    headers.emplace_back("Host", request->method == "CONNECT" ? target : config_.server.hostHeader());
    std::string message = serialize(*request, target, headers);
    if (tls_) {
      tls_->encrypt(message);
      message = tls_->takeOutput();
    }
    co_await send(std::move(message));
    ResponseReader reader(*request);
    co_await receive(&reader, request->bulk);
    reusable = reader.keepsAlive();
    co_return reader.take();
  }

  Task<> receive(ResponseReader* reader, bool bulk) {
    const ByteSink feed = [&](std::string_view bytes) {
      answered = true;
      reader->feed(bytes);
    };
    std::string buffer(kSmallestRead, '\0');
    for (std::size_t total = 0;;) {
      ErrorCode error;
      const std::size_t size =
          co_await socket_.async_read_some(asio::buffer(buffer), asio::redirect_error(use_awaitable, error));
      if (error == asio::error::eof) {
        reader->finish();
      } else if (error) {
        throw boost::system::system_error(error);
      } else if (tls_) {
        tls_->decrypt({buffer.data(), size}, feed);
      } else {
        feed({buffer.data(), size});
      }
      if (reader->done()) co_return;
      total += size;
      if (size == buffer.size()) {
        buffer.resize(std::min(4 * size, bulk ? kLargestRead : kLargestRead / 8));
      } else if (bulk && total >= kLargestRead) {
        co_await sleepFor(kGatherTime);
      }
    }
  }

  const Config& config_;
  TlsContext context_;
  beast::tcp_stream socket_;
  std::optional<TlsSession> tls_;  // closed without a goodbye, which can hang
};

Connection::Connection(const Executor& executor, const Config& config, TlsContext tls)
    : impl_(std::make_unique<Impl>(executor, config, std::move(tls))) {}
Connection::~Connection() = default;

Task<> Connection::open(Deadline deadline) { return impl_->open(deadline); }

Task<Response> Connection::exchange(const Request* request, Headers headers, Deadline deadline) {
  return impl_->exchange(request, std::move(headers), deadline);
}

bool Connection::answered() const { return impl_->answered; }
bool Connection::reusable() const { return impl_->reusable; }

}  // namespace pod_diagnosis
