#include "pod_diagnosis/kube/config.hpp"

#include <filesystem>
#include <fstream>
#include <map>
#include <system_error>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base64.hpp"
#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/json/yaml.hpp"
#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

namespace fs = std::filesystem;

std::string readFile(const std::string& path) {
  constexpr std::size_t kLargest = std::size_t{16} << 20;
  std::error_code ignored;
  if (fs::is_directory(path, ignored))
    throw ConfigError(fmt::format("cannot read {}: it is a directory; give a file", path));
  std::ifstream file(path, std::ios::binary);
  if (!file)
    throw ConfigError(fmt::format("cannot read {}: {}; check the path and its permissions", path,
                                  std::generic_category().message(errno)));
  std::string text;
  for (std::istreambuf_iterator<char> at(file), end; at != end; ++at) {
    if (text.size() == kLargest)
      throw ConfigError(fmt::format("cannot read {}: it is over 16 MiB; check the path", path));
    text += *at;
  }
  return text;
}

/// As in kubectl, of a key that repeats the last counts.
Json lastOf(const Json& document, std::string_view key) {
  Json last;
  for (const Json& field : document.fields()) {
    if (field.key() == key) last = field;
  }
  return last;
}

/// kubectl reads YAML 1.1.
bool isOn(const Json& flag) {
  static const Pattern kTrue = "^(?:true|yes|y|on)$";
  return kTrue.foundIn(flag.scalar());
}

void overrideUser(const ConfigChoice& choice, Config& config) {
  if (!choice.token.empty()) config.token = {.data = choice.token};
  if (!choice.certificate.empty()) config.certificate = {.file = choice.certificate};
  if (!choice.key.empty()) config.key = {.file = choice.key};
  if (config.certificate.empty()) config.key = {};
  if (!choice.as.empty()) config.impersonatedUser = choice.as;
  if (!choice.asUid.empty()) config.impersonatedUid = choice.asUid;
  if (!choice.asGroups.empty()) config.impersonatedGroups = choice.asGroups;
  if (!choice.asExtra.empty()) config.impersonatedExtra = choice.asExtra;
  if (config.impersonatedUser.empty() &&
      (!config.impersonatedUid.empty() || !config.impersonatedGroups.empty() || !config.impersonatedExtra.empty()))
    throw ConfigError("a group, UID or extra field can be impersonated only with a user; give --as");
}

/// As in kubectl, none of it is looked at for a server that is spoken to in the clear.
void dropSecrets(Config& config) {
  config.authority = config.token = config.certificate = config.key = {};
  config.exec.reset();
}

/// The named entries of several kubeconfig files. The first definition of each wins whole.
class Kubeconfig {
 public:
  void add(const std::string& path) {
    const std::string text = readFile(path);
    paths_.push_back(path);
    try {
      convertYaml(
          text, [&](std::string_view json, std::size_t /*line*/) { addDocument(path, parser_.parse(json)); },
          RepeatedKey::Kept);
    } catch (const DecodeError& error) {
      throw ConfigError(fmt::format("kubeconfig {}{} is malformed: {}; repair it, or choose another with --kubeconfig",
                                    path, error.line() != 0 ? fmt::format(":{}", error.line()) : "", error.what()));
    }
  }

  Config resolve(const ConfigChoice& choice) {
    const std::string name = choice.context.empty() ? currentContext_ : choice.context;
    if (name.empty() && choice.cluster.empty() && choice.server.empty())
      fail("sets no current-context; choose one with --context or kubectl config use-context");
    try {
      Config config;
      const Json context = parser_.parse(name.empty() ? "{}" : find("context", name).json);
      const std::string cluster = choice.cluster.empty() ? context["cluster"].scalar() : choice.cluster;
      const std::string user = choice.user.empty() ? context["user"].scalar() : choice.user;
      if (const std::string ns = context["namespace"].scalar(); !ns.empty()) config.ns = ns;
      const bool needsCluster = choice.server.empty() || !choice.cluster.empty();
      const Entry absent{"{}", {}};
      const Entry& ofCluster =
          needsCluster || entries_.contains({"cluster", cluster}) ? find("cluster", cluster) : absent;
      const Entry& ofUser = !choice.user.empty() || entries_.contains({"user", user}) ? find("user", user) : absent;
      readUser(ofUser, config);
      overrideUser(choice, config);
      std::string info = readCluster(ofCluster, choice, config);
      if (config.exec) config.exec->clusterInfo = std::move(info);
      if (config.server.scheme == "http") {
        dropSecrets(config);
      } else if (!config.hasLogin()) {
        refuseOtherLogins(ofUser);
      }
      return config;
    } catch (const DecodeError& error) {
      fail(fmt::format("is malformed: {}; repair it", error.what()));
    }
  }

