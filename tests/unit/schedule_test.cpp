#include "pod_diagnosis/model/schedule.hpp"

#include <gtest/gtest.h>

namespace pod_diagnosis {
namespace {

TEST(Schedules, CountTheRunsOfAMonth) {
  const Time after = parseTime("2025-12-31T23:59:00Z").value();
  const Time upTo = parseTime("2026-01-31T23:59:00Z").value();
  for (const auto& [schedule, runs] : {std::pair{"*/15 * * * *", 31 * 96},
                                       {"5/20 9-17 * * *", 31 * 27},
                                       {"0 3 * * MON-fri", 22},
                                       {"0 0 13 * 5", 6},
                                       {"0  0 1,15 jan,Jul ?", 2},
                                       {"0 0 * 2 *", 0},
                                       {"CRON_TZ=UTC @weekly", 4},
                                       {"@every 12h", 62},
                                       {"0 0 * xyz *", 0},
                                       {"61 * * * *", 0},
                                       {"* * * *", 0},
                                       {"", 0}})
    EXPECT_EQ(runsDue(schedule, after, upTo, 10'000), runs) << schedule;
  EXPECT_EQ(runsDue("* * * * *", after, upTo, 3), 3);
}

}  // namespace
}  // namespace pod_diagnosis
