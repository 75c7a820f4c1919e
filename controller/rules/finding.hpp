#pragma once

#include <set>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "pod_diagnosis/model/objects.hpp"
#include "pod_diagnosis/rules/diagnosis.hpp"

namespace pod_diagnosis {

/// What a rule found, before it is weighed against the clock and the previous diagnosis.
struct Finding {
  Reason reason;
  Scope scope;
  Step step;
  std::string cause;  ///< when it is not the Pod's node or the image's registry
  std::string container;
  Strings message;
  std::string lastLine;  ///< of the message, whatever is added to it later
  Strings nextStep;
  Strings evidence;
  std::vector<Blocker> alsoBlocking;
  std::shared_ptr<const Explanation> scheduling;

  Time began;
  Time dueAt;
  Time reviewAt;        ///< when time alone may change the finding
  bool failed = false;  ///< as opposed to merely waiting

  Strings failure;  ///< see Diagnosis::failure
  Strings detail;   ///< see Diagnosis::detail
  /// What evidence that is now missing might have shown. A previous verdict among these stands.
  std::set<Reason> couldBe;
  bool hasFigures = false;
  bool logWouldTell = false;

  Finding(Reason found, Step where) : reason(found), scope(infoOf(found).scope), step(where) {}

  /// Adds a line to the message.
  template <typename... Args>
  Finding& say(fmt::format_string<Args...> format, Args&&... args) {
    return note(fmt::format(format, std::forward<Args>(args)...));
  }

  /// Adds a line to the next step.
  template <typename... Args>
  Finding& advise(fmt::format_string<Args...> format, Args&&... args) {
    return run(fmt::format(format, std::forward<Args>(args)...));
  }

  /// Adds a finished line to the message, unless it is empty.
  Finding& note(std::string line);
  /// Adds a command to the next step.
  Finding& run(std::string command);
  /// Adds `<source> says: <text>` to the message. A different error then counts as a different diagnosis.
  Finding& quote(std::string_view source, std::string_view text);
  Finding& cite(const Event& event);
  Finding& couldBeAnyOf(std::initializer_list<Stage> stages);

  Blocker asBlocker() const { return {reason, container, join(message, " ")}; }
};

/// Makes its text safe to show.
Diagnosis toDiagnosis(const Finding& finding, Time since);

}  // namespace pod_diagnosis
