#include "base64.hpp"

#include <vector>

#include <openssl/evp.h>

namespace pod_diagnosis {

std::string encodeBase64(std::string_view data) {
  const std::vector<unsigned char> in(data.begin(), data.end());
  std::vector<unsigned char> out(in.size() * 4 / 3 + 8);
  return {out.begin(), out.begin() + EVP_EncodeBlock(out.data(), in.data(), static_cast<int>(in.size()))};
}

std::optional<std::string> decodeBase64(std::string_view text) {
  std::vector<unsigned char> in(text.begin(), text.end());
  std::erase_if(in, [](unsigned char c) { return c <= ' '; });
  if (in.empty()) return "";
  std::vector<unsigned char> out(in.size());
  int size = EVP_DecodeBlock(out.data(), in.data(), static_cast<int>(in.size()));
  for (; size > 0 && !in.empty() && in.back() == '='; in.pop_back()) --size;  // OpenSSL decodes padding as zeros
  if (size < 0) return std::nullopt;
  return std::string(out.begin(), out.begin() + size);
}

}  // namespace pod_diagnosis
