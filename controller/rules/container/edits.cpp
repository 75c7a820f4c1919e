// The fixes that are one certain change to a container.
#include "rules.hpp"

namespace pod_diagnosis {

Edit moveProbes(const Container& container, int from, int to) {
  std::vector<Edit::ProbeTarget> moved;
  for (const auto& [field, probe] : {std::pair{"startupProbe", &container.startup},
                                     {"readinessProbe", &container.readiness},
                                     {"livenessProbe", &container.liveness}}) {
    if (!*probe) continue;
    const Action& action = (*probe)->action;
    if (action.kind > Action::Kind::Grpc || portNumber(container, action) != from) continue;
    constexpr std::array kHandlers{"httpGet", "tcpSocket", "grpc"};
    moved.push_back({field, kHandlers.at(static_cast<std::size_t>(action.kind)), to});
  }
  return {fmt::format("point the {} at port {}", moved.size() > 1 ? "probes" : "probe", to), container.name, moved};
}

Edit setMemoryLimit(const Container& container, const std::string& limit, std::string_view remark) {
  // A request with the same slip would go on asking for next to nothing.
  const Resource* request = findResource(container.requests, "memory");
  return {fmt::format("set the memory limit to {}{}", limit, remark), container.name,
          Edit::MemoryLimit{limit, request != nullptr ? intendedAmount(*request) : ""}};
}

Edit addStartupProbe(const Container& container, const Probe& liveness) {
  constexpr Seconds kPeriod{5};
  const Seconds allowed = std::clamp<Seconds>(4 * liveness.budget(), std::chrono::minutes{5}, std::chrono::hours{24});
  return {"add a startupProbe that allows " + formatDuration(allowed), container.name,
          Edit::StartupProbe{portNumber(container, liveness.action), static_cast<int>(kPeriod.count()),
                             static_cast<int>(allowed / kPeriod)}};
}

std::optional<Edit> mountEmptyDir(const Pod& pod, const Container& container, const std::string& path) {
  static const Pattern kScratch = R"(^(?:/[\w.-]+)*/\.?(?:te?mp|cache|run|logs?|scratch)(?:/[\w.-]+)*$)";
  static const Pattern kNotInAName = "[^a-z0-9]+";
  if (path.size() > 200 || !kScratch.foundIn(path)) return std::nullopt;
  std::string name = "scratch" + kNotInAName.replace(lowercase(path.substr(0, 40)), "-");
  if (name.ends_with('-') || pod.findVolume(name) != nullptr) name += "dir";
  return Edit{"mount an emptyDir at " + path, container.name, Edit::EmptyDir{name, path}};
}

}  // namespace pod_diagnosis
