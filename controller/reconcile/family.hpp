#pragma once

#include <utility>

#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

#include "pod_diagnosis/reconcile/metrics.hpp"

namespace pod_diagnosis {

using prometheus::MetricType;
using LabelSet = std::vector<prometheus::ClientMetric::Label>;

/// Room for the longest name, and for its kind before it in `cause`.
constexpr std::size_t kLongestLabel = 280;
constexpr std::size_t kLongestLink = 500;

/// The series of one metric, which it adds to `text`. End one before the next begins.
class Family {
 public:
  Family(std::string& text, std::string_view name, const char* help, MetricType type = MetricType::Gauge)
      : text_(text), family_{"pod_diagnosis_" + std::string(name), help, type, {}} {}

  template <typename Number>
  Family& add(LabelSet labels, Number value) {
    prometheus::ClientMetric metric;
    metric.gauge.value = metric.counter.value = static_cast<double>(value);
    return addMetric(std::move(labels), std::move(metric));
  }

  Family& addMetric(LabelSet labels, prometheus::ClientMetric metric) {
    for (auto& label : labels)
      label.value = sanitize(label.value, label.name == "runbook" ? kLongestLink : kLongestLabel);
    metric.label = std::move(labels);
    family_.metric.push_back(std::move(metric));
    if (family_.metric.size() == kSeriesAtOnce) serialize();
    return *this;
  }

  void end() { serialize(); }

 private:
  /// A series takes five times the room of its text.
  static constexpr std::size_t kSeriesAtOnce = 100;

  void serialize() {
    std::vector<prometheus::MetricFamily> families{{family_.name, family_.help, family_.type, {}}};
    std::swap(families[0].metric, family_.metric);
    std::string part = prometheus::TextSerializer().Serialize(families);
    while (begun_ && part.starts_with('#')) part.erase(0, part.find('\n') + 1);  // HELP and TYPE come once
    text_ += part;
    begun_ = true;
  }

  std::string& text_;
  prometheus::MetricFamily family_;
  bool begun_ = false;
};

/// The series that say what is stuck, blocked and down.
void writeDiagnoses(const Snapshot& snapshot, const ControllerOptions& options, std::string& text);

}  // namespace pod_diagnosis
