#include "finding.hpp"

#include "component_text.hpp"

namespace pod_diagnosis {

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
