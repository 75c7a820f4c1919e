#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pod_diagnosis {

std::string encodeBase64(std::string_view data);
std::optional<std::string> decodeBase64(std::string_view text);

}  // namespace pod_diagnosis
