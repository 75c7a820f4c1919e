#pragma once

#include <string>

#include "pod_diagnosis/cluster/kinds.hpp"
#include "pod_diagnosis/reconcile/log.hpp"
#include "pod_diagnosis/reconcile/metrics.hpp"

namespace pod_diagnosis {

/// `subject` names the Pod or the other object, and its reason.
inline void logDiagnosis(Fields subject, const Reference& workload, const Diagnosis& diagnosis) {
  log(Level::Info, "diagnosed", subject,
      {{"workload_kind", workload.kind},
       {"workload", workload.name},
       {"because", diagnosis.because},
       {"summary", diagnosis.summary}});
}

/// `error` must hold no text from the cluster. Objects of one kind with the same error share a line in the log.
inline void reportRuleError(Metrics& metrics, Kind kind, std::string_view ns, std::string_view name,
                            const std::string& error) {
  metrics.countRuleError();
  const std::string kindName(infoOf(kind).name);
  logProblem(Level::Error, "a rule failed", "the " + kindName + " rules threw " + error + "; report this as a bug",
             {{"namespace", ns}, {"kind", kindName}, {"name", name}});
}

}  // namespace pod_diagnosis
