#include "api_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "pod_diagnosis/kube/reflector.hpp"

namespace pod_diagnosis {
namespace {

constexpr int kMostRetries = 3;
/// Both are for a whole diagnosis, in time lost to failures.
constexpr Seconds kRetryUntil{20};
constexpr Seconds kGiveUpAfter{60};
/// For one request, so that a kind that hangs leaves time for the others. Pods may take longer.
constexpr Seconds kLongestRead{30};

std::string pathOf(Kind kind, const std::string& ns) {
  return collectionPath(infoOf(kind).apiVersion, ns, infoOf(kind).plural);
}

std::string listOfAll(const std::set<std::string>& names) { return listOf(Strings(names.begin(), names.end()), 20); }

}  // namespace

Milliseconds waitBeforeRetry(const Response& response, int failures) {
  return std::max<Milliseconds>(Milliseconds{125} * (response.invitesRetry ? 1 : 1 << failures), response.retryAfter);
}

Task<Response> ApiReader::list(Kind kind, std::string ns, std::string fields) {
  if (lastStraw_) co_return *lastStraw_;
  ObjectStore& store = cluster_.store(kind);
  Response outcome;
  Reflector reflector(pathOf(kind, ns) + (fields.empty() ? "" : "?fieldSelector=" + percentEncode(fields)),
                      {.put = [&store](const Json& object) { store.put(object); },
                       .skipped = [this, kind](const std::string& why) { skipped(kind, why); },
                       .failed = [&outcome](std::string_view /*verb*/, const Response& why) { outcome = why; }});
  int failures = 0;
  int expiries = 0;
  while (reflector.listing()) {
    const Response response = co_await send(kind, reflector.nextRequest());
    outcome = response;
    reflector.finish(response, {});
    outcome.took = response.took;
    failures = outcome.ok() ? 0 : failures + 1;
    // An expired list begins again, so the good pages in between are no progress.
    if (outcome.status == 410) failures = ++expiries;
    if (!outcome.ok() && !co_await awaitRetry(kind, outcome, failures)) break;
  }
  co_return outcome;
}

Task<Response> ApiReader::get(Kind kind, std::string ns, std::string name) {
  if (lastStraw_) co_return *lastStraw_;
  const Request request{.path = pathOf(kind, ns) + "/" + percentEncode(name)};
  Response response = co_await send(kind, request);
  for (int failures = 1; !response.ok(); ++failures) {
    if (!co_await awaitRetry(kind, response, failures)) co_return response;
    response = co_await send(kind, request);
  }
  try {
    cluster_.store(kind).put(parser_.parse(response.body));
  } catch (const DecodeError& error) {
    skipped(kind, error.what());
  }
  co_return response;
}

Task<Response> ApiReader::send(Kind kind, Request request) {
  if (kind != Kind::Pod) request.timeout = std::min(request.timeout, kLongestRead);
  request.onAccepted = [this, before = request.onAccepted] {
    answered_ = true;
    if (before) before();
  };
  Response response = co_await transport_.send(std::move(request));
  answered_ = answered_ || response.status != 0 || response.dropped;
  co_return response;
}

Task<bool> ApiReader::awaitRetry(Kind kind, Response failure, int failures) {
  if (!failure.transient() && failure.status != 410) co_return false;
  lost_ += failure.took;
  // The client has already tried fresh credentials.
  if (failure.status == 401 || lost_ >= kGiveUpAfter) lastStraw_ = failure;
  const Milliseconds wait = waitBeforeRetry(failure, failures);
  const bool patienceLeft = failure.invitesRetry ? failures <= kMostInvitedRetries && lost_ + wait < kGiveUpAfter
                                                 : failures <= kMostRetries && lost_ + wait <= kRetryUntil;
  // With no answer so far, the address, the certificate or the login is wrong, and waiting mends none of them.
  if (lastStraw_ || !answered_ || failedKinds_.contains(kind) || !patienceLeft) co_return false;
  lost_ += wait;
  co_await transport_.sleep(wait);
  co_return true;
}

void ApiReader::skipped(Kind kind, std::string_view why) {
  skipped_.push_back(fmt::format("skipped a {}: {}", infoOf(kind).name, sanitize(why, 400)));
}

bool ApiReader::tolerate(const Response& response, Kind kind, std::string_view what) {
  if (response.ok()) return true;
  if (what.empty()) what = infoOf(kind).plural;
  if (response.status == 403) {
    forbiddenKinds_.insert(kind);
    forbidden_.emplace(what);
  } else {
    failedKinds_.insert(kind);
    unreadByProblem_[response.explain("read them")].emplace(what);
  }
  return false;
}

void ApiReader::addWarningsTo(Report& report) const {
  for (const std::string& line : skipped_) report.warn(line);
  if (!forbidden_.empty())
    report.warn(fmt::format("you may not read {}, so some answers may be plainer", listOfAll(forbidden_)));
  for (const auto& [problem, unread] : unreadByProblem_)
    report.warn(fmt::format("going on without {}: {}", listOfAll(unread), problem));
  report.incomplete = report.incomplete || !failedKinds_.empty();
}

}  // namespace pod_diagnosis
