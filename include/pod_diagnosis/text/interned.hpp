#pragma once

#include <memory>
#include <string>

namespace pod_diagnosis {

/// Equal texts share one copy, so comparing the pointers compares the texts.
using Interned = std::shared_ptr<const std::string>;

/// For one thread only.
Interned intern(const std::string& text);

}  // namespace pod_diagnosis
