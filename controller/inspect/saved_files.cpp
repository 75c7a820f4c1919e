#include "saved_files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "pod_diagnosis/json/list_splitter.hpp"
#include "pod_diagnosis/json/yaml.hpp"
#include "pod_diagnosis/text/gunzip.hpp"
#include "pod_diagnosis/text/pattern.hpp"
#include "sieve.hpp"

namespace pod_diagnosis {
namespace {

namespace fs = std::filesystem;
using Piece = ListSplitter::Piece;

constexpr std::uint64_t kMaxJsonBytes = std::uint64_t{16} << 30;

/// What people often save by mistake, told from the start of the text.
void refuseOtherFormats(std::string_view start) {
  static const Pattern kDescribe = R"((?-i)(?:^|\n)Name: +\S+\r?\n(?:\w[\w ]*: .*?\n)*?(?:Namespace|Labels): )";
  static const Pattern kTable = R"((?-i)^\s*(?:NAME|NAMESPACE|LAST SEEN) {2,}[A-Z])";
  const std::string_view head = start.substr(0, 4096);
  if (head.starts_with("PK\x03\x04") || contains(head.substr(0, 262), std::string_view("\0ustar", 6)))
    throw DecodeError("it is an archive; unpack it, and give the folder");
  if (contains(head, std::string_view("\0", 1)))
    throw DecodeError(fmt::format("it is not text; save the objects with: {}", kHowToSave));
  const std::string_view text = trim(head);
  if (text.starts_with('{') || text.starts_with("apiVersion:")) return;
  if (kDescribe.foundIn(head))
    throw DecodeError(fmt::format(
        "this is the text of kubectl describe, which leaves out too much; save the objects with: {}", kHowToSave));
  if (kTable.foundIn(head))
    throw DecodeError(fmt::format("this is a table from kubectl get; save the objects with: {}", kHowToSave));
}

/// 0 if there is none. simdjson does not say where it stopped, so a slower parser is asked.
std::size_t linesBeforeSyntaxError(std::string_view text) {
  try {
    const auto discardAll = [](auto&&...) { return false; };
    [[maybe_unused]] const auto nothing = nlohmann::json::parse(text, discardAll);
    return 0;
  } catch (const nlohmann::json::parse_error& error) {
    return static_cast<std::size_t>(std::ranges::count(text.substr(0, error.byte - 1), '\n'));
  } catch (const nlohmann::json::out_of_range&) {
    return 0;
  }
}

/// The API server always sets the phase, and kubectl writes only `reason` and `startTime` after it that matter.
bool looksCutShort(const Json& pod) {
  static const Pattern kPhase = "^(?:Pending|Running|Succeeded|Failed|Unknown)$";
  const Json metadata = pod["metadata"];
  const bool isManifest = pod["spec"].exists() && !metadata["uid"].exists() && !metadata["creationTimestamp"].exists();
  const Json status = pod["status"];
  if (isManifest || !status.isObject()) return !isManifest;
  const bool mayLackReason =
      status["phase"].scalar() == "Failed" && status["hostIP"].exists() && !status["startTime"].exists();
  return !kPhase.foundIn(status["phase"].scalar()) || (mayLackReason && !status["reason"].exists());
}

/// As opposed to a manifest, or an object that only refers to a Pod.
bool showsSavedPods(std::string_view start) {
  static const Pattern kCertain = "(?-i)containerStatuses|qosClass|PodList";
  static const Pattern kLikely = R"((?-i)\bkind"?: ?"?Pod\b.*(?:creationTimestamp"?: ?"?\d|\buid\b))";
  return kCertain.foundIn(start) || (kLikely.foundIn(start) && !contains(start, "involvedObject"));
}

/// Cuts files into objects.
class Loader {
 public:
  /// Whether the last file began like Kubernetes objects, and like Pods.
  bool sawObjects = false;
  bool sawPods = false;

  Loader(SavedObjects& objects, SavedLogs& logs, Report& report) : objects_(objects), logs_(logs), report_(report) {}

