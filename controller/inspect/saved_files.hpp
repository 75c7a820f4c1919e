#pragma once

#include <iosfwd>

#include "pod_diagnosis/inspect/report.hpp"
#include "pod_diagnosis/inspect/targets.hpp"
#include "saved_logs.hpp"
#include "saved_objects.hpp"

namespace pod_diagnosis {

/// Fills the cluster from files, folders and "-". What it skips in a folder goes into the report. Throws InputError.
SavedAt loadFiles(const Strings& paths, std::istream& standardInput, Cluster& cluster, SavedLogs& logs, Report& report);

}  // namespace pod_diagnosis
