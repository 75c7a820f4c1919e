#include "pod_diagnosis/reconcile/write_queue.hpp"

#include <algorithm>

namespace pod_diagnosis {
namespace {

std::string namespaceOf(const std::string& key) { return key.substr(0, key.find('/')); }

}  // namespace

void WriteQueue::add(const std::string& key, const std::string& workload, Urgency urgency) {
  if (contains(key)) return;
  const auto [home, isNew] = byNamespace_.try_emplace(namespaceOf(key));
  if (isNew) home->second = tenants_.insert(tenants_.end(), {.ns = home->first});
  Tenant& tenant = *home->second;
  Backlogs& backlogs = tenant.backlogs(urgency);
  const auto [entry, added] = tenant.byWorkload.try_emplace({urgency, workload});
  if (added) entry->second = backlogs.insert(backlogs.end(), {.workload = workload, .urgency = urgency});
  std::list<std::string>& keys = entry->second->keys;
  waiting_.emplace(key, Place{home->second, entry->second, keys.insert(keys.end(), key)});
  if (urgency != Urgency::First) return;
  change(tenant, [&] {
    ++tenant.firsts;
    tenant.unserved += added ? 1 : 0;
  });
}

std::size_t WriteQueue::mostInFlight(const Tenant& tenant) const {
  const bool givesWay =
      !withFirsts_.empty() && (tenant.firsts == 0 || tenant.firsts > 2 * withFirsts_.begin()->first + kHeadStart);
  return givesWay || troubled_.contains(tenant.ns) ? 1 : kMostInFlightPerNamespace;
}

std::optional<WriteQueue::Backlogs::iterator> WriteQueue::nextIn(Tenant& tenant, const MoreComing& moreComing) const {
  if (tenant.first.empty()) return tenant.refresh.begin();
  const bool othersWait = (!withUnserved_.empty() && withUnserved_.begin()->first <= tenant.firsts) ||
                          (moreComing && moreComing(tenant.ns));
  const auto next =
      std::ranges::find_if(tenant.first, [&](const Backlog& each) { return !othersWait || each.served < kHeadStart; });
  return next != tenant.first.end() ? std::optional(next) : std::nullopt;
}

std::optional<std::string> WriteQueue::take(const MoreComing& moreComing) {
  if (tenants_.empty() || inFlight_.size() >= kMostInFlight) return std::nullopt;
  std::multiset<std::string> busy;
  std::size_t inTrouble = 0;
  for (const std::string& key : inFlight_) inTrouble += troubled_.count(*busy.insert(namespaceOf(key)));
  for (auto tenant = tenants_.begin(); tenant != tenants_.end(); ++tenant) {
    if (busy.count(tenant->ns) >= mostInFlight(*tenant) ||
        (inTrouble >= kMostInFlightInTrouble && troubled_.contains(tenant->ns)))
      continue;
    const std::optional<Backlogs::iterator> backlog = nextIn(*tenant, moreComing);
    if (!backlog) continue;
    Backlogs& backlogs = tenant->backlogs((*backlog)->urgency);
    backlogs.splice(backlogs.end(), backlogs, *backlog);
    tenants_.splice(tenants_.end(), tenants_, tenant);
    const std::string& key = *inFlight_.insert((*backlog)->keys.front()).first;
    erase(key, true);
    return key;
  }
  return std::nullopt;
}

void WriteQueue::done(const std::string& key) { inFlight_.erase(key); }

void WriteQueue::setTroubled(const std::string& ns, bool troubled) {
  if (troubled) {
    troubled_.insert(ns);
  } else {
    troubled_.erase(ns);
  }
  if (const auto found = byNamespace_.find(ns); found != byNamespace_.end()) change(*found->second, [] {});
}

void WriteQueue::remove(const std::string& key) { erase(key, false); }

void WriteQueue::clear() {
  waiting_.clear();
  byNamespace_.clear();
  tenants_.clear();
  withFirsts_.clear();
  withUnserved_.clear();
}

void WriteQueue::erase(const std::string& key, bool served) {
  const auto entry = waiting_.extract(key);
  if (!entry) return;
  const Place& place = entry.mapped();
  Tenant& tenant = *place.tenant;
  Backlog& backlog = *place.backlog;
  backlog.keys.erase(place.key);
  if (backlog.urgency == Urgency::First) {
    change(tenant, [&] {
      --tenant.firsts;
      tenant.unserved -= backlog.served == 0 && (served || backlog.keys.empty()) ? 1 : 0;
    });
  }
  backlog.served += served ? 1 : 0;
  if (!backlog.keys.empty()) return;
  tenant.byWorkload.erase({backlog.urgency, backlog.workload});
  tenant.backlogs(backlog.urgency).erase(place.backlog);
  if (!tenant.byWorkload.empty()) return;
  byNamespace_.erase(tenant.ns);
  tenants_.erase(place.tenant);
}

void WriteQueue::change(Tenant& tenant, const std::function<void()>& how) {
  withFirsts_.erase({tenant.firsts, &tenant});
  withUnserved_.erase({tenant.firsts, &tenant});
  how();
  if (troubled_.contains(tenant.ns)) return;
  if (tenant.firsts > 0) withFirsts_.emplace(tenant.firsts, &tenant);
  if (tenant.unserved > 0) withUnserved_.emplace(tenant.firsts, &tenant);
}

}  // namespace pod_diagnosis
