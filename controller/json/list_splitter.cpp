#include "pod_diagnosis/json/list_splitter.hpp"

#include <fmt/core.h>

#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {
namespace {

bool endsWithItemsKey(std::string_view document) {
  for (const std::string_view token : {"[", ":", "\"items\""}) {
    document = trim(document);
    if (!document.ends_with(token)) return false;
    document.remove_suffix(token.size());
  }
  return !document.ends_with('\\');
}

}  // namespace

ListSplitter::ListSplitter(Handler onItem, Handler onDocument)
    : onItem_(std::move(onItem)), onDocument_(std::move(onDocument)) {}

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

/// Appends to `piece` until the depth falls to `endDepth`, a top-level array field opens, or the bytes run out.
std::size_t ListSplitter::readValue(std::string_view bytes, std::string& piece, int endDepth) {
  std::size_t at = inString_ ? skipString(bytes, 0) : 0;
  while (at < bytes.size()) {
    const char c = bytes[at++];
    if (c == '"') {
      at = skipString(bytes, at);
    } else if (c == '{' || c == '[') {
      if (++depth_ > static_cast<int>(JsonParser::kMaxDepth)) {
        fail(fmt::format("nested deeper than the limit of {} levels", JsonParser::kMaxDepth));
      }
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
