#include "pod_diagnosis/cli/completion.hpp"

#include <set>

#include "pod_diagnosis/cli/target_words.hpp"
#include "pod_diagnosis/kube/informer.hpp"
#include "user_agent.hpp"

namespace pod_diagnosis {
namespace {

// Cobra's directives.
constexpr int kFiles = 0;
constexpr int kNoSpace = 2;
constexpr int kNoFiles = 4;

Task<> listNames(Config config, std::string path, Strings* names) {
  Client client(std::move(config), {.userAgent = kUserAgent, .acceptsGzip = true});
  const ReflectorSink sink{
      .put = [names](const Json& object) { names->push_back(object["metadata"]["name"].scalar()); }};
  co_await listOnce(&client, std::move(path), sink);
}

Strings namesOf(const KindInfo& kind, const PluginOptions& options) {
  constexpr Seconds kPatience{3};
  Strings names;
  if (!options.files.empty()) return names;
  try {
    Config config = loadConfig(options.config);
    config.requestTimeout = kPatience;
    const std::string ns = options.ns.empty() ? config.ns : options.ns;
    const std::string path =
        collectionPath(kind.apiVersion, kind.namespaced && !options.allNamespaces ? ns : "", kind.plural);
    runToCompletion([&](const Executor& /*executor*/) { return listNames(config, path, &names); });
  } catch (const ConfigError&) {
    return {};
  }
  return names;
}

Strings reasons() {
  Strings names;
  for (const ReasonInfo& each : allReasons()) names.emplace_back(each.name);
  return names;
}

Strings causes() {
  Strings names;
  for (const BecauseInfo& each : kBecauses) names.emplace_back(each.name);
  for (const Entry& each : builtInEntries()) names.emplace_back(each.because);
  return names;
}

Strings prefixed(const std::string& start, Strings words) {
  for (std::string& word : words) word.insert(0, start);
  return words;
}

Strings valuesOf(const Typed& typed, const PluginOptions& options) {
  const std::string listed = typed.word.substr(0, typed.word.rfind(',') + 1);
  if (typed.valueOf == "namespace") return namesOf(infoOf(Kind::Namespace), options);
  if (typed.valueOf == "reason") return prefixed(listed, reasons());
  if (typed.valueOf == "cause") return prefixed(listed, causes());
  return typed.valueOf == "output" ? Strings{"text", "json", "yaml"} : Strings{};
}

bool isTarget(const KindInfo& kind) { return kind.isSubject() || kind.kind == Kind::Node || kind.kind == Kind::Pod; }

Strings namesOf(const std::string& type, const PluginOptions& options) {
  const KindInfo* kind = kindNamedBy(type);
  return kind != nullptr && isTarget(*kind) ? namesOf(*kind, options) : Strings{};
}

Strings targets(const Typed& typed, const PluginOptions& options) {
  const std::string first = options.targets.empty() ? "" : options.targets[0];
  if (first == "explain") {
    Strings names = reasons();
    if (!typed.word.empty()) std::ranges::copy(causes(), std::back_inserter(names));  // too many to list unasked
    return options.targets.size() == 1 ? names : Strings{};
  }
  if (const std::size_t slash = typed.word.find('/'); slash != std::string::npos)
    return prefixed(typed.word.substr(0, slash + 1), namesOf(typed.word.substr(0, slash), options));
  if (!contains(first, "/") && kindNamedBy(first) != nullptr) return namesOf(first, options);
  Strings words = namesOf(infoOf(Kind::Pod), options);
  for (const KindInfo& kind : kKinds) {
    if (isTarget(kind)) words.push_back(lowercase(kind.name) + "/");
  }
  if (first.empty()) words.emplace_back("explain");
  return words;
}

}  // namespace

std::string complete(const Typed& typed, const PluginOptions& options) {
  const bool isFlag = typed.valueOf.empty() && typed.word.starts_with('-');
  Strings words;
  if (!typed.valueOf.empty()) {
    words = valuesOf(typed, options);
  } else {
    words = isFlag ? typed.flags : targets(typed, options);
  }
  std::erase_if(words, [&](const std::string& each) { return !each.starts_with(typed.word); });
  std::string text;
  for (const std::string& word : std::set(words.begin(), words.end()))
    text += (isFlag ? word : sanitize(word, 320)) + "\n";
  const bool wantsFile = std::ranges::count(Strings{"filename", "rules", "kubeconfig", "certificate-authority",
                                                    "client-certificate", "client-key"},
                                            typed.valueOf) > 0;
  const bool goesOn = words.size() == 1 && words[0].ends_with('/');
  return text + ":" + std::to_string(wantsFile ? kFiles : kNoFiles + (goesOn ? kNoSpace : 0)) + "\n";
}

}  // namespace pod_diagnosis
