#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string_view>

#include "pod_diagnosis/kube/http.hpp"

namespace pod_diagnosis {

class HttpError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class CutShort : public HttpError {
 public:
  using HttpError::HttpError;
};

/// Reads one HTTP answer from bytes as they arrive, without copying a streamed body. Methods throw HttpError.
class ResponseReader {
 public:
  /// `request` must outlive it.
  explicit ResponseReader(const Request& request);
  ResponseReader(const ResponseReader&) = delete;
  ResponseReader& operator=(const ResponseReader&) = delete;
  ~ResponseReader();

  void feed(std::string_view bytes);
  /// The connection has closed.
  void finish();

  bool done() const;
  bool keepsAlive() const;
  Response take();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pod_diagnosis
