// Over all rule cases: stored text follows the facts, and nothing else.
#include <set>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "pod_diagnosis/text/pattern.hpp"
#include "support/cases.hpp"
#include "support/scene.hpp"

namespace pod_diagnosis {
namespace {

using nlohmann::json;
using Objects = std::vector<json>;

Objects objectsOf(const Case& each) {
  Objects objects;
  for (const std::string& text : expandScene(each.scene)) objects.push_back(json::parse(text));
  return objects;
}

Assessment assessed(const Case& each, const Objects& objects, const std::optional<Memory>& previous = {},
                    Time now = kNow) {
  Strings texts;
  for (const json& object : objects) texts.push_back(object.dump());
  return assessObjectsOf(each.scene, texts, now, previous);
}

Labels stored(const Assessment& assessment) {
  return verdictOf(assessment) == "none" ? Labels() : annotationsFor(memoryOf(assessment), "pod-uid");
}

std::vector<Case> stuckPods() {
  std::vector<Case> cases = allCases();
  std::erase_if(cases, [](const Case& each) { return each.reason == "none" || contains(each.scene, "aboutObjects"); });
  return cases;
}

/// The text less what docs/diagnoses.md lists as moving by itself, told by its words and not by the rules' own marks.
std::string withoutFigures(const Diagnosis& diagnosis, bool withNextStep) {
  static const Pattern kMoving =
      R"((?m-s)(?:^|\n)(?:Changed since revision|\w+ replica of revision|Replicas of revision|To go back|kubectl rollout undo|)"
      R"(Change it in|helm rollback|)"
      R"(Service \S+ has no ready|Of \d+ nodes?, the scheduler|The nearest volume|Other suitable nodes|Its probes fail|The autoscaler|For the autoscaler|)"
      R"(Karpenter adds no|If \S+ has just joined|It replaces a replica|If it should not give way|Log: |That does not bring).*|)"
      R"( The nearest label.*|(?:^The autoscaler [^:]*:|says:) .*\d.*|gets HTTP 5\d+|yet \(\w+\)|and (?:likely )?waits there|no longer passes|has not passed)";
  std::string text = textOf(diagnosis.message);
  if (withNextStep) text += "\n" + textOf(diagnosis.nextStep);
  return kMoving.replace(text, "");
}

/// Changes one value: a number, a name, or each name that a message quotes.
void change(json& value) {
  static const Pattern kQuoted = R"re("([a-z][\w./:-]*)")re";
  if (value.is_number_integer()) value = value.get<int>() + 1;
  if (!value.is_string()) return;
  const std::string text = value;
  if (contains(text, " ")) {
    value = kQuoted.replace(text, R"("z\1")");
  } else if (!parseTime(text)) {
    value = (Quantity::parse(text) ? "1" : "z") + text;
  }
}

/// A Pod cannot change its name or its node.
bool isFixed(const std::string& path, const json& value) {
  return path == "/kind" || path == "/spec/nodeName" || path == "/metadata/name" || path == "/metadata/namespace" ||
         path.ends_with("/operator") || value.is_null() || value.is_boolean();
}

/// The stored text follows a change, unless the new finding only lacks evidence.
bool knowsLess(const Diagnosis& fresh, const Diagnosis& before) {
  return fresh.basis == Basis::Absent || (fresh.basis == Basis::Inferred && before.fingerprint.sources.events);
}

TEST(Fingerprint, ChangesWithEachFactInTheText) {
  int changes = 0;
  for (const Case& each : stuckPods()) {
    const Objects objects = objectsOf(each);
    const Diagnosis before = diagnosisOf(assessed(each, objects));
    for (std::size_t i = 0; i < objects.size() && each.pinned; ++i) {
      // Other nodes and Pods, and the room on them, are figures.
      if (i > 0 && (objects[i]["kind"] == "Node" || objects[i]["kind"] == "Pod")) continue;
      const json leaves = objects[i].flatten();
      for (const auto& [path, value] : leaves.items()) {
        if (isFixed(path, value)) continue;
        Objects changed = objects;
        change(changed[i][json::json_pointer(path)]);
        const Assessment after = assessed(each, changed);
        if (verdictOf(after) != each.reason) continue;
        const bool withNextStep =
            !before.scheduling && !diagnosisOf(after).scheduling;  // a fix is for the nearest node
        if (withoutFigures(diagnosisOf(after), withNextStep) == withoutFigures(before, withNextStep)) continue;
        ++changes;
        EXPECT_NE(diagnosisOf(after).fingerprint.facts, before.fingerprint.facts) << each.name << ", " << path << ":\n"
                                                                                  << textOf(diagnosisOf(after).message);
        const Diagnosis fresh = diagnosisOf(after);
        if (!knowsLess(fresh, before))
          EXPECT_EQ(textOf(diagnosisOf(assessed(each, changed, Memory{before.since, before})).message),
                    textOf(fresh.message))
              << each.name << ", " << path;
      }
    }
  }
  EXPECT_GT(changes, 500);
}

void forEachStatus(json& pod, const std::function<void(json&)>& visit) {
  for (const char* list : {"initContainerStatuses", "containerStatuses"}) {
    if (pod["status"].contains(list)) std::ranges::for_each(pod["status"][list].get_ref<json::array_t&>(), visit);
  }
}

std::string waitingReason(const json& status) { return status.value("/state/waiting/reason"_json_pointer, ""); }

/// Other moments in the cycle of one failure.
const std::map<std::string, std::function<void(json& status)>> kMoments{
    {"one more restart, after a longer run",
     [](json& status) {
       if (!status.contains("lastState")) return;
       json& started = status["lastState"]["terminated"]["startedAt"];
       started = formatTime(parseTime(started.get<std::string>()).value() - Seconds{13});
       status["restartCount"] = status["restartCount"].get<int>() + 1;
     }},
    {"running again",
     [](json& status) {
       if (waitingReason(status) == "CrashLoopBackOff")
         status.update({{"state", {{"running", {{"startedAt", formatTime(kNow)}}}}}, {"restartCount", 9}});
     }},
    {"just ended",
     [](json& status) {
       if (waitingReason(status) == "CrashLoopBackOff" && status.contains("lastState"))
         status["state"] = status["lastState"];
     }},
    {"the last state lost",
     [](json& status) {
       if (waitingReason(status) == "CrashLoopBackOff") status.erase("lastState");
     }},
    {"backing off from a pull",
     [](json& status) {
       if (waitingReason(status) == "ErrImagePull") status["state"]["waiting"] = {{"reason", "ImagePullBackOff"}};
     }},
    {"backing off from a start",
     [](json& status) {
       if (waitingReason(status) != "RunContainerError") return;
       status["lastState"]["terminated"] = {
           {"reason", "StartError"}, {"exitCode", 128}, {"message", status["state"]["waiting"]["message"]}};
       status["state"]["waiting"] = {{"reason", "CrashLoopBackOff"}};
     }},
};

TEST(Fingerprint, StaysThroughRestartsAndBackOffs) {
  for (const auto& [moment, disturb] : kMoments) {
    int disturbed = 0;
    for (const Case& each : stuckPods()) {
      const Objects objects = objectsOf(each);
      Objects later = objects;
      forEachStatus(later[0], disturb);
      if (later == objects) continue;
      ++disturbed;
      const Labels before = stored(assessed(each, objects));
      EXPECT_EQ(stored(assessed(each, later, recall({.uid = "pod-uid", .annotations = before}))), before)
          << each.name << ", " << moment;
    }
    EXPECT_GT(disturbed, 2) << moment;
  }
}

Objects withoutEventsUpTo(Objects objects, const std::string& time) {
  std::erase_if(objects, [&](const json& each) {
    return each["kind"] == "Event" && each["lastTimestamp"].get<std::string>() <= time;
  });
  return objects;
}

TEST(Fingerprint, AndCauseStayAsEventsExpire) {
  int expired = 0;
  for (const Case& each : stuckPods()) {
    const Objects objects = objectsOf(each);
    const Assessment before = assessed(each, objects);
    const std::optional<Memory> memory = recall({.uid = "pod-uid", .annotations = stored(before)});
    // All at once, as when etcd loses them, and each an hour after it was last sent.
    std::set<std::pair<std::string, Time>> expiries{{"never", kNow}};
    for (const json& object : objects) {
      const std::string last = object.value("lastTimestamp", "");
      if (!last.empty()) expiries.emplace(last, parseTime(last).value() + std::chrono::hours{1});
    }
    for (const auto& [upTo, now] : expiries) {
      // Where an hour changes the answer with every Event still there, as for a scale-up, they are not the cause.
      const Time later = std::max(now, kNow + std::chrono::hours{1});
      if (withoutEventsUpTo(objects, upTo) == objects ||
          stored(assessed(each, objects, memory, later)) != stored(before))
        continue;
      ++expired;
      const Assessment after = assessed(each, withoutEventsUpTo(objects, upTo), memory, now);
      EXPECT_EQ(stored(after), stored(before)) << each.name << " up to " << upTo;
      EXPECT_EQ(diagnosisOf(after).cause, diagnosisOf(before).cause) << each.name;
    }
  }
  EXPECT_GT(expired, 150);
}

}  // namespace
}  // namespace pod_diagnosis
