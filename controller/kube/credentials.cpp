#include "credentials.hpp"

namespace pod_diagnosis {

Credentials::Credentials(const Config& config) : config_(config) { readFiles(); }

void Credentials::readFiles() {
  tls_ = {config_.authority.read(), config_.certificate.read(), config_.key.read()};
  token_ = trim(config_.token.read());
  readAt_ = std::chrono::steady_clock::now();
}

bool Credentials::needsPlugin() const {
  if (!config_.exec || !config_.token.empty() || !config_.certificate.empty()) return false;
  const Time now = std::chrono::floor<Seconds>(std::chrono::system_clock::now());
  return !fromPlugin_ || (fromPlugin_->expires != kNoTime && fromPlugin_->expires <= now);
}

Task<> Credentials::refresh() {
  while (pluginRunning_) co_await sleepFor(Milliseconds{10});
  if (config_.exec && needsPlugin()) {
    const ExecPlugin plugin = *config_.exec;
    pluginRunning_ = true;
    try {
      fromPlugin_ = co_await runExecPlugin(plugin, config_);
    } catch (const ConfigError&) {
      pluginRunning_ = false;
      throw;
    }
    pluginRunning_ = false;
  }
  if (!readAt_ || std::chrono::steady_clock::now() - *readAt_ > std::chrono::minutes{1}) readFiles();
  if (!fromPlugin_) co_return;
  token_ = fromPlugin_->token;
  tls_.certificate = fromPlugin_->certificate;
  tls_.key = fromPlugin_->key;
}

void Credentials::invalidate() {
  readAt_.reset();
  fromPlugin_.reset();
}

}  // namespace pod_diagnosis
