#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pod_diagnosis/model/pod.hpp"

namespace pod_diagnosis {

/// Per resource, in the scheduler's units (see Quantity::amountOf). Sorted by name; zero amounts are left out.
using Amounts = std::vector<std::pair<std::string, std::int64_t>>;

std::int64_t amountOf(const Amounts& amounts, std::string_view resource);

/// What the scheduler reserves for the Pod, with init containers, sidecars, overhead, Pod-level requests and resizes.
Amounts effectiveRequests(const Pod& pod);

struct HostPort {
  int number = 0;
  std::string protocol;
  std::string ip;  ///< empty for every address

  bool conflictsWith(const HostPort& other) const {
    return number == other.number && protocol == other.protocol && (ip.empty() || other.ip.empty() || ip == other.ip);
  }
  auto operator<=>(const HostPort&) const = default;
};

std::vector<HostPort> hostPorts(const Pod& pod);

}  // namespace pod_diagnosis
