#include "pod_diagnosis/json/json.hpp"

#include <limits>
#include <new>

#include <fmt/format.h>
#include <simdjson.h>

#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {

namespace dom = simdjson::dom;

struct JsonAccess {
  static_assert(std::is_trivially_copyable_v<dom::element> && sizeof(dom::element) <= sizeof(Json::element_) &&
                alignof(dom::element) <= alignof(void*));

  static dom::element element(const Json& json) {
    return *std::launder(reinterpret_cast<const dom::element*>(json.element_.data()));
  }

  static Json wrap(dom::element element, std::string_view key) {
    Json json;
    new (json.element_.data()) dom::element(element);
    json.key_ = key;
    json.present_ = !element.is_null();
    return json;
  }

  template <typename T>
  static T as(const Json& json, std::string_view expected) {
    T value{};
    if (element(json).get(value) != simdjson::SUCCESS) json.reject(expected);
    return value;
  }
};

bool Json::isString() const { return present_ && JsonAccess::element(*this).is_string(); }
bool Json::isArray() const { return present_ && JsonAccess::element(*this).is_array(); }
bool Json::isObject() const { return present_ && JsonAccess::element(*this).is_object(); }

Json Json::operator[](std::string_view key) const {
  if (!present_) return {};
  const auto object = JsonAccess::as<dom::object>(*this, "an object");
  for (auto field = object.begin(), end = object.end(); field != end; ++field) {
    if (field.key_equals(key)) return JsonAccess::wrap(field.value(), field.key());
  }
  return {};
}

std::vector<Json> Json::items() const {
  std::vector<Json> items;
  if (!present_) return items;
  const auto array = JsonAccess::as<dom::array>(*this, "a list");
  items.reserve(array.size());
  for (const dom::element item : array) items.push_back(JsonAccess::wrap(item, key_));
  return items;
}

std::vector<Json> Json::fields() const {
  std::vector<Json> fields;
  if (!present_) return fields;
  const auto object = JsonAccess::as<dom::object>(*this, "an object");
  fields.reserve(object.size());
  for (const auto field : object) fields.push_back(JsonAccess::wrap(field.value, field.key));
  return fields;
}

std::string_view Json::view() const {
  return present_ ? JsonAccess::as<std::string_view>(*this, "a string") : std::string_view();
}

std::string Json::scalar() const {
  if (!present_ || isString()) return text();
  if (isObject() || JsonAccess::element(*this).is_array()) reject("a string or a number");
  return serialize();
}

std::int64_t Json::integer(std::int64_t fallback) const {
  return present_ ? JsonAccess::as<std::int64_t>(*this, "a whole number") : fallback;
}

int Json::int32(int fallback) const {
  const std::int64_t value = integer(fallback);
  if (value < std::numeric_limits<int>::min() || value > std::numeric_limits<int>::max()) reject("a 32-bit number");
  return static_cast<int>(value);
}

bool Json::flag(bool fallback) const { return present_ ? JsonAccess::as<bool>(*this, "true or false") : fallback; }

Time Json::time() const {
  if (view().empty()) return kNoTime;
  const auto time = parseTime(view());
  if (!time) reject("an RFC 3339 time");
  return *time;
}

std::vector<std::string> Json::strings() const {
  return map([](const Json& item) { return item.scalar(); });
}

std::string Json::serialize() const { return present_ ? simdjson::minify(JsonAccess::element(*this)) : "null"; }

void Json::reject(std::string_view expected) const {
  const std::string what = key_.empty() ? "the value" : inQuotes(sanitize(key_, 100));
  throw DecodeError(fmt::format("{} is not {}", what, expected));
}

struct JsonParser::State {
  dom::parser parser;
  dom::parser wholeParser;
  std::string_view whole;
  std::string abridged;

  static Json parse(dom::parser& with, std::string_view text, bool padded = false) {
    dom::element root;
    const auto error = text.empty() ? simdjson::EMPTY : with.parse(text.data(), text.size(), !padded).get(root);
    if (error == simdjson::MEMALLOC) throw std::bad_alloc();
    if (error != simdjson::SUCCESS) throw DecodeError(fmt::format("invalid JSON: {}", simdjson::error_message(error)));
    return JsonAccess::wrap(root, {});
  }
};

JsonParser::JsonParser() : state_(std::make_unique<State>()) {
  for (dom::parser* each : {&state_->parser, &state_->wholeParser}) {
    if (each->allocate(4096, kMaxDepth) != simdjson::SUCCESS) throw std::bad_alloc();
  }
}

JsonParser::~JsonParser() = default;

Json JsonParser::parse(std::string_view text) { return State::parse(state_->parser, text); }

Json JsonParser::parseObject(std::string_view text) {
  // The server writes them last in the metadata. Neither mark can lie within a string, where quotes are escaped.
  constexpr std::string_view kField = R"("managedFields":[)";
  const std::size_t end = text.find(R"(]},"spec":)");
  const std::size_t start = end == std::string_view::npos ? end : text.substr(0, end).find(kField.substr(1));
  if (start == std::string_view::npos || start == 0 || text[start - 1] != '"') return parse(text);
  state_->whole = text;
  std::string& abridged = state_->abridged;
  abridged.reserve(text.size() + simdjson::SIMDJSON_PADDING);
  abridged.assign(text.substr(0, start - 1 + kField.size())).append(text.substr(end));
  Json object = State::parse(state_->parser, abridged, true);
  object.abridgedBy_ = this;
  return object;
}

Json Json::whole() const {
  if (abridgedBy_ == nullptr) return *this;
  return JsonParser::State::parse(abridgedBy_->state_->wholeParser, abridgedBy_->state_->whole);
}

}  // namespace pod_diagnosis
