#include "pod_diagnosis/json/list_splitter.hpp"

#include <bit>
#include <cstring>

#include <fmt/format.h>

#include "pod_diagnosis/text/text.hpp"

// Plain x86-64 has neither wide vectors nor a bit count. The loader picks a copy with both where it can run.
#if defined(__clang__) && defined(__x86_64__) && defined(__GLIBC__)
#define POD_DIAGNOSIS_WITH_AVX2 [[gnu::target_clones("avx2", "default")]]
#else
#define POD_DIAGNOSIS_WITH_AVX2
#endif

namespace pod_diagnosis {
namespace {

constexpr std::size_t kBlockBytes = 64;

/// One bit for each byte of a block.
struct Block {
  std::uint64_t quotes, backslashes, newlines, opens, closes;
};

#ifdef __clang__
/// Clang's vector types compile to SIMD code, which makes framing several times faster than a loop over bytes.
[[gnu::always_inline]] inline Block scan(const char* text) {
  using Bytes = char __attribute__((ext_vector_type(kBlockBytes)));
  using Bits = bool __attribute__((ext_vector_type(kBlockBytes)));
  Bytes bytes{};
  std::memcpy(&bytes, text, kBlockBytes);
  const Bytes folded = bytes | 0x20;  // '[' and ']' become '{' and '}'
  return {std::bit_cast<std::uint64_t>(__builtin_convertvector(bytes == '"', Bits)),
          std::bit_cast<std::uint64_t>(__builtin_convertvector(bytes == '\\', Bits)),
          std::bit_cast<std::uint64_t>(__builtin_convertvector(bytes == '\n', Bits)),
          std::bit_cast<std::uint64_t>(__builtin_convertvector(folded == '{', Bits)),
          std::bit_cast<std::uint64_t>(__builtin_convertvector(folded == '}', Bits))};
}
#else
inline Block scan(const char* text) {
  Block block{};
  for (std::size_t at = 0; at < kBlockBytes; ++at) {
    const auto bitIf = [at](bool found) { return std::uint64_t{found} << at; };
    block.quotes |= bitIf(text[at] == '"');
    block.backslashes |= bitIf(text[at] == '\\');
    block.newlines |= bitIf(text[at] == '\n');
    block.opens |= bitIf(text[at] == '{' || text[at] == '[');
    block.closes |= bitIf(text[at] == '}' || text[at] == ']');
  }
  return block;
}
#endif

/// Whether the brackets of a block take the depth down to `endDepth`, or past the limit.
[[gnu::always_inline]] inline bool leavesRange(int depth, std::uint64_t opens, std::uint64_t closes, int endDepth,
                                               int maxDepth) {
  if (depth - std::popcount(closes) > endDepth && depth + std::popcount(opens) <= maxDepth) return false;
  for (std::uint64_t rest = opens | closes; rest != 0; rest &= rest - 1) {
    depth += (opens & rest & ~(rest - 1)) != 0 ? 1 : -1;
    if (depth == endDepth || depth > maxDepth) return true;
  }
  return false;
}

bool endsWithItemsKey(std::string_view document) {
  for (const std::string_view token : {"[", ":", "\"items\""}) {
    document = trim(document);
    if (!document.ends_with(token)) return false;
    document.remove_suffix(token.size());
  }
  return !document.ends_with('\\');
}

}  // namespace

ListSplitter::ListSplitter(Handler onItem, Handler onDocument, int maxDepth)
    : onItem_(std::move(onItem)), onDocument_(std::move(onDocument)), maxDepth_(maxDepth) {}

void ListSplitter::feed(std::string_view bytes) {
  while (!bytes.empty()) {
    if (place_ == Place::InItem) {
      bytes.remove_prefix(readValue(bytes, item_, 2));
      if (depth_ > 2) continue;
      place_ = Place::AfterItem;
      onItem_({item_, itemLine_});
    } else if (place_ == Place::InDocument) {
      bytes.remove_prefix(readValue(bytes, document_, 0));
      if (depth_ == 0) {
        place_ = Place::BetweenDocuments;
        onDocument_({document_, documentLine_});
      } else if (depth_ == 2 && !inString_ && endsWithItemsKey(document_)) {
        place_ = Place::BeforeFirstItem;
        itemsLine_ = line_;
      }
    } else {
      readPunctuation(bytes.front());
      bytes.remove_prefix(1);
    }
  }
}

void ListSplitter::finish() const {
  if (place_ != Place::BetweenDocuments) fail("the JSON ends in the middle of an object: it was cut short");
}

std::string ListSplitter::header() const { return bareArray_ ? "{}" : document_ + "]}"; }

/// Passes over whole blocks in which the value does not end and nothing is wrong; the rest is read byte by byte.
POD_DIAGNOSIS_WITH_AVX2 std::size_t ListSplitter::skipBlocks(std::string_view bytes, std::size_t at, int endDepth) {
  for (; at + kBlockBytes <= bytes.size(); at += kBlockBytes) {
    const Block block = scan(bytes.data() + at);
    std::uint64_t escaped = escaped_ ? 1 : 0;
    bool escapesNext = false;
    for (std::uint64_t rest = block.backslashes; rest != 0; rest &= rest - 1) {
      const std::uint64_t bit = rest & ~(rest - 1);
      if ((escaped & bit) != 0) continue;
      escaped |= bit << 1U;
      escapesNext = (bit << 1U) == 0;
    }
    std::uint64_t inside = block.quotes & ~escaped;  // becomes a running parity: set from each opening quote on
    for (unsigned shift = 1; shift < kBlockBytes; shift *= 2) inside ^= inside << shift;
    if (inString_) inside = ~inside;
    if ((block.newlines & inside) != 0 || (block.backslashes & ~inside) != 0) break;

    const std::uint64_t opens = block.opens & ~inside;
    const std::uint64_t closes = block.closes & ~inside;
    if (leavesRange(depth_, opens, closes, endDepth, maxDepth_)) break;
    depth_ += std::popcount(opens) - std::popcount(closes);
    inString_ = (inside >> (kBlockBytes - 1)) != 0;
    escaped_ = escapesNext;
    if (block.newlines != 0) line_ += static_cast<std::size_t>(std::popcount(block.newlines));
  }
  return at;
}

/// Appends to `piece` until the depth falls to `endDepth`, a top-level array field opens, or the bytes run out.
std::size_t ListSplitter::readValue(std::string_view bytes, std::string& piece, int endDepth) {
  std::size_t at = place_ == Place::InItem ? skipBlocks(bytes, 0, endDepth) : 0;
  if (inString_) at = skipString(bytes, at);
  while (at < bytes.size()) {
    const char c = bytes[at++];
    if (c == '"') {
      at = skipString(bytes, at);
    } else if (c == '{' || c == '[') {
      if (++depth_ > maxDepth_) fail(fmt::format("nested deeper than the limit of {} levels", maxDepth_));
      if (c == '[' && depth_ == 2) break;
    } else if (c == '}' || c == ']') {
      if (--depth_ == endDepth) break;
    } else if (c == '\n') {
      ++line_;
    }
  }
  if (piece.size() + at > kMaxPieceBytes) {
    fail(fmt::format("one object is larger than the limit of {} MiB", kMaxPieceBytes >> 20));
  }
  piece.append(bytes.substr(0, at));
  return at;
}

std::size_t ListSplitter::skipString(std::string_view bytes, std::size_t at) {
  bool escaped = escaped_;
  for (; at < bytes.size(); ++at) {
    const char c = bytes[at];
    if (c == '\n') fail("a string is not closed before the end of its line");
    if (c == '"' && !escaped) break;
    escaped = c == '\\' && !escaped;
  }
  escaped_ = escaped;
  inString_ = at == bytes.size();
  return inString_ ? at : at + 1;
}

void ListSplitter::readPunctuation(char c) {
  if (c == '\n') ++line_;
  if (c == ' ' || c == '\t' || c == '\r' || c == '\n') return;
  if (place_ == Place::BetweenDocuments) {
    if (c != '{' && c != '[') fail("expected '{' at the start of a JSON document");
    bareArray_ = c == '[';
    place_ = bareArray_ ? Place::BeforeFirstItem : Place::InDocument;
    depth_ = bareArray_ ? 2 : 1;
    document_ = c;
    documentLine_ = line_;
  } else if (c == ']' && place_ != Place::BeforeItem) {
    leaveItems();
  } else if (place_ == Place::AfterItem) {
    if (c != ',') fail("expected ',' or ']' after an item");
    place_ = Place::BeforeItem;
  } else {
    if (c != '{') fail("expected '{' at the start of an item");
    place_ = Place::InItem;
    ++depth_;
    item_ = c;
    itemLine_ = line_;
  }
}

void ListSplitter::leaveItems() {
  place_ = bareArray_ ? Place::BetweenDocuments : Place::InDocument;
  depth_ = bareArray_ ? 0 : 1;
  documentLine_ += bareArray_ ? 0 : line_ - itemsLine_;  // so that an error after the items gets its true line
  document_ += ']';
}

void ListSplitter::fail(const std::string& what) const { throw DecodeError(what, line_); }

}  // namespace pod_diagnosis
