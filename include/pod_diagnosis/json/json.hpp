#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "pod_diagnosis/text/time.hpp"

namespace pod_diagnosis {

/// Input that is not JSON or YAML, or a field of the wrong type.
class DecodeError : public std::runtime_error {
 public:
  explicit DecodeError(const std::string& what, std::size_t line = 0) : std::runtime_error(what), line_(line) {}
  /// Counted from 1 within the text that was being read; 0 when unknown.
  std::size_t line() const { return line_; }

 private:
  std::size_t line_;
};

class JsonParser;

/// A view of a parsed value, valid until its JsonParser parses again. It keeps simdjson's header in one source file.
/// Absent and null values read as empty; a value of another type than the one asked for throws DecodeError.
class Json {
 public:
  Json() = default;

  bool exists() const { return present_; }
  bool isString() const;
  bool isObject() const;
  bool isArray() const;
  /// The name under which this value stands in its object.
  std::string_view key() const { return key_; }

  /// The object with its managedFields, if it came from JsonParser::parseObject.
  Json whole() const;

  Json operator[](std::string_view key) const;
  std::vector<Json> items() const;
  std::vector<Json> fields() const;

  std::string_view view() const;
  std::string text(std::string_view fallback = {}) const { return std::string(present_ ? view() : fallback); }
  /// A string, number or boolean as text: YAML written by people leaves quantities and label values unquoted.
  std::string scalar() const;
  std::int64_t integer(std::int64_t fallback = 0) const;
  /// For Kubernetes' int32 fields; refuses anything larger, so arithmetic on the result cannot overflow 64 bits.
  int int32(int fallback = 0) const;
  bool flag(bool fallback = false) const;
  Time time() const;
  std::vector<std::string> strings() const;
  std::string serialize() const;

  template <typename Decode>
  auto map(Decode decode) const {
    std::vector<std::invoke_result_t<Decode, Json>> decoded;
    const std::vector<Json> all = items();
    decoded.reserve(all.size());
    for (const Json& item : all) decoded.push_back(decode(item));
    return decoded;
  }

  [[noreturn]] void reject(std::string_view expected) const;

 private:
  friend struct JsonAccess;
  friend class JsonParser;

  alignas(void*) std::array<std::byte, 24> element_{};  ///< room for simdjson's handle, whatever is in it
  std::string_view key_;
  JsonParser* abridgedBy_ = nullptr;
  bool present_ = false;
};

class JsonParser {
 public:
  static constexpr std::size_t kMaxDepth = 200;

  JsonParser();
  JsonParser(const JsonParser&) = delete;
  JsonParser& operator=(const JsonParser&) = delete;
  ~JsonParser();

  /// Throws DecodeError.
  Json parse(std::string_view text);
  /// For an object from the API server. Its managedFields are half of the text and seldom read, so they are left to
  /// Json::whole(), for which the text must last.
  Json parseObject(std::string_view text);

 private:
  friend class Json;

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pod_diagnosis
