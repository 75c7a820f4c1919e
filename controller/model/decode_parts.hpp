#pragma once

#include "pod_diagnosis/model/decode.hpp"

namespace pod_diagnosis {

/// Bounds what one message can cost. Anyone who may create Events or containers chooses its length.
std::string decodeMessage(const Json& message);

Seconds decodeSeconds(const Json& seconds);
Labels decodeLabels(const Json& labels);
Resources decodeResources(const Json& resources);
Condition decodeCondition(const Json& condition);
std::optional<Selector> decodeSelector(const Json& selector);
std::optional<std::vector<NodeSelectorTerm>> decodeNodeSelector(const Json& selector);
Placement decodePlacement(const Json& spec, const Metadata& pod);
Container decodeContainer(const Json& spec, Container::Role role, Depth depth);
ContainerStatus decodeContainerStatus(const Json& status);

Volume decodeVolume(const Json& json, const std::string& podName);
std::vector<TemplateFact> decodeTemplateFacts(const Json& spec);

/// Moves the kubelet's times onto the API server's clock, where the Pod shows that the two differ.
void correctNodeClock(const Json& metadata, Pod& pod);

/// Marks the containers and volumes that admission added to the Pod.
void markInjected(const Json& metadata, Pod& pod);

}  // namespace pod_diagnosis
