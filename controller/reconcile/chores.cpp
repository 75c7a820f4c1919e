#include "pod_diagnosis/reconcile/chores.hpp"

#include <ostream>

#include "pod_diagnosis/kube/informer.hpp"
#include "pod_diagnosis/model/decode.hpp"
#include "pod_diagnosis/reconcile/writes.hpp"

namespace pod_diagnosis {
namespace {

constexpr const char* kUserAgent = "pod-diagnosis-controller/" POD_DIAGNOSIS_VERSION;

Task<> clearPods(const ControllerOptions* options, std::ostream* out) {
  Client client(loadConfig(options->config), {.userAgent = kUserAgent,
                                              .writesPerSecond = options->writesPerSecond,
                                              .writeBurst = options->writeBurst,
                                              .retries = true});
  std::vector<Write> writes;
  const auto collect = [&writes, options](const Json& object) {
    const Metadata pod = decodeMetadata(object);
    if (!ownAnnotations(pod).empty() && !options->excludes(pod.ns))
      writes.push_back({.ns = pod.ns, .name = pod.name, .uid = pod.uid});
  };
  for (const std::string& ns : options->namespaces.empty() ? Strings{""} : options->namespaces) {
    const Response listed = co_await listOnce(&client, collectionPath("v1", ns, "pods"), {.put = collect});
    if (!listed.ok()) throw ConfigError(listed.explain("list pods"));
  }
  if (options->dryRun) {
    *out << "Would remove the annotations from " << countOf(std::ssize(writes), "Pod")
         << (writes.empty() ? ".\n" : ":\n");
    for (const Write& write : writes) *out << "  " << sanitize(objectKey(write.ns, write.name), 320) << '\n';
    co_return;
  }
  std::string problem;
  std::int64_t cleared = 0;
  for (const Write& write : writes) {
    const Response patched = co_await client.send(patchRequest(write));
    cleared += patched.ok() ? 1 : 0;
    if (!patched.ok() && patched.status != 404) problem = patched.explain("patch pods/status");
  }
  *out << "Removed the annotations from " << cleared << " of the " << countOf(std::ssize(writes), "Pod")
       << " that had them.\n";
  if (!problem.empty()) throw ConfigError(problem);
}

Task<> fetchUntilOk(Url url) {
  Client client({.server = url}, {.userAgent = kUserAgent});
  for (int tries = 1;; ++tries) {
    const Response response = co_await client.send({.timeout = Seconds{5}});
    if (response.ok()) co_return;
    if (tries == 10)
      throw ConfigError(url.authority() + url.path +
                        " is not answering with 200; check the controller's Pods and Service");
    co_await sleepFor(Seconds{2});
  }
}

}  // namespace

void removeAnnotations(const ControllerOptions& options, std::ostream& out) {
  runToCompletion([&](const Executor& /*executor*/) { return clearPods(&options, &out); });
}

void probe(const std::string& url) {
  const auto parsed = Url::parse(url, "http");
  if (!parsed || parsed->path.empty())
    throw ConfigError(inQuotes(url) + " is not a URL such as http://host:8080/readyz");
  runToCompletion([&](const Executor& /*executor*/) { return fetchUntilOk(*parsed); });
}

}  // namespace pod_diagnosis
