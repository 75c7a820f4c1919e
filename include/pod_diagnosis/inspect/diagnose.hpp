#pragma once

#include <iosfwd>

#include "pod_diagnosis/inspect/inquiry.hpp"
#include "pod_diagnosis/inspect/report.hpp"
#include "pod_diagnosis/inspect/transport.hpp"

namespace pod_diagnosis {

/// Fetches what the targets need, runs the rules and reads logs. It prints nothing and keeps nothing between calls.
/// Throws InputError if the Pods cannot be read or a target does not exist; any other failure is a warning.
Task<Report> diagnose(Transport transport, Inquiry inquiry);

/// The same examination of files, folders and "-". Throws InputError.
Report diagnoseFiles(const Strings& paths, std::istream& standardInput, Inquiry inquiry);

}  // namespace pod_diagnosis
