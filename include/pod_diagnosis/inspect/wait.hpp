#pragma once

#include "pod_diagnosis/inspect/inquiry.hpp"
#include "pod_diagnosis/inspect/report.hpp"
#include "pod_diagnosis/kube/client.hpp"

namespace pod_diagnosis {

struct WaitOptions {
  Seconds timeout{300};
  /// Given a safe line for each target, whenever one of them changes.
  std::function<void(const Strings&)> onProgress = [](const Strings&) {};
  /// Asked several times a second. False ends the wait as the timeout would.
  std::function<bool()> goesOn = [] { return true; };
};

/// Follows the targets until all are complete, one cannot become so, or the time is up. Its watches last as long as
/// the event loop, which must end with it. Throws InputError if they cannot be read, or one never comes.
Task<Report> awaitTargets(Client* client, Inquiry inquiry, WaitOptions options);

/// Whether nothing that may still come in the same deploy would cure it.
bool cannotMend(const Verdict& verdict);

}  // namespace pod_diagnosis
