#include <algorithm>

#include "joins.hpp"

namespace pod_diagnosis {
namespace {

/// As frameworks map a property or flag to a variable: spring.datasource.url is SPRING_DATASOURCE_URL.
std::string asVariable(std::string_view name) {
  static const Pattern kSeparator = R"([.\-:]|__)";
  std::string variable = kSeparator.replace(std::string(name), "_");
  for (char& c : variable) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return variable;
}

std::string describe(const ConfigReference& source) {
  const std::string object = describe(Reference{source.kind, source.name});
  return source.keys.empty() ? object : fmt::format("key {} of {}", inQuotes(source.keys.front()), object);
}

Strings importedSources(const Container& container) {
  Strings sources;
  for (const ConfigReference& each : container.configReferences) {
    if (each.variable.empty()) sources.push_back(describe(each));
  }
  return sources;
}

/// The Service for which Kubernetes sets this variable to tcp://address:port.
const Service* linkedService(const Join& join, const std::string& variable) {
  if (!join.context.pod.serviceLinks || !variable.ends_with("_PORT") || join.launch().find(variable) != nullptr)
    return nullptr;
  const Service* service = join.context.cluster.services.find(
      join.context.pod.meta.ns, replaceAll(lowercase(variable.substr(0, variable.size() - 5)), "_", "-"));
  return service != nullptr && service->clusterIp != "None" ? service : nullptr;
}

Finding linkClash(const Join& join, const Service& service, bool likely) {
  const std::string variable = asVariable(service.meta.name) + "_PORT";
  return Join::answer(Because::ServiceLinkClash)
      .say("{} {}takes {} for a port, but Kubernetes sets it to a tcp:// address.", join.who(), likely ? "likely " : "",
           variable)
      .say("It adds such variables for each Service of the namespace, here Service {}.", inQuotes(service.meta.name))
      .advise("Set enableServiceLinks: false on the Pod in {}, or set {} yourself.", join.manifest(), variable);
}

/// DB_HOST is not one of DB_PORT: they must differ in underscores alone, or by a slip within one long word.
bool isMisspelling(const std::string& given, const std::string& wanted) {
  if (replaceAll(given, "_", "") == replaceAll(wanted, "_", "")) return true;
  const Strings ours = split(given, "_");
  const Strings theirs = split(wanted, "_");
  if (ours.size() != theirs.size()) return false;
  const auto [our, their] = std::ranges::mismatch(ours, theirs);
  if (!std::equal(our + 1, ours.end(), their + 1)) return false;
  if (std::ranges::is_permutation(*our, *their) || (*our + *their == "URLURI" || *our + *their == "URIURL"))
    return true;
  return std::min(our->size(), their->size()) >= 5 && editDistance(*our, *their) == 1;
}

Finding missing(const Join& join) {
  const std::string name = join.said["name"];
  const Setting* given = join.launch().find(name);
  const bool wasGiven = std::ranges::count(variablesOfRevisionBefore(join.context, join.container), name) > 0;
  const Phrase asked = name.empty() ? Phrase("a setting") : quoted(name, "a variable");
  const Phrase shown = given != nullptr || wasGiven ? Phrase(name) : asked;
  Finding finding = Join::answer(Because::SettingMissing);
  if (given != nullptr) {
    const ConfigReference* source = join.sourceOf(name);
    return finding.say("{} requires {}, which is {}empty.", join.who(), shown, given->empty ? "" : "set, but likely ")
        .advise("Give it a value in {}.", source != nullptr ? describe(*source) : "the env of " + join.manifest());
  }
  const std::string wanted = replaceAll(asVariable(name), "_", "");
  for (const Setting& each : join.launch().settings) {
    if (name.empty() || each.isFlag() || !isMisspelling(asVariable(each.name), asVariable(name))) continue;
    // A name that has the very letters of one that the Pod shows discloses nothing.
    const bool sameLetters = replaceAll(asVariable(each.name), "_", "") == wanted;
    const Phrase variable =
        wasGiven || sameLetters ? Phrase(asVariable(name)) : quoted(asVariable(name), "the name that the app asks for");
    if (each.name == asVariable(name)) break;
    return finding.say("{} requires {}, which is not set.", join.who(), sameLetters ? variable : shown)
        .say("The container has {}, which was likely meant for it.", each.name)
        .advise("Rename {} to {} in the env of {}.", each.name, variable, join.manifest());
  }
  finding.say("{} requires {}, which is not set.", join.who(), shown);
  const Strings sources = importedSources(join.container);
  const Phrase it = shown.text == shown.plain ? shown : quoted(name, "the variable that its log names");
  return finding.advise("Set {} in the container's env in {}{}.",
                        name.empty() ? Phrase("the setting that its log names") : it, join.manifest(),
                        sources.empty() ? "" : ", or add it to " + pod_diagnosis::join(sources, " or "));
}

Finding invalid(const Join& join) {
  std::string variable = asVariable(join.said["name"]);
  // Many frameworks leave the app's prefix out of their errors.
  for (const Setting& each : join.launch().settings) {
    if (!variable.empty() && each.name.ends_with("_" + variable) && join.launch().find(variable) == nullptr &&
        linkedService(join, variable) == nullptr)
      variable = each.name;
  }
  if (const Service* service = linkedService(join, variable)) return linkClash(join, *service, false);
  const std::string value = join.said["value"];
  static const Pattern kAddress = R"(//([^/\s]+):)";
  if (const Service* service = serviceAt(join.context.cluster, join.context.pod.meta.ns, kAddress.extract(value)))
    return linkClash(join, *service, false);
  if (MaybeFinding clash = joinServiceLinks(join); clash && (variable.empty() || value.starts_with("tcp")))
    return *clash;
  // A program that fails on a number, and names none, often reads NAME_PORT for its own name.
  const Service* namesake = linkedService(join, asVariable(join.container.name) + "_PORT");
  if (namesake != nullptr && !join.said["number"].empty()) return linkClash(join, *namesake, true);
  const Setting* given = join.launch().find(variable);
  const ConfigReference* source = join.sourceOf(variable);
  const Phrase shown = given != nullptr ? Phrase(variable) : join.named("name", "one of its settings");
  Finding finding = Join::answer(Because::SettingInvalid);
  finding.say("{} rejects the value of {}.", join.who(), shown);
  if (given != nullptr && given->unexpanded) {
    return finding.say("It refers to another variable in a form that Kubernetes does not fill in.")
        .advise("Write it as $(NAME), and define NAME before it in the env of {}.", join.manifest());
  }
  if (source != nullptr)
    return finding.advise("Correct it in {}. Look for a stray newline or quotes too.", describe(*source));
  Strings places = given != nullptr ? Strings() : importedSources(join.container);
  if (given == nullptr && places.empty()) {
    for (const ConfigReference& each : configSourcesOf(join.context.pod, join.container)) {
      if (each.kind == "ConfigMap" && places.size() < 2) places.push_back(describe(Reference{each.kind, each.name}));
    }
  }
  places.insert(places.begin(), "the env of " + join.manifest());
  return finding.advise("Correct its value in {}.", pod_diagnosis::join(places, " or "));
}

}  // namespace

MaybeFinding joinVariable(const Join& join) {
  return join.kind() == Because::SettingMissing ? missing(join) : invalid(join);
}

MaybeFinding joinServiceLinks(const Join& join) {
  for (const std::string& variable : join.launch().variablesUsed) {
    if (const Service* service = linkedService(join, variable)) return linkClash(join, *service, true);
  }
  return std::nullopt;
}

MaybeFinding joinLateReference(const Join& join) {
  for (const Setting& each : join.launch().settings) {
    static const Pattern kForConnecting = "pass|user|token|url|uri|dsn|connection|host|addr";
    const bool concerned = kForConnecting.foundIn(each.name) || each.name == asVariable(join.said["name"]) ||
                           contains(join.said["host"] + join.said["path"] + join.said["value"], "$(");
    if (each.usesLater.empty() || !concerned) continue;
    return Join::answer(Because::VariableNotExpanded)
        .say("{} holds the literal text $({}), because {} is defined after it.", each.name, each.usesLater,
             each.usesLater)
        .advise("Move {} before {} in the env of {}.", each.usesLater, each.name, join.manifest());
  }
  return std::nullopt;
}

MaybeFinding joinFlag(const Join& join) {
  const auto bare = [](std::string_view flag) {
    return flag.substr(std::min(flag.find_first_not_of('-'), flag.size()));
  };
  const std::string name = join.said["name"];
  const auto& settings = join.launch().settings;
  const auto given = std::ranges::find_if(
      settings, [&](const Setting& each) { return each.isFlag() && bare(each.name) == bare(name); });
  const Phrase flag =
      given != settings.end() ? Phrase("flag " + given->name) : join.named("name", "one of its arguments");
  Finding finding = Join::answer(join.kind());
  if (join.kind() == Because::FlagMissing) {
    return finding.say("{} requires {}, which is not given.", join.who(), join.named("name", "a flag"))
        .advise("Add it to the container's args in {}.", join.manifest());
  }
  if (join.kind() == Because::FlagInvalid) {
    finding.say("{} rejects the value of {}.", join.who(), flag);
    if (given != settings.end() && given->unexpanded)
      return finding.advise("Write the variable in it as $(NAME) in {}: without a shell, $NAME is not filled in.",
                            join.manifest());
    return finding.advise("Correct that argument in {}.", join.manifest());
  }
  const auto oneDash = std::ranges::find_if(settings, [&](const Setting& each) {
    return bare(name).size() == 1 && each.name.size() > 4 && each.name.starts_with("-" + std::string(bare(name)));
  });
  if (given == settings.end() && oneDash != settings.end()) {
    return finding.say("The program of {} reads flag {} as a row of one-letter flags.", join.who(), oneDash->name)
        .advise("Write its long flags with two dashes in the args of {}: -{}.", join.manifest(), oneDash->name);
  }
  finding.say("The program of {} does not know {}.", join.who(), flag);
  if (contains(name, " "))
    return finding.advise("Make the flag and its value separate items of args in {}, or join them with =.",
                          join.manifest());
  return finding.say("It is misspelt, or the version in image {} does not have it.", inQuotes(join.container.image))
      .advise("Remove or rename it in the args of {}, or use the version of the image that it was written for.",
              join.manifest());
}

MaybeFinding joinLogin(const Join& join) {
  static const Pattern kCredential = "pass|pwd|token|auth|url|uri|dsn|connection";
  const int usualPort = join.said.entry->port;
  std::vector<const Setting*> fitting;
  for (const Setting& each : join.launch().settings) {
    if (kCredential.foundIn(each.name)) fitting.push_back(&each);
  }
  const auto narrow = [&](const auto& fits) {
    if (std::ranges::any_of(fitting, fits)) std::erase_if(fitting, [&](const Setting* each) { return !fits(each); });
  };
  if (usualPort != 0) {
    narrow([&](const Setting* each) { return namesServer(each->name, usualPort); });
    narrow([&](const Setting* each) { return contains(lowercase(each->name), "pass"); });
  }
  narrow([&](const Setting* each) { return join.sourceOf(each->name) != nullptr; });
  Strings places;
  for (const Setting* each : fitting) {
    const ConfigReference* source = join.sourceOf(each->name);
    places.push_back(source != nullptr ? fmt::format("{} (read as {})", describe(*source), each->name)
                                       : fmt::format("{} in {}", each->name, join.manifest()));
  }
  if (places.empty()) places = importedSources(join.container);
  places.resize(std::min<std::size_t>(places.size(), 2));
  const Service* service =
      join.context.cluster.services.find(join.context.pod.meta.ns, split(join.said["host"] + ".", ".").front());
  Finding finding = Join::answer(Because::LoginRefused);
  finding
      .say("{} refuses the login of {}: the password or user is wrong.",
           service != nullptr ? describe(join.context, *service) : "A server", join.who())
      .advise("Correct {} to match the server's, with no trailing newline.",
              places.empty() ? "the credentials in the app's settings" : pod_diagnosis::join(places, " or "));
  if (usualPort == 0 || usualPort == 6379) return finding;
  return finding.advise(
      "A database keeps the password that its volume was first set up with, whatever its Secret says now.");
}

}  // namespace pod_diagnosis
