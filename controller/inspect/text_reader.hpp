#pragma once

#include <istream>
#include <memory>
#include <string_view>

namespace pod_diagnosis {

/// Reads a stream as UTF-8 in pieces, whichever Unicode encoding it has, and also through gzip.
class TextReader {
 public:
  /// Both throw DecodeError or GzipError.
  explicit TextReader(std::istream& in);
  TextReader(const TextReader&) = delete;
  TextReader& operator=(const TextReader&) = delete;
  ~TextReader();

  /// Empty at the end. Valid until the next call.
  std::string_view next();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pod_diagnosis
