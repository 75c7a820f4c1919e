#pragma once

#include <string_view>

#include "pod_diagnosis/text/time.hpp"

namespace pod_diagnosis {

/// How many runs a CronJob's schedule calls for after one time and up to another, counted in UTC and no further than
/// `most`. None for a schedule that cannot be read.
int runsDue(std::string_view schedule, Time after, Time upTo, int most);

}  // namespace pod_diagnosis
