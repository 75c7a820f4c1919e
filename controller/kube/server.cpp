#include "pod_diagnosis/kube/server.hpp"

#include <deque>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <fmt/format.h>

#include "pod_diagnosis/kube/config.hpp"
#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using Stream = std::shared_ptr<beast::tcp_stream>;
using Handler = std::shared_ptr<std::function<Page(std::string_view)>>;

Task<> answer(Stream shared, Handler handler) {
  beast::tcp_stream& stream = *shared;
  ErrorCode error;
  beast::flat_buffer buffer;
  http::request<http::empty_body> request;
  stream.expires_after(Seconds{10});
  co_await http::async_read(stream, buffer, request, asio::redirect_error(asio::use_awaitable, error));
  if (error) co_return;
  const std::string_view target = request.target();
  Page page = request.method() == http::verb::get ? (*handler)(target.substr(0, target.find('?')))
                                                  : Page{405, "only GET is served\n"};
  http::response<http::string_body> response(static_cast<http::status>(page.status), request.version(),
                                             std::move(page.body));
  response.set(http::field::content_type, page.contentType);
  response.keep_alive(false);
  response.prepare_payload();
  stream.expires_after(Seconds{30});
  co_await http::async_write(stream, response, asio::redirect_error(asio::use_awaitable, error));
}

Task<> accept(tcp::acceptor acceptor, Handler handler) {
  constexpr std::size_t kMostConnections = 64;
  std::deque<Stream::weak_type> open;
  for (;;) {
    ErrorCode error;
    tcp::socket socket = co_await acceptor.async_accept(asio::redirect_error(asio::use_awaitable, error));
    if (error) {
      co_await sleepFor(Milliseconds{100});  // out of descriptors, most likely
      continue;
    }
    std::erase_if(open, [](const Stream::weak_type& each) { return each.expired(); });
    // The oldest gives way, so that idle connections cannot keep a probe out.
    if (open.size() == kMostConnections) {
      open.front().lock()->close();
      open.pop_front();
    }
    const auto stream = std::make_shared<beast::tcp_stream>(std::move(socket));
    open.push_back(stream);
    spawn(acceptor.get_executor(), answer(stream, handler));
  }
}

tcp::acceptor listen(const Executor& executor, const std::string& host, unsigned short port) {
  tcp::acceptor acceptor(executor);
  asio::ip::address address = asio::ip::address_v6::any();
  if (!host.empty()) address = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host);
  ErrorCode noIpv6;
  if (acceptor.open(tcp::endpoint(address, port).protocol(), noIpv6)) {
    if (host.empty()) address = asio::ip::address_v4::any();
    acceptor.open(tcp::endpoint(address, port).protocol());
  }
  if (address.is_v6()) acceptor.set_option(asio::ip::v6_only(false));
  acceptor.set_option(tcp::acceptor::reuse_address(true));
  acceptor.bind({address, port});
  acceptor.listen();
  return acceptor;
}

}  // namespace

int serve(const Executor& executor, const std::string& address, std::function<Page(std::string_view path)> handler) {
  static const Pattern kAddress = R"(^\[?(.*?)\]?:(\d{1,5})$)";
  const auto parts = kAddress.groups(address);
  if (!parts || std::stoi(parts->at(1)) > 65535)
    throw ConfigError(fmt::format("{} is not an address; write it as :8080 or 127.0.0.1:8080", inQuotes(address)));
  try {
    tcp::acceptor acceptor = listen(executor, parts->at(0), static_cast<unsigned short>(std::stoi(parts->at(1))));
    const int port = acceptor.local_endpoint().port();
    spawn(executor, accept(std::move(acceptor), std::make_shared<Handler::element_type>(std::move(handler))));
    return port;
  } catch (const boost::system::system_error& error) {
    throw ConfigError(fmt::format("cannot listen on {}: {}; choose another address", address, error.code().message()));
  }
}

}  // namespace pod_diagnosis
