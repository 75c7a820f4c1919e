#include "pod_diagnosis/verdict/memory.hpp"

#include <algorithm>

#include "verdict.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::size_t kLineWidth = 130;  // kubectl describe cuts longer lines

std::string key(std::string_view name) { return std::string(kAnnotationPrefix).append(name); }

/// docs/development.md has the formats. The version comes first, and the check, which follows these, is left out.
Strings fieldsOf(const Memory& memory, bool withText) {
  const std::optional<Diagnosis>& diagnosis = memory.diagnosis;
  if (!diagnosis) return {"1", "", ""};
  // With no facts stored, a diagnosis never counts as unchanged, so its text is made anew.
  const Fingerprint& print = diagnosis->fingerprint;
  if (print.formatOne) return {"1", print.symptom, withText ? *print.formatOne : ""};
  const std::string sources = std::string(print.sources.events ? "e" : "") + (print.sources.log ? "l" : "") +
                              (print.sources.quotes ? "q" : "") + (memory.served ? "s" : "");
  return {"2", print.symptom, withText ? print.facts : "", print.variant, sources, diagnosis->cause};
}

std::string fingerprintOf(const Labels& annotations, std::string_view uid, const Strings& fields) {
  Strings covered = fields;
  covered.front() = uid;
  for (const auto& [name, value] : annotations) {
    if (name != key("fingerprint")) covered.insert(covered.end(), {name, value});
  }
  return join(fields, ".") + "." + hashOf(covered);
}

/// The fields of a known format, or none.
Strings parseFields(std::string_view fingerprint) {
  Strings fields = split(fingerprint.substr(0, fingerprint.rfind('.')), ".");
  if (fields.size() == 3 && fields[0] == "1") return fields;
  if (fields.size() < 6 || fields[0] != "2") return {};
  fields[5] = join({fields.begin() + 5, fields.end()}, ".");  // a cause has dots of its own
  fields.resize(6);
  return fields;
}

/// Anyone who may edit the Pod can compute a fingerprint, so stored text is as untrusted as any other.
Lines storedLines(std::string_view text) {
  Lines lines;
  for (const std::string& line : split(truncate(std::string(text), 8192), "\n"))
    lines.emplace_back(Phrase(sanitize(line, 1024), ""));
  return lines;
}

Labels encode(const Memory& memory, std::string_view uid, bool withText, bool withSummary) {
  Labels annotations{{key("since"), formatTime(memory.since)}};
  const Diagnosis diagnosis = memory.diagnosis.value_or(Diagnosis{});
  if (memory.diagnosis) {
    annotations.emplace_back(key("reason"), nameOf(diagnosis.reason));
    annotations.emplace_back(key("scope"), nameOf(diagnosis.scope));
    if (!diagnosis.container.empty()) annotations.emplace_back(key("container"), diagnosis.container);
  }
  if (withText && withSummary) {
    annotations.emplace_back(key("summary"), diagnosis.summary);
    if (!diagnosis.because.empty()) annotations.emplace_back(key("because"), diagnosis.because);
  }
  if (withText) {
    annotations.emplace_back(key("message"), wrapped(diagnosis.message, kLineWidth));
    annotations.emplace_back(key("next-step"), wrapped(diagnosis.nextStep, kLineWidth));
  }
  std::ranges::sort(annotations);
  annotations.emplace_back(key("fingerprint"), fingerprintOf(annotations, uid, fieldsOf(memory, withText)));
  std::ranges::sort(annotations);
  return annotations;
}

}  // namespace

Labels annotationsFor(const Memory& memory, std::string_view uid, std::size_t room, bool withSummary) {
  for (const bool withText : {memory.diagnosis && !memory.diagnosis->message.empty(), false}) {
    Labels annotations = encode(memory, uid, withText, withSummary);
    std::size_t bytes = 0;
    for (const auto& [name, value] : annotations) bytes += name.size() + value.size();
    if (bytes <= room) return annotations;
  }
  return {};
}

bool readsAlike(const Diagnosis& a, const Diagnosis& b) {
  return wrapped(a.message, kLineWidth) == wrapped(b.message, kLineWidth) &&
         wrapped(a.nextStep, kLineWidth) == wrapped(b.nextStep, kLineWidth);
}

Labels ownAnnotations(const Metadata& pod) {
  Labels own;
  for (const auto& annotation : pod.annotations) {
    if (std::ranges::binary_search(kAnnotationKeys, annotation.first)) own.push_back(annotation);
  }
  return own;
}

std::optional<Memory> recall(const Metadata& pod) {
  const Labels own = ownAnnotations(pod);
  const auto value = [&](std::string_view name) { return labelValue(own, key(name)); };
  const Strings fields = parseFields(value("fingerprint"));
  const auto since = parseTime(value("since"));
  if (fields.empty() || !since || value("fingerprint") != fingerprintOf(own, pod.uid, fields)) return std::nullopt;
  const ReasonInfo* reason = findReason(value("reason"));
  if (reason == nullptr) return Memory{.since = *since};
  Diagnosis stored{.reason = reason->reason,
                   .scope = value("scope") == nameOf(Scope::Cluster) ? Scope::Cluster : Scope::Workload,
                   .container = sanitize(value("container"), 253),
                   .because = sanitize(value("because"), 63),
                   .summary = summaryOf(std::string(value("summary"))),
                   .message = storedLines(value("message")),
                   .nextStep = storedLines(value("next-step")),
                   .since = *since};
  if (fields[0] == "1") {
    stored.fingerprint = {.symptom = fields[1], .sources = sourcesInFormatOne(stored), .formatOne = fields[2]};
  } else {
    stored.fingerprint = {fields[1],
                          fields[3],
                          fields[2],
                          {contains(fields[4], "e"), contains(fields[4], "l"), contains(fields[4], "q")}};
    stored.cause = sanitize(fields[5], 280);
  }
  if (stored.fingerprint.sources.quotes) {
    // Which of its words are the app's is no longer known, so none may be repeated elsewhere.
    for (Lines* lines : {&stored.message, &stored.nextStep}) {
      for (Line& line : *lines) line.plain.clear();
    }
  }
  if (stored.summary.empty() && !stored.message.empty()) {
    const std::string& first = stored.message.front().plain;
    stored.summary = summaryOf(first.empty() ? std::string(reason->meaning) : first);
  }
  return Memory{*since, std::move(stored), fields[0] != "1" && contains(fields[4], "s")};
}

}  // namespace pod_diagnosis
