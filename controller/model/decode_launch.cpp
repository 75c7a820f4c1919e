#include <algorithm>
#include <charconv>

#include "pod_diagnosis/model/launch.hpp"
#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::size_t kMostSettings = 400;
constexpr std::size_t kLongestValue = 8192;

bool namesCredential(std::string_view name) {
  static const Pattern kCredential = "(?:pass(?:word|wd|phrase)?|pwd?|secret|token|key|credentials?|auth)$|^-a$";
  return kCredential.foundIn(name);
}

/// -p is a port to some programs and a password to others.
bool takesCredential(std::string_view flag, std::string_view value) {
  return flag.starts_with('-') && (namesCredential(flag) || (flag == "-p" && parsePort(value) == 0));
}

bool namesHost(std::string_view name) {
  static const Pattern kHost =
      "(?:host(?:name)?|addr(?:ess)?|server|url|uri|endpoint|broker|service|upstream|backend|seed|node|bind|listen|"
      "source)(?:e?s)?$|^-[hb]$";
  return kHost.foundIn(name);
}

Strings wordsOf(std::string_view text, const Pattern& separators) {
  Strings words = split(separators.replace(std::string(text.substr(0, kLongestValue)), " "), " ");
  std::erase(words, "");
  return words;
}

/// URLs and host:port anywhere, and bare names where a host is expected.
std::vector<Address> addressesIn(std::string_view value, bool expectsHost) {
  static const Pattern kSeparators = R"([\s,;"']+)";
  static const Pattern kAddress =
      R"(^(?:([\w.-]+)=)?([\w:+.-]*//)?(.*@(?:tcp\()?)?([a-z0-9][\w.-]{0,252}|\[[0-9a-f:]+\])(?::(\d{1,5}))?(?:[/?)]|$))";
  std::vector<Address> found;
  for (const std::string& word : wordsOf(value, kSeparators)) {
    const auto parts = kAddress.groups(word);
    if (!parts || found.size() == 8 || namesCredential(parts->at(0))) continue;
    if (lowercase(parts->at(0)) == "port" && !found.empty()) found.back().port = parsePort(parts->at(3));
    const bool expected = parts->at(0).empty() ? expectsHost : namesHost(parts->at(0));
    if ((expected || !parts->at(1).empty() || !parts->at(4).empty()) && parsePort(parts->at(3)) == 0)
      found.push_back({lowercase(parts->at(3)), parsePort(parts->at(4))});
  }
  return found;
}

void readHeap(std::string_view text, const std::string& variable, Launch& launch) {
  static const Pattern kHeap =
      R"(.*(?:^|\s)(-Xmx|-XX:MaxHeapSize=|--max[-_]old[-_]space[-_]size[= ])(\d{1,12})([kmg]?))";
  const auto parts = kHeap.groups(text);
  if (!parts) return;
  std::string flag = parts->at(0);
  if (flag != "-Xmx") flag.pop_back();
  const std::string unit = flag.starts_with("--") ? "m" : lowercase(parts->at(2));
  const std::size_t shift = unit.empty() ? 0 : 10 * (1 + std::string_view("kmg").find(unit));
  launch.heap = {flag, variable,
                 std::min<std::int64_t>(std::stoll(parts->at(1)), std::int64_t{1} << (50 - shift)) << shift};
}

void add(Launch& launch, std::string name, std::string_view value) {
  static const Pattern kUnexpanded = R"((?-i)\$[{(]?[A-Z_]{2})";
  Setting setting{.name = std::move(name)};
  if (!namesCredential(setting.name)) {
    setting.addresses = addressesIn(value, namesHost(setting.name));
    setting.port = setting.name == "-p" || contains(lowercase(setting.name), "port") ? parsePort(value) : 0;
    setting.unexpanded = kUnexpanded.foundIn(value) && !contains(value, "$(");
  }
  if (launch.settings.size() < kMostSettings && (!setting.name.empty() || !setting.addresses.empty()))
    launch.settings.push_back(std::move(setting));
}

