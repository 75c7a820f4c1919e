#include "pod_diagnosis/text/gunzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

namespace pod_diagnosis {

Gunzip::Gunzip() : stream_(std::make_unique<z_stream>()), unpacked_(std::size_t{256} << 10) {
  constexpr int kGzipOnly = 16;
  if (inflateInit2(stream_.get(), MAX_WBITS + kGzipOnly) != Z_OK) throw std::bad_alloc();
}

Gunzip::~Gunzip() { inflateEnd(stream_.get()); }

void Gunzip::feed(std::string_view packed) {
  stream_->next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream_->avail_in = static_cast<uInt>(packed.size());
}

std::string_view Gunzip::next() {
  stream_->next_out = reinterpret_cast<Bytef*>(unpacked_.data());
  stream_->avail_out = static_cast<uInt>(unpacked_.size());
  while (stream_->avail_out > 0 && (!whole_ || stream_->avail_in > 0)) {
    if (whole_) inflateReset(stream_.get());  // one was appended to another
    const int result = inflate(stream_.get(), Z_NO_FLUSH);
    whole_ = result == Z_STREAM_END;
    if (result == Z_BUF_ERROR) break;
    if (result != Z_OK && !whole_) throw GzipError("its gzip data is damaged");
  }
  return {unpacked_.data(), unpacked_.size() - stream_->avail_out};
}

void Gunzip::finish() const {
  if (!whole_) throw GzipError("its gzip data was cut short");
}

}  // namespace pod_diagnosis
