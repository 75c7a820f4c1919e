#include <algorithm>

#include <fmt/format.h>

#include "pod_diagnosis/cli/target_words.hpp"
#include "render.hpp"

namespace pod_diagnosis {

namespace {

std::string explainBecause(const std::string& name, const Catalogue& catalogue) {
  std::string text;
  const auto add = [&](std::string_view because, const std::string& meaning, const std::string& remedy) {
    const std::string block = fmt::format("{}\n\n{}\n", wrap(sanitize(meaning, 2000), 100),
                                          wrap("What to do: " + sanitize(remedy, 2000), 100));
    if (text.empty()) text = fmt::format("{} (a value of because)\n", because);
    if (!contains(text, block)) text += "\n" + block;
  };
  for (const BecauseInfo& info : kBecauses) {
    if (lowercase(info.name) == name) add(info.name, std::string(info.meaning), std::string(info.remedy));
  }
  for (const Entry* entry : catalogue.entries()) {
    if (entry->general || lowercase(entry->because) != name) continue;
    add(entry->because, inOtherWords(entry->message),
        inOtherWords(entry->nextStep) + (entry->runbook.empty() ? "" : " Runbook: ") + std::string(entry->runbook));
  }
  return text;
}

}  // namespace

Reason parseReason(const std::string& word) {
  const auto distance = [wanted = lowercase(truncate(word, 100))](const ReasonInfo& info) {
    return editDistance(lowercase(info.name), wanted);
  };
  const auto reasons = allReasons();
  const ReasonInfo& nearest = *std::ranges::min_element(reasons, {}, distance);
  if (distance(nearest) == 0) return nearest.reason;
  throw InputError(fmt::format("there is no reason {}; {}", inQuotes(word),
                               distance(nearest) <= 3 ? fmt::format("did you mean {}?", nearest.name)
                                                      : "list them with: kubectl diagnose explain"));
}

std::string parseCause(const std::string& word, const Catalogue& catalogue) {
  std::string cause = lowercase(word);
  if (contains(cause, "/") || !explainBecause(cause, catalogue).empty()) return cause;
  throw InputError(
      fmt::format("there is no cause {}; give a because such as HostNotFound, or a shared cause such as "
                  "node/worker-1",
                  inQuotes(word)));
}

std::string renderExplanation(const std::string& reason, const Catalogue& catalogue) {
  if (reason.empty()) {
    std::string table = fmt::format("{:<13}{:<10}REASON\n", "STAGE", "SCOPE");
    for (const ReasonInfo& info : allReasons())
      table += fmt::format("{:<13}{:<10}{}\n", nameOf(info.stage), nameOf(info.scope), info.name);
    return table;
  }
  const auto isNamed = [&](const ReasonInfo& info) { return lowercase(info.name) == lowercase(reason); };
  if (std::ranges::none_of(allReasons(), isNamed)) {
    if (std::string because = explainBecause(lowercase(reason), catalogue); !because.empty()) return because;
  }
  const ReasonInfo& nearest = infoOf(parseReason(reason));
  return fmt::format("{} (stage {}, scope {})\n\n{}\n\n{}\n", nearest.name, nameOf(nearest.stage),
                     nameOf(nearest.scope), wrap(nearest.meaning, 100),
                     wrap(fmt::format("What to do: {}", nearest.remedy), 100));
}

}  // namespace pod_diagnosis
