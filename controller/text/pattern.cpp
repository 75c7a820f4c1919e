#include "pod_diagnosis/text/pattern.hpp"

#include <stdexcept>

#include <re2/re2.h>

namespace pod_diagnosis {
namespace {

re2::StringPiece piece(std::string_view text) { return {text.data(), text.size()}; }

RE2::Options options() {
  RE2::Options options;
  options.set_case_sensitive(false);
  options.set_dot_nl(true);
  options.set_log_errors(false);
  options.set_encoding(RE2::Options::EncodingLatin1);  // bytes: the input may be invalid UTF-8
  options.set_max_mem(std::int64_t{256} << 10);        // bounds each pattern's automaton cache
  return options;
}

}  // namespace

Pattern::Pattern(const char* expression) : compiled_(std::make_shared<RE2>(expression, options())) {
  if (!compiled_->ok()) throw std::logic_error("bad pattern " + compiled_->pattern() + ": " + compiled_->error());
}

bool Pattern::foundIn(std::string_view text) const {
  return compiled_->Match(piece(text), 0, text.size(), RE2::UNANCHORED, nullptr, 0);
}

std::optional<Strings> Pattern::groups(std::string_view text) const {
  const int count = compiled_->NumberOfCapturingGroups() + 1;
  std::vector<re2::StringPiece> found(static_cast<std::size_t>(count));
  if (!compiled_->Match(piece(text), 0, text.size(), RE2::UNANCHORED, found.data(), count)) return std::nullopt;
  Strings groups;
  for (std::size_t i = 1; i < found.size(); ++i) groups.emplace_back(found[i].begin(), found[i].end());
  return groups;
}

std::string Pattern::extract(std::string_view text) const {
  const auto found = groups(text);
  return found ? found->at(0) : "";
}

std::string Pattern::replace(std::string text, std::string_view rewrite) const {
  RE2::GlobalReplace(&text, *compiled_, piece(rewrite));
  return text;
}

}  // namespace pod_diagnosis
