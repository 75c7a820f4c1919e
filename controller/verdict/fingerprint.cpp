#include "pod_diagnosis/text/scrub.hpp"
#include "verdict.hpp"

namespace pod_diagnosis {
namespace {

Lines safe(const Lines& lines, bool quotes) {
  Lines clean;
  clean.reserve(lines.size());
  for (const Line& line : lines) {
    const std::string plain = sanitize(line.plain, 800);
    if (quotes || !plain.empty())
      clean.emplace_back(Phrase(quotes ? sanitize(line.text, 800) : plain, plain, ""), line.kind);
  }
  return clean;
}

}  // namespace

std::string summaryOf(const std::string& line) {
  constexpr std::size_t kLongest = 120;
  const std::size_t stop = line.size() > kLongest ? line.rfind(". ", kLongest - 1) : std::string::npos;
  return sanitize(stop == std::string::npos ? line : line.substr(0, stop + 1), kLongest);
}

Diagnosis toDiagnosis(const Finding& finding, Time since, const Strings& names, Settings::Quoting quoting) {
  const bool quotes = quoting != Settings::Quoting::Nothing;
  Diagnosis diagnosis{.reason = finding.reason,
                      .scope = finding.scope,
                      .cause = finding.scope == Scope::Cluster ? sanitize(finding.cause, 280) : "",
                      .container = sanitize(finding.container, 253),
                      .because = finding.because,
                      .summary = summaryOf(finding.summary.empty() ? finding.message.at(0).plain : finding.summary),
                      .message = safe(finding.message, quotes),
                      .nextStep = safe(finding.nextStep, quotes),
                      .since = since,
                      .basis = finding.basis,
                      .step = finding.step,
                      .failed = finding.failed,
                      .outdated = finding.outdated,
                      .runbook = finding.runbook,
                      .podReason = finding.podReason,
                      .evidence = safe(finding.evidence, quotes),
                      .dependsOn = finding.dependsOn,
                      .scheduling = finding.scheduling,
                      .edit = finding.faultIsElsewhere ? nullptr : finding.edit};
  for (const Line& line : finding.evidence) {
    if (line.kind == Line::Kind::Log && quoting == Settings::Quoting::NamesAndLines)
      diagnosis.message.emplace_back(Phrase(sanitize(abridge(scrubbed(line.text), 300), 300), "", ""), line.kind);
  }
  for (const Blocker& other : finding.alsoBlocking)
    diagnosis.alsoBlocking.push_back({other.reason, sanitize(other.container, 253), sanitize(other.message, 2000)});
  std::string facts =
      replaceAll(joined(finding.message, "").facts + joined(finding.nextStep, "").facts, kFigureMark, "");
  const auto hasQuote = [](const Line& line) { return line.text != line.plain; };
  const bool quoted =
      std::ranges::any_of(diagnosis.message, hasQuote) || std::ranges::any_of(diagnosis.nextStep, hasQuote);
  if (quoted) facts += "quoting " + finding.quotedFacts;
  for (const std::string& name : names) facts = withoutWord(std::move(facts), name);
  diagnosis.fingerprint = {.symptom = hashOf(finding.symptom.subject),
                           .variant = finding.symptom.variant,
                           .facts = hashOf({facts + diagnosis.because, diagnosis.container, diagnosis.cause}),
                           .sources = {finding.sources.events, finding.sources.log, quoted}};
  return diagnosis;
}

bool sameSymptom(const Diagnosis& earlier, const Symptom& symptom) {
  const Fingerprint& known = earlier.fingerprint;
  if (known.formatOne) return sameSymptomInFormatOne(earlier, symptom);
  return known.symptom == hashOf(symptom.subject) && (symptom.variant.empty() || symptom.variant == known.variant);
}

}  // namespace pod_diagnosis
