#pragma once

#include <iostream>
#include <optional>
#include <string>

#include <CLI/CLI.hpp>

#include "pod_diagnosis/catalogue/own_rules.hpp"
#include "pod_diagnosis/kube/config.hpp"
#include "pod_diagnosis/verdict/assess.hpp"

/// What the two programs' command lines share.
namespace pod_diagnosis {

constexpr int kErrorExit = 2;

inline CLI::Option* addDuration(CLI::App& app, const std::string& name, Seconds& value, const std::string& help) {
  const auto set = [&value, name](const std::string& text) {
    const auto duration = parseDuration(text);
    if (!duration) throw CLI::ValidationError(name, inQuotes(text) + " is not a duration such as 30s, 2m or 1h30m");
    value = *duration;
  };
  return app.add_option_function<std::string>(name, set, help)
      ->type_name("DURATION")
      ->default_str(formatDuration(value));
}

inline void addSharedOptions(CLI::App& app, ConfigChoice& config, Settings& settings) {
  app.option_defaults()->take_last();  // so that a chart's extraArgs can override
  app.set_version_flag("--version", POD_DIAGNOSIS_VERSION);
  app.add_option("--kubeconfig", config.kubeconfig,
                 "Default: $KUBECONFIG, ~/.kube/config, then the Pod's service account")
      ->type_name("FILE");
  app.add_option("--context", config.context, "The kubeconfig context to use")->type_name("NAME");
  addDuration(app, "--stuck-after", settings.stuckAfter, "How long a Pod with a recorded failure may be non-Ready");
  addDuration(app, "--slow-after", settings.slowAfter, "How long a Pod may wait in one stage when nothing has failed");
  app.add_option("--sidecar", settings.sidecars,
                 "A container that only serves another, and never ends by itself; may be repeated")
      ->type_name("NAME")
      ->allow_extra_args(false)
      ->take_all();
}

/// --rules, and the catalogue that holds them for as long as the program runs.
class OwnRules {
 public:
  CLI::Option* addOption(CLI::App& app) {
    return app.add_option("--rules", paths_, "Your own catalogue entries; may be repeated")
        ->type_name("FILE|DIR")
        ->allow_extra_args(false)
        ->take_all();
  }

  void load(Settings& settings) {
    if (paths_.empty()) return;
    list_ = loadRules(paths_);
    settings.catalogue = &catalogue_.emplace(list_.entries, builtInEntries());
  }

 private:
  Strings paths_;
  RuleList list_;
  std::optional<Catalogue> catalogue_;
};

inline int fail(std::string_view problem) {
  std::cerr << "error: " << sanitize(problem, 2000) << '\n';
  return kErrorExit;
}

/// Last first, as CLI11 takes them. It would read `-n=shop` as "=shop", and `--namespace=` as awaiting the next word.
inline Strings forParser(const CLI::App& app, const Strings& words) {
  Strings plain;
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    const bool isOdd =
        word.starts_with('-') && (equals == 2 || (equals != std::string::npos && equals + 1 == word.size()));
    const CLI::Option* option = isOdd ? app.get_option_no_throw(word.substr(0, equals)) : nullptr;
    if (option != nullptr && option->get_expected_min() > 0) {
      plain.insert(plain.end(), {word.substr(0, equals), word.substr(equals + 1)});
    } else {
      plain.push_back(word);
    }
  }
  return {plain.rbegin(), plain.rend()};
}

/// The exit code, if the program has nothing more to do.
inline std::optional<int> parseArguments(CLI::App& app, int argc, char** argv) {
  try {
    app.parse(forParser(app, Strings(argv + 1, argv + argc)));
    return std::nullopt;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    return fail(std::string(error.what()) + "; see --help");
  }
}

}  // namespace pod_diagnosis
