// libFuzzer's entry points. FUZZ_TARGET names the target, and its seeds are written to the folder FUZZ_SEEDS.
#include <cstdint>
#include <fstream>
#include <map>

#include "pod_diagnosis/kube/config.hpp"
#include "targets.hpp"

namespace pod_diagnosis::fuzz {
namespace {

const Target& chosen() {
  static const Target kChosen =
      std::map<std::string, Target>{{"watch", kWatch},       {"objects", kObjects},       {"values", kValues},
                                    {"messages", kMessages}, {"kubeconfig", kKubeconfig}, {"files", kFiles}}
          .at(environmentVariable("FUZZ_TARGET"));
  return kChosen;
}

void writeSeeds() {
  const std::string folder = environmentVariable("FUZZ_SEEDS");
  if (folder.empty()) return;
  for (const std::string& seed : chosen().seeds()) std::ofstream(folder + "/" + hashOf({seed})) << seed;
}

}  // namespace
}  // namespace pod_diagnosis::fuzz

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  pod_diagnosis::fuzz::writeSeeds();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  pod_diagnosis::fuzz::chosen().run({data, size});
  return 0;
}
