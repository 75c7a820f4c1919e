#include "pod_diagnosis/kube/reflector.hpp"

#include <fmt/format.h>

#include "pod_diagnosis/kube/pacing.hpp"
#include "pod_diagnosis/text/text.hpp"

namespace pod_diagnosis {
namespace {

constexpr Seconds kLongestBackOff{15};
/// Short, so that a connection that has gone silent is noticed within 90 s.
constexpr Seconds kShortestWatch{60};
constexpr Seconds kWatchOverrun{10};
constexpr Seconds kTrialWatch{2};
constexpr int kSmallestPage = 20;
/// Anyone can store an object that is nested deeper than the parser allows. It is skipped, and must not end the list.
constexpr int kAnyDepth = ListSplitter::kMaxPieceBytes;

/// A parser grows to fit the largest object, and there is a Reflector for each kind and watched namespace.
JsonParser& parser() {
  static JsonParser shared;
  return shared;
}

/// Too old, or too new for a server that was restored or is behind.
bool needsRelist(const Response& response) {
  return response.status == 410 || (response.status == 504 && contains(response.body, "oo large resource version"));
}

}  // namespace

Reflector::Reflector(std::string path, ReflectorSink sink) : path_(std::move(path)), sink_(std::move(sink)) {
  path_ += contains(path_, "?") ? '&' : '?';
}

Request Reflector::nextRequest() {
  accepted_ = false;
  if (!sink_.holdsList()) resourceVersion_.clear();
  if (!listing()) {
    const Seconds length = doubted_ ? kTrialWatch : kShortestWatch + Seconds{static_cast<int>(15 * jitter())};
    partialLine_.clear();
    streamError_.reset();
    sawEvent_ = false;
    return {.path = fmt::format("{}watch=true&allowWatchBookmarks=true&resourceVersion={}&timeoutSeconds={}", path_,
                                percentEncode(resourceVersion_), length.count()),
            .timeout = length + kWatchOverrun,
            .rateLimited = false,
            .watches = true,
            .onAccepted =
                [this] {
                  accepted_ = true;
                  if (!doubted_) sink_.watchBegan();
                },
            .onBody = [this](std::string_view bytes) { readLines(bytes); }};
  }
  if (continueToken_.empty()) sink_.listBegan();
  pageEnd_.reset();
  ListSplitter& page = page_.emplace([this](const ListSplitter::Piece& item) { readItem(item.text); },
                                     [this](const ListSplitter::Piece& rest) {
                                       const Json metadata = parser().parse(rest.text)["metadata"];
                                       pageEnd_ = {metadata["resourceVersion"].text(), metadata["continue"].text()};
                                     },
                                     kAnyDepth);
  return {.path = fmt::format("{}limit={}{}", path_, pageSize_,
                              continueToken_.empty() ? "" : "&continue=" + percentEncode(continueToken_)),
          .timeout = Seconds{70},
          .bulk = true,
          .onAccepted = [this] { accepted_ = true; },
          .onBody = [&page](std::string_view bytes) { page.feed(bytes); }};
}

void Reflector::readItem(std::string_view text) {
  skipIfUndecodable([&] { sink_.put(parser().parseObject(text)); });
}

void Reflector::skipIfUndecodable(const std::function<void()>& read) const {
  try {
    read();
  } catch (const DecodeError& error) {
    sink_.skipped(error.what());
  }
}

void Reflector::readLines(std::string_view bytes) {
  for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos; bytes.remove_prefix(end + 1)) {
    if (partialLine_.empty()) {
      readEvent(bytes.substr(0, end));
    } else {
      readEvent(partialLine_.append(bytes.substr(0, end)));
      partialLine_.clear();
      partialLine_.shrink_to_fit();
    }
  }
  if (partialLine_.append(bytes).size() > ListSplitter::kMaxPieceBytes)
    throw DecodeError("a watch event is larger than 32 MiB");
}

void Reflector::readEvent(std::string_view line) {
  if (trim(line).empty() || streamError_) return;
  skipIfUndecodable([&] {
    const Json event = parser().parse(line);
    const std::string_view type = event["type"].view();
    const Json object = event["object"];
    if (type == "ERROR") {
      streamError_ = Response{.status = std::max(object["code"].int32(500), 400), .body = object.serialize()};
      return;
    }
    // First, so that an object that cannot be decoded is not sent again.
    if (const std::string_view version = object["metadata"]["resourceVersion"].view(); !version.empty())
      resourceVersion_ = version;
    sawEvent_ = true;
    sink_.heard();
    if (type == "ADDED" || type == "MODIFIED") sink_.put(object);
    if (type == "DELETED") sink_.remove(object);
  });
}

Response Reflector::finishPage(const Response& response) {
  page_.reset();
  if (!response.ok()) return response;
  if (!pageEnd_ || pageEnd_->first.empty())
    return {.error = "the answer to a list is not a whole Kubernetes list; check that the address is the API server's"};
  sink_.heard();
  continueToken_ = pageEnd_->second;
  if (continueToken_.empty()) {
    resourceVersion_ = pageEnd_->first;
    sink_.listEnded();
  }
  return response;
}

/// A link that is slow, or is cut every so often, may still carry a smaller page. Pages must grow again, or a large
/// list would outlast its continue token.
void Reflector::resizePages(bool cameWhole) {
  constexpr int kPagesBeforeGrowth = 8;
  wholePages_ = cameWhole ? wholePages_ + 1 : 0;
  if (!cameWhole) pageSize_ = std::max(pageSize_ / 4, kSmallestPage);
  if (wholePages_ < kPagesBeforeGrowth) return;
  wholePages_ = 0;
  pageSize_ = std::min(pageSize_ * 2, kLargestPage);
}

Milliseconds Reflector::retry(std::string_view verb, const Response& response) {
  const bool expired = needsRelist(response);
  // Without the right to watch, listing again now and then is the only way to stay current.
  if (expired || !response.transient()) {
    resourceVersion_.clear();
    continueToken_.clear();
  }
  if (expired && ++expiries_ == 1) return Milliseconds{0};
  sink_.failed(verb, response);
  if (!sink_.holdsList()) continueToken_.clear();
  return std::max<Milliseconds>(backOff(++failures_, kLongestBackOff), response.retryAfter);
}

Milliseconds Reflector::finish(const Response& response, Milliseconds elapsed) {
  if (listing()) {
    const Response outcome = finishPage(response);
    if (accepted_) resizePages(outcome.ok());
    if (outcome.ok() && listing()) failures_ = 0;
    return outcome.ok() ? Milliseconds{0} : retry("list", outcome);
  }
  // Load balancers cut a quiet watch after a minute or so, which is no reason to back off further each time.
  const bool lasted = response.ok() ? elapsed >= Seconds{1} : accepted_ && elapsed >= Seconds{10};
  const bool worked = sawEvent_ || (lasted && !streamError_);
  if (worked) failures_ = expiries_ = 0;
  const bool overran = !response.ok() && elapsed >= kShortestWatch + kWatchOverrun;
  doubted_ = overran || (doubted_ && !response.ok());
  streamErrors_ = streamError_ && !worked ? streamErrors_ + 1 : 0;
  if (streamErrors_ >= 3) resourceVersion_.clear();  // the server cannot get past this version
  if (streamError_) return retry("watch", *streamError_);
  if (!response.ok()) return retry("watch", response);
  if (!worked)
    return retry("watch", {.error = "the API server ends every watch at once; check what stands between here and it"});
  sink_.heard();
  return Milliseconds{0};
}

}  // namespace pod_diagnosis
