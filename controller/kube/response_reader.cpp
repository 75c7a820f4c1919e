#include "pod_diagnosis/kube/response_reader.hpp"

#include <charconv>
#include <ctime>

#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/http/parser.hpp>

#include "pod_diagnosis/text/gunzip.hpp"

namespace pod_diagnosis {
namespace {

namespace http = boost::beast::http;
using ErrorCode = boost::system::error_code;
using Clock = std::chrono::steady_clock;

constexpr std::size_t kLargestBody = std::size_t{16} << 20;
constexpr std::uint32_t kLargestHeader = 64 << 10;

std::optional<Time> parseHttpDate(const std::string& text) {
  std::tm parts{};
  if (strptime(text.c_str(), "%a, %d %b %Y %H:%M:%S GMT", &parts) == nullptr) return std::nullopt;
  const int year = parts.tm_year + 1900;  // system_clock cannot count much further
  return year >= 2000 && year <= 2200 ? std::optional(Time{Seconds{timegm(&parts)}}) : std::nullopt;
}

/// A body type for Beast that hands each piece to a function.
struct StreamedBody {
  using value_type = std::function<void(std::string_view)>;

  struct reader {
    value_type& use;

    template <bool IsRequest, typename Fields>
    reader(http::header<IsRequest, Fields>& /*header*/, value_type& body) : use(body) {}
    static void init(const boost::optional<std::uint64_t>& /*length*/, ErrorCode& error) { error = {}; }
    static void finish(ErrorCode& error) { error = {}; }

    template <typename Buffers>
    std::size_t put(const Buffers& buffers, ErrorCode& error) {
      error = {};
      for (const auto piece : boost::beast::buffers_range_ref(buffers))
        use({static_cast<const char*>(piece.data()), piece.size()});
      return boost::asio::buffer_size(buffers);
    }
  };
};

}  // namespace

struct ResponseReader::State {
  const Request* request = nullptr;
  Clock::time_point sent = Clock::now();
  http::response_parser<StreamedBody> parser;
  std::string unparsed;  ///< the start of a header, or of a chunk's
  std::string body;
  std::optional<Gunzip> gunzip;

  void use(std::string_view bytes) {
    if (request->onBody && parser.get().result_int() == 200) {
      request->onBody(bytes);
    } else if (body.append(bytes).size() > kLargestBody) {
      throw HttpError("its answer is over 16 MiB");
    }
  }

  void headerArrived() {
    if (boost::beast::iequals(parser.get()[http::field::content_encoding], "gzip")) gunzip.emplace();
    // One that has lain in a buffer, or behind a frozen process, no longer tells the time.
    const auto date = parseHttpDate(parser.get()[http::field::date]);
    if (request->onClock && date && Clock::now() - sent < Seconds{2}) request->onClock({*date, Clock::now()});
    if (request->onAccepted && parser.get().result_int() == 200) request->onAccepted();
  }
};

ResponseReader::ResponseReader(const Request& request) : state_(std::make_unique<State>()) {
  state_->request = &request;
  auto& parser = state_->parser;
  parser.body_limit(std::numeric_limits<std::uint64_t>::max());  // a watch has no end; its reader bounds each line
  parser.header_limit(kLargestHeader);
  parser.skip(request.method == "CONNECT");
  parser.get().body() = [&state = *state_](std::string_view bytes) {
    if (!state.gunzip) {
      state.use(bytes);
      return;
    }
    state.gunzip->feed(bytes);
    for (std::string_view piece = state.gunzip->next(); !piece.empty(); piece = state.gunzip->next()) state.use(piece);
  };
}

ResponseReader::~ResponseReader() = default;

void ResponseReader::feed(std::string_view bytes) {
  if (!state_->unparsed.empty()) bytes = state_->unparsed.append(bytes);
  while (!bytes.empty() && !done()) {
    const bool inHeader = !state_->parser.is_header_done();
    ErrorCode error;
    bytes.remove_prefix(state_->parser.put(boost::asio::buffer(bytes), error));
    if (error == http::error::need_more) break;
    if (error) throw HttpError(error.message());
    if (inHeader && state_->parser.is_header_done()) state_->headerArrived();
  }
  if (bytes.size() > kLargestHeader) throw HttpError("a header is over 64 KiB");
  state_->unparsed = std::string(bytes);
}

void ResponseReader::finish() {
  ErrorCode error;
  if (state_->parser.is_header_done()) state_->parser.put_eof(error);
  if (error || !done()) throw CutShort("it closed before the answer was whole");
}

bool ResponseReader::done() const { return state_->parser.is_done(); }

bool ResponseReader::keepsAlive() const { return state_->parser.keep_alive() && state_->unparsed.empty(); }

Response ResponseReader::take() {
  if (state_->gunzip) state_->gunzip->finish();
  const auto& message = state_->parser.get();
  const int status = static_cast<int>(message.result_int());
  const std::string retryAfter = message[http::field::retry_after];
  int seconds = 0;
  const bool hasDelay =
      std::from_chars(retryAfter.data(), retryAfter.data() + retryAfter.size(), seconds).ec == std::errc();
  return {.status = status,
          .body = std::move(state_->body),
          .retryAfter = Seconds{std::clamp(seconds, 0, 300)},
          .invitesRetry = hasDelay && (status == 429 || status >= 500),
          .location = message[http::field::location]};
}

}  // namespace pod_diagnosis
