#include "finding.hpp"

#include "component_text.hpp"

namespace pod_diagnosis {

namespace {

std::string render(const Strings& lines) {
  Strings clean;
  for (const std::string& line : lines) clean.push_back(sanitize(line, 800));
  return join(clean, "\n");
}

}  // namespace

Diagnosis toDiagnosis(const Finding& finding, Time since) {
  Diagnosis diagnosis{.reason = finding.reason,
                      .scope = finding.scope,
                      .container = sanitize(finding.container, 253),
                      .message = render(finding.message),
                      .nextStep = render(finding.nextStep),
                      .since = since,
                      .failure = hashOf(finding.failure),
                      .step = finding.step,
                      .scheduling = finding.scheduling};
  if (!finding.lastLine.empty()) diagnosis.message += "\n" + render({finding.lastLine});
  Strings detail = finding.detail;
  detail.insert(detail.end(), {finding.container, std::string(nameOf(finding.scope))});
  for (const Blocker& other : finding.alsoBlocking) {
    diagnosis.alsoBlocking.push_back({other.reason, sanitize(other.container, 253), sanitize(other.message, 2000)});
    detail.push_back(other.container.empty() ? std::string(nameOf(other.reason)) : other.container);
  }
  diagnosis.detail = hashOf(detail);
  for (const std::string& line : finding.evidence) diagnosis.evidence.push_back(sanitize(line, 800));
  if (finding.scope == Scope::Cluster) diagnosis.cause = sanitize(finding.cause, 280);
  return diagnosis;
}

Finding& Finding::note(std::string line) {
  if (!line.empty()) message.push_back(capitalize(std::move(line)));
  return *this;
}

Finding& Finding::run(std::string command) {
  nextStep.push_back(std::move(command));
  return *this;
}

Finding& Finding::quote(std::string_view source, std::string_view text) {
  const std::string quoted = quotable(text);
  if (quoted.empty()) return *this;
  detail.push_back(withoutVariables(quoted));
  return say("{} says: {}", source, quoted);
}

Finding& Finding::cite(const Event& event) {
  evidence.push_back(fmt::format("Event {}: {}", event.reason, quotable(event.message)));
  return *this;
}

Finding& Finding::couldBeAnyOf(std::initializer_list<Stage> stages) {
  for (const ReasonInfo& info : allReasons()) {
    for (const Stage stage : stages) {
      if (info.stage == stage) couldBe.insert(info.reason);
    }
  }
  return *this;
}

}  // namespace pod_diagnosis