  void read(std::istream& in, const std::string& name) {
    sawObjects = sawPods = false;
    listType_.reset();
    kindless_.clear();
    try {
      TextReader text(in);
      Sieve sieve(text, logs_);
      const std::string_view start = sieve.next();
      sawPods = showsSavedPods(start);
      sawObjects = sawPods || contains(start, "apiVersion") || contains(start, "\nNamespace: ");
      refuseOtherFormats(start);
      inYaml_ = !trim(start).starts_with('{') && !trim(start).starts_with('[');
      if (inYaml_) {
        readYaml(sieve, start);
      } else {
        readJson(sieve, start);
      }
      if (sieve.kubectlsError.empty()) return;
      if (!sawObjects) throw DecodeError("it holds only an error of kubectl: " + sieve.kubectlsError);
      report_.warn(fmt::format("{} may lack objects, since kubectl said: {}", name, sieve.kubectlsError));
      report_.incomplete = true;
    } catch (const DecodeError& error) {
      throw InputError(
          fmt::format("{}{}: {}", name, error.line() != 0 ? fmt::format(":{}", error.line()) : "", error.what()));
    } catch (const GzipError& error) {
      sawObjects = sawPods = true;  // for all that is known
      throw InputError(fmt::format("{}: {}; copy or save it again", name, error.what()));
    } catch (const std::bad_alloc&) {
      sawObjects = sawPods = true;
      throw InputError(fmt::format("{}: memory ran out while it was read; save fewer namespaces{}", name,
                                   inYaml_ ? ", or with -o json" : ""));
    }
  }

 private:
  ListSplitter splitter(std::size_t firstLine) {
    const auto shifted = [firstLine](const Piece& piece) { return Piece{piece.text, piece.line + firstLine - 1}; };
    return {[this, shifted](const Piece& item) { readItem(shifted(item)); },
            [this, shifted](const Piece& rest) { readDocument(shifted(rest)); }};
  }

  void readJson(Sieve& reader, std::string_view piece) {
    ListSplitter json = splitter(1);
    current_ = &json;
    for (std::uint64_t total = 0; !piece.empty(); piece = reader.next()) {
      total += piece.size();
      if (total > kMaxJsonBytes) throw DecodeError("it is over the limit of 16 GiB for JSON; save fewer namespaces");
      json.feed(piece);
    }
    json.finish();
    current_ = nullptr;
  }

  void readYaml(Sieve& reader, std::string_view piece) {
    std::string text;
    for (; !piece.empty(); piece = reader.next()) {
      if (text.append(piece).size() > kMaxYamlBytes)
        throw DecodeError(
            fmt::format("it is over the limit of {} MiB for YAML; save it with -o json", kMaxYamlBytes >> 20));
    }
    cutPodAt_ = cutItemAt_ = 0;
    convertYaml(text, [&](std::string_view json, std::size_t line) {
      if (!trim(json).starts_with('{') && !trim(json).starts_with('['))
        throw DecodeError(fmt::format("this is not a Kubernetes object; save the objects with: {}", kHowToSave), line);
      ListSplitter document = splitter(line);
      current_ = &document;
      document.feed(json);
      document.finish();
      current_ = nullptr;
    });
    if (const std::size_t line = std::max(cutPodAt_, cutItemAt_); line != 0)
      throw DecodeError("this Pod lacks the end of its status, such as the phase, so it was cut short; save all of it",
                        line);
  }

  template <typename Use>
  void parse(const Piece& piece, Use use) {
    try {
      use(parser_.parse(piece.text));
    } catch (const DecodeError& error) {
      throw DecodeError(error.what(), piece.line + linesBeforeSyntaxError(piece.text));
    }
  }

  static ObjectType typeOf(const Json& object) { return {object["kind"].text(), object["apiVersion"].scalar()}; }

  /// With no kind, unless it is a list of one.
  static ObjectType typeOfItems(const Json& list) {
    ObjectType type = typeOf(list);
    type.kind.resize(type.kind.ends_with("List") ? type.kind.size() - 4 : 0);
    return type;
  }

  /// The items of a PodList do not say their kind, and in YAML the list says it only after them.
  void readItem(const Piece& item) {
    parse(item, [&](const Json& object) {
      if (!listType_ && !object["kind"].exists()) {
        JsonParser header;
        listType_ = typeOfItems(header.parse(current_->header()));
      }
      const ObjectType type = object["kind"].exists() ? typeOf(object) : *listType_;
      cutItemAt_ = inYaml_ && type.kind == "Pod" && looksCutShort(object) ? item.line : 0;
      if (type.kind.empty()) {
        kindless_.emplace_back(item.text, item.line);
      } else {
        objects_.add(type, object);
      }
    });
  }

  /// Of `kubectl get --watch --output-watch-events`.
  void readChange(const Json& change) {
    const std::string_view type = change["type"].view();
    if (type == "ADDED" || type == "MODIFIED") objects_.add(typeOf(change["object"]), change["object"]);
    if (type == "DELETED") objects_.remove(typeOf(change["object"]), change["object"]);
  }

