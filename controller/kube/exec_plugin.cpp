#include "exec_plugin.hpp"

#include <array>
#include <csignal>

#include <fcntl.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base64.hpp"
#include "pod_diagnosis/json/json.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): POSIX puts it in no header

namespace pod_diagnosis {
namespace {

std::vector<char*> pointersTo(Strings& strings) {
  std::vector<char*> pointers;
  for (std::string& each : strings) pointers.push_back(each.data());
  pointers.push_back(nullptr);
  return pointers;
}

Strings environmentFor(const ExecPlugin& plugin, const Config& config, bool interactive) {
  nlohmann::json info{
      {"apiVersion", plugin.apiVersion}, {"kind", "ExecCredential"}, {"spec", {{"interactive", interactive}}}};
  if (plugin.wantsClusterInfo) {
    nlohmann::json& cluster = info["spec"]["cluster"] = nlohmann::json::parse(plugin.clusterInfo);
    if (!config.authority.empty()) cluster["certificate-authority-data"] = encodeBase64(config.authority.read());
  }
  Strings variables = plugin.environment;
  variables.push_back("KUBERNETES_EXEC_INFO=" + info.dump());
  const Strings own = variables;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string_view variable = *each;
    const std::string_view prefix = variable.substr(0, variable.find('=') + 1);
    if (std::ranges::none_of(own, [&](const std::string& set) { return set.starts_with(prefix); }))
      variables.emplace_back(variable);
  }
  return variables;
}

/// A child process whose output is collected. It is killed if it is still running when this goes.
class Child {
 public:
  std::string output;

  Child(const ExecPlugin& plugin, Strings environment, bool interactive) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw ConfigError("cannot run the credential plugin: out of file descriptors");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    pipe_ = ends[0];
    fcntl(pipe_, F_SETFL, O_NONBLOCK);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    if (!interactive) posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    Strings arguments{plugin.command};
    arguments.insert(arguments.end(), plugin.arguments.begin(), plugin.arguments.end());
    const int error = posix_spawnp(&pid_, plugin.command.c_str(), &actions, nullptr, pointersTo(arguments).data(),
                                   pointersTo(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error == 0) return;
    close(pipe_);
    throw ConfigError(fmt::format(
        "cannot run credential plugin {}: {}; {}", inQuotes(plugin.command), std::generic_category().message(error),
        plugin.installHint.empty() ? "install it, or correct the kubeconfig" : sanitize(plugin.installHint, 400)));
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    close(pipe_);
    if (pid_ == 0) return;
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }

  /// Reads what there is, and gives the wait status once it has ended.
  std::optional<int> poll() {
    constexpr std::size_t kLargestOutput = std::size_t{1} << 20;
    int status = 0;
    const bool ended = waitpid(pid_, &status, WNOHANG) == pid_;
    std::array<char, 4096> buffer{};
    for (ssize_t size = 0; output.size() < kLargestOutput && (size = read(pipe_, buffer.data(), buffer.size())) > 0;) {
      output.append(buffer.data(), static_cast<std::size_t>(size));
    }
    if (!ended) return std::nullopt;
    pid_ = 0;
    return status;
  }

 private:
  pid_t pid_ = 0;
  int pipe_ = -1;
};

ExecCredential parseCredential(const ExecPlugin& plugin, const std::string& output) {
  const std::string invalid = fmt::format(
      "credential plugin {} printed no ExecCredential of {} with a token or certificate; run it by hand to see why",
      inQuotes(plugin.command), plugin.apiVersion);
  try {
    JsonParser parser;
    const Json json = parser.parse(output);
    const Json status = json["status"];
    ExecCredential credential{status["token"].text(), status["clientCertificateData"].text(),
                              status["clientKeyData"].text(), status["expirationTimestamp"].time()};
    if (json["apiVersion"].view() != plugin.apiVersion || (credential.token.empty() && credential.certificate.empty()))
      throw ConfigError(invalid);
    return credential;
  } catch (const DecodeError&) {
    throw ConfigError(invalid);
  }
}

}  // namespace

Task<ExecCredential> runExecPlugin(ExecPlugin plugin, Config config) {
  const bool interactive = plugin.mayInteract && isatty(STDIN_FILENO) != 0;
  const Seconds limit{interactive ? 300 : 60};  // a person may have to log in
  const auto deadline = std::chrono::steady_clock::now() + limit;
  Child child(plugin, environmentFor(plugin, config, interactive), interactive);
  // Polled, because a plugin may leave a browser or an agent holding its output open.
  std::optional<int> status = child.poll();
  for (; !status; status = child.poll()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw ConfigError(fmt::format("credential plugin {} did not finish in {}; run it by hand to see why",
                                    inQuotes(plugin.command), formatDuration(limit)));
    }
    co_await sleepFor(Milliseconds{10});
  }
  if (*status != 0)
    throw ConfigError(
        fmt::format("credential plugin {} failed; see what it printed, and log in again", inQuotes(plugin.command)));
  co_return parseCredential(plugin, child.output);
}

}  // namespace pod_diagnosis
