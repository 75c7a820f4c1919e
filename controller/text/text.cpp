#include "pod_diagnosis/text/text.hpp"

#include <algorithm>
#include <numeric>

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

namespace pod_diagnosis {
namespace {

constexpr std::string_view kEllipsis = "...";

bool isContinuationByte(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

std::size_t characterStart(std::string_view text, std::size_t at) {
  while (at > 0 && at < text.size() && isContinuationByte(text[at])) --at;
  return at;
}

bool isBlankOrControl(std::uint32_t c) {
  const bool steersDirection =
      c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return c <= 0x20 || (c >= 0x7F && c <= 0x9F) || steersDirection;
}

/// Unlike editDistance, it gives up on most pairs after a few bytes.
bool withinEdits(std::string_view a, std::string_view b, std::size_t edits) {
  if (a.size() > b.size()) std::swap(a, b);
  if (b.size() - a.size() > edits) return false;
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
  if (same == a.size()) return true;
  a.remove_prefix(same);
  b.remove_prefix(same);
  return edits > 0 && (withinEdits(a.substr(1), b.substr(1), edits - 1) || withinEdits(a, b.substr(1), edits - 1) ||
                       withinEdits(a.substr(1), b, edits - 1));
}

void wrapLine(std::string_view line, std::size_t width, bool command, Strings& out) {
  const std::size_t room = command ? width - 2 : width;
  while (line.size() > width) {
    const std::size_t space = line.rfind(' ', room);
    const bool atSpace = space != std::string_view::npos && space > 0;
    const std::size_t end = atSpace ? space : characterStart(line, room);
    std::string piece(line.substr(0, end));
    if (command) piece += atSpace ? " \\" : "\\";
    out.push_back(std::move(piece));
    line.remove_prefix(atSpace ? end + 1 : end);
  }
  out.emplace_back(line);
}

}  // namespace

std::string sanitize(std::string_view text, std::size_t maxBytes) {
  namespace utf = boost::locale::utf;
  const auto isPlain = [](char c) { return c > ' ' && c <= '~'; };
  std::string clean;
  clean.reserve(std::min(text.size(), maxBytes));
  const auto* at = text.begin();
  while (at != text.end() && clean.size() <= maxBytes + 1) {
    if (isPlain(*at)) {
      clean += *at++;
      continue;
    }
    const auto* start = at;
    const utf::code_point c = utf::utf_traits<char>::decode(at, text.end());
    if (c == utf::illegal || c == utf::incomplete) {
      clean += '?';
      at = start + 1;
    } else if (!isBlankOrControl(c)) {
      clean.append(start, at);
    } else if (!clean.empty() && clean.back() != ' ') {
      clean += ' ';
    }
  }
  if (clean.ends_with(' ')) clean.pop_back();
  return truncate(std::move(clean), maxBytes);
}

std::string truncate(std::string text, std::size_t maxBytes) {
  if (text.size() <= maxBytes) return text;
  text.resize(characterStart(text, maxBytes - kEllipsis.size()));
  return text.append(kEllipsis);
}

std::string abridge(std::string_view text, std::size_t maxBytes) {
  if (text.size() <= maxBytes) return std::string(text);
  const std::size_t head = characterStart(text, maxBytes / 3);
  std::size_t tail = text.size() - (maxBytes - head - kEllipsis.size());
  while (tail < text.size() && isContinuationByte(text[tail])) ++tail;
  return fmt::format("{}{}{}", text.substr(0, head), kEllipsis, text.substr(tail));
}

std::string wrap(std::string_view text, std::size_t width) {
  Strings lines;
  for (const std::string& line : split(text, "\n")) wrapLine(line, width, false, lines);
  return join(lines, "\n");
}

std::string wrapCommand(std::string_view command, std::size_t width) {
  Strings lines;
  wrapLine(command, width, true, lines);
  return join(lines, "\n");
}

std::string shellQuote(std::string_view word) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:=@,";
  constexpr std::size_t kLongest = 320;
  const bool plain = !word.empty() && word.find_first_not_of(kPlain) == std::string_view::npos;
  const std::string quoted = plain ? std::string(word) : "'" + replaceAll(word, "'", R"('\'')") + "'";
  return word.starts_with('-') || quoted.size() > kLongest ? "NAME" : quoted;
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string capitalize(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string uncapitalize(std::string_view text) {
  return text.empty() ? "" : lowercase(text.substr(0, 1)).append(text.substr(1));
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
  return from.empty() ? std::string(text) : join(split(text, from), to);
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlank = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlank);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlank) - first + 1);
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

Strings split(std::string_view text, std::string_view separator) {
  Strings parts;
  if (text.empty()) return parts;
  for (std::size_t at = 0; (at = text.find(separator)) != std::string_view::npos;) {
    parts.emplace_back(text.substr(0, at));
    text.remove_prefix(at + separator.size());
  }
  parts.emplace_back(text);
  return parts;
}

std::string join(const Strings& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string listOf(const Strings& items, std::size_t most) {
  if (items.size() < 2) return join(items, "");
  const bool cut = items.size() > most;
  const Strings head(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(cut ? most : items.size() - 1));
  return join(head, ", ") + " and " + (cut ? fmt::format("{} more", items.size() - most) : items.back());
}

std::string inQuotes(std::string_view text) { return fmt::format("\"{}\"", abridge(text, 320)); }

Strings inQuotes(Strings items) {
  for (std::string& item : items) item = inQuotes(item);
  return items;
}

std::string countOf(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char c : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (c == b[j - 1] ? 0 : 1)});
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row.back();
}

bool looksAlike(std::string_view a, std::string_view b) {
  return withinEdits(a, b, std::min<std::size_t>(2, std::min(a.size(), b.size()) / 3));
}

std::uint64_t stableHash(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325ULL;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3ULL;
  return hash;
}

std::string hashOf(const Strings& parts) {
  return fmt::format("{:016x}", stableHash(join(parts, std::string_view("\0", 1))));
}

}  // namespace pod_diagnosis
