#include "pod_diagnosis/kube/leader_election.hpp"

#include <nlohmann/json.hpp>

namespace pod_diagnosis {
namespace {

constexpr Seconds kLeaseDuration{15};
constexpr Seconds kRenewDeadline{10};
constexpr Seconds kRequestTimeout{4};

std::string microTimeNow() { return formatMicroTime(std::chrono::system_clock::now()); }

}  // namespace

LeaderElection::LeaderElection(Client& client, const std::string& ns, std::string name, std::string identity)
    : client_(client),
      collection_(collectionPath("coordination.k8s.io/v1", ns, "leases")),
      name_(std::move(name)),
      identity_(std::move(identity)) {}

bool LeaderElection::leading() const { return !resigned_ && renewed_ && Clock::now() - *renewed_ < kRenewDeadline; }

Task<> LeaderElection::run() {
  while (!resigned_) {
    trying_ = true;
    const std::string problem = co_await tryOnce();
    trying_ = false;
    onTry(problem);
    co_await sleepFor(leading() ? Seconds{2} : Seconds{1});
  }
}

Task<> LeaderElection::resign() {
  resigned_ = true;
  while (trying_) co_await sleepFor(Milliseconds{10});
  if (seen_.holder != identity_) co_return;
  Record released = seen_;
  released.holder.clear();
  released.duration = Seconds{1};
  co_await store(released);
}

void LeaderElection::observe(const std::string& lease) {
  const Json object = parser_.parse(lease);
  const Json spec = object["spec"];
  const std::string version = object["metadata"]["resourceVersion"].text();
  if (version != seen_.resourceVersion) seenSince_ = Clock::now();
  seen_ = {spec["holderIdentity"].text(), Seconds{spec["leaseDurationSeconds"].int32()}, spec["acquireTime"].text(),
           spec["leaseTransitions"].int32(), version};
  if (seen_.holder != identity_) renewed_.reset();
}

Task<std::string> LeaderElection::tryOnce() try {
  const Clock::time_point began = Clock::now();
  const Response read = co_await client_.send(
      {.path = collection_ + "/" + percentEncode(name_), .timeout = kRequestTimeout, .rateLimited = false});
  if (!read.ok() && read.status != 404) co_return read.explain("get leases");
  if (read.ok()) {
    observe(read.body);
  } else {
    seen_.resourceVersion.clear();  // its last holder keeps the time that it had left
  }
  const bool mine = seen_.holder == identity_;
  const bool taken = !seen_.holder.empty() && Clock::now() - seenSince_ < seen_.duration;
  if (resigned_ || (!mine && (taken || !fitToLead()))) co_return "";

  const Record claim{identity_, kLeaseDuration, mine && !seen_.acquired.empty() ? seen_.acquired : microTimeNow(),
                     seen_.transitions + (mine || !read.ok() ? 0 : 1), seen_.resourceVersion};
  const Response written = co_await store(claim);
  if (!written.ok())
    co_return written.status == 409 ? "" : written.explain(read.ok() ? "update leases" : "create leases");
  observe(written.body);
  renewed_ = began;
  co_return "";
} catch (const DecodeError& error) {
  co_return std::string("the Lease is malformed: ") + error.what() + "; delete it";
}

Task<Response> LeaderElection::store(Record record) {
  nlohmann::json lease{{"metadata", {{"name", name_}}},
                       {"spec",
                        {{"holderIdentity", record.holder},
                         {"leaseDurationSeconds", record.duration.count()},
                         {"renewTime", microTimeNow()},
                         {"leaseTransitions", record.transitions}}}};
  if (!record.acquired.empty()) lease["spec"]["acquireTime"] = record.acquired;
  const bool exists = !record.resourceVersion.empty();
  if (exists) lease["metadata"]["resourceVersion"] = record.resourceVersion;
  return client_.send({.method = exists ? "PUT" : "POST",
                       .path = exists ? collection_ + "/" + percentEncode(name_) : collection_,
                       .body = lease.dump(),
                       .timeout = kRequestTimeout,
                       .rateLimited = false});
}

}  // namespace pod_diagnosis
