#include "pod_diagnosis/json/yaml.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

void appendJsonString(std::string& out, std::string_view text) {
  out += '"';
  for (const char c : text) {
    if (c == '"' || c == '\\') out += '\\';
    if (static_cast<unsigned char>(c) < 0x20) {
      out += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      out += c;
    }
  }
  out += '"';
}

bool isJsonLiteral(std::string_view plain) {
  static const Pattern kInteger = R"(^-?(0|[1-9]\d{0,17})$)";
  return plain == "true" || plain == "false" || (plain.size() < 20 && kInteger.foundIn(plain));
}

/// Writes JSON straight from the parser's events: yaml-cpp's tree takes many times the input's size.
class JsonWriter final : public YAML::EventHandler {
 public:
  std::string json;
  std::size_t firstLine = 1;
  /// Called with a document that ends without a marker, before the next takes its place.
  std::function<void()> onAppended;

  void OnDocumentStart(const YAML::Mark& mark) override {
    json.clear();
    anchors_.clear();
    topKeys_.clear();
    line_ = firstLine = lineOf(mark);
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    OnScalar(mark, "null", anchor, expectsKey() ? "null" : "");
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const bool key = expectsKey();
    if (key && tag == "?" && value.starts_with("\u00a0"))
      throw DecodeError(
          "it is indented with non-breaking spaces, as a web page's text can be; replace them with spaces",
          lineOf(mark));
    if (key && open_.size() == 1 && onAppended) noteTopKey(mark, value);
    const std::size_t start = begin(mark);
    if (!key && tag == "null") {
      json += "null";
    } else if (!key && tag == "?" && isJsonLiteral(value)) {
      json += value;
    } else {
      if (key && tag == "?" && value == "<<") throw DecodeError("YAML merge keys (<<) are not supported", line_);
      appendJsonString(json, value);
    }
    remember(anchor, start);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    begin(mark);
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw DecodeError("a YAML alias refers to the value that contains it", line_);
    const auto [start, length] = found->second;
    aliasBytes_ += length;
    if (aliasBytes_ > kMaxYamlAliasBytes) {
      throw DecodeError(fmt::format("YAML aliases expand past the limit of {} MiB", kMaxYamlAliasBytes >> 20), line_);
    }
    json += replaceAll(json.substr(start, length), "\n", "");
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, anchor, '[');
  }
  void OnSequenceEnd() override { close(']'); }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, anchor, '{');
  }
  void OnMapEnd() override { close('}'); }

 private:
  struct Collection {
    bool isMap;
    YAML::anchor_t anchor;
    std::size_t start;
    std::size_t children = 0;
  };

  static std::size_t lineOf(const YAML::Mark& mark) { return static_cast<std::size_t>(std::max(mark.line, 0)) + 1; }

  bool expectsKey() const { return !open_.empty() && open_.back().isMap && open_.back().children % 2 == 0; }

  /// kubectl writes no "---" before a document, so those appended with >> read as one mapping whose keys repeat.
  void noteTopKey(const YAML::Mark& mark, const std::string& key) {
    if (!key.empty() && static_cast<unsigned char>(key[0]) >= 0x80)
      throw DecodeError("this is no key of an object; was it pasted, or appended in another encoding?", lineOf(mark));
    if (topKeys_.insert(key).second) return;
    if (key != "apiVersion" && key != "kind")
      throw DecodeError(
          fmt::format("the key {} comes twice; put a line with --- between two objects", inQuotes(sanitize(key, 100))),
          lineOf(mark));
    close('}');
    onAppended();
    OnDocumentStart(mark);
    open(mark, YAML::NullAnchor, '{');
    topKeys_.insert(key);
  }

  std::size_t begin(const YAML::Mark& mark) {
    if (!open_.empty()) {
      if (open_.back().children > 0) json += open_.back().isMap && !expectsKey() ? ':' : ',';
      ++open_.back().children;
    }
    for (; line_ < lineOf(mark); ++line_) json += '\n';
    return json.size();
  }

  void open(const YAML::Mark& mark, YAML::anchor_t anchor, char bracket) {
    if (expectsKey()) throw DecodeError("a YAML key is not a string", lineOf(mark));
    if (open_.size() >= JsonParser::kMaxDepth) {
      throw DecodeError(fmt::format("nested deeper than the limit of {} levels", JsonParser::kMaxDepth), lineOf(mark));
    }
    const std::size_t start = begin(mark);
    open_.push_back({bracket == '{', anchor, start});
    json += bracket;
  }

  void close(char bracket) {
    json += bracket;
    remember(open_.back().anchor, open_.back().start);
    open_.pop_back();
  }

  void remember(YAML::anchor_t anchor, std::size_t start) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = {start, json.size() - start};
  }

  std::vector<Collection> open_;
  std::set<std::string> topKeys_;
  std::map<YAML::anchor_t, std::pair<std::size_t, std::size_t>> anchors_;
  std::size_t aliasBytes_ = 0;
  std::size_t line_ = 1;
};

void emit(YAML::Emitter& out, const Json& value) {
  static const Pattern kPlainWord = R"(^[a-z][a-z0-9./_-]*$)";
  static const Pattern kYaml11Keyword = "^(y|n|yes|no|on|off|true|false|null)$";
  const auto emitString = [&](std::string_view text) {
    if (!kPlainWord.foundIn(text) || kYaml11Keyword.foundIn(text)) out << YAML::DoubleQuoted;
    out << std::string(text);
  };
  if (value.isString()) {
    emitString(value.view());
  } else if (value.isObject()) {
    out << YAML::BeginMap;
    for (const Json& field : value.fields()) {
      emitString(field.key());
      emit(out, field);
    }
    out << YAML::EndMap;
  } else if (!value.exists()) {
    out << YAML::Null;
  } else if (const std::string text = value.serialize(); text.starts_with('[')) {
    if (text == "[]") out << YAML::Flow;
    out << YAML::BeginSeq;
    for (const Json& item : value.items()) emit(out, item);
    out << YAML::EndSeq;
  } else {
    out << text;
  }
}

}  // namespace

void convertYaml(std::string_view yaml, const std::function<void(std::string_view, std::size_t)>& onDocument,
                 RepeatedKey repeated) {
  std::istringstream stream{std::string(yaml)};
  JsonWriter writer;
  if (repeated == RepeatedKey::Appended) writer.onAppended = [&] { onDocument(writer.json, writer.firstLine); };
  try {
    YAML::Parser parser(stream);
    // yaml-cpp 0.7 reports empty documents without end at a token that it cannot place, such as a leading comma.
    for (std::size_t emptyAt = 0, repeats = 0; parser.HandleNextDocument(writer);) {
      const bool empty = trim(writer.json) == "null";
      repeats = empty && writer.firstLine == emptyAt ? repeats + 1 : 0;
      emptyAt = writer.firstLine;
      if (repeats > 2) throw DecodeError("invalid YAML: unexpected character", emptyAt);
      if (!empty) onDocument(writer.json, writer.firstLine);
    }
  } catch (const YAML::Exception& error) {
    throw DecodeError("invalid YAML: " + error.msg, static_cast<std::size_t>(std::max(error.mark.line, 0)) + 1);
  }
}

std::string jsonToYaml(std::string_view json) {
  JsonParser parser;
  YAML::Emitter out;
  out.SetOutputCharset(YAML::EscapeNonAscii);  // or DEL and direction overrides reach the terminal
  emit(out, parser.parse(json));
  return std::string(out.c_str()) + "\n";
}

}  // namespace pod_diagnosis
