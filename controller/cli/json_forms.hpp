#pragma once

#include <nlohmann/json.hpp>

#include "pod_diagnosis/inspect/report.hpp"

namespace pod_diagnosis {

using Object = nlohmann::ordered_json;

Object toJson(const Toleration& toleration);
/// One entry of a DiagnosisList.
Object toJson(const Cluster& cluster, const Verdict& verdict);
Object toJson(const PastFailure& failure);
/// Only for the report of a wait.
Object waitToJson(const Report& report);
/// Valid JSON in ASCII, whatever the strings hold.
std::string dump(const Object& json, int indent = -1);

}  // namespace pod_diagnosis
