#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "exec_plugin.hpp"

namespace pod_diagnosis {

struct TlsMaterial {
  std::string authority;
  std::string certificate;
  std::string key;

  bool operator==(const TlsMaterial&) const = default;
};

/// The token and certificates in force, which rotate while the program runs.
class Credentials {
 public:
  /// Throws ConfigError.
  explicit Credentials(const Config& config);

  /// Rereads files once a minute, and runs the plugin when its credential has run out. Throws ConfigError.
  Task<> refresh();
  /// After the server refused them.
  void invalidate();
  void rereadFiles() { readAt_.reset(); }

  const std::string& token() const { return token_; }
  const TlsMaterial& tls() const { return tls_; }

 private:
  void readFiles();
  bool needsPlugin() const;

  const Config& config_;
  std::string token_;
  TlsMaterial tls_;
  std::optional<std::chrono::steady_clock::time_point> readAt_;
  std::optional<ExecCredential> fromPlugin_;
  bool pluginRunning_ = false;
};

}  // namespace pod_diagnosis
