#include "pod_diagnosis/text/interned.hpp"

#include <string_view>
#include <unordered_map>

namespace pod_diagnosis {

Interned intern(const std::string& text) {
  // Never destroyed, since a static object may hold a text to the very end.
  static auto& pool = *new std::unordered_map<std::string_view, std::weak_ptr<const std::string>>;
  if (const auto known = pool.find(text); known != pool.end()) return known->second.lock();
  Interned copy(new std::string(text), [](const std::string* unused) {
    pool.erase(*unused);
    delete unused;
  });
  pool.emplace(*copy, copy);
  return copy;
}

}  // namespace pod_diagnosis
