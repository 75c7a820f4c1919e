#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include "pod_diagnosis/kube/config.hpp"
#include "pod_diagnosis/kube/reflector.hpp"
#include "pod_diagnosis/kube/response_reader.hpp"
#include "pod_diagnosis/model/image.hpp"
#include "pod_diagnosis/model/quantity.hpp"
#include "pod_diagnosis/model/selector.hpp"
#include "support/inert.hpp"
#include "targets.hpp"

namespace pod_diagnosis::fuzz {
namespace {

constexpr std::string_view kNextAnswer = "\n--\n";

/// The objects that a Reflector reports when its requests get these HTTP answers, in pieces of `step` bytes.
Strings reflect(const Strings& answers, std::size_t step) {
  Strings seen;
  Reflector reflector("/pods", {.put = [&](const Json& object) { seen.push_back(object.serialize()); },
                                .remove = [&](const Json& object) { seen.push_back("-" + object.serialize()); },
                                .failed =
                                    [](std::string_view verb, const Response& response) {
                                      require(isInert(response.explain(verb)), "errors are inert");
                                    }});
  for (const std::string_view answer : answers) {
    const Request request = reflector.nextRequest();
    require(request.path.find_first_of(" \r\n") == std::string::npos, "paths are encoded");
    Response response;
    try {
      ResponseReader reader(request);
      for (std::size_t at = 0; at < answer.size() && !reader.done(); at += step) reader.feed(answer.substr(at, step));
      if (!reader.done()) reader.finish();
      response = reader.take();
    } catch (const HttpError&) {
      response.error = "bad HTTP";
    } catch (const DecodeError&) {
      response.error = "bad JSON";
    }
    reflector.finish(response, Seconds{60});
  }
  return seen;
}

void watch(std::string_view input) {
  const Strings answers = split(input, kNextAnswer);
  reflect(answers, 7);
  // Without HTTP's own framing, which Beast may refuse sooner or later depending on the pieces.
  Strings bodies;
  for (const std::string& answer : answers)
    bodies.push_back("HTTP/1.1 200 OK\r\n\r\n" + answer.substr(std::min(answer.find('{'), answer.size())));
  require(reflect(bodies, 3) == reflect(bodies, 4096), "it does not matter where reads end");
}

Strings watchSeeds() {
  const std::string pod =
      R"({"metadata":{"name":"a\"}\\","resourceVersion":"7"},"spec":{"containers":[{"args":["[",")" +
      std::string(90, 'x') + R"("]}]}})";
  const auto chunked = [](const std::string& body) {
    return fmt::format(
        "HTTP/1.1 200 OK\r\nDate: Thu, 01 Jan 2026 12:00:00 GMT\r\nTransfer-Encoding: chunked\r\n\r\n"
        "{:x}\r\n{}\r\n0\r\n\r\n",
        body.size(), body);
  };
  const std::string page = chunked(R"({"metadata":{"resourceVersion":"5","continue":"a"},"items":[)" + pod + "]}");
  const std::string last = chunked(R"({"items":[)" + pod + "," + pod + R"(],"metadata":{"resourceVersion":"5"}})");
  const std::string events =
      chunked(R"({"type":"ADDED","object":)" + pod + "}\n" + R"({"type":"DELETED","object":)" + pod + "}\n" +
              R"({"type":"ERROR","object":{"code":410,"message":"too old"}})" + "\n");
  const std::string refusal = "HTTP/1.1 429 No\r\nRetry-After: 3\r\nContent-Length: 16\r\n\r\n{\"message\":\"no\"}";
  return {join({page, last, events}, kNextAnswer), join({refusal, last, refusal, events, last}, kNextAnswer)};
}

void values(std::string_view input) {
  if (const auto quantity = Quantity::parse(input); quantity && quantity->milliValue() >= 0) {
    require(quantity->value() <= quantity->milliValue(), "there are no fewer thousandths than wholes");
    require(Quantity::parse(std::to_string(quantity->value())) >= quantity, "quantities round up");
    const auto shown = Quantity::parse(formatAmount("memory", quantity->value()));
    require(shown && shown->value() <= quantity->value(), "amounts are shown rounded down");
  }
  constexpr Time kYear10000{Seconds{253402300800}};
  if (const auto time = parseTime(input); time && *time < kYear10000)
    require(parseTime(formatTime(*time)) == time, "times read back");
  if (const auto duration = parseDuration(input); duration && *duration < std::chrono::hours{999999})
    require(parseDuration(formatDuration(*duration)) == duration, "durations read back");
  if (const auto selector = Selector::parse(input)) selector->matches({{"a", "1"}, {"b", selector->describe()}});
  if (const auto url = Url::parse(input, "https")) require(isInert(url->authority() + url->path), "URLs are inert");
  ImageReference::parse(std::string(input));
  require(percentDecode(percentEncode(input)) == input, "percent-encoding reads back");
  const std::string clean = sanitize(input, 40);
  require(clean.size() <= 40 && isInert(clean) && isInert(wrap(clean, 9)), "sanitized text is inert");
}

Strings valueSeeds() {
  return {"1.5Gi",
          "-12e-3",
          "100m",
          "9223372036854775807E",
          "2026-01-01T12:00:00.5+01:00",
          "1h2m3s",
          "a=1,b!=2,c in (x,y),!d,e>3",
          "https://me:p%40@[::1]:6443/a/",
          "localhost:5000/a/b:1@sha256:00"};
}

void kubeconfig(std::string_view input) {
  static const int kFile = memfd_create("kubeconfig", 0);
  require(ftruncate(kFile, 0) == 0 && pwrite(kFile, input.data(), input.size(), 0) == std::ssize(input), "it is saved");
  try {
    // This only reads the text: no file that it names is opened, and no plugin is run.
    const Config config = loadConfig({.kubeconfig = fmt::format("/proc/self/fd/{}", kFile)});
    require(!config.server.host.empty(), "there is a server");
  } catch (const ConfigError& error) {
    require(!std::string_view(error.what()).empty(), "a refusal says why");
  }
}

Strings kubeconfigSeeds() {
  const std::string start = R"(current-context: a
contexts: [{name: a, context: {cluster: &c b, user: c, namespace: shop}}]
clusters:
- name: *c
  cluster: {server: "https://127.0.0.1:6443", certificate-authority-data: YQ==, proxy-url: "socks5://localhost",
            tls-server-name: a, insecure-skip-tls-verify: false}
users:
- name: c
  user: )";
  return {
      start + "{token: a, tokenFile: b, as: me, as-groups: [a], client-key: k, client-certificate-data: YWI=}",
      start + "{exec: {apiVersion: v1, command: ./a, args: [1], env: [{name: a, value: b}], interactiveMode: Never}}",
      start + "{auth-provider: {config: {id-token: a}}}\n---\nusers: []"};
}

}  // namespace

const Target kWatch{watch, watchSeeds};
const Target kValues{values, valueSeeds};
const Target kKubeconfig{kubeconfig, kubeconfigSeeds};

}  // namespace pod_diagnosis::fuzz
