#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "patch.hpp"
#include "pod_diagnosis/json/yaml.hpp"
#include "pod_diagnosis/scheduling/explanation.hpp"
#include "render.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::size_t kWidth = 116;
constexpr const char* kBold = "1";
constexpr const char* kFaint = "2";
constexpr const char* kRed = "1;31";
constexpr const char* kGreen = "32";
constexpr const char* kYellow = "1;33";

std::string clean(std::string_view text) { return sanitize(text, 320); }

std::string titleOf(const std::string& ns, const Reference& object) {
  return fmt::format("{}{}{} {}", clean(ns), ns.empty() ? "" : "/", clean(object.kind), clean(object.name));
}

std::string describe(Obstacle obstacle, const NodeGroup& group) {
  constexpr auto kWords = std::to_array<std::string_view>({"not the Pod's node",
                                                           "cordoned",
                                                           "control plane",
                                                           "not in service",
                                                           "taint",
                                                           "not selected",
                                                           "host port taken",
                                                           "Pod limit reached",
                                                           "not enough CPU",
                                                           "not enough memory",
                                                           "not enough of another resource",
                                                           "claim in use",
                                                           "volume limit",
                                                           "volume is elsewhere",
                                                           "no volume to bind",
                                                           "volume is in another zone",
                                                           "topology spread",
                                                           "Pod affinity",
                                                           "Pod anti-affinity",
                                                           "another Pod's anti-affinity",
                                                           "devices",
                                                           "other"});
  const std::string words(kWords.at(static_cast<std::size_t>(obstacle)));
  return !group.taint.empty() && obstacle == obstacleFor(Taint{.key = group.taint})
             ? words + " (" + clean(group.taint) + ")"
             : words;
}

class Printer {
 public:
  std::string text;

  Printer(const Report& report, bool colour) : cluster_(*report.cluster), now_(report.now), colour_(colour) {
    for (const Verdict& each : report.verdicts) {
      if (!each.stuck() || each.meta->controller.kind != "Job") continue;
      const std::string job = objectKey(each.meta->ns, each.meta->controller.name);
      saidByJobsPods_.emplace(job, "");
      for (const Line& line : each.diagnosis().nextStep) saidByJobsPods_.emplace(job, line.text);
    }
  }

  void sharedCauses(const std::vector<SharedCause>& causes) {
    if (causes.empty()) return;
    text += paint("Shared causes", kBold) + "\n";
    for (const SharedCause& each : causes)
      block(fmt::format("{}: {} in {} workloads", each.cause, nameOf(each.reason), each.workloads));
    text += '\n';
  }

  /// Takes the patterns that it shows out of `patterns`.
  void group(const std::vector<const Verdict*>& replicas, const Diagnosis& diagnosis,
             std::vector<ReplicaPattern>& patterns) {
    const Verdict& first = *replicas.front();
    const Reference subject =
        first.pod != nullptr ? first.workload : Reference{std::string(infoOf(first.kind).name), first.meta->name};
    heading(first, diagnosis, titleOf(first.meta->ns, subject));
    if (first.pod != nullptr && first.workload.kind != "Pod") {
      Strings names;
      for (const Verdict* each : replicas) names.push_back(clean(each->pod->meta.name));
      block(fmt::format("{}: {}", countOf(std::ssize(names), "Pod"), listOf(names)), kFaint);
    }
    // A Job does not repeat what its Pods say beside it.
    const bool podsListed = first.kind == Kind::Job && saidByJobsPods_.contains({objectKey(*first.meta), ""});
    const auto isRepeat = [&](const Line& line) {
      return podsListed && saidByJobsPods_.contains({objectKey(*first.meta), line.text});
    };
    block(podsListed ? Lines{diagnosis.message.front()} : diagnosis.message);
    for (const Line& line : diagnosis.evidence) {
      if (line.kind == Line::Kind::Log && !podsListed) block(line.shown(), kFaint);
    }
    std::erase_if(patterns, [&](const ReplicaPattern& each) {
      const bool own = first.pod != nullptr && each.ns == first.meta->ns && each.workload == first.workload;
      if (own) block(each.message, kYellow);
      return own;
    });
    Lines next = diagnosis.nextStep;
    std::erase_if(next, isRepeat);
    if (next.empty() && podsListed) next.emplace_back("See its Pods.");
    if (next.empty() || next.front().kind == Line::Kind::Command) {
      next.emplace(next.begin(), "Next:");
    } else {
      next.front().text.insert(0, "Next: ");
    }
    block(next, kGreen);
    patch(first);
    text += '\n';
  }

