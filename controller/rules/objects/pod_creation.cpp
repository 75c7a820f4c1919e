#include <algorithm>

#include "rules.hpp"

namespace pod_diagnosis {
namespace {

/// Validators and policies repeat what they refuse, which may be an env value or an argument.
std::string withoutValues(const std::string& error) {
  static const Pattern kValue = R"(\b(values?|args?|arguments?|command)(?::|=| ["'\[{]| \S+$).*)";
  return kValue.replace(error, R"(\1 ...)");
}

/// Words the refusal of a workload's Pods.
class Denial {
 public:
  Denial(const Reference& workload, std::string_view ns, std::string_view message)
      : who_(describe(workload)), ns_(shellQuote(ns)) {
    static const Pattern kPreamble =
        R"(^(?:\(combined from similar events\): |Error creating: |create .*? in StatefulSet \S+ failed error: |)"
        R"(failed to create PVC \S+: |(?:pods|persistentvolumeclaims) "[^"]*" is forbidden: )+)";
    error_ = kPreamble.replace(std::string(message), "");
  }

  Finding explain(const Settings& settings) const {
    Finding finding = explained(describeRefusal(), lookUp(settings, {Speaker::Admission, error_},
                                                          {who_, "its node", quotable(withoutValues(error_))}));
    if (finding.reason == Reason::AdmissionWebhookUnavailable && contains(error_, "connection refused") &&
        contains(error_, "." + ns_ + ".svc")) {
      finding.advise(
          "It is served from this namespace, so it may be blocking its own Pods. Then exclude the namespace with a "
          "namespaceSelector in the webhook's configuration.");
    }
    return finding;
  }

 private:
  Finding describeRefusal() const {
    // A webhook may say anything, so its own frame is looked for first.
    for (const auto rule : {&Denial::webhook, &Denial::quota, &Denial::builtIn}) {
      if (MaybeFinding finding = (this->*rule)()) return *finding;
    }
    return start(Reason::PodCreationFailed)
        .say("{} cannot create its Pods.", who_)
        .quote("The API server", withoutValues(error_))
        .advise("Correct what it names in the Pod template of {}.", who_);
  }

  static Finding start(Reason reason) { return {reason, Step::Scheduling}; }

