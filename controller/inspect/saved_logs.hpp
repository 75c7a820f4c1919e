#pragma once

#include <deque>
#include <filesystem>
#include <map>

#include "pod_diagnosis/diagnosis/log_request.hpp"
#include "pod_diagnosis/model/meta.hpp"

namespace pod_diagnosis {

/// The end of one container's current log, between the two marks that `kubectl cluster-info dump` writes.
struct LogSection {
  std::string podKey;
  std::string container;
  std::deque<std::string> lines;

  static std::optional<LogSection> startedBy(std::string_view line);
  /// False if that was the last.
  bool add(std::string_view line);
  std::optional<std::string> tail() const;
};

/// The logs that come with saved objects: in a dump, a support bundle or a must-gather.
class SavedLogs {
 public:
  void findIn(const std::string& folder);
  void keep(const LogSection& section);
  std::optional<std::string> tailOf(const Metadata& pod, const LogRequest& request) const;

 private:
  std::map<std::string, std::filesystem::path> files_;  ///< by "namespace/pod" for a dump's, else with "/container/run"
  std::map<std::string, std::string> tails_;            ///< by "namespace/pod/container/run"
};

}  // namespace pod_diagnosis