void readCommand(const std::string& command, Launch& launch) {
  static const Pattern kSeparators = R"([\s;&|"'`]+)";
  static const Pattern kNamed =
      R"((?-i)^(--[a-zA-Z][\w.-]{0,80}|-[a-z][a-z._-]{0,40}|-D[a-z][\w.-]{0,80}|[A-Z][A-Z0-9_]{1,80})(?:(=)(.*))?$)";
  static const Pattern kVariable = R"((?-i)\$\{?([A-Z][A-Z0-9_]{1,80}))";
  static const Pattern kAsksForHost = R"((?:^|/)(?:nc|ncat|netcat|nslookup|dig|ping|hosts|telnet|curl|wget)$)";
  static const Pattern kLoop = R"(\b(?:until|while)\b.*\bsleep\b|wait-?for)";
  const Strings words = wordsOf(command, kSeparators);
  bool hostIsNext = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view next = i + 1 < words.size() ? std::string_view(words[i + 1]) : "";
    if (std::string variable = kVariable.extract(words[i]); !variable.empty())
      launch.variablesUsed.push_back(std::move(variable));
    const Strings named = kNamed.groups(words[i]).value_or(Strings(3));
    if (!named[1].empty()) {
      add(launch, named[0], named[2]);
    } else if (named[0].starts_with('-')) {
      const bool secret = takesCredential(named[0], next);
      add(launch, named[0], hostIsNext || secret ? "" : next);
      if (secret) {
        ++i;
        continue;
      }
    } else if (std::vector<Address> found = addressesIn(words[i], hostIsNext);
               !found.empty() && launch.settings.size() < kMostSettings) {
      if (found.front().port == 0) found.front().port = parsePort(next);
      launch.settings.push_back({.addresses = std::move(found)});
      hostIsNext = false;
    }
    hostIsNext = (hostIsNext && !contains(words[i], "$")) || kAsksForHost.foundIn(words[i]);
  }
  launch.loops = kLoop.foundIn(command);
  readHeap(command, "", launch);
}

/// DB_HOST and DB_PORT, or -h and -p, are one address.
void pairPorts(Launch& launch) {
  for (Setting& setting : launch.settings) {
    if (setting.addresses.size() != 1 || setting.addresses.front().port != 0) continue;
    const Setting* port =
        launch.find(setting.name == "-h" ? "-p" : replaceAll(replaceAll(setting.name, "HOST", "PORT"), "host", "port"));
    if (port != nullptr) setting.addresses.front().port = port->port;
  }
}

}  // namespace

const Setting* Launch::find(std::string_view name) const {
  const auto found = std::ranges::find(settings, name, &Setting::name);
  return name.empty() || found == settings.end() ? nullptr : &*found;
}

int parsePort(std::string_view text) {
  int port = 0;
  return std::from_chars(text.begin(), text.end(), port).ptr == text.end() && port > 0 && port < 65536 ? port : 0;
}

Launch decodeLaunch(const Json& container) {
  Launch launch;
  const std::vector<Json> variables = container["env"].items();
  for (const Json& variable : variables) {
    const std::string name = variable["name"].scalar();
    const std::string value = variable["value"].scalar();
    if (name.empty() || launch.settings.size() == kMostSettings) continue;
    add(launch, name, value);
    launch.settings.back().empty = value.empty() && !variable["valueFrom"].exists();
    readHeap(value, name, launch);
    for (std::size_t i = 0; contains(value, "$(") && i < std::min(variables.size(), kMostSettings); ++i) {
      const std::string other = variables[i]["name"].scalar();
      if (launch.find(other) == nullptr && contains(value.substr(0, kLongestValue), "$(" + other + ")"))
        launch.settings.back().usesLater = other;
    }
  }
  Strings words;
  for (const char* field : {"command", "args"}) {
    for (const Json& word : container[field].items()) {
      const bool secret =
          !words.empty() && !contains(words.back(), " ") && takesCredential(words.back(), word.scalar());
      words.push_back(secret ? "withheld" : word.scalar());
    }
  }
  readCommand(join(words, " "), launch);
  pairPorts(launch);
  launch.settings.shrink_to_fit();
  return launch;
}

}  // namespace pod_diagnosis
