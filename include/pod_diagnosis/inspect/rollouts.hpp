#pragma once

#include <map>

#include "pod_diagnosis/inspect/report.hpp"
#include "pod_diagnosis/inspect/targets.hpp"
#include "pod_diagnosis/kube/reflector.hpp"

namespace pod_diagnosis {

/// How far each target of a wait has come, from what watches tell it. It has no sockets and no clock.
class Rollouts {
 public:
  /// Throws InputError for a target that has no end to wait for.
  explicit Rollouts(Targets targets);

  /// Those that must be watched.
  std::set<Kind> kinds() const;
  ReflectorSink sinkFor(Kind kind);
  /// A Job that has failed stays in it after it is deleted.
  std::shared_ptr<const Cluster> cluster() const { return shared_; }

  /// It remembers each target's revision, to tell a rollback. Empty while a selector matches nothing.
  std::vector<Progress> progress(Time now);
  /// Whether its controller has seen the newest spec, so that the newest revision is the one that was asked for.
  bool isObserved(const Progress& target) const;

 private:
  struct Followed {
    Metadata meta;
    Progress progress;
    bool observed = true;
    std::string revision;  ///< as its own status names it, if it does
    int updated = 0;
    bool stale = false;
    std::map<std::string, Time> revisionsSeen;  ///< and when each was made
    std::string lastRevision;
  };

  void put(Kind kind, const Json& object);
  bool isWanted(Kind kind, const Metadata& meta, const Json& object) const;
  const Owner* currentRevision(const Followed& followed) const;
  static bool goesBack(Followed& followed, const Owner& revision);
  bool isLeftOver(const Followed& followed, Time now) const;
  Progress progressOf(Followed& followed, Time now) const;

  Targets targets_;
  std::shared_ptr<Cluster> shared_ = std::make_shared<Cluster>();
  Cluster& cluster_ = *shared_;
  std::map<std::pair<Kind, std::string>, Followed> followed_;
};

}  // namespace pod_diagnosis
