#pragma once

#include "saved_logs.hpp"
#include "text_reader.hpp"

namespace pod_diagnosis {

/// Takes out of a saved text what is not objects: the logs of `cluster-info dump`, a shell's prompts, kubectl's
/// warnings, and prose or Markdown around them. Every line keeps its number.
class Sieve {
 public:
  std::string kubectlsError;  ///< the last, for a text that was saved with 2>&1

  Sieve(TextReader& reader, SavedLogs& logs) : reader_(reader), logs_(logs) {}

  /// Like TextReader::next, but the first piece holds more than blank lines.
  std::string_view next();

 private:
  enum class Place : std::uint8_t { Objects, Log, Prose };

  void sift(std::string_view piece, bool last);
  void siftLine(std::string_view line);

  TextReader& reader_;
  SavedLogs& logs_;
  std::string kept_;
  std::string unfinished_;  ///< the start of a line
  std::optional<LogSection> log_;
  Place place_ = Place::Objects;
  bool begun_ = false;
  bool withinLine_ = false;  ///< one that is too long to be anything but objects
};

}  // namespace pod_diagnosis
