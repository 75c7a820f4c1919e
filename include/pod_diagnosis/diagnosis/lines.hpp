#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {

constexpr std::string_view kFigureMark = "\x1f";

/// Words in three forms. Stored text is rewritten when its `facts` change.
struct Phrase {
  std::string text;
  std::string plain;  ///< without anything that an app printed
  std::string facts;  ///< the same, with kFigureMark for each figure

  Phrase(std::string words = {}) : text(words), plain(words), facts(std::move(words)) {}
  Phrase(const char* words) : Phrase(std::string(words)) {}
  Phrase(std::string words, std::string withoutFigures)
      : text(words), plain(std::move(words)), facts(std::move(withoutFigures)) {}
  Phrase(std::string words, std::string unquoted, std::string withoutFigures)
      : text(std::move(words)), plain(std::move(unquoted)), facts(std::move(withoutFigures)) {}
};

/// What an app printed, and the words that stand for it where that may not be repeated.
inline Phrase quoted(std::string printed, const std::string& otherWords) {
  return {std::move(printed), otherWords, otherWords};
}

/// Something that moves or comes and goes while the cause stays the same: free room, a run's length, the nearest node.
template <typename T>
Phrase figure(const T& value) {
  return {fmt::format("{}", value), std::string(kFigureMark)};
}

/// Each word with a digit in it is a figure, so that two tries of one failure have the same facts.
Phrase digitsAsFigures(const std::string& message);

/// Any argument other than a Phrase is a fact.
template <typename T>
const auto& partOf(const T& argument, [[maybe_unused]] std::string Phrase::* part) {
  if constexpr (std::derived_from<T, Phrase>) {
    return argument.*part;
  } else {
    return argument;
  }
}

template <typename... Args>
using Wording = fmt::format_string<std::conditional_t<std::derived_from<Args, Phrase>, std::string, Args>...>;

/// Like fmt::format, which refuses a Phrase because it would lose the figures.
template <typename... Args>
Phrase phrase(Wording<Args...> wording, const Args&... args) {
  return {fmt::vformat(wording, fmt::make_format_args(partOf(args, &Phrase::text)...)),
          fmt::vformat(wording, fmt::make_format_args(partOf(args, &Phrase::plain)...)),
          fmt::vformat(wording, fmt::make_format_args(partOf(args, &Phrase::facts)...))};
}

struct Line : Phrase {
  enum class Kind : std::uint8_t {
    Prose,
    Command,    ///< to be copied into a shell
    Quotation,  ///< what a component of the cluster said
    Log,        ///< what the app printed
  };

  Kind kind;

  explicit Line(Phrase words, Kind which = Kind::Prose) : Phrase(std::move(words)), kind(which) {}
  std::string shown() const { return kind == Kind::Log ? "Log: " + text : text; }
};

using Lines = std::vector<Line>;

Phrase joined(const Lines& lines, std::string_view separator);
/// One under the other.
inline std::string textOf(const Lines& lines) { return joined(lines, "\n").text; }
/// Broken at `width` bytes. A command continues with a backslash.
std::string wrapped(const Lines& lines, std::size_t width);

}  // namespace pod_diagnosis
