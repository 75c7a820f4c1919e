#pragma once

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>

#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {

/// Its text is one line that names the cause and the fix.
class ConfigError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Url {
  std::string scheme;
  std::string userInfo;
  std::string host;  ///< an IPv6 address has no brackets here
  std::string port;
  std::string path;  ///< without a final slash

  static std::optional<Url> parse(std::string_view text, std::string_view defaultScheme);
  /// "host:port".
  std::string authority() const;
  /// The same, without the scheme's usual port, which some gateways do not match.
  std::string hostHeader() const;
  bool sameOrigin(const Url& other) const { return scheme == other.scheme && authority() == other.authority(); }
  /// Where a Location header leads from here, with the query as part of the path. Absent unless that is http(s).
  std::optional<Url> follow(std::string_view location) const;
};

/// PEM or a token, given in place or as a file that may be replaced while the program runs.
struct Material {
  std::string data;
  std::string file;

  bool empty() const { return data.empty() && file.empty(); }
  /// Throws ConfigError.
  std::string read() const;
};

struct ExecPlugin {
  std::string apiVersion;
  std::string command;
  Strings arguments;
  Strings environment;  ///< NAME=value
  std::string installHint;
  bool mayInteract = true;
  bool wantsClusterInfo = false;
  std::string clusterInfo;  ///< as JSON, without the authority, which is read when it is needed
};

struct Config {
  Url server;
  std::optional<Url> proxy;
  Material authority;  ///< empty: the system's roots
  std::string tlsServerName;
  bool insecure = false;
  bool compresses = true;
  std::chrono::milliseconds requestTimeout{0};  ///< in place of each request's own, unless it is 0 or that is a watch

  Material token;
  Material certificate;
  Material key;
  std::optional<ExecPlugin> exec;
  std::string impersonatedUser;
  std::string impersonatedUid;
  Strings impersonatedGroups;
  std::vector<std::pair<std::string, std::string>> impersonatedExtra;

  std::string ns = "default";

  bool hasLogin() const { return !token.empty() || !certificate.empty() || exec; }
};

/// kubectl's flags. Those that are empty change nothing.
struct ConfigChoice {
  std::string kubeconfig;
  std::string context;
  std::string cluster;
  std::string user;
  std::string server;
  std::string token;
  std::string tlsServerName;
  std::string authority;  ///< a file, as are the next two
  std::string certificate;
  std::string key;
  std::string as;
  std::string asUid;
  Strings asGroups;
  std::vector<std::pair<std::string, std::string>> asExtra;
  bool disablesCompression = false;
  bool insecure = false;
  std::chrono::milliseconds requestTimeout{0};
};

/// As kubectl does: the given file, else the KUBECONFIG list, else ~/.kube/config, else the Pod's service account.
/// Throws ConfigError.
Config loadConfig(const ConfigChoice& choice);

/// By HTTPS_PROXY, HTTP_PROXY and NO_PROXY. Throws ConfigError.
std::optional<Url> proxyFromEnvironment(const Url& server);

/// "" when it is not set.
std::string environmentVariable(const char* name);

}  // namespace pod_diagnosis