  void inFull(const Verdict& verdict, const Diagnosis& diagnosis) {
    const Metadata& pod = verdict.pod->meta;
    const std::string owner = verdict.workload.kind == "Pod" ? ""
                                                             : fmt::format(" of {} {}", clean(verdict.workload.kind),
                                                                           clean(verdict.workload.name));
    heading(verdict, diagnosis, fmt::format("Pod {}/{}{}", clean(pod.ns), clean(pod.name), owner));
    block(diagnosis.message);

    section("Next step");
    block(diagnosis.nextStep, kGreen);
    patch(verdict);
    if (diagnosis.scheduling) nodes(*diagnosis.scheduling);
    if (!diagnosis.evidence.empty()) section("Evidence");
    block(diagnosis.evidence);
    if (!diagnosis.alsoBlocking.empty()) section("Also blocking");
    for (const Blocker& other : diagnosis.alsoBlocking)
      block(fmt::format("{}: {}", nameOf(other.reason), other.message));
    if (verdict.log && !verdict.log->lines.empty() &&
        (diagnosis.because.empty() || diagnosis.because == nameOf(Because::UncaughtException))) {
      section("End of the log");
      const Strings& lines = verdict.log->lines;
      for (std::size_t i = lines.size() - std::min<std::size_t>(lines.size(), 15); i < lines.size(); ++i)
        block(truncate(lines[i], 400), kFaint);
    }
    section("Stages");
    stages(diagnosis.step, verdict.stuck());
    text += '\n';
  }

  void pastFailure(const PastFailure& failure) {
    const Diagnosis& diagnosis = failure.diagnosis;
    const auto age = std::chrono::ceil<std::chrono::minutes>(std::max(now_ - diagnosis.since, Seconds{1}));
    text += fmt::format(
        "{}: last failed with {} ({}, within the last {})\n", paint(titleOf(failure.ns, failure.workload), kBold),
        paint(std::string(nameOf(diagnosis.reason)), kYellow), formatTime(diagnosis.since), formatDuration(age));
    block(diagnosis.message);
    if (!diagnosis.nextStep.empty()) block("The next step then:", kFaint);
    block(diagnosis.nextStep, kFaint);
    text += '\n';
  }

  void endOfWait(const Progress& target, bool timedOut) {
    using State = Progress::State;
    std::string outcome = target.detail;
    if (target.state == State::Complete) outcome = paint("complete", kGreen) + " (" + outcome + ")";
    if (target.state == State::Waiting)
      outcome = paint(timedOut ? "timed out" : "not complete", kYellow) + " (" + outcome + ")";
    if (target.state == State::Failed) outcome = paint("failed", kRed) + ", and waiting will not mend it";
    text += fmt::format("{}: {}.\n", titleOf(target.ns, target.object), outcome);
  }

  void indentFrom(std::size_t start) {
    Strings lines = split(text.substr(start), "\n");
    for (std::string& line : lines) line.insert(0, line.empty() ? "" : "    ");
    text.resize(start);
    text += join(lines, "\n");
  }

  void healthy(const Pod& pod) {
    const char* state = pod.ready() ? "is Ready" : "is at work";
    text += fmt::format("Pod {}/{} {}; nothing is wrong.\n", clean(pod.meta.ns), clean(pod.meta.name),
                        pod.finished() ? "has succeeded" : state);
  }

 private:
  std::string paint(const std::string& words, const char* code) const {
    return colour_ && code != nullptr ? fmt::format("\x1b[{}m{}\x1b[0m", code, words) : words;
  }

