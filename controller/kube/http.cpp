#include "pod_diagnosis/kube/http.hpp"

#include <charconv>

#include <fmt/format.h>

#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {
namespace {

std::string statusMessage(const std::string& body) {
  try {
    JsonParser parser;
    return sanitize(parser.parse(body)["message"].view(), 500);
  } catch (const DecodeError&) {
    return sanitize(body, 200);  // from a proxy, not from the API server
  }
}

}  // namespace

std::string Response::explain(std::string_view action) const {
  if (status == 0) return error;
  const std::string message = statusMessage(body);
  if (status == 401)
    return "the API server refused the credentials (401); log in again, or renew the token or certificate";
  if (status == 403 && contains(message, " cannot "))
    return fmt::format("not allowed to {}: {}; grant that verb in a Role or ClusterRole", action, message);
  return fmt::format("cannot {}: the API server answered {}: {}", action, status, message);
}

std::string percentEncode(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    const bool plain =
        (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' || c == '.' || c == '_';
    encoded += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

std::string percentDecode(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string digits(text.substr(at + 1, 2));
    unsigned char byte = 0;
    const bool escape = text[at] == '%' && digits.size() == 2 &&
                        std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
    decoded += escape ? static_cast<char>(byte) : text[at];
    if (escape) at += 2;
  }
  return decoded;
}

std::string collectionPath(std::string_view apiVersion, std::string_view ns, std::string_view plural) {
  return fmt::format("/{}/{}{}/{}", contains(apiVersion, "/") ? "apis" : "api", apiVersion,
                     ns.empty() ? "" : "/namespaces/" + percentEncode(ns), plural);
}

}  // namespace pod_diagnosis
