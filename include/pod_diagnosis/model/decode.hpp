#pragma once

#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/model/objects.hpp"
#include "pod_diagnosis/model/pod.hpp"
#include "pod_diagnosis/model/workloads.hpp"

/// The one set of decoders, for the API server and for files. Each throws DecodeError.
namespace pod_diagnosis {

Metadata decodeMetadata(const Json& object);
Pod decodePod(const Json& object);
Event decodeEvent(const Json& object);
EventSubject decodeEventSubject(const Json& object);
Node decodeNode(const Json& object);
Namespace decodeNamespace(const Json& object);
/// A Deployment or a StatefulSet.
Owner decodeReplicated(const Json& object);
Owner decodeReplicaSet(const Json& object);
Owner decodeDaemonSet(const Json& object);
Owner decodeJob(const Json& object);
Owner decodeRevision(const Json& object);
Service decodeService(const Json& object);
Autoscaler decodeAutoscaler(const Json& object);
Claim decodeClaim(const Json& object);
PersistentVolume decodePersistentVolume(const Json& object);
StorageClass decodeStorageClass(const Json& object);

}  // namespace pod_diagnosis
