#include "support/fake_api.hpp"

#include <fmt/format.h>

#include "pod_diagnosis/text/pattern.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

std::string shorten(const std::string& path) {
  static const Pattern kPrefix = R"(^/(?:api|apis/[^/]+)/v\d/)";
  static const Pattern kNamespace = R"(^namespaces/([^/?]+/.*))";
  static const Pattern kBounds = R"([?&]limit=\d+|\?container=.*|fieldSelector=|involvedObject\.)";
  const std::string rest = kBounds.replace(kPrefix.replace(percentDecode(path), ""), "");
  return kNamespace.foundIn(rest) ? kNamespace.extract(rest) : rest;
}

/// Field selectors are not applied, as if every object matched.
Response serve(const FakeApi& api, const std::string& asked, const Request& request) {
  static const Pattern kContinue = R"(continue=(\d+))";
  const std::string path = asked.substr(0, asked.find_first_of("?&"));
  if (path.ends_with("/log")) {
    const auto log = api.logs.find(split(path, "/").at(2));
    return log == api.logs.end() ? Response{.status = 400} : Response{.status = 200, .body = log->second};
  }
  Strings items;
  JsonParser parser;
  for (const std::string& text : api.objects) {
    const Json object = parser.parse(text);
    const std::string plural(findKind(object["kind"].view())->plural);
    const std::string ns = object["metadata"]["namespace"].text();
    const std::string collection = ns.empty() ? plural : objectKey(ns, plural);
    if (path == objectKey(collection, object["metadata"]["name"].text())) return {.status = 200, .body = text};
    if (path == plural || path == collection) items.push_back(text);
  }
  if (!request.onBody) return {.status = 404};
  const std::size_t first = std::stoul("0" + kContinue.extract(asked));
  const std::size_t end = std::min(first + api.pageSize, items.size());
  const std::string next = end < items.size() ? std::to_string(end) : "";
  items.resize(end);
  items.erase(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(first));
  request.onAccepted();
  request.onBody(
      fmt::format(R"({{"metadata":{{"resourceVersion":"1","continue":"{}"}},"items":[{}]}})", next, join(items, ",")));
  return {.status = 200};
}

Task<Response> send(FakeApi* api, Request request) {
  const std::string asked = api->requests.emplace_back(shorten(request.path));
  const std::optional<Response> fault = api->fault(asked);
  co_return fault ? *fault : serve(*api, asked, request);
}

Task<> pause(FakeApi* api, Milliseconds duration) {
  api->sleeps.push_back(duration);
  co_return;
}

Task<> diagnoseInto(Report* report, Transport transport, Inquiry inquiry) {
  *report = co_await diagnose(std::move(transport), std::move(inquiry));
}

}  // namespace

Report FakeApi::diagnose(const Inquiry& inquiry) {
  requests.clear();
  sleeps.clear();
  const Transport transport{.send = [this](Request request) { return send(this, std::move(request)); },
                            .sleep = [this](Milliseconds duration) { return pause(this, duration); },
                            .now = [] { return kNow; }};
  Report report;
  runToCompletion([&](const Executor& /*executor*/) { return diagnoseInto(&report, transport, inquiry); });
  return report;
}

std::ptrdiff_t FakeApi::count(std::string_view part) const {
  return std::ranges::count_if(requests, [&](const std::string& each) { return contains(each, part); });
}

}  // namespace pod_diagnosis
