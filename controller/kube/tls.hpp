#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "credentials.hpp"

struct ssl_st;
namespace boost::asio::ssl {
class context;
}

namespace pod_diagnosis {

using TlsContext = std::shared_ptr<boost::asio::ssl::context>;
using ByteSink = std::function<void(std::string_view)>;

/// Throws ConfigError.
TlsContext makeTlsContext(const TlsMaterial& material, bool insecure);

class TlsError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A client's side of TLS, over bytes that the caller carries. Asio's own stream takes a turn of the event loop for
/// each record, and the API server sends a list in tens of thousands of small ones. Methods throw TlsError.
class TlsSession {
 public:
  /// Starts the handshake.
  TlsSession(const TlsContext& context, const std::string& serverName);

  void decrypt(std::string_view received, const ByteSink& onPlain);
  void encrypt(std::string_view plain);
  /// What must now be sent.
  std::string takeOutput();

  bool established() const;
  /// Why the server's certificate is not trusted, and the fix. Empty if it is trusted, or has not been seen.
  std::string distrust() const;

 private:
  std::unique_ptr<ssl_st, void (*)(ssl_st*)> ssl_;
};

}  // namespace pod_diagnosis
