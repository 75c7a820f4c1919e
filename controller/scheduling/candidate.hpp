#pragma once

#include "pod_diagnosis/cluster/cluster.hpp"
#include "pod_diagnosis/scheduling/obstacle.hpp"

namespace pod_diagnosis {

struct Candidate {
  const Node* node = nullptr;
  const NodeLoad* load = nullptr;
  Obstacles obstacles;
  const Taint* firstTaint = nullptr;  ///< that is not tolerated
  bool lacksResource = false;         ///< has none at all of something requested
  bool tooSmall = false;              ///< would not hold the Pod even if empty
  double shortfall = 0;               ///< the largest share of a request that does not fit
};

}  // namespace pod_diagnosis
