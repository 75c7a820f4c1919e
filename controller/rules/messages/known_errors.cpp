// Words a complete catalogue entry, and looks up the errors of the cluster's own components.
#include "messages.hpp"

namespace pod_diagnosis {
namespace {

Phrase filled(std::string_view text, const Statement& said, const Blanks& blanks) {
  Phrase whole;
  for (const Piece& piece : piecesOf(text)) {
    const std::string value = said[piece.name];
    Phrase part = piece.words;
    if (piece.name == "workload") part = blanks.workload;
    if (piece.name == "node" && piece.words.empty()) part = blanks.node;
    if (!value.empty() && said.entry->from != Speaker::App) {
      if (contains(blanks.repeatable, value)) part = digitsAsFigures(value);
    } else if (!value.empty()) {
      // A number of up to five digits is a port, a line or a version.
      const bool number = value.size() <= 5 && value.find_first_not_of("0123456789") == std::string::npos;
      part = number ? Phrase(value) : quoted(value, piece.words);
    }
    whole = phrase("{}{}", whole, part);
  }
  return whole;
}

}  // namespace

Finding wordEntry(const Statement& said, const Blanks& blanks) {
  const Entry& entry = *said.entry;
  const std::size_t stop = entry.message.find(". ");
  Finding finding(Reason::Unknown, Step::Run);
  finding.because = entry.because;
  finding.note(filled(entry.message.substr(0, stop == std::string_view::npos ? stop : stop + 1), said, blanks));
  if (stop != std::string_view::npos) finding.note(filled(entry.message.substr(stop + 2), said, blanks));
  finding.advise("{}", filled(entry.nextStep, said, blanks));
  return finding;
}

MaybeFinding lookUp(const Settings& settings, const ComponentError& error, const Blanks& blanks) {
  const auto said = catalogueOf(settings).matchError(error.from, error.text, error.image, error.driver);
  if (!said) return std::nullopt;
  return wordEntry(*said, blanks).referTo(said->entry->runbook);
}

MaybeFinding lookUp(const Context& context, const ComponentError& error) {
  return lookUp(context.settings, error, {context.manifest(), context.node(), quotable(error.text)});
}

Finding explained(Finding finding, MaybeFinding cause) {
  if (!cause) return finding;
  finding.message.insert(finding.message.begin(), cause->message.begin(), cause->message.end());
  finding.nextStep = std::move(cause->nextStep);
  finding.edit = std::move(cause->edit);
  finding.because = std::move(cause->because);
  finding.runbook = cause->runbook;
  finding.summary.clear();
  return finding;
}

}  // namespace pod_diagnosis
