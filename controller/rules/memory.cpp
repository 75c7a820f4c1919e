#include "pod_diagnosis/rules/memory.hpp"

#include <algorithm>

namespace pod_diagnosis {
namespace {

constexpr std::string_view kFormatVersion = "1";
constexpr std::size_t kLineWidth = 130;  // kubectl describe cuts longer lines

std::string key(std::string_view name) { return std::string(kAnnotationPrefix).append(name); }

/// "<version>.<failure>.<detail>.<check>", where the check covers those, the UID and every other annotation.
std::string fingerprintOf(const Labels& annotations, std::string_view uid, const std::string& failure,
                          const std::string& detail) {
  Strings covered{std::string(uid), failure, detail};
  for (const auto& [name, value] : annotations) {
    if (name != key("fingerprint")) covered.insert(covered.end(), {name, value});
  }
  return join({std::string(kFormatVersion), failure, detail, hashOf(covered)}, ".");
}

/// Anyone who may edit the Pod can compute a fingerprint, so stored text is as untrusted as any other.
std::string sanitizeLines(std::string_view text) {
  Strings lines = split(truncate(std::string(text), 8192), "\n");
  for (std::string& line : lines) line = sanitize(line, 1024);
  return join(lines, "\n");
}

Labels encode(const Memory& memory, std::string_view uid, bool withText) {
  Labels annotations{{key("since"), formatTime(memory.since)}};
  const Diagnosis diagnosis = memory.diagnosis.value_or(Diagnosis{});
  if (memory.diagnosis) {
    annotations.emplace_back(key("reason"), nameOf(diagnosis.reason));
    annotations.emplace_back(key("scope"), nameOf(diagnosis.scope));
    if (!diagnosis.container.empty()) annotations.emplace_back(key("container"), diagnosis.container);
  }
  if (withText) {
    annotations.emplace_back(key("message"), wrap(diagnosis.message, kLineWidth));
    annotations.emplace_back(key("next-step"), wrap(diagnosis.nextStep, kLineWidth));
  }
  std::ranges::sort(annotations);
  // Without its detail the stored diagnosis never counts as unchanged, so its text is made anew.
  annotations.emplace_back(key("fingerprint"),
                           fingerprintOf(annotations, uid, diagnosis.failure, withText ? diagnosis.detail : ""));
  std::ranges::sort(annotations);
  return annotations;
}

}  // namespace

Labels annotationsFor(const Memory& memory, std::string_view uid, std::size_t room) {
  for (const bool withText : {memory.diagnosis && !memory.diagnosis->message.empty(), false}) {
    Labels annotations = encode(memory, uid, withText);
    std::size_t bytes = 0;
    for (const auto& [name, value] : annotations) bytes += name.size() + value.size();
    if (bytes <= room) return annotations;
  }
  return {};
}

Labels ownAnnotations(const Metadata& pod) {
  Labels own;
  for (const auto& annotation : pod.annotations) {
    if (std::ranges::binary_search(kAnnotationKeys, annotation.first)) own.push_back(annotation);
  }
  return own;
}

std::optional<Memory> recall(const Metadata& pod) {
  const Labels own = ownAnnotations(pod);
  const auto value = [&](std::string_view name) { return labelValue(own, key(name)); };
  const Strings parts = split(value("fingerprint"), ".");
  const auto since = parseTime(value("since"));
  if (parts.size() != 4 || !since || value("fingerprint") != fingerprintOf(own, pod.uid, parts[1], parts[2])) {
    return std::nullopt;
  }
  Memory memory{.since = *since};
  if (const ReasonInfo* reason = findReason(value("reason"))) {
    memory.diagnosis = Diagnosis{.reason = reason->reason,
                                 .scope = value("scope") == nameOf(Scope::Cluster) ? Scope::Cluster : Scope::Workload,
                                 .container = sanitize(value("container"), 253),
                                 .message = sanitizeLines(value("message")),
                                 .nextStep = sanitizeLines(value("next-step")),
                                 .since = *since,
                                 .failure = parts[1],
                                 .detail = parts[2]};
  }
  return memory;
}

}  // namespace pod_diagnosis
