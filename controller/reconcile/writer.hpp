#pragma once

#include <functional>

#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/kube/client.hpp"
#include "pod_diagnosis/reconcile/writes.hpp"

namespace pod_diagnosis {

/// Carries out Writes, and logs what is refused.
class Writer {
 public:
  /// `mayWrite` is asked just before each request is sent.
  Writer(Client& client, std::string instance, std::function<bool()> mayWrite)
      : client_(client), instance_(std::move(instance)), mayWrite_(std::move(mayWrite)) {}

  /// The Event goes first, under a name that is taken if it was sent before: a crash neither loses nor repeats it.
  Task<WriteOutcome> perform(Write write);

 private:
  Task<Response> send(Request request);
  std::string resourceVersionOf(const std::string& object);

  Client& client_;
  std::string instance_;
  std::function<bool()> mayWrite_;
  JsonParser parser_;
};

}  // namespace pod_diagnosis
