#include "connection.hpp"

#include <array>
#include <charconv>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <fmt/core.h>

#include "base64.hpp"

namespace pod_diagnosis {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::use_awaitable;
using asio::ip::tcp;
using ErrorCode = boost::system::error_code;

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

std::string describe(const ErrorCode& error) { return error == beast::error::timeout ? "timed out" : error.message(); }

}  // namespace

TlsContext makeTlsContext(const TlsMaterial& material, bool insecure) {
  auto context = std::make_shared<asio::ssl::context>(asio::ssl::context::tls_client);
  SSL_CTX_set_min_proto_version(context->native_handle(), TLS1_2_VERSION);
  context->set_verify_mode(insecure ? asio::ssl::verify_none : asio::ssl::verify_peer);
  const char* part = "certificate authority";
  try {
    if (material.authority.empty()) {
      context->set_default_verify_paths();
    } else {
      context->add_certificate_authority(asio::buffer(material.authority));
    }
    if (material.certificate.empty()) return context;
    part = "client certificate";
    context->use_certificate_chain(asio::buffer(material.certificate));
    part = "client key";
    context->use_private_key(asio::buffer(material.key), asio::ssl::context::pem);
  } catch (const boost::system::system_error& error) {
    throw ConfigError(
        fmt::format("the {} is not usable PEM ({}); correct it in the kubeconfig", part, error.code().message()));
  }
  return context;
}

class Connection::Impl {
 public:
  bool answered = false;
  bool reusable = false;

  Impl(const Executor& executor, const Config& config, TlsContext tls)
      : config_(config), tls_(std::move(tls)), stream_(executor, *tls_) {}

  Task<> open(Deadline deadline) {
    const Url first = config_.proxy.value_or(config_.server);
    const auto endpoints = co_await resolve(first, deadline);
    socket().expires_at(deadline);
    try {
      co_await socket().async_connect(endpoints, use_awaitable);
      socket().socket().set_option(tcp::no_delay(true));
      if (config_.proxy) co_await (first.scheme == "http" ? tunnelThroughHttp(first) : tunnelThroughSocks());
    } catch (const boost::system::system_error& error) {
      throw ConnectionError(
          fmt::format("cannot connect to the {} at {}: {}; check the address, and that it is running and reachable",
                      config_.proxy ? "proxy" : "API server", first.authority(), describe(error.code())));
    }
    if (secure()) co_await handshake();
  }

  Task<Response> exchange(const Request* request, Headers headers, Deadline deadline) {
    answered = reusable = false;
    socket().expires_at(deadline);
    http::request<http::string_body> message(http::string_to_verb(request->method), config_.server.path + request->path,
                                             11, request->body);
    message.set(http::field::host, config_.server.authority());
    for (const auto& [name, value] : headers) message.insert(name, value);
    message.prepare_payload();
    try {
      co_return co_await (secure() ? converse(&stream_, std::move(message), request)
                                   : converse(&socket(), std::move(message), request));
    } catch (const boost::system::system_error& error) {
      throw ConnectionError(
          fmt::format("lost the connection to the API server at {}: {}; check its health and the network",
                      config_.server.authority(), describe(error.code())));
    }
  }

 private:
  beast::tcp_stream& socket() { return stream_.next_layer(); }
  bool secure() const { return config_.server.scheme == "https"; }

  Task<> tunnelThroughHttp(Url proxy) {
    http::request<http::string_body> request(http::verb::connect, config_.server.authority(), 11);
    request.set(http::field::host, config_.server.authority());
    if (!proxy.userInfo.empty())
      request.set(http::field::proxy_authorization, "Basic " + encodeBase64(percentDecode(proxy.userInfo)));
    co_await http::async_write(socket(), request, use_awaitable);
    http::response_parser<http::buffer_body> parser;
    parser.skip(true);
    co_await http::async_read_header(socket(), buffer_, parser, use_awaitable);
    if (parser.get().result_int() == 200) co_return;
    throw ConnectionError(
        fmt::format("the proxy at {} answered {} for {}; check its credentials, or add the server to NO_PROXY",
                    proxy.authority(), parser.get().result_int(), config_.server.authority()));
  }

