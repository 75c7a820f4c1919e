// Searches that would take a look at every Service, for each of the Pods that fail alike.
#include <algorithm>
#include <unordered_map>

#include "joins.hpp"

namespace pod_diagnosis {
namespace {

using Directory = std::unordered_map<std::string_view, const Service*>;

std::string withoutChartSuffix(const std::string& name) {
  static const Pattern kChartSuffix = "-(?:master|primary|main|rw|server|service|svc|headless)$";
  return "-" + kChartSuffix.replace(name, "");
}

/// `stem` is withoutChartSuffix(asked).
bool mayStandFor(const Service& service, const std::string& asked, const std::string& stem, int port) {
  static const Pattern kDigits = R"(\d+)";
  const std::string& name = service.meta.name;
  const auto partsAgree = [&] {
    if (name.size() <= 2 || asked.size() <= 2) return false;
    if (port != 0) return offers(service, port) && (contains(name, asked) || contains(asked, name));
    return contains(name, std::string_view(stem).substr(1)) && withoutChartSuffix(name).ends_with(stem);
  };
  // Not another member of a set.
  return (looksAlike(name, asked) || partsAgree()) && kDigits.replace(name, "0") != kDigits.replace(asked, "0");
}

}  // namespace

bool offers(const Service& service, int port) { return std::ranges::count(service.portNumbers, port) > 0; }

const Service* serviceAt(const Cluster& cluster, const std::string& ns, std::string_view ip) {
  const auto byIp = cluster.memo.answer("addresses " + ns, cluster.services.version(), [&] {
    Directory found;
    for (const Service* each : cluster.services.in(ns)) found[each->clusterIp] = each;
    return found;
  });
  const auto found = ip.empty() ? byIp->end() : byIp->find(ip);
  return found != byIp->end() ? found->second : nullptr;
}

const Service* serviceAnywhere(const Cluster& cluster, std::string_view name) {
  const auto byName = cluster.memo.answer("names", cluster.services.version(), [&] {
    Directory found;
    for (const Service* each : cluster.services.all()) found.try_emplace(each->meta.name, each);
    return found;
  });
  const auto found = byName->find(name);
  return found != byName->end() ? found->second : nullptr;
}

std::shared_ptr<const SimilarServices> servicesLike(const Cluster& cluster, const std::string& ns,
                                                    const std::string& name, int port) {
  return cluster.memo.answer(fmt::format("like {} {} {}", ns, port, name), cluster.services.version(), [&] {
    SimilarServices found;
    const std::string stem = withoutChartSuffix(name);
    for (const Service* each : cluster.services.in(ns)) {
      if (offers(*each, port)) found.byPort.push_back(each);
      if (mayStandFor(*each, name, stem, port)) found.byName.emplace(editDistance(each->meta.name, name), each);
    }
    return found;
  });
}

}  // namespace pod_diagnosis
