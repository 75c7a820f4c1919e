#pragma once

#include <map>

#include "pod_diagnosis/verdict/assess.hpp"

namespace pod_diagnosis {

/// What each Job's Pods last failed with. A Job may give up and delete them before they count as stuck.
class JobFailures {
 public:
  explicit JobFailures(const Cluster& cluster) : cluster_(cluster) {}

  void note(const Pod& pod, const Assessment& assessment);
  void noteChangeOfJob(const std::string& key);
  std::optional<Diagnosis> of(const Owner& job) const;

 private:
  struct Failure {
    std::string jobUid;
    Diagnosis diagnosis;
  };

  const Cluster& cluster_;
  std::map<std::string, Failure> byJob_;
};

}  // namespace pod_diagnosis
