#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "output.hpp"
#include "pod_diagnosis/catalogue/catalogue.hpp"

namespace pod_diagnosis {
namespace {

class Reader {
 public:
  Reader(RuleList& list, const std::string& file) : list_(list), file_(file) {}

  void readDocument(const YAML::Node& document) {
    requireKeys(document, {"apiVersion", "kind", "rules"});
    if (text(document, "apiVersion") != "diagnosis.k8s/v1" || text(document, "kind") != "RuleList")
      fail(document, "it must begin with apiVersion: diagnosis.k8s/v1 and kind: RuleList");
    if (!document["rules"] || !document["rules"].IsSequence()) fail(document, "rules must be a list");
    for (const YAML::Node& rule : document["rules"]) readEntry(rule);
  }

 private:
  std::string placeOf(const YAML::Node& node) const { return fmt::format("{}:{}", file_, node.Mark().line + 1); }

  [[noreturn]] void fail(const YAML::Node& node, std::string_view problem) const {
    throw std::invalid_argument(fmt::format("{}: {}", placeOf(node), problem));
  }

  void requireKeys(const YAML::Node& node, const Strings& known) const {
    if (!node.IsMap()) fail(node, "expected the keys " + listOf(known, 20));
    Strings seen;
    for (const auto& field : node) {
      const std::string& key = field.first.Scalar();
      if (std::ranges::count(known, key) == 0)
        fail(field.first, fmt::format("unknown key {}; the keys are {}", inQuotes(key), listOf(known, 20)));
      if (std::ranges::count(seen, key) > 0) fail(field.first, fmt::format("{} is given twice", key));
      seen.push_back(key);
    }
  }

  std::string_view text(const YAML::Node& parent, const char* key, std::size_t longest = 2000) {
    const YAML::Node node = parent[key];
    if (!node || node.IsNull()) return {};
    if (!node.IsScalar()) fail(node, fmt::format("{} must be text; put it in quotes", key));
    if (node.Scalar().size() > longest) fail(node, fmt::format("{} is over the limit of {} bytes", key, longest));
    return list_.texts.emplace_front(withStraightQuotes(trim(node.Scalar())));
  }

  Pattern compile(const YAML::Node& node, std::string_view expression) const {
    std::optional<Pattern> pattern;
    try {
      pattern.emplace(std::string(expression).c_str());
    } catch (const std::logic_error& error) {
      fail(node, fmt::format("{} (the syntax is RE2's)", error.what()));
    }
    if (pattern->size() > RuleList::kMaxPatternSize)
      fail(node, "the pattern is too large; use fewer or shorter repeats");
    return *pattern;
  }

  void readAnswer(const YAML::Node& rule, const Strings& captures, Entry& entry) {
    static const Pattern kName = "(?-i)^[A-Z][A-Za-z0-9]{0,62}$";
    static const Pattern kLink = R"(^https?://[!-~]+$)";
    if (!kName.foundIn(entry.because)) fail(rule, "because must be a CamelCase name, such as LicenseExpired");
    if (!entry.runbook.empty() && !kLink.foundIn(entry.runbook))
      fail(rule["runbook"], "runbook must be an http or https URL");
    const auto* known = std::ranges::find(kBecauses, entry.because, &BecauseInfo::name);
    if (entry.message.empty() && entry.nextStep.empty() && known != kBecauses.end() && known->general &&
        entry.from == Speaker::App) {
      entry.general = known->because;
      static const Pattern kJoined =
          "(?-i)^(?:host|port|path|name|value|line|number|management|verb|resource|group|namespace|jvm|v8)$";
      for (const std::string& group : captures) {
        if (!kJoined.foundIn(group))
          fail(rule["match"], fmt::format("{} makes no use of a group named {}", entry.because, group));
      }
    } else if (entry.message.empty() || entry.nextStep.empty()) {
      fail(rule, "it needs a message and a nextStep, unless its because is a general one such as HostNotFound");
    }
    for (const auto& [key, words] : {std::pair{"message", entry.message}, {"nextStep", entry.nextStep}}) {
      for (const Piece& piece : piecesOf(words)) {
        if (piece.name.empty() || piece.name == "workload" || (piece.name == "node" && piece.words.empty())) continue;
        if (std::ranges::count(captures, piece.name) == 0)
          fail(rule[key], fmt::format("no pattern has a group (?P<{}>...)", piece.name));
        if (piece.words.empty())
          fail(rule[key], fmt::format("write {{{}|other words}}, for when the log may not be quoted", piece.name));
      }
    }
  }