 private:
  struct Entry {
    std::string json;
    fs::path directory;  ///< relative paths start from the file that defines the entry

    std::string pathOf(const Json& value) const {
      return value.view().empty() ? "" : (directory / value.view()).string();
    }
  };

  [[noreturn]] void fail(const std::string& what) const {
    throw ConfigError(fmt::format("kubeconfig {} {}", join(paths_, ":"), what));
  }

  void addDocument(const std::string& path, const Json& document) {
    if (!document.isObject()) throw DecodeError("it is not a mapping of clusters, users and contexts");
    if (currentContext_.empty()) currentContext_ = lastOf(document, "current-context").scalar();
    for (const std::string kind : {"cluster", "user", "context"}) {
      for (const Json& item : lastOf(document, kind + "s").items()) {
        entries_.try_emplace({kind, item["name"].scalar()}, Entry{item[kind].exists() ? item[kind].serialize() : "{}",
                                                                  fs::absolute(path).parent_path()});
      }
    }
  }

  const Entry& find(const std::string& kind, const std::string& name) const {
    const auto found = entries_.find({kind, name});
    if (found == entries_.end())
      fail(fmt::format("has no {} {}; see kubectl config get-{}s", kind, inQuotes(name), kind));
    return found->second;
  }

  Material material(const Entry& entry, const Json& json, const std::string& field) const {
    const auto data = decodeBase64(json[field + "-data"].view());
    if (!data) fail(fmt::format("has {}-data that is not base64; repair it", field));
    return {*data, data->empty() ? entry.pathOf(json[field]) : ""};
  }

  /// Gives what a credential plugin may ask to be told.
  std::string readCluster(const Entry& entry, const ConfigChoice& choice, Config& config) {
    const Json json = parser_.parse(entry.json);
    const std::string address = choice.server.empty() ? json["server"].text() : choice.server;
    const bool overridden = choice.insecure || !choice.authority.empty();
    config.authority = overridden ? Material{.file = choice.authority} : material(entry, json, "certificate-authority");
    config.insecure = overridden ? choice.insecure : isOn(json["insecure-skip-tls-verify"]);
    // kubectl takes an address with no scheme as http, but a kubeconfig that sets up TLS for one must mean https.
    const bool showsTls = choice.server.empty() && (config.insecure || !config.authority.empty() || config.hasLogin());
    const auto server = Url::parse(address.substr(0, address.find_first_of("?#")), showsTls ? "https" : "http");
    if (!server || (server->scheme != "https" && server->scheme != "http")) {
      if (!choice.server.empty()) throw ConfigError("--server is not an http(s) URL");
      fail("has a server that is not an http(s) URL; repair it");
    }
    config.server = *server;
    config.tlsServerName =
        choice.server.empty() && choice.tlsServerName.empty() ? json["tls-server-name"].text() : choice.tlsServerName;
    config.compresses = !choice.disablesCompression && !isOn(json["disable-compression"]);
    const std::string_view proxy = json["proxy-url"].view();
    config.proxy = proxy.empty() ? proxyFromEnvironment(*server) : Url::parse(proxy, "http");
    if (!proxy.empty() && !config.proxy) fail("has a proxy-url that is not a URL; repair it");

    nlohmann::json info{{"server", address}, {"config", nullptr}};
    if (!config.tlsServerName.empty()) info["tls-server-name"] = config.tlsServerName;
    if (config.insecure) info["insecure-skip-tls-verify"] = true;
    if (!config.compresses) info["disable-compression"] = true;
    if (!proxy.empty()) info["proxy-url"] = proxy;
    for (const Json& each : json["extensions"].items()) {
      if (each["name"].view() == "client.authentication.k8s.io/exec")
        info["config"] = nlohmann::json::parse(each["extension"].serialize());
    }
    return info.dump();
  }

