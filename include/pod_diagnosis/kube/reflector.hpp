#pragma once

#include <functional>
#include <optional>
#include <string>

#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/json/list_splitter.hpp"
#include "pod_diagnosis/kube/http.hpp"

namespace pod_diagnosis {

/// Where a Reflector reports. `put` and `remove` may throw DecodeError, which skips that object.
struct ReflectorSink {
  std::function<void(const Json&)> put = [](const Json&) {};
  std::function<void(const Json&)> remove = [](const Json&) {};
  std::function<void()> listBegan = [] {};
  /// Whatever was not put since listBegan no longer exists.
  std::function<void()> listEnded = [] {};
  std::function<void()> watchBegan = [] {};
  /// False once it has thrown away what was listed, which must then be listed again.
  std::function<bool()> holdsList = [] { return true; };
  std::function<void(const std::string& why)> skipped = [](const std::string&) {};
  /// `verb` is "list" or "watch".
  std::function<void(std::string_view verb, const Response&)> failed = [](std::string_view, const Response&) {};
  /// A page, an event or the end of a watch has come whole.
  std::function<void()> heard = [] {};
};

/// The list-and-watch protocol for one collection, without sockets or clocks: ask for a request, perform it, report.
class Reflector {
 public:
  /// `path` may have a query.
  Reflector(std::string path, ReflectorSink sink);

  /// Its onBody refers to this Reflector.
  Request nextRequest();
  /// Says how long to wait before the next request.
  Milliseconds finish(const Response& response, Milliseconds elapsed);

  bool listing() const { return resourceVersion_.empty(); }

 private:
  static constexpr int kLargestPage = 2000;

  void readLines(std::string_view bytes);
  void readEvent(std::string_view line);
  void readItem(std::string_view text);
  void skipIfUndecodable(const std::function<void()>& read) const;
  Response finishPage(const Response& response);
  void resizePages(bool cameWhole);
  Milliseconds retry(std::string_view verb, const Response& response);

  std::string path_;
  ReflectorSink sink_;
  std::string resourceVersion_;  ///< empty until a list is whole
  std::string continueToken_;
  std::optional<ListSplitter> page_;
  std::optional<std::pair<std::string, std::string>> pageEnd_;  ///< its resourceVersion and continue token
  std::string partialLine_;
  std::optional<Response> streamError_;
  bool accepted_ = false;
  bool sawEvent_ = false;
  /// A watch has hung, so the next one counts only once it has ended whole.
  bool doubted_ = false;
  int pageSize_ = kLargestPage;
  int wholePages_ = 0;
  int streamErrors_ = 0;
  int failures_ = 0;
  int expiries_ = 0;
};

}  // namespace pod_diagnosis
