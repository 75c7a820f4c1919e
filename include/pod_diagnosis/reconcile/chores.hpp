#pragma once

#include <iosfwd>
#include <string>

#include "pod_diagnosis/reconcile/options.hpp"

/// What the controller's program does once, instead of running. Each throws ConfigError.
namespace pod_diagnosis {

/// From every Pod of the watched namespaces, and only the keys that the controller writes.
void removeAnnotations(const ControllerOptions& options, std::ostream& out);

/// Throws unless the URL answers 200 within a few tries. The image has no other HTTP client.
void probe(const std::string& url);

}  // namespace pod_diagnosis
