#pragma once

#include <array>
#include <functional>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "pod_diagnosis/reconcile/fair_queue.hpp"

namespace pod_diagnosis {

/// The order of the Outbox. Namespaces take turns, and the workloads within each, so that a large one cannot keep the
/// others waiting. Few writes are under way in any namespace, so that a webhook that stalls one cannot stall the rest.
class WriteQueue {
 public:
  /// Whether other workloads of this namespace may be about to be added.
  using MoreComing = std::function<bool(const std::string& ns)>;

  static constexpr std::size_t kMostInFlight = 16;
  /// Writes wait for the rate limit while they are under way, so this is also a namespace's share of the rate. It is 1
  /// while another namespace waits for first diagnoses, if this one waits for none or for far more.
  static constexpr std::size_t kMostInFlightPerNamespace = 4;
  /// Namespaces whose last write failed or was slow have one write under way each, and this many between them.
  static constexpr std::size_t kMostInFlightInTrouble = 8;
  /// A workload gets no more than this while another has had none, unless that one's namespace has more waiting.
  static constexpr std::size_t kHeadStart = 50;

  /// `key` begins with "namespace/". Does nothing if it is waiting or under way.
  void add(const std::string& key, const std::string& workload, Urgency urgency = Urgency::First);
  /// The next key, which is under way until done().
  std::optional<std::string> take(const MoreComing& moreComing = {});
  void done(const std::string& key);
  void setTroubled(const std::string& ns, bool troubled);
  /// Both leave those that are under way.
  void remove(const std::string& key);
  void clear();
  bool contains(const std::string& key) const { return waiting_.contains(key) || inFlight_.contains(key); }
  std::size_t size() const { return waiting_.size() + inFlight_.size(); }

 private:
  struct Backlog {
    std::string workload;
    Urgency urgency;
    std::list<std::string> keys;
    std::size_t served = 0;
  };
  using Backlogs = std::list<Backlog>;  ///< in the order of their turns

  struct Tenant {
    std::string ns;
    Backlogs first;
    Backlogs refresh;
    std::map<std::pair<Urgency, std::string>, Backlogs::iterator> byWorkload;
    std::size_t firsts = 0;    ///< keys
    std::size_t unserved = 0;  ///< workloads, among those

    Backlogs& backlogs(Urgency urgency) { return urgency == Urgency::First ? first : refresh; }
  };
  using Tenants = std::list<Tenant>;  ///< likewise

  struct Place {
    Tenants::iterator tenant;
    Backlogs::iterator backlog;
    std::list<std::string>::iterator key;
  };

  std::size_t mostInFlight(const Tenant& tenant) const;
  std::optional<Backlogs::iterator> nextIn(Tenant& tenant, const MoreComing& moreComing) const;
  void erase(const std::string& key, bool served);
  /// Keeps the two sets below true across a change.
  void change(Tenant& tenant, const std::function<void()>& how);

  Tenants tenants_;
  std::map<std::string, Tenants::iterator> byNamespace_;
  std::map<std::string, Place> waiting_;
  std::set<std::string> inFlight_;
  std::set<std::string> troubled_;
  // The `firsts` of the namespaces that are in no trouble.
  std::set<std::pair<std::size_t, const Tenant*>> withFirsts_;
  std::set<std::pair<std::size_t, const Tenant*>> withUnserved_;
};

}  // namespace pod_diagnosis
