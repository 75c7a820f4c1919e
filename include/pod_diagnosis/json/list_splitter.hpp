#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "pod_diagnosis/json/json.hpp"

namespace pod_diagnosis {

/// Cuts a stream of JSON documents into pieces small enough to parse one at a time, as the bytes arrive.
/// The elements of a document's "items" (or of a top-level array) go to `onItem`; what remains goes to `onDocument`.
/// It checks only the framing: whoever parses the pieces finds the other errors.
class ListSplitter {
 public:
  static constexpr std::size_t kMaxPieceBytes = std::size_t{32} << 20;

  struct Piece {
    std::string_view text;
    std::size_t line;  ///< where it starts in the stream, from 1
  };
  using Handler = std::function<void(const Piece&)>;

  ListSplitter(Handler onItem, Handler onDocument, int maxDepth = JsonParser::kMaxDepth);

  /// Both throw DecodeError.
  void feed(std::string_view bytes);
  void finish() const;

  /// The current document up to its items, closed so that it parses: the API server puts "kind" there.
  std::string header() const;

 private:
  enum class Place : std::uint8_t { BetweenDocuments, InDocument, BeforeFirstItem, BeforeItem, InItem, AfterItem };

  std::size_t readValue(std::string_view bytes, std::string& piece, int endDepth);
  std::size_t skipBlocks(std::string_view bytes, std::size_t at, int endDepth);
  std::size_t skipString(std::string_view bytes, std::size_t at);
  void readPunctuation(char c);
  void leaveItems();
  [[noreturn]] void fail(const std::string& what) const;

  Handler onItem_;
  Handler onDocument_;
  int maxDepth_;
  std::string document_;
  std::string item_;
  Place place_ = Place::BetweenDocuments;
  std::size_t line_ = 1;
  std::size_t documentLine_ = 1;
  std::size_t itemLine_ = 1;
  std::size_t itemsLine_ = 1;
  int depth_ = 0;
  bool inString_ = false;
  bool escaped_ = false;
  bool bareArray_ = false;
};

}  // namespace pod_diagnosis
