#include <algorithm>
#include <array>

#include "decode_parts.hpp"

namespace pod_diagnosis {
namespace {

struct Injector {
  std::string_view annotation;  ///< what it leaves on the Pods that it changed
  std::string_view namePrefix;  ///< of the containers and volumes that it adds
  std::string_view name;
};

constexpr std::array<Injector, 7> kInjectors{{
    {"sidecar.istio.io/status", "istio-", "Istio's injection webhook"},
    {"linkerd.io/proxy-version", "linkerd-", "Linkerd's injection webhook"},
    {"vault.hashicorp.com/agent-inject-status", "vault-", "Vault's injection webhook"},
    {"consul.hashicorp.com/connect-inject-status", "consul-", "Consul's injection webhook"},
    {"kuma.io/sidecar-injected", "kuma-", "Kuma's injection webhook"},
    {"dapr.io/enabled", "daprd", "Dapr's injection webhook"},
    {"sidecar.opentelemetry.io/inject", "otc-container", "OpenTelemetry's injection webhook"},
}};

std::string_view knownInjector(const Json& annotations, std::string_view name) {
  for (const Injector& injector : kInjectors) {
    if (name.starts_with(injector.namePrefix) && annotations[injector.annotation].exists()) return injector.name;
  }
  return {};
}

/// The API server records who set each field before mutating admission runs, so what admission adds has no manager.
class ManagedSpec {
 public:
  explicit ManagedSpec(const Json& metadata) {
    for (const Json& entry : metadata["managedFields"].items()) {
      const Json spec = entry["fieldsV1"]["f:spec"];
      if (spec.exists()) specs_.push_back(spec);
      // Only the creator sets this; without its entry nothing can be concluded.
      creatorKnown_ = creatorKnown_ || spec["f:dnsPolicy"].exists();
    }
  }

  bool lacks(std::string_view list, const std::string& name) const {
    if (!creatorKnown_) return false;
    const std::string key = R"(k:{"name":")" + name + R"("})";
    return std::ranges::none_of(specs_, [&](const Json& spec) { return spec[list][key].exists(); });
  }

 private:
  std::vector<Json> specs_;
  bool creatorKnown_ = false;
};

}  // namespace

void markInjected(const Json& metadata, Pod& pod) {
  const Json annotations = metadata["annotations"];
  const ManagedSpec managed(metadata);
  for (Container& container : pod.containers) {
    container.addedBy = knownInjector(annotations, container.name);
    // Both lists: an injector may move a container that the author customised from one to the other.
    if (container.addedBy.empty() && managed.lacks("f:containers", container.name) &&
        managed.lacks("f:initContainers", container.name)) {
      container.addedBy = "an admission webhook";
    }
  }
  for (Volume& volume : pod.volumes) {
    volume.injected = !knownInjector(annotations, volume.name).empty() || managed.lacks("f:volumes", volume.name);
  }
}

}  // namespace pod_diagnosis
