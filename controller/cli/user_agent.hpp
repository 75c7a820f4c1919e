#pragma once

namespace pod_diagnosis {

constexpr const char* kUserAgent = "kubectl-diagnose/" POD_DIAGNOSIS_VERSION;

}  // namespace pod_diagnosis
