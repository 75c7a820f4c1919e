#include "pod_diagnosis/reconcile/writes.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "pod_diagnosis/verdict/memory.hpp"

namespace pod_diagnosis {
namespace {

std::string dump(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// A DNS subdomain of at most 253 characters, however long the Pod's name is.
std::string eventName(const std::string& podName, const std::string& identity) {
  std::string stem = podName.substr(0, 200);
  stem.erase(stem.find_last_not_of(".-") + 1);
  return stem + "." + identity;
}

}  // namespace

std::string writeKey(Kind kind, const std::string& ns, const std::string& name) {
  return objectKey(ns, kind == Kind::Pod ? name : std::string(infoOf(kind).name) + "/" + name);
}

Request eventRequest(const Write& write, const Announcement& announcement, const std::string& instance,
                     std::chrono::system_clock::time_point now) {
  constexpr std::size_t kLongestNote = 1024;
  const nlohmann::json event{
      {"apiVersion", "events.k8s.io/v1"},
      {"kind", "Event"},
      {"metadata", {{"name", eventName(write.name, announcement.identity)}, {"namespace", write.ns}}},
      {"eventTime", formatMicroTime(now)},
      {"type", announcement.reason == kDiagnosedReason ? "Warning" : "Normal"},
      {"reason", announcement.reason},
      {"action", "Diagnose"},
      {"note", truncate(announcement.note, kLongestNote)},
      {"reportingController", kReportingController},
      {"reportingInstance", truncate(instance, 128)},
      {"regarding",
       {{"apiVersion", infoOf(write.kind).apiVersion},
        {"kind", infoOf(write.kind).name},
        {"namespace", write.ns},
        {"name", write.name},
        {"uid", write.uid}}}};
  return {.method = "POST", .path = collectionPath("events.k8s.io/v1", write.ns, "events"), .body = dump(event)};
}

Request patchRequest(const Write& write) {
  nlohmann::json annotations;
  for (const std::string_view key : kAnnotationKeys) annotations[std::string(key)] = nullptr;
  for (const auto& [key, value] : write.annotations) annotations[key] = value;
  return {.method = "PATCH",
          .path = collectionPath("v1", write.ns, "pods") + "/" + percentEncode(write.name) + "/status",
          .body = dump({{"metadata", {{"uid", write.uid}, {"annotations", annotations}}}}),
          .contentType = "application/merge-patch+json"};
}

}  // namespace pod_diagnosis