  void heading(const Verdict& verdict, const Diagnosis& diagnosis, const std::string& subject) {
    const std::string reason(nameOf(diagnosis.reason));
    if (verdict.assessment.state == Assessment::State::Leaving) {
      text += fmt::format("{}: {}\n", paint(subject, kBold), paint("not stuck", kYellow));
    } else if (!verdict.stuck()) {
      text += fmt::format("{}: {} ({} in {} if nothing changes)\n", paint(subject, kBold),
                          paint("not stuck yet", kYellow), reason, formatDuration(diagnosis.since - now_));
    } else {
      const bool ended = diagnosis.reason == Reason::JobFailed ||
                         (verdict.pod != nullptr && verdict.pod->finished() && !verdict.meta->deleting());
      const Seconds age = std::max(now_ - diagnosis.since, Seconds{0});
      const Seconds rounded = age < std::chrono::minutes{2} ? age : std::chrono::floor<std::chrono::minutes>(age);
      text += fmt::format("{}: {} ({} {}{}, scope {}{}{})\n", paint(subject, kBold), paint(reason, kRed),
                          ended ? "ended" : "for", formatDuration(rounded), ended ? " ago" : "",
                          nameOf(diagnosis.scope), diagnosis.cause.empty() ? "" : ", " + diagnosis.cause,
                          diagnosis.because.empty() ? "" : ", because " + diagnosis.because);
    }
  }

  void patch(const Verdict& verdict) {
    const std::optional<Patch> patch = patchFor(cluster_, verdict);
    if (!patch) return;
    const bool managed = !patch->source.empty();
    block(
        fmt::format("To {}{}{}:", patch->does, managed ? fmt::format(", have this in the {}", patch->target.kind) : "",
                    patch->target.kind == "StatefulSet" ? " (then delete the stuck Pod)" : ""),
        kGreen);
    const Strings lines = managed ? split(trim(jsonToYaml(dump(patch->fragment))), "\n") : Strings{patch->command};
    for (const std::string& line : lines) block({Line(line, Line::Kind::Command)}, kGreen);
  }

  void section(const std::string& title) { text += "\n" + paint(title, kBold) + "\n"; }

  void block(const std::string& prose, const char* code = nullptr) {
    for (const std::string& piece : split(wrap(prose, kWidth), "\n")) text += "  " + paint(piece, code) + "\n";
  }

  /// Commands are not wrapped, so that they can be copied.
  void block(const Lines& lines, const char* code = nullptr) {
    for (const Line& line : lines) {
      if (line.kind == Line::Kind::Command) {
        text += "  " + paint("  " + line.text, code) + "\n";
      } else {
        block(line.shown(), code);
      }
    }
  }

  void stages(Step stopped, bool stuck) {
    constexpr auto kSteps = std::to_array<std::string_view>(
        {"scheduling", "node", "volumes", "sandbox", "image", "config", "start", "run", "readiness", "termination"});
    // A deletion or a lost node says nothing about how far the Pod had come.
    const auto at = static_cast<std::size_t>(stopped);
    const std::size_t first = stopped == Step::Termination ? at : 0;
    const std::size_t last = stopped == Step::Termination || stopped == Step::Node ? at : kSteps.size() - 2;
    for (std::size_t i = first; i <= last; ++i) {
      std::string state = i < at ? paint("passed", kGreen) : paint("not reached", kFaint);
      if (i == at) state = stuck ? paint("stopped here", kRed) : paint("is here", kYellow);
      text += fmt::format("  {:<12} {}\n", kSteps.at(i), state);
    }
  }

  void nodes(const Explanation& explanation) {
    constexpr std::size_t kMostRows = 15;
    section("Nodes");
    std::vector<std::array<std::string, 3>> rows{{"COUNT", "OBSTACLES", "NODES"}};
    std::size_t omitted = 0;
    for (const NodeGroup& each : explanation.groups) {
      if (rows.size() > kMostRows) {
        omitted += each.count;
        continue;
      }
      Strings obstacles;
      for (const Obstacle obstacle : each.obstacles.list()) obstacles.push_back(describe(obstacle, each));
      const Strings names(each.names.begin(), each.names.begin() + std::min<std::ptrdiff_t>(std::ssize(each.names), 3));
      rows.push_back({std::to_string(each.count), join(obstacles, ", "),
                      clean(join(names, ", ")) + (each.count > names.size() ? ", ..." : "")});
    }
    if (omitted > 0) rows.push_back({std::to_string(omitted), "others (see -o json)", ""});
    std::size_t width = 0;
    for (const auto& row : rows) width = std::max(width, row[1].size());
    for (const auto& row : rows) text += fmt::format("  {:>5}  {:<{}}  {}\n", row[0], row[1], width, row[2]);
  }

