// Searches that would take a look at every Service, for each of the Pods that fail alike.
#include <algorithm>
#include <bitset>
#include <set>
#include <unordered_map>

#include "joins.hpp"

namespace pod_diagnosis {
namespace {

using Directory = std::unordered_map<std::string_view, const Service*>;

/// One bit for each pair of neighbouring characters, which rules out most names without comparing them.
using Pairs = std::bitset<128>;

Pairs pairsIn(std::string_view name) {
  Pairs pairs;
  for (std::size_t i = 1; i < name.size(); ++i)
    pairs.set((37U * static_cast<unsigned char>(name[i - 1]) + static_cast<unsigned char>(name[i])) % pairs.size());
  return pairs;
}

struct Listing {
  std::vector<std::pair<Pairs, const Service*>> names;
  std::map<int, std::vector<const Service*>> byPort;
};

Listing listingOf(const Cluster& cluster, const std::string& ns) {
  Listing listing;
  for (const Service* each : cluster.services.in(ns)) {
    listing.names.emplace_back(pairsIn(each->meta.name), each);
    std::set<int> numbers;
    for (const ServicePort& port : each->ports) numbers.insert(port.number);
    for (const int port : numbers) listing.byPort[port].push_back(each);
  }
  return listing;
}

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

bool offers(const Service& service, int port) {
  return std::ranges::count(service.ports, port, &ServicePort::number) > 0;
}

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
    const auto listing =
        cluster.memo.answer("listing " + ns, cluster.services.version(), [&] { return listingOf(cluster, ns); });
    SimilarServices found;
    if (listing->byPort.contains(port)) found.byPort = listing->byPort.at(port);
    const std::string stem = withoutChartSuffix(name);
    const Pairs ofName = pairsIn(name);
    const Pairs ofStem = pairsIn(std::string_view(stem).substr(1));
    for (const auto& [its, each] : listing->names) {
      // Two edits break at most four pairs, and a part of a name has none that the whole lacks.
      const bool near = (its & ~ofName).none() || (ofStem & ~its).none() ||
                        ((ofName & ~its).count() <= 4 && (its & ~ofName).count() <= 4);
      if (near && mayStandFor(*each, name, stem, port)) found.byName.emplace(editDistance(each->meta.name, name), each);
    }
    return found;
  });
}

}  // namespace pod_diagnosis
