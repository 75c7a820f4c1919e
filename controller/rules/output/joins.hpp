#pragma once

#include "rules.hpp"

/// The joins of what an app printed with the cluster, by file. Each gives the cause and the fix, or nothing.
namespace pod_diagnosis {

/// One container, and the statement that is being joined. What the app printed reaches the text only by quoted().
struct Join {
  const Context& context;
  const Container& container;
  const Statement& said;

  /// A finding of which only the cause and the text count.
  static Finding answer(Because because);
  static Finding answer(std::string_view because);

  std::string who() const { return describe(container); }
  std::string manifest() const { return context.manifest(); }
  Because kind() const { return said.entry->general.value_or(Because::UncaughtException); }
  int port() const { return parsePort(said["port"]); }
  const Launch& launch() const;
  /// A capture in quotes where the log may be quoted, and otherwise these words.
  Phrase named(std::string_view capture, const std::string& otherWords) const;
  /// `Secret "db"`, if the variable is read from one or from a ConfigMap.
  const ConfigReference* sourceOf(std::string_view variable) const;
  /// `user 101`, or `the image's user`.
  std::string user() const;
};

// hosts.cpp
/// Whether a variable's or host's name suits the kind of server that has this usual port, or any such kind.
bool namesServer(std::string_view name, int usualPort);
MaybeFinding joinConnection(const Join& join);
/// With no word from the app: a Service that its settings name, and that cannot serve.
MaybeFinding joinSettingsWithServices(const Join& join);

// dependencies.cpp: why the Service has no Pod to offer, followed to the root. `opening` names the Service.
MaybeFinding explainServiceDown(const Context& context, const Service& service, const Phrase& opening);

// ports.cpp
MaybeFinding joinBind(const Join& join);
/// For a probe that finds nothing on this port.
MaybeFinding joinListeners(const Join& join, const std::vector<Statement>& listening, int probedPort, bool sure);
/// For a probe that gets 404 from an app that keeps its health endpoints on another port.
MaybeFinding joinManagementPort(const Join& join, const std::vector<Statement>& listening, int probedPort);

// paths.cpp
MaybeFinding joinPath(const Join& join);

// settings.cpp
MaybeFinding joinVariable(const Join& join);
MaybeFinding joinFlag(const Join& join);
MaybeFinding joinLogin(const Join& join);
MaybeFinding joinServiceLinks(const Join& join);
MaybeFinding joinLateReference(const Join& join);

// api_access.cpp
MaybeFinding joinApiRequest(const Join& join);

// memory.cpp
MaybeFinding joinMemory(const Join& join);
MaybeFinding joinHeapWithLimit(const Join& join);

// service_search.cpp
struct SimilarServices {
  std::multimap<std::size_t, const Service*> byName;  ///< by edit distance
  std::vector<const Service*> byPort;
};
bool offers(const Service& service, int port);
/// Both give null if there is none.
const Service* serviceAt(const Cluster& cluster, const std::string& ns, std::string_view ip);
const Service* serviceAnywhere(const Cluster& cluster, std::string_view name);
std::shared_ptr<const SimilarServices> servicesLike(const Cluster& cluster, const std::string& ns,
                                                    const std::string& name, int port);

}  // namespace pod_diagnosis
