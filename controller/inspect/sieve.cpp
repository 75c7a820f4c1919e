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
      R"re((?-i)^(?:Warning: |[IWE]\d{4} \d\d:\d\d:|Defaulted container |Cluster info dumped|No resources found)|)re"
      R"re(^(?:[^"{]{0,120}?(?:[$#%>❯] ?|➜.* ))?(?:sudo )?(?:kubectl|k|oc|k3s|microk8s\S*|cat) |)re"
      R"re(^(?:[^"{\s][^"{:]*|[^"{\s]+|PS [^"{]*)?[$%>❯]\s*$|^[\[\w]\S*@[^"{]*#\s*$)re";
  return line.size() < 2000 && kChatter.foundIn(line);
}

/// Whether a code block begins after text that is no object itself.
bool opensWithProse(std::string_view start) {
  static const Pattern kObject = R"re((?-i)(?:^|\n)(?:apiVersion|kind|items|metadata):|^\s*[{\[]\s*["{])re";
  const std::size_t fence = std::min(start.find("\n```"), start.find("\n~~~"));
  return fence != std::string_view::npos && !kObject.foundIn(start.substr(0, fence));
}

}  // namespace

std::string_view Sieve::next() {
  kept_.clear();
  for (bool more = true; more && trim(kept_).empty() && kept_.size() < (std::size_t{64} << 20);) {
    const std::string_view piece = reader_.next();
    more = !piece.empty();
    if (!std::exchange(begun_, true) && opensWithProse(piece)) place_ = Place::Prose;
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
    } else if (unfinished_.size() > kLongestLine && place_ == Place::Objects) {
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
    fenced_ = !fenced_;
    place_ = fenced_ ? Place::Objects : Place::Prose;
  } else if (log_ = LogSection::startedBy(line); log_) {
    place_ = Place::Log;
  } else if (place_ == Place::Objects && !isChatter(line)) {
    kept_ += line;
    return;
  }
  kept_ += '\n';
}

}  // namespace pod_diagnosis
