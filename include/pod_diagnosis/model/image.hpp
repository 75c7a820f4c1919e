#pragma once

#include <string>
#include <string_view>

namespace pod_diagnosis {

/// An image reference, completed the way container runtimes complete it.
struct ImageReference {
  std::string registry;
  std::string repository;
  std::string tag;
  std::string digest;
  bool namesRegistry = false;

  /// Never fails: a malformed reference is split as far as it goes.
  static ImageReference parse(std::string_view image);
};

}  // namespace pod_diagnosis