  Strings readExamples(const YAML::Node& rule, Entry entry) const {
    const YAML::Node list = rule["examples"];
    if (!list || !list.IsSequence() || list.size() == 0)
      fail(rule, "examples must be a list of one or more lines that it matches");
    entry.image = {};
    const Catalogue alone({&entry, 1});
    Strings examples;
    for (const YAML::Node& example : list) {
      if (!example.IsScalar()) fail(example, "an example must be text; put it in quotes");
      const std::string& sample = examples.emplace_back(example.Scalar());
      const Strings lines = entry.from == Speaker::App ? Output(sample).lines : Strings{std::string(trim(sample))};
      Catalogue::Search search{lines, {}, entry.from};
      bool matches = false;
      for (std::size_t line = 0; line < lines.size() && !matches; ++line)
        matches = alone.match(search, line, entry.general).has_value();
      if (!matches) fail(example, fmt::format("this example does not match the pattern of {}", entry.because));
    }
    return examples;
  }

  Speaker readSpeaker(const YAML::Node& rule) {
    if (!rule["from"]) return Speaker::App;
    const auto* found = std::ranges::find(kSpeakers, text(rule, "from"));
    if (found == kSpeakers.end())
      fail(rule["from"], "from must be one of " + join({kSpeakers.begin(), kSpeakers.end()}, ", "));
    return static_cast<Speaker>(found - kSpeakers.begin());
  }

  void readEntry(const YAML::Node& rule) {
    requireKeys(rule, {"because", "from", "match", "with", "image", "port", "lastResort", "message", "nextStep",
                       "runbook", "examples"});
    Entry entry{.because = text(rule, "because"),
                .match = text(rule, "match"),
                .with = text(rule, "with"),
                .image = text(rule, "image", 300),
                .message = text(rule, "message", 600),
                .nextStep = text(rule, "nextStep", 600),
                .runbook = text(rule, "runbook", 500),
                .builtIn = false,
                .from = readSpeaker(rule)};
    if (rule["port"] && (!YAML::convert<int>::decode(rule["port"], entry.port) || entry.port < 1 || entry.port > 65535))
      fail(rule["port"], "port must be a number from 1 to 65535");
    if (rule["lastResort"] && !YAML::convert<bool>::decode(rule["lastResort"], entry.lastResort))
      fail(rule["lastResort"], "lastResort must be true or false");
    if (entry.match.empty()) fail(rule, "match is missing");
    const Pattern match = compile(rule["match"], entry.match);
    if (match.foundIn("")) fail(rule["match"], "the pattern matches every line");
    entry.keywords = list_.texts.emplace_front(join(match.keywords(), "\n"));
    Strings captures = match.groupNames();
    if (!entry.with.empty())
      std::ranges::copy(compile(rule["with"], entry.with).groupNames(), std::back_inserter(captures));
    readAnswer(rule, captures, entry);
    list_.sources.push_back({placeOf(rule), readExamples(rule, entry)});
    list_.entries.push_back(entry);
  }

  RuleList& list_;
  const std::string& file_;
};

}  // namespace

void RuleList::add(std::string_view yaml, const std::string& file) {
  if (yaml.size() > kMaxFileBytes) throw std::invalid_argument(file + ": it is over the limit of 1 MiB");
  try {
    std::vector<YAML::Node> documents = YAML::LoadAll(std::string(yaml));
    std::erase_if(documents, [](const YAML::Node& each) { return each.IsNull(); });
    if (documents.empty()) throw std::invalid_argument(file + ":1: it is empty, and should hold a RuleList");
    for (const YAML::Node& document : documents) Reader(*this, file).readDocument(document);
  } catch (const YAML::Exception& error) {
    throw std::invalid_argument(fmt::format("{}:{}: this is not valid YAML: {}", file, error.mark.line + 1, error.msg));
  }
}

std::vector<Piece> piecesOf(std::string_view text) {
  static const Pattern kPlaceholder = R"(^(.*?)\{(\w+)(?:\|([^{}]*))?\}(.*))";
  std::vector<Piece> pieces;
  std::string rest(text);
  while (const auto parts = kPlaceholder.groups(rest)) {
    pieces.insert(pieces.end(), {{"", parts->at(0)}, {parts->at(1), parts->at(2)}});
    rest = parts->at(3);
  }
  pieces.push_back({"", rest});
  return pieces;
}

std::string inOtherWords(std::string_view text) {
  std::string words;
  for (const Piece& piece : piecesOf(text))
    words += piece.words.empty() && !piece.name.empty() ? "the " + piece.name : piece.words;
  return words;
}

}  // namespace pod_diagnosis
