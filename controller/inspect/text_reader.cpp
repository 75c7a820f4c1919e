#include "text_reader.hpp"

#include <optional>
#include <utility>

#include <rapidjson/encodedstream.h>

#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/text/gunzip.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::size_t kPieceBytes = std::size_t{256} << 10;

/// The stream's bytes, unzipped. The members in capitals are those that RapidJSON reads through.
class Bytes {
 public:
  using Ch = char;
  bool overrun = false;

  explicit Bytes(std::istream& in) : in_(in) {
    rest_ = read();
    if (!rest_.starts_with("\x1F\x8B")) return;
    gunzip_.emplace().feed(rest_);
    rest_ = refill();
  }

  std::string_view peekPiece() const { return rest_; }
  std::string_view takePiece() { return rest_.empty() ? refill() : std::exchange(rest_, {}); }

  const char* Peek4() const { return rest_.size() >= 4 ? rest_.data() : nullptr; }
  char Take() {
    if (rest_.empty()) rest_ = refill();
    overrun = rest_.empty();
    if (overrun) return 0;
    const char first = rest_.front();
    rest_.remove_prefix(1);
    return first;
  }

 private:
  std::string_view read() {
    in_.read(buffer_.data(), kPieceBytes);
    if (in_.bad()) throw DecodeError("it cannot be read");
    return {buffer_.data(), static_cast<std::size_t>(in_.gcount())};
  }

  std::string_view refill() {
    if (!gunzip_) return read();
    for (;;) {
      if (const std::string_view piece = gunzip_->next(); !piece.empty()) return piece;
      const std::string_view packed = read();
      if (packed.empty()) break;
      gunzip_->feed(packed);
    }
    gunzip_->finish();
    return {};
  }

  std::istream& in_;
  std::string buffer_ = std::string(kPieceBytes, '\0');
  std::optional<Gunzip> gunzip_;
  std::string_view rest_;
};

/// RapidJSON 1.1's own buffer does arithmetic on a null pointer.
struct Converted : std::string {
  using Ch = char;

  void Put(char byte) { push_back(byte); }
};

}  // namespace

/// RapidJSON tells the encoding and converts it. Unlike iconv, it needs no files at run time.
struct TextReader::State {
  Bytes bytes;
  std::string_view first = bytes.peekPiece();
  rapidjson::AutoUTFInputStream<unsigned, Bytes> text{bytes};
  Converted converted;

  explicit State(std::istream& in) : bytes(in) {}
};

TextReader::TextReader(std::istream& in) : state_(std::make_unique<State>(in)) {}
TextReader::~TextReader() = default;

std::string_view TextReader::next() {
  auto& [bytes, first, text, converted] = *state_;
  if (text.GetType() == rapidjson::kUTF8) {
    if (first.empty()) return bytes.takePiece();
    if (!bytes.peekPiece().empty()) bytes.takePiece();
    return std::exchange(first, {}).substr(text.HasBOM() ? 3 : 0);
  }
  converted.clear();
  while (!bytes.overrun && converted.size() < kPieceBytes) {
    if (!rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>::Transcode(text, converted))
      throw DecodeError("it is not valid UTF-16; save it again");
  }
  return converted;
}

}  // namespace pod_diagnosis