  const Cluster& cluster_;
  Time now_;
  bool colour_;
  std::set<std::pair<std::string, std::string>> saidByJobsPods_;  ///< a Job's key, and "" or a step
};

struct Group {
  const std::vector<const Verdict*>* replicas;
  std::pair<std::string, Reference> root;
  std::size_t depth = 0;
};

/// Each workload that waits for another stands beneath that one, if it is listed.
std::vector<Group> rootsFirst(const Cluster& cluster, std::vector<Group> groups) {
  std::set<std::pair<std::string, Reference>> listed;
  for (Group& each : groups) {
    const Verdict& first = *each.replicas->front();
    each.root = {first.meta->ns, first.workload};
    if (first.diagnosis().dependsOn.empty()) listed.insert(each.root);
  }
  for (Group& each : groups) {
    const std::vector<Link>& chain = each.replicas->front()->diagnosis().dependsOn;
    for (const Link& link : chain) {
      const Pod* pod =
          link.object.kind == "Pod" ? cluster.pods.findFull(objectKey(link.ns, link.object.name)) : nullptr;
      if (pod == nullptr || !listed.contains({link.ns, cluster.workloadOf(pod->meta)})) continue;
      each.root = {link.ns, cluster.workloadOf(pod->meta)};
      each.depth = chain.size();
    }
  }
  std::ranges::stable_sort(groups, {}, [](const Group& each) { return std::tie(each.root, each.depth); });
  return groups;
}

}  // namespace

std::string renderText(const Report& report, bool inFull, bool colour) {
  Printer printer(report, colour);
  printer.sharedCauses(report.sharedCauses);
  std::vector<ReplicaPattern> patterns = report.patterns;
  std::map<std::tuple<std::string, Reference, bool, Reason, std::string, std::string>, std::vector<const Verdict*>>
      groups;
  for (const Verdict& verdict : report.verdicts) {
    const auto& diagnosis = verdict.assessment.diagnosis;
    if (!diagnosis) {
      printer.healthy(*verdict.pod);
    } else if (inFull) {
      printer.inFull(verdict, *diagnosis);
    } else {
      groups[{verdict.meta->ns, verdict.workload, verdict.stuck(), diagnosis->reason,
              diagnosis->fingerprint.facts + (verdict.pod == nullptr ? verdict.meta->name : ""), diagnosis->cause}]
          .push_back(&verdict);
    }
  }
  std::vector<Group> ordered;
  for (auto& [key, replicas] : groups) {
    std::ranges::stable_sort(replicas, {}, [](const Verdict* each) { return each->diagnosis().since; });
    ordered.push_back({&replicas});
  }
  for (const Group& each : rootsFirst(*report.cluster, std::move(ordered))) {
    const std::size_t from = printer.text.size();
    printer.group(*each.replicas, each.replicas->front()->diagnosis(), patterns);
    if (each.depth > 0) printer.indentFrom(from);
  }
  if (inFull) return std::string(trim(printer.text)) + "\n";
  for (const Progress& each : report.waitedFor) printer.endOfWait(each, report.timedOut);
  if (!report.waitedFor.empty()) return printer.text;
  for (const PastFailure& each : report.pastFailures) printer.pastFailure(each);
  const auto others =
      std::ranges::count_if(report.verdicts, [](const Verdict& each) { return each.pod == nullptr && each.stuck(); });
  const auto stuck = std::ranges::count_if(report.verdicts, &Verdict::stuck) - others;
  if (others > 0) printer.text += fmt::format("{} {} blocked.\n", countOf(others, "object"), others > 1 ? "are" : "is");
  if (!report.notStuckYet.empty()) {
    printer.text += fmt::format(
        "Not Ready, but within the time allowed at {}: {}.\nName a Pod to see what it waits for, or give a later "
        "--now.\n",
        formatTime(report.now), listOf(report.notStuckYet));
  }
  for (const std::string& sentence : report.notes) printer.text += sentence + "\n";
  if (report.podsSeen == 0) return printer.text + (others > 0 ? "" : "No Pods found.\n");
  return printer.text + fmt::format("{} of {} {} stuck.\n", stuck == 0 ? "None" : std::to_string(stuck),
                                    countOf(static_cast<std::int64_t>(report.podsSeen), "Pod"),
                                    stuck > 1 ? "are" : "is");
}

}  // namespace pod_diagnosis
