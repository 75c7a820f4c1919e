// Two controllers that watch one Pod, and disagree.
#include <gmock/gmock.h>

#include "support/busy.hpp"

namespace pod_diagnosis {
namespace {

struct TwoReleases {
  Busy plain;
  Busy readsLogs;
  Labels annotations;

  TwoReleases() {
    plain.options.settings.readsLogs = false;
    readsLogs.logs["api"] = kFullDisk;
  }

  /// Gives the number of patches.
  std::size_t takeTurns(const char* scene, const std::vector<Busy*>& releases) {
    std::size_t patches = 0;
    for (int round = 0; round < 20; ++round) {
      for (Busy* each : releases) {
        each->show(scene, annotations);
        const std::size_t written = each->runFor(2);
        patches += written;
        if (written == 0) continue;
        annotations = each->stored.at("api-7d9f-x2x");
        each->show(scene, annotations);
        each->runFor(1);
      }
    }
    return patches;
  }
};

TEST(Rivals, SettleOnTheOneThatKnowsMore) {
  const std::string saysWhy = fmt::format("died: {{message: '{}'}}", kFullDisk);
  for (const auto& [plainIsFirst, hasLog] : {std::pair{true, true}, {false, true}, {true, false}, {false, false}}) {
    TwoReleases two;
    if (!hasLog) two.readsLogs.logs.clear();
    std::vector<Busy*> order{&two.plain, &two.readsLogs};
    if (!plainIsFirst) std::ranges::reverse(order);
    EXPECT_LE(two.takeTurns(hasLog ? kCrashing : saysWhy.c_str(), order), 6U);
    EXPECT_EQ(labelValue(two.annotations, "diagnosis.k8s/because"), "DiskFull");
    EXPECT_THAT(two.plain.scrape(), testing::HasSubstr("pod_diagnosis_yielded_namespaces 1"));
    EXPECT_THAT(two.readsLogs.scrape(), testing::HasSubstr("pod_diagnosis_yielded_namespaces 0"));
  }
}

TEST(Rivals, StillClearUpOnceTheOtherHasGone) {
  TwoReleases two;
  two.takeTurns(kCrashing, {&two.plain, &two.readsLogs});
  EXPECT_EQ(two.takeTurns("ready: -5m", {&two.plain}), 1U);
  EXPECT_THAT(two.annotations, testing::IsEmpty());
}

}  // namespace
}  // namespace pod_diagnosis
