#include "pod_diagnosis/kube/informer.hpp"

namespace pod_diagnosis {

Task<> runInformer(Client* client, std::string path, ReflectorSink sink) {
  Reflector reflector(std::move(path), std::move(sink));
  for (;;) {
    const auto began = std::chrono::steady_clock::now();
    const Response response = co_await client->send(reflector.nextRequest());
    co_await sleepFor(
        reflector.finish(response, std::chrono::floor<Milliseconds>(std::chrono::steady_clock::now() - began)));
  }
}

Task<Response> listOnce(Client* client, std::string path, ReflectorSink sink) {
  constexpr int kMostRetries = 3;
  Response outcome{.status = 200};
  sink.failed = [&outcome](std::string_view /*verb*/, const Response& response) { outcome = response; };
  Reflector reflector(std::move(path), std::move(sink));
  for (int retries = 0; reflector.listing();) {
    const Response response = co_await client->send(reflector.nextRequest());
    const Milliseconds wait = reflector.finish(response, {});
    if (response.status == 410) outcome = response;
    if (outcome.ok()) continue;
    if ((outcome.status != 429 && outcome.status != 410) || ++retries > kMostRetries) break;
    outcome = {.status = 200};
    co_await sleepFor(wait);
  }
  co_return outcome;
}

}  // namespace pod_diagnosis
