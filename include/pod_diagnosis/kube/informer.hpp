#pragma once

#include "pod_diagnosis/kube/client.hpp"
#include "pod_diagnosis/kube/reflector.hpp"

namespace pod_diagnosis {

/// Lists and then watches a collection, for as long as the event loop runs.
Task<> runInformer(Client* client, std::string path, ReflectorSink sink);

/// Lists a collection once. Gives the answer that stopped it, or one that is ok.
Task<Response> listOnce(Client* client, std::string path, ReflectorSink sink);

}  // namespace pod_diagnosis