  MaybeFinding webhook() const {
    static const Pattern kUnavailable =
        R"re(^(?:Internal error occurred: )?failed calling (?:admission )?webhook "([^"]+)": ?(.*))re";
    static const Pattern kDenied =
        R"re(^(?:admission (webhook) "([^"]+)" denied the request|ValidatingAdmission(Policy) '([^']+)'.*? denied request):? ?(.*))re";
    if (const auto parts = kUnavailable.groups(error_)) {
      Finding finding = start(Reason::AdmissionWebhookUnavailable);
      finding.cause = "webhook/" + parts->at(0);
      return finding
          .say("{} cannot create its Pods, because admission webhook {} cannot be called.", who_,
               inQuotes(parts->at(0)))
          .quote("The API server", parts->at(1))
          .advise("Get the webhook's Pods running and reachable, or remove its configuration if it was uninstalled:")
          .run("kubectl get mutatingwebhookconfigurations,validatingwebhookconfigurations");
    }
    const auto parts = kDenied.groups(error_);
    if (!parts) return std::nullopt;
    return start(Reason::AdmissionDenied)
        .say("Admission {} {} refuses the Pods of {}.", lowercase(parts->at(0) + parts->at(2)),
             inQuotes(parts->at(1) + parts->at(3)), who_)
        .quote("It", withoutValues(parts->at(4)))
        .advise("Change the Pod template to meet the rule, or ask its owners for an exception.");
  }

  MaybeFinding quota() const {
    static const Pattern kExceeded = R"(^exceeded quota: ([^,]+), requested: (.*), used: (.*), limited: (.*))";
    static const Pattern kDemands = R"(^failed quota: ([^:]+): must specify (.*))";
    if (const auto parts = kExceeded.groups(error_)) {
      return start(Reason::QuotaExceeded)
          .say("ResourceQuota {} has no room for a Pod of {}.", inQuotes(parts->at(0)), who_)
          .say("The Pod needs {}; {} is used of {}.", parts->at(1), parts->at(2), parts->at(3))
          .advise("Raise the quota, or ask for less. A rolling update needs room for its surge too. See what is used:")
          .run(fmt::format("kubectl describe resourcequota -n {} {}", ns_, shellQuote(parts->at(0))));
    }
    const auto parts = kDemands.groups(error_);
    if (!parts) return std::nullopt;
    return start(Reason::QuotaRequiresResources)
        .say("ResourceQuota {} demands resources that the Pods of {} do not set: {}.", inQuotes(parts->at(0)), who_,
             parts->at(1))
        .advise("Set them on every container, init and injected ones too, or add a LimitRange with defaults.");
  }

  MaybeFinding builtIn() const {
    static const Pattern kSecurity = R"re(^violates PodSecurity "([^"]+)": (.*))re";
    static const Pattern kAccount = R"re(serviceaccount "([^"]+)" not found)re";
    static const Pattern kRange = R"((?:minimum|maximum) \S+ usage per (?:Container|Pod)|limit to request ratio per)";
    static const Pattern kParenthesis = R"( \((?:[^()]|\([^()]*\))*\))";
    if (const auto parts = kSecurity.groups(error_)) {
      static const Pattern kHostAccess = "host ?(?:namespaces|path|port)|privileged";
      const std::string faults = kParenthesis.replace(parts->at(1), "");
      Finding finding = start(Reason::PodSecurityViolation);
      finding.say("The namespace enforces Pod Security level {}, which the Pods of {} violate: {}.",
                  inQuotes(parts->at(0)), who_, faults);
      if (!kHostAccess.foundIn(faults))
        return finding.advise(
            "Set those fields in the template's securityContext, or have the namespace's level lowered.");
      return finding
          .advise(
              "Take the access to the host out of the template. If it is a node agent that needs it, label its "
              "namespace as privileged, at the risk that any Pod there can then take over a node:")
          .run(
              fmt::format("kubectl label --overwrite namespace {} pod-security.kubernetes.io/enforce=privileged", ns_));
    }
    if (const std::string account = kAccount.extract(error_); !account.empty()) {
      return start(Reason::ServiceAccountNotFound)
          .say("The Pods of {} run as ServiceAccount {}, which does not exist in this namespace.", who_,
               inQuotes(account))
          .advise("Correct serviceAccountName, or create it:")
          .run(fmt::format("kubectl create serviceaccount -n {} {}", ns_, shellQuote(account)));
    }
    if (!kRange.foundIn(error_)) return std::nullopt;
    return start(Reason::LimitRangeViolation)
        .say("The namespace's LimitRange refuses the Pods of {}.", who_)
        .quote("It", error_)
        .advise("Bring the requests and limits within its bounds:")
        .run("kubectl describe limitrange -n " + ns_);
  }

  std::string who_;
  std::string ns_;
  std::string error_;
};

}  // namespace

MaybeFinding checkAdmission(const Cluster& cluster, const Settings& settings, Kind kind, const Owner& creator,
                            const Reference& workload) {
  const Events events = cluster.events.about(infoOf(kind).name, creator.meta);
  const Time lastSuccess =
      lastSeen(newest(events, [](const Event& each) { return each.reason == "SuccessfulCreate"; }));
  Events failures;
  std::ranges::copy_if(events, std::back_inserter(failures),
                       [&](const Event* each) { return each->reason == "FailedCreate" && each->last >= lastSuccess; });
  // A ReplicaSet's condition says whether it still fails, and outlasts the Events. Its text is only the first error.
  const Condition condition = creator.replicaFailure ? *creator.replicaFailure : Condition();
  if (kind == Kind::ReplicaSet ? !condition.isTrue() || condition.reason != "FailedCreate" : failures.empty())
    return std::nullopt;
  // Event times are whole seconds, so a tie counts as success.
  if (kind != Kind::ReplicaSet && failures.back()->last == lastSuccess) return std::nullopt;

  Finding finding = Denial(workload, creator.meta.ns, failures.empty() ? condition.message : failures.back()->message)
                        .explain(settings);
  if (contains(textOf(finding.nextStep), "template")) adviseSource(cluster, creator.meta.ns, workload, finding);
  finding.failed = true;
  finding.began = kind == Kind::ReplicaSet
                      ? condition.changed
                      : std::max(lastSuccess, (*std::ranges::min_element(failures, {}, &Event::first))->first);
  finding.evidence.emplace_back(
      fmt::format("{} {} lacks {}", infoOf(kind).name, creator.meta.name, countOf(creator.missingPods, "Pod")));
  return finding;
}

}  // namespace pod_diagnosis