  void readUser(const Entry& entry, Config& config) {
    const Json json = parser_.parse(entry.json);
    config.token = {json["token"].scalar(), entry.pathOf(json["tokenFile"])};
    std::error_code ignored;
    if (!config.token.data.empty() && !fs::exists(config.token.file, ignored)) config.token.file.clear();
    config.certificate = material(entry, json, "client-certificate");
    config.key = material(entry, json, "client-key");
    config.impersonatedUser = json["as"].text();
    config.impersonatedGroups = json["as-groups"].strings();
    config.impersonatedUid = json["as-uid"].scalar();
    for (const Json& key : json["as-user-extra"].fields()) {
      for (std::string& value : key.strings()) config.impersonatedExtra.emplace_back(key.key(), std::move(value));
    }
    if (config.token.empty()) config.token.data = json["auth-provider"]["config"]["id-token"].text();
    const Json exec = json["exec"];
    if (!exec.exists()) return;
    ExecPlugin plugin{
        .apiVersion = exec["apiVersion"].text(),
        .command = contains(exec["command"].view(), "/") ? entry.pathOf(exec["command"]) : exec["command"].text(),
        .arguments = exec["args"].map([](const Json& each) { return each.scalar(); }),
        .environment =
            exec["env"].map([](const Json& each) { return each["name"].scalar() + "=" + each["value"].scalar(); }),
        .installHint = exec["installHint"].text(),
        .mayInteract = exec["interactiveMode"].view() != "Never",
        .wantsClusterInfo = isOn(exec["provideClusterInfo"])};
    config.exec = std::move(plugin);
  }

  void refuseOtherLogins(const Entry& user) {
    const Json json = parser_.parse(user.json);
    if (!json["auth-provider"].exists() && json["username"].view().empty()) return;
    fail(
        "logs in with an auth-provider or a password, which are not supported; use an exec plugin, a token or a "
        "certificate");
  }

  JsonParser parser_;
  Strings paths_;
  std::string currentContext_;
  std::map<std::pair<std::string, std::string>, Entry> entries_;
};

Strings kubeconfigFiles(const ConfigChoice& choice) {
  if (!choice.kubeconfig.empty()) return {choice.kubeconfig};
  const std::string list = environmentVariable("KUBECONFIG");
  Strings files = list.empty() ? Strings{environmentVariable("HOME") + "/.kube/config"} : split(list, ":");
  std::error_code ignored;
  std::erase_if(files, [&](const std::string& file) { return !fs::exists(file, ignored); });
  if (files.empty() && !list.empty() && choice.server.empty())
    throw ConfigError(fmt::format("no file of KUBECONFIG={} exists; correct it, or give --kubeconfig", list));
  return files;
}

Config inCluster(const ConfigChoice& choice) {
  const std::string directory = "/var/run/secrets/kubernetes.io/serviceaccount/";
  const std::string host = environmentVariable("KUBERNETES_SERVICE_HOST");
  if (host.empty())
    throw ConfigError("no kubeconfig was found, and this is not a Pod; give --kubeconfig or set KUBECONFIG");
  std::error_code ignored;
  if (!fs::exists(directory + "token", ignored))
    throw ConfigError("this Pod has no service account token; set automountServiceAccountToken to true");
  const std::string port = environmentVariable("KUBERNETES_SERVICE_PORT");
  Config config{.server = {.scheme = "https", .host = host, .port = port.empty() ? "443" : port},
                .authority = {.file = directory + "ca.crt"},
                .token = {.file = directory + "token"},
                .ns = std::string(trim(readFile(directory + "namespace")))};
  config.proxy = proxyFromEnvironment(config.server);
  config.compresses = !choice.disablesCompression;
  overrideUser(choice, config);
  return config;
}

}  // namespace

std::string Material::read() const { return file.empty() ? data : readFile(file); }

Config loadConfig(const ConfigChoice& choice) {
  const Strings files = kubeconfigFiles(choice);
  Kubeconfig kubeconfig;
  for (const std::string& file : files) kubeconfig.add(file);
  Config config = files.empty() && choice.server.empty() ? inCluster(choice) : kubeconfig.resolve(choice);
  config.requestTimeout = choice.requestTimeout;
  if (config.proxy && config.proxy->scheme != "http" && !config.proxy->scheme.starts_with("socks5")) {
    throw ConfigError(
        fmt::format("{}:// proxies are not supported; use an http:// or socks5:// proxy", config.proxy->scheme));
  }
  return config;
}

}  // namespace pod_diagnosis
