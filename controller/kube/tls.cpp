#include "tls.hpp"

#include <array>

#include <boost/asio/ssl/context.hpp>
#include <fmt/format.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

namespace pod_diagnosis {
namespace {

namespace asio = boost::asio;

[[noreturn]] void failWithLastError() {
  const char* reason = ERR_reason_error_string(ERR_peek_error());
  throw TlsError(reason != nullptr ? reason : "a TLS error");
}

template <typename T>
T* allocated(T* pointer) {
  if (pointer == nullptr) throw std::bad_alloc();
  return pointer;
}

/// The self-contained plugin's OpenSSL knows only where the system that built it keeps them.
void trustTheSystemsRoots(asio::ssl::context& context) {
  context.set_default_verify_paths();
  if (!environmentVariable("SSL_CERT_FILE").empty()) return;
  for (const char* bundle : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                             "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"}) {
    if (SSL_CTX_load_verify_file(context.native_handle(), bundle) == 1) return;
  }
}

}  // namespace

TlsContext makeTlsContext(const TlsMaterial& material, bool insecure) {
  auto context = std::make_shared<asio::ssl::context>(asio::ssl::context::tls_client);
  SSL_CTX_set_min_proto_version(context->native_handle(), TLS1_2_VERSION);
  SSL_CTX_set_mode(context->native_handle(), SSL_MODE_RELEASE_BUFFERS);  // 33 KiB for each quiet watch
  context->set_verify_mode(insecure ? asio::ssl::verify_none : asio::ssl::verify_peer);
  // As in Go: any certificate of the bundle is trusted, be it an intermediate or the server's own.
  X509_VERIFY_PARAM_set_flags(SSL_CTX_get0_param(context->native_handle()), X509_V_FLAG_PARTIAL_CHAIN);
  const char* part = "certificate authority";
  try {
    if (material.authority.empty()) {
      trustTheSystemsRoots(*context);
    } else {
      context->add_certificate_authority(asio::buffer(material.authority));
    }
    if (material.certificate.empty()) return context;
    part = "client certificate";
    context->use_certificate_chain(asio::buffer(material.certificate));
    part = "client key";
    context->use_private_key(asio::buffer(material.key), asio::ssl::context::pem);
  } catch (const boost::system::system_error& error) {
    throw ConfigError(
        fmt::format("the {} is not usable PEM ({}); correct it in the kubeconfig", part, error.code().message()));
  }
  return context;
}

TlsSession::TlsSession(const TlsContext& context, const std::string& serverName)
    : ssl_(allocated(SSL_new(context->native_handle())), SSL_free) {
  if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl_.get()), serverName.c_str()) != 1) {
    if (SSL_set1_host(ssl_.get(), serverName.c_str()) != 1) failWithLastError();
    SSL_set_tlsext_host_name(ssl_.get(), serverName.c_str());
  }
  SSL_set0_wbio(ssl_.get(), allocated(BIO_new(BIO_s_mem())));
  SSL_set_connect_state(ssl_.get());
  decrypt("", [](std::string_view) {});
}

void TlsSession::decrypt(std::string_view received, const ByteSink& onPlain) {
  // A view of the bytes, which is read to its end before this returns.
  BIO* input = allocated(BIO_new_mem_buf(received.data(), static_cast<int>(received.size())));
  BIO_set_mem_eof_return(input, -1);
  SSL_set0_rbio(ssl_.get(), input);
  ERR_clear_error();
  std::array<char, SSL3_RT_MAX_PLAIN_LENGTH> plain;
  for (std::size_t size = 0; SSL_read_ex(ssl_.get(), plain.data(), plain.size(), &size) == 1;)
    onPlain({plain.data(), size});
  const int error = SSL_get_error(ssl_.get(), 0);
  // After a goodbye the socket closes, and the caller finds out from that.
  if (error != SSL_ERROR_WANT_READ && error != SSL_ERROR_ZERO_RETURN) failWithLastError();
  SSL_set0_rbio(ssl_.get(), allocated(BIO_new(BIO_s_mem())));
}

void TlsSession::encrypt(std::string_view plain) {
  ERR_clear_error();
  std::size_t written = 0;
  if (SSL_write_ex(ssl_.get(), plain.data(), plain.size(), &written) != 1) failWithLastError();
}

std::string TlsSession::takeOutput() {
  BIO* output = SSL_get_wbio(ssl_.get());
  std::string bytes(BIO_ctrl_pending(output), '\0');
  BIO_read(output, bytes.data(), static_cast<int>(bytes.size()));
  return bytes;
}

bool TlsSession::established() const { return SSL_is_init_finished(ssl_.get()) == 1; }

std::string TlsSession::distrust() const {
  const long verdict = SSL_get_verify_result(ssl_.get());
  if (verdict == X509_V_OK || SSL_get_verify_mode(ssl_.get()) == SSL_VERIFY_NONE) return "";
  const bool wrongName = verdict == X509_V_ERR_HOSTNAME_MISMATCH || verdict == X509_V_ERR_IP_ADDRESS_MISMATCH;
  return fmt::format(
      "{}; {}", X509_verify_cert_error_string(verdict),
      wrongName ? "use a name that it lists, or set tls-server-name" : "set certificate-authority to the cluster's CA");
}

}  // namespace pod_diagnosis
