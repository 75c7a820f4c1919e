#pragma once

#include <string>
#include <string_view>

#include "pod_diagnosis/text/text.hpp"

/// Each target takes any bytes, and throws if the code under test breaks a promise.
namespace pod_diagnosis::fuzz {

struct Target {
  void (*run)(std::string_view input);
  Strings (*seeds)();
};

extern const Target kWatch;
extern const Target kObjects;
extern const Target kValues;
extern const Target kMessages;
extern const Target kKubeconfig;
extern const Target kFiles;

inline void require(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error("broken: " + promise);
}

}  // namespace pod_diagnosis::fuzz
