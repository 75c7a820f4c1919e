#pragma once

#include <optional>

#include "pod_diagnosis/diagnosis/cause.hpp"
#include "pod_diagnosis/diagnosis/diagnosis.hpp"
#include "pod_diagnosis/diagnosis/edit.hpp"
#include "pod_diagnosis/diagnosis/log_request.hpp"
#include "pod_diagnosis/model/objects.hpp"

namespace pod_diagnosis {

/// The failure as the Pod's status shows it, without any Event or log.
struct Symptom {
  static constexpr const char* kDeath = "death";

  Strings subject;      ///< a kind of failure, then the container and image if it is theirs
  std::string variant;  ///< such as the exit code; empty when the status does not say

  bool isDeath() const { return !subject.empty() && subject.front() == kDeath; }
};

/// What a rule found, before verdict/ weighs it.
struct Finding {
  Reason reason;
  Scope scope;
  Step step;
  Basis basis = Basis::Shown;
  Symptom symptom;
  /// Reasons of which any is as true as another, this one among them. The one that weighs most is first.
  std::vector<Reason> interchangeable;
  Sources sources;
  std::string cause;  ///< when it is not the Pod's node or the image's registry
  std::string container;
  std::string because;
  std::string summary;              ///< when the message's first line is not the cause
  std::string_view runbook;         ///< see Diagnosis
  std::optional<Reason> podReason;  ///< likewise
  std::string quotedFacts;          ///< what else the text depends on, where it quotes the app
  Lines message;
  Lines nextStep;
  Lines evidence;
  std::vector<Link> dependsOn;
  std::vector<LogRequest> logs;
  /// A namespace that would have to be read to say more, or "" for the Services of all.
  std::optional<std::string> looksInto;
  std::vector<Blocker> alsoBlocking;
  std::shared_ptr<const Explanation> scheduling;
  std::shared_ptr<const Edit> edit;

  Time lastCited;
  Time began;
  Time dueAt;
  Time reviewAt;                  ///< when time alone may change the finding
  bool failed = false;            ///< as opposed to merely waiting
  bool aftermath = false;         ///< too slight to make a Pod stuck, though a Pod in this state has not recovered
  bool outdated = false;          ///< see Diagnosis
  bool faultIsElsewhere = false;  ///< not in this container, nor in its template

  Finding(Reason found, Step where) : reason(found), scope(infoOf(found).scope), step(where) {}

  /// Adds a line to the message. Each argument is a fact that the text depends on, unless it is a figure().
  template <typename... Args>
  Finding& say(Wording<Args...> wording, const Args&... args) {
    return note(phrase(wording, args...));
  }

  /// Likewise for the next step.
  template <typename... Args>
  Finding& advise(Wording<Args...> wording, const Args&... args) {
    nextStep.emplace_back(phrase(wording, args...));
    return *this;
  }

  /// Adds a finished line to the message, unless it is empty.
  Finding& note(Phrase line, Line::Kind kind = Line::Kind::Prose);
  Finding& run(Phrase command);
  /// Adds `<source> says: <text>` to the message. Words with digits in them are figures.
  Finding& quote(std::string_view source, std::string_view text);
  /// Says that the finding rests on this Event.
  Finding& cite(const Event& event);
  /// Mentions something else that blocks the Pod, in these words.
  Finding& also(const Finding& other, const Phrase& words);
  /// Says that this edit is the next step.
  Finding& offer(Edit certain);
  /// Adds the link to the next step, unless it is empty.
  Finding& referTo(std::string_view link);
  /// Lowers the basis to this.
  Finding& atBest(Basis weaker);

  Blocker asBlocker() const { return {reason, container, joined(message, " ").plain}; }
};

using MaybeFinding = std::optional<Finding>;
using Findings = std::vector<Finding>;

}  // namespace pod_diagnosis
