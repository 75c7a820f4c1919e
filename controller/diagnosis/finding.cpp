#include "pod_diagnosis/diagnosis/finding.hpp"

#include "pod_diagnosis/text/scrub.hpp"

namespace pod_diagnosis {

Finding& Finding::note(Phrase line, Line::Kind kind) {
  if (!line.text.empty())
    message.emplace_back(
        Phrase(capitalize(std::move(line.text)), capitalize(std::move(line.plain)), capitalize(std::move(line.facts))),
        kind);
  return *this;
}

Finding& Finding::run(Phrase command) {
  nextStep.emplace_back(std::move(command), Line::Kind::Command);
  return *this;
}

Finding& Finding::quote(std::string_view source, std::string_view text) {
  const std::string quoted = quotable(text);
  return quoted.empty() ? *this : note(phrase("{} says: {}", source, digitsAsFigures(quoted)), Line::Kind::Quotation);
}

Finding& Finding::cite(const Event& event) {
  sources.events = true;
  lastCited = std::max(lastCited, event.last);
  evidence.emplace_back(fmt::format("Event {}: {}", event.reason, quotable(event.message)), Line::Kind::Quotation);
  return *this;
}

Finding& Finding::also(const Finding& other, const Phrase& words) {
  alsoBlocking.push_back(other.asBlocker());
  sources.events = sources.events || other.sources.events;
  return say("Also: {}", words).atBest(std::min(other.basis, Basis::Inferred));
}

Finding& Finding::offer(Edit certain) {
  edit = std::make_shared<const Edit>(std::move(certain));
  return *this;
}

Finding& Finding::referTo(std::string_view link) {
  runbook = link;
  return link.empty() ? *this : advise("Runbook: {}", link);
}

Finding& Finding::atBest(Basis weaker) {
  basis = std::max(basis, weaker);
  return *this;
}

}  // namespace pod_diagnosis