  /// RFC 1928, without authentication: what `ssh -D` offers.
  Task<> tunnelThroughSocks() {
    const int port = std::stoi(config_.server.port);
    const std::string greeting{5, 1, 0};
    const std::string connect = std::string{5, 1, 0, 3, static_cast<char>(config_.server.host.size())} +
                                config_.server.host +
                                std::string{static_cast<char>(port / 256), static_cast<char>(port % 256)};
    std::array<unsigned char, 260> reply{};
    co_await asio::async_write(socket(), asio::buffer(greeting), use_awaitable);
    co_await asio::async_read(socket(), asio::buffer(reply, 2), use_awaitable);
    if (reply[1] != 0)
      throw ConnectionError("the SOCKS proxy wants a login, which is not supported; use an http:// proxy");
    co_await asio::async_write(socket(), asio::buffer(connect), use_awaitable);
    co_await asio::async_read(socket(), asio::buffer(reply, 5), use_awaitable);
    if (reply[1] != 0)
      throw ConnectionError(
          fmt::format("the SOCKS proxy cannot reach {}; check the server's address", config_.server.authority()));
    const std::size_t restOfIp = reply[3] == 1 ? 3 : 15;
    co_await asio::async_read(socket(), asio::buffer(reply, (reply[3] == 3 ? reply[4] : restOfIp) + 2), use_awaitable);
  }

  Task<> handshake() {
    const std::string name = config_.tlsServerName.empty() ? config_.server.host : config_.tlsServerName;
    SSL* ssl = stream_.native_handle();
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), name.c_str()) != 1) {
      SSL_set1_host(ssl, name.c_str());
      SSL_set_tlsext_host_name(ssl, name.c_str());
    }
    ErrorCode error;
    co_await stream_.async_handshake(asio::ssl::stream_base::client, asio::redirect_error(use_awaitable, error));
    if (!error) co_return;
    const long verdict = SSL_get_verify_result(ssl);
    if (verdict == X509_V_OK || config_.insecure) {
      throw ConnectionError(
          fmt::format("the TLS handshake with {} failed: {}; check that this is the API server's port",
                      config_.server.authority(), describe(error)));
    }
    const bool wrongName = verdict == X509_V_ERR_HOSTNAME_MISMATCH || verdict == X509_V_ERR_IP_ADDRESS_MISMATCH;
    throw ConnectionError(fmt::format("the certificate of the API server at {} is not trusted: {}; {}",
                                      config_.server.authority(), X509_verify_cert_error_string(verdict),
                                      wrongName ? "use a name that it lists, or set tls-server-name"
                                                : "set certificate-authority to the cluster's CA"));
  }

  template <typename Stream>
  Task<Response> converse(Stream* stream, http::request<http::string_body> message, const Request* request) {
    constexpr std::size_t kLargestBody = std::size_t{16} << 20;
    constexpr std::size_t kReadSize = std::size_t{32} << 10;
    co_await http::async_write(*stream, message, use_awaitable);
    http::response_parser<http::buffer_body> parser;
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());  // a watch has no end; its reader bounds each line
    parser.header_limit(64 * 1024);
    buffer_.reserve(kReadSize);
    co_await http::async_read_header(*stream, buffer_, parser, use_awaitable);
    answered = true;
    Response response{.status = static_cast<int>(parser.get().result_int())};
    const std::string retryAfter = parser.get()[http::field::retry_after];
    int seconds = 0;
    std::from_chars(retryAfter.data(), retryAfter.data() + retryAfter.size(), seconds);
    response.retryAfter = Seconds{std::clamp(seconds, 0, 300)};

    std::string piece(kReadSize, '\0');
    while (!parser.is_done()) {
      parser.get().body().data = piece.data();
      parser.get().body().size = piece.size();
      ErrorCode error;
      co_await http::async_read_some(*stream, buffer_, parser, asio::redirect_error(use_awaitable, error));
      if (error && error != http::error::need_buffer) throw boost::system::system_error(error);
      const std::string_view bytes(piece.data(), piece.size() - parser.get().body().size);
      if (response.status == 200 && request->onBody) {
        request->onBody(bytes);
      } else if (response.body.append(bytes).size() > kLargestBody) {
        throw ConnectionError(
            "an answer from the API server is over 16 MiB; check that the address is the API server's");
      }
    }
    reusable = parser.keep_alive();
    co_return response;
  }

  const Config& config_;
  TlsContext tls_;
  asio::ssl::stream<beast::tcp_stream> stream_;  // closed without a TLS goodbye, which can hang
  beast::flat_buffer buffer_;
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
