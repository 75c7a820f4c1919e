#include "sieve.hpp"

#include <utility>

#include "pod_diagnosis/json/json.hpp"
#include "pod_diagnosis/text/pattern.hpp"

namespace pod_diagnosis {
namespace {

constexpr std::size_t kLongestLine = 65536;

bool isFence(std::string_view line) { return line.starts_with("```") || line.starts_with("~~~"); }

bool isChatter(std::string_view line) {
  static const Pattern kChatter =
      R"re((?-i)^(?:(?:\x1b\[[\d;]*m)?Warning:|[IWE]\d{4} \d\d:\d\d:|Defaulted container |Cluster info dumped|No resources found)|)re"
      R"re(^(?:[^"{]{0,120}?(?:[$#%>❯] ?|➜.* ))?(?:sudo )?(?:kubectl|k|oc|cat) |)re"
      R"re(^(?:[^"{\s]*[$%❯]|PS [^"{>]*>|[\[\w]\S*@[^"{]*[$#%])(?:\s|$))re";
  return line.size() < 2000 && kChatter.foundIn(line);
}

bool isKubectlsError(std::string_view line) {
  static const Pattern kError =
      "(?-i)^(?:Error from server|Unable to connect to the server|The connection to the server|error: (?:the "
      "server|You must))";
  return kError.foundIn(line.substr(0, 100));
}

/// Whether a line of the text could be the first of an object or a list.
bool beginsObjects(std::string_view text) {
  static const Pattern kStart =
      R"re((?-i)(?:^|\n)(?:(?:- +)?["']?[a-z]\w*["']?:(?:\s|$)|[ \t]*(?:- +)?(?:apiVersion:|kind:|\{|\[\s*(?:[{\]]|$))))re";
  return kStart.foundIn(text);
}

}  // namespace

std::string_view Sieve::next() {
  kept_.clear();
  for (bool more = true; more && trim(kept_).empty() && kept_.size() < (std::size_t{64} << 20);) {
    const std::string_view piece = reader_.next();
    more = !piece.empty();
    if (!std::exchange(begun_, true) && beginsObjects(piece)) place_ = Place::Prose;
    sift(piece, !more);
  }
  return kept_;
}

void Sieve::sift(std::string_view piece, bool last) {
  while (!piece.empty()) {
    const std::size_t newline = piece.find('\n');
    const bool ends = newline != std::string_view::npos;
    const std::string_view part = piece.substr(0, ends ? newline + 1 : newline);
    piece.remove_prefix(part.size());
    if (withinLine_ || (place_ == Place::Objects && unfinished_.empty() && part.starts_with(' '))) {
      kept_ += part;
      withinLine_ = !ends;
    } else if (unfinished_ += part; ends) {
      siftLine(std::exchange(unfinished_, {}));
    } else if (unfinished_.size() > kLongestLine &&
               (place_ == Place::Objects || (place_ == Place::Prose && beginsObjects(unfinished_)))) {
      place_ = Place::Objects;
      kept_ += std::exchange(unfinished_, {});
      withinLine_ = true;
    } else if (unfinished_.size() > kLongestLine) {
      unfinished_ = abridge(unfinished_, kLongestLine);
    }
  }
  if (last && !unfinished_.empty()) siftLine(std::exchange(unfinished_, {}));
  if (last && log_) throw DecodeError("it ends in the middle of a log: it was cut short");
}

void Sieve::siftLine(std::string_view line) {
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);  // of a file that was appended
  if (place_ == Place::Log) {
    if (!log_->add(line)) {
      logs_.keep(*std::exchange(log_, std::nullopt));
      place_ = Place::Objects;
    }
  } else if (isFence(line)) {
    place_ = Place::Prose;
  } else if (log_ = LogSection::startedBy(line); log_) {
    place_ = Place::Log;
  } else if (isKubectlsError(line)) {
    kubectlsError = sanitize(line, 300);
  } else if (!isChatter(line) && (place_ == Place::Objects || beginsObjects(line))) {
    place_ = Place::Objects;
    kept_ += line;
    return;
  }
  kept_ += '\n';
}

}  // namespace pod_diagnosis
