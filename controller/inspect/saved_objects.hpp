#pragma once

#include <set>

#include "pod_diagnosis/cluster/cluster.hpp"

namespace pod_diagnosis {

constexpr std::string_view kHowToSave = "kubectl get pods,events -o yaml";

/// When the files were saved, as far as they show it.
struct SavedAt {
  Time earliest;
  /// Whether that comes from an Event or a heartbeat. A Pod's own times stop when it fails.
  bool isClose = false;
};

struct ObjectType {
  std::string kind;
  std::string apiVersion;
};

/// Fills a Cluster with saved objects, and works out what they say about those that are absent.
class SavedObjects {
 public:
  explicit SavedObjects(Cluster& cluster) : cluster_(cluster) {}

  /// These throw DecodeError.
  void add(const ObjectType& type, const Json& object);
  void remove(const ObjectType& type, const Json& object);
  /// Even one that is empty.
  void noteList(const ObjectType& ofItems);

  /// Throws InputError, with `names` for the files, if there is nothing to diagnose.
  SavedAt finish(const std::string& names);

 private:
  void addPod(Pod pod, const Json& object);

  Cluster& cluster_;
  std::set<std::string> podNamespaces_;
  std::pair<Time, std::size_t> nodesCounted_;  ///< by the scheduler, most recently
  std::size_t objects_ = 0;
  std::size_t unapplied_ = 0;
  bool hasList_ = false;
  bool sawDeletion_ = false;
  bool hasServiceList_ = false;  ///< as a dump has for each namespace
  Time newest_;
  Time newestTick_;
};

}  // namespace pod_diagnosis
