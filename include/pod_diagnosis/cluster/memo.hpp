#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>

namespace pod_diagnosis {

/// Keeps the answers to costly questions that many Pods ask alike. An answer may point into the stores that it came
/// from: it is given again only while their version is the same.
class Memo {
 public:
  /// A question always has the same type of answer. Those that `isCostly` rejects leave the room to others.
  template <typename Work, typename IsCostly>
  auto answer(const std::string& question, std::uint64_t version, Work work, IsCostly isCostly) {
    using Answer = const decltype(work());
    constexpr std::size_t kMostKept = 256;
    if (const auto known = answers_.find(question); known != answers_.end() && known->second.first == version)
      return std::static_pointer_cast<Answer>(known->second.second);
    auto fresh = std::make_shared<Answer>(work());
    if (!isCostly(*fresh)) return fresh;
    if (answers_.size() >= kMostKept) answers_.clear();
    answers_[question] = {version, fresh};
    return fresh;
  }

  template <typename Work>
  auto answer(const std::string& question, std::uint64_t version, Work work) {
    return answer(question, version, work, [](const auto& /*answer*/) { return true; });
  }

 private:
  std::unordered_map<std::string, std::pair<std::uint64_t, std::shared_ptr<const void>>> answers_;
};

}  // namespace pod_diagnosis
