#pragma once

#include <memory>
#include <stdexcept>
#include <string_view>
#include <vector>

struct z_stream_s;

namespace pod_diagnosis {

class GzipError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Unpacks gzip as it arrives. Methods throw GzipError.
class Gunzip {
 public:
  Gunzip();
  Gunzip(const Gunzip&) = delete;
  Gunzip& operator=(const Gunzip&) = delete;
  ~Gunzip();

  /// `packed` must last until next() has given all of it.
  void feed(std::string_view packed);
  /// Valid until the next call. Empty when more must be fed.
  std::string_view next();
  void finish() const;

 private:
  std::unique_ptr<z_stream_s> stream_;
  std::vector<char> unpacked_;
  bool whole_ = false;
};

}  // namespace pod_diagnosis
