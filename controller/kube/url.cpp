#include <algorithm>
#include <array>
#include <cstdlib>

#include <arpa/inet.h>

#include "pod_diagnosis/kube/config.hpp"
#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

std::string eitherCase(const char* name) {
  const std::string upper = environmentVariable(name);
  return upper.empty() ? environmentVariable(lowercase(name).c_str()) : upper;
}

bool inNetwork(const std::string& host, const std::string& network, std::size_t prefixBits) {
  const int family = contains(network, ":") ? AF_INET6 : AF_INET;
  std::array<unsigned char, 16> address{};
  std::array<unsigned char, 16> base{};
  if (inet_pton(family, host.c_str(), address.data()) != 1 || inet_pton(family, network.c_str(), base.data()) != 1)
    return false;
  for (std::size_t bit = 0; bit < std::min<std::size_t>(prefixBits, 128); ++bit) {
    if (((address.at(bit / 8) ^ base.at(bit / 8)) & (0x80U >> (bit % 8))) != 0) return false;
  }
  return true;
}

bool exempts(const std::string& entry, const Url& server) {
  static const Pattern kNetwork = R"(^(.+)/(\d{1,3})$)";
  if (const auto network = kNetwork.groups(entry))
    return inNetwork(server.host, network->at(0), std::stoul(network->at(1)));
  if (entry == "*" || entry == server.host || entry == server.authority()) return true;
  const std::string domain = entry.substr(std::min(entry.find_first_not_of("*."), entry.size()));
  return !domain.empty() && (server.host.ends_with("." + domain) || server.authority().ends_with("." + domain));
}

}  // namespace

std::optional<Url> Url::parse(std::string_view text, std::string_view defaultScheme) {
  static const Pattern kUrl =
      R"(^(?:(\w+)://)?(?:([^/@\s]*)@)?(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::(\d{1,5}))?(/[!-~]*?)??/*$)";
  const auto parts = kUrl.groups(text);
  if (!parts) return std::nullopt;
  Url url{lowercase(parts->at(0).empty() ? defaultScheme : parts->at(0)), parts->at(1),
          lowercase(parts->at(2) + parts->at(3)), parts->at(4), parts->at(5)};
  if (url.port.empty()) url.port = url.scheme == "https" ? "443" : "80";
  if (url.port == "80" && url.scheme.starts_with("socks") && parts->at(4).empty()) url.port = "1080";
  return std::stoi(url.port) <= 65535 ? std::optional(url) : std::nullopt;
}

std::string Url::authority() const { return (contains(host, ":") ? "[" + host + "]" : host) + ":" + port; }

std::string Url::hostHeader() const {
  const std::string whole = authority();
  return port == (scheme == "https" ? "443" : "80") ? whole.substr(0, whole.rfind(':')) : whole;
}

std::optional<Url> Url::follow(std::string_view location) const {
  static const Pattern kLocation = R"(^((?:https?:)?//[^/?#]+)?(/[!-"$-~]*)(?:#.*)?$)";
  static const Pattern kRelative = "^[^/:]+(?:[/?]|$)";
  const std::string here = path.substr(0, path.find('?'));
  std::string start;
  if (kRelative.foundIn(location)) start = location.starts_with('?') ? here : here.substr(0, here.rfind('/') + 1);
  const auto parts = kLocation.groups(start.append(location));
  if (!parts) return std::nullopt;
  const std::string& origin = parts->at(0);
  std::optional<Url> next = origin.empty() ? *this : parse(origin.starts_with('/') ? origin.substr(2) : origin, scheme);
  if (next) next->path = parts->at(1);
  return next;
}

std::string environmentVariable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets variables
  return value != nullptr ? value : "";
}

std::optional<Url> proxyFromEnvironment(const Url& server) {
  const char* variable = server.scheme == "https" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const std::string proxy = eitherCase(variable);
  const bool loopback = server.host == "localhost" || server.host == "::1" || inNetwork(server.host, "127.0.0.0", 8);
  if (proxy.empty() || loopback) return std::nullopt;
  for (const std::string& entry : split(eitherCase("NO_PROXY"), ",")) {
    if (exempts(lowercase(trim(entry)), server)) return std::nullopt;
  }
  auto url = Url::parse(proxy, "http");
  if (!url) throw ConfigError(std::string(variable) + " is not a URL; set it to http://host:port");
  return url;
}

}  // namespace pod_diagnosis
