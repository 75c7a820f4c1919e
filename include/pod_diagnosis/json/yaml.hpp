#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pod_diagnosis {

constexpr std::size_t kMaxYamlBytes = std::size_t{64} << 20;
constexpr std::size_t kMaxYamlAliasBytes = std::size_t{16} << 20;

/// What a key means that a document's top level has had before.
enum class RepeatedKey : std::uint8_t { Appended, Kept };

/// Each non-empty document as JSON, so that one set of decoders serves both. Every value stays on its line, counted
/// from `line`, so later errors point into the YAML. Throws DecodeError.
void convertYaml(std::string_view yaml, const std::function<void(std::string_view json, std::size_t line)>& onDocument,
                 RepeatedKey repeated = RepeatedKey::Appended);

/// Block-style YAML in which every string reads back as a string.
std::string jsonToYaml(std::string_view json);

}  // namespace pod_diagnosis