  void readObject(const Json& object, std::size_t line) {
    const ObjectType type = typeOf(object);
    if (type.kind.empty() && object["type"].isString() && object["object"].isObject()) {
      readChange(object);
    } else if (type.kind.empty()) {
      throw DecodeError(fmt::format("this object has no kind; save the objects with: {}", kHowToSave));
    } else {
      if (inYaml_ && type.kind == "Pod" && looksCutShort(object)) cutPodAt_ = line;
      objects_.add(type, object);
    }
  }

  void readDocument(const Piece& rest) {
    ObjectType ofItems;
    if (cutPodAt_ == 0) cutPodAt_ = cutItemAt_;
    parse(rest, [&](const Json& document) {
      if (!document.isObject()) return;
      const std::string kind = document["kind"].text();
      const bool hasItems = std::ranges::count(document.fields(), "items", &Json::key) > 0;
      if (inYaml_ && hasItems && !kind.ends_with("List") && !document["metadata"].exists() &&
          document["apiVersion"].exists())
        throw DecodeError("the list does not end with its kind, so it was cut short; save it again");
      if (!kind.ends_with("List") && (!kind.empty() || !hasItems)) {
        readObject(document, rest.line);
        return;
      }
      ofItems = typeOfItems(document);
      objects_.noteList(ofItems);
    });
    for (const auto& [text, line] : std::exchange(kindless_, {})) {
      if (ofItems.kind.empty())
        throw DecodeError(fmt::format("this object has no kind; save the objects with: {}", kHowToSave), line);
      parse({text, line}, [&](const Json& object) { objects_.add(ofItems, object); });
    }
    listType_.reset();
  }

  SavedObjects& objects_;
  SavedLogs& logs_;
  Report& report_;
  JsonParser parser_;
  const ListSplitter* current_ = nullptr;
  std::optional<ObjectType> listType_;
  std::vector<std::pair<std::string, std::size_t>> kindless_;
  std::size_t cutPodAt_ = 0;   ///< the line of a Pod without its end
  std::size_t cutItemAt_ = 0;  ///< likewise, if it is the last item so far
  bool inYaml_ = false;
};

Strings filesIn(const std::string& folder) {
  static const Pattern kSaved = R"(\.(?:json|ya?ml)(?:\.gz)?$)";
  std::error_code error;
  Strings files;
  for (fs::recursive_directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    if (kSaved.foundIn(at->path().filename().string()) && !at->is_directory()) files.push_back(at->path());
  }
  if (error) throw InputError(fmt::format("cannot read {}: {}", folder, error.message()));
  if (files.empty())
    throw InputError(fmt::format(
        "{} has no .json or .yaml file; fill it with kubectl cluster-info dump --output-directory", folder));
  std::ranges::sort(files);
  return files;
}

void readFile(const std::string& path, Loader& loader) {
  loader.sawObjects = loader.sawPods = true;  // for all that is known of one that cannot be opened
  std::error_code notAFile;
  const std::uintmax_t size = fs::file_size(path, notAFile);
  if (!notAFile && size > kMaxJsonBytes)
    throw InputError(path + ": it is over the limit of 16 GiB; save fewer namespaces");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw InputError(fmt::format("cannot read {}: {}", path, std::generic_category().message(errno)));
  loader.read(file, path);
}

/// Bundles hold all sorts of files. One that is none of ours is passed over, and one that is broken gets a warning.
void readFolder(const std::string& path, Loader& loader, const Cluster& cluster, Report& report) {
  std::string lostPods;
  for (const std::string& file : filesIn(path)) {
    try {
      readFile(file, loader);
    } catch (const InputError& error) {
      if (loader.sawObjects) report.warn(fmt::format("going on without the rest of {}", error.what()));
      if (loader.sawPods) lostPods = error.what();
    }
  }
  if (!lostPods.empty() && cluster.pods.size() == 0) throw InputError(lostPods);
  report.incomplete = report.incomplete || !lostPods.empty();
}

}  // namespace

SavedAt loadFiles(const Strings& paths, std::istream& standardInput, Cluster& cluster, SavedLogs& logs,
                  Report& report) {
  SavedObjects objects(cluster);
  Loader loader(objects, logs, report);
  for (const std::string& path : paths) {
    std::error_code notAFolder;
    if (path == "-") {
      loader.read(standardInput, "standard input");
    } else if (fs::is_directory(path, notAFolder)) {
      logs.findIn(path);
      readFolder(path, loader, cluster, report);
    } else {
      readFile(path, loader);
    }
  }
  return objects.finish(paths == Strings{"-"} ? "standard input" : listOf(paths));
}

}  // namespace pod_diagnosis
