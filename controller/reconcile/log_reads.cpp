#include "pod_diagnosis/reconcile/log_reads.hpp"

#include <algorithm>

#include "log_lines.hpp"
#include "pod_diagnosis/kube/pacing.hpp"
#include "pod_diagnosis/text/error.hpp"

namespace pod_diagnosis {
namespace {

/// There are few tries, so they skip the shortest waits: 3 to 6 seconds, and then twice that.
Milliseconds waitAfter(int tries) { return backOff(tries + 2, std::chrono::minutes{1}); }

}  // namespace

bool LogReads::want(const Pod& pod, const std::vector<LogRequest>& wanted, Instant now) {
  const std::string key = objectKey(pod.meta);
  States& states = states_[key];
  bool lostClue = false;
  std::erase_if(states, [&](const auto& entry) {
    const LogRead& read = entry.second.read;
    const auto same = [&](const LogRequest& each) {
      return each.container == entry.first && each.failure == read.request.failure;
    };
    if (read.uid == pod.meta.uid && std::ranges::any_of(wanted, same)) return false;
    queue_.remove(objectKey(key, entry.first));
    lostClue = lostClue || entry.second.clue;
    return true;
  });
  for (const LogRequest& each : wanted) want(pod, each, states[each.container], now);
  if (states.empty()) states_.erase(key);
  return lostClue;
}

void LogReads::want(const Pod& pod, const LogRequest& wanted, State& state, Instant now) {
  // Each run is read, since the next may fail on something else with the same exit code.
  if (state.step != State::Step::Reading && state.read.request.run != wanted.run) {
    state.step = State::Step::Unread;
    state.tries = state.rereads = 0;
  }
  const int run = state.step == State::Step::Reading ? state.read.request.run : wanted.run;
  const Container* container = pod.findContainer(wanted.container);
  state.read = {pod.meta.ns, pod.meta.name, pod.meta.uid, container != nullptr ? container->image : "", wanted};
  state.read.request.run = run;
  // A failed read waits for the Pod to change, as it does with its next run. Some Pods will not change.
  const bool worthTrying = state.tries == 0 || pod.finished() || wanted.growing || state.triedAt != pod.resourceVersion;
  if (state.step == State::Step::Unread && worthTrying && state.tries < kMostTries) {
    ++state.tries;
    state.step = State::Step::Reading;
    state.triedAt = pod.resourceVersion;
    queue_.add(objectKey(objectKey(pod.meta), wanted.container), std::max(state.retryAt, now),
               state.clue ? Urgency::Refresh : Urgency::First);
  }
}

const LogReads::States& LogReads::statesOf(const Pod& pod) const {
  static const States kNone;
  const auto found = states_.find(objectKey(pod.meta));
  return found != states_.end() && found->second.begin()->second.read.uid == pod.meta.uid ? found->second : kNone;
}

LogClues LogReads::cluesFor(const Pod& pod) const {
  LogClues clues;
  for (const auto& [container, state] : statesOf(pod)) {
    if (state.clue) clues.emplace(container, *state.clue);
  }
  return clues;
}

bool LogReads::awaits(const Pod& pod) const {
  return std::ranges::any_of(
      statesOf(pod), [&](const auto& entry) { return !pod.finished() || entry.second.step == State::Step::Reading; });
}

void LogReads::forget(const std::string& key) {
  const auto node = states_.extract(key);
  if (!node) return;
  for (const auto& entry : node.mapped()) queue_.remove(objectKey(key, entry.first));
}

void LogReads::clear() {
  states_.clear();
  queue_ = {};
}

std::optional<LogRead> LogReads::take(Instant now) {
  if (inFlight_ >= kMostInFlight || now < std::max(heldUntil_, paidUntil_)) return std::nullopt;
  const std::optional<std::string> key = queue_.popDue(now);
  if (!key) return std::nullopt;
  ++inFlight_;
  constexpr Milliseconds kEach{1000 / kMostASecond};
  paidUntil_ = std::max(paidUntil_, now - kEach * (kBurst - 1)) + kEach;
  const std::size_t slash = key->rfind('/');
  return states_.at(key->substr(0, slash)).at(key->substr(slash + 1)).read;
}

void LogReads::finish(const LogRead& read, const Response& response, Instant now) {
  --inFlight_;
  // The server is asking for fewer reads, not for those of other Pods.
  if (response.status == 429) heldUntil_ = std::max(heldUntil_, now + std::max(response.retryAfter, Seconds{1}));
  const std::string key = objectKey(read.ns, read.name);
  const auto found = states_.find(key);
  if (found == states_.end() || !found->second.contains(read.request.container)) return;
  State& state = found->second.at(read.request.container);
  if (state.read.uid != read.uid || state.read.request.failure != read.request.failure) return;
  const bool whole = response.ok() && !saysLogIsGone(response.body);
  state.step = whole ? State::Step::Read : State::Step::Unread;
  state.retryAt = now + std::max<Milliseconds>(waitAfter(state.tries), response.retryAfter);
  if (whole) learn(state, response.body);
  if (whole && state.read.request.growing) {
    state = {state.read,
             state.clue,
             "",
             now + std::min<Seconds>(Seconds{20} * (1 << std::min(state.rereads, 4)), std::chrono::minutes{5}),
             0,
             state.rereads + 1,
             state.doubted};
  }
  onRead(key);
}

void LogReads::learn(State& state, std::string_view tail) {
  try {
    LogClue clue = classify(catalogueOf(settings_), tail, state.read.image);
    if (settings_.quoting == Settings::Quoting::Nothing) clue.lines = {};
    // A read can land just after a restart, or between two errors, so one that shows nothing needs a second.
    state.doubted = !state.doubted && !clue.deciding && state.clue && state.clue->deciding;
    if (state.clue && clue.listening.empty()) clue.listening = state.clue->listening;  // it may have scrolled away
    if (!state.doubted) state.clue = std::move(clue);
  } catch (const std::exception& error) {
    reportRuleError(metrics_, Kind::Pod, state.read.ns, state.read.name,
                    typeNameOf(error) + " while classifying the log");
  }
}

}  // namespace pod_diagnosis
