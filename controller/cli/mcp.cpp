// JSON-RPC, a message on each line. Revision 2026-07-28 has no handshake and names its version in each request; the
// earlier ones begin with `initialize`.
#include "pod_diagnosis/cli/mcp.hpp"

#include <deque>

#include <poll.h>
#include <unistd.h>

#include "mcp_tools.hpp"

namespace pod_diagnosis {
namespace {

constexpr const char* kCurrent = "2026-07-28";
constexpr std::array kWithHandshake{"2025-11-25", "2025-06-18", "2024-11-05"};
constexpr const char* kVersionKey = "io.modelcontextprotocol/protocolVersion";
constexpr const char* kCapabilitiesKey = "io.modelcontextprotocol/clientCapabilities";
constexpr std::size_t kLongestMessage = std::size_t{1} << 20;
constexpr int kDeepest = 50;

enum class Code : std::int16_t {
  Parse = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  UnsupportedVersion = -32022,
};

class ProtocolError : public std::runtime_error {
 public:
  ProtocolError(Code which, const std::string& message) : std::runtime_error(sanitize(message, 300)), code(which) {}
  Code code;
};

/// Null if it is absent, or `parent` is no object.
const Object& fieldOf(const Object& parent, const char* name) {
  static const Object kNull;
  return parent.contains(name) ? parent[name] : kNull;
}

/// The lines of a file descriptor. One that is too long is cut short, and so does not parse.
class LineReader {
 public:
  explicit LineReader(int input) : input_(input) {}

  std::optional<std::string> next(bool blocks) {
    pollfd readable{input_, POLLIN, 0};
    while (lines_.size() == 1 && !ended_ && poll(&readable, 1, blocks ? -1 : 0) > 0) {
      std::array<char, 65536> bytes{};
      const ssize_t count = read(input_, bytes.data(), bytes.size());
      ended_ = count <= 0;
      for (const char byte :
           ended_ ? std::string_view("\n") : std::string_view(bytes.data(), static_cast<std::size_t>(count))) {
        if (byte == '\n') lines_.emplace_back();
        if (byte != '\n' && lines_.back().size() < kLongestMessage) lines_.back() += byte;
      }
    }
    if (lines_.size() == 1) return std::nullopt;
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    return line;
  }

 private:
  int input_;
  std::deque<std::string> lines_{""};  ///< the last is unfinished
  bool ended_ = false;
};

class Server {
 public:
  Server(const PluginOptions& defaults, int input, std::ostream& out)
      : defaults_(defaults), reader_(input), out_(out) {}

  void run() {
    while (const std::optional<std::string> line = reader_.next(true)) {
      receive(*line);
      while (!queuedWaits_.empty()) {
        const Object request = std::move(queuedWaits_.front());
        queuedWaits_.pop_front();
        respond(request);
      }
    }
  }

 private:
  void send(Object message) {
    message["jsonrpc"] = "2.0";
    out_ << dump(message) << '\n' << std::flush;
  }

  void refuse(const Object& request, const ProtocolError& error) {
    const Object& id = fieldOf(request, "id");
    Object body{{"code", static_cast<int>(error.code)}, {"message", error.what()}};
    if (error.code == Code::UnsupportedVersion)
      body["data"] = {{"supported", {kCurrent}}, {"requested", request["params"]["_meta"][kVersionKey]}};
    send({{"id", id.is_string() || id.is_number_integer() ? id : Object()}, {"error", body}});
  }

  void receive(const std::string& line) {
    if (trim(line).empty()) return;
    const Object message = Object::parse(line, [](int depth, auto, const auto&) { return depth < kDeepest; }, false);
    const Object& method = fieldOf(message, "method");
    const Object& id = fieldOf(message, "id");
    const Object& params = fieldOf(message, "params");
    if (message.is_discarded()) {
      refuse({}, {Code::Parse, "the line is not JSON, or is longer than 1 MiB"});
    } else if (!message.contains("method") && (message.contains("result") || message.contains("error"))) {
      return;  // nothing was asked
    } else if (fieldOf(message, "jsonrpc") != "2.0" || !method.is_string() ||
               (message.contains("id") && !id.is_string() && !id.is_number_integer())) {
      refuse(message,
             {Code::InvalidRequest, "a request is one object with jsonrpc 2.0, a method, and a string or integer id"});
    } else if (id.is_null()) {
      if (method == "notifications/cancelled") cancel(fieldOf(params, "requestId"));
    } else if (method == "tools/call" && fieldOf(params, "name") == "wait") {
      queuedWaits_.push_back(message);
    } else {
      respond(message);
    }
  }

  void cancel(const Object& id) {
    std::erase_if(queuedWaits_, [&](const Object& each) { return each["id"] == id; });
    if (id == waitingFor_) cancelled_ = true;
  }

  void respond(const Object& request) {
    try {
      const Object& params = fieldOf(request, "params");
      if (!params.is_null() && !params.is_object())
        throw ProtocolError(Code::InvalidParams, "params must be an object");
      const bool current = isOfCurrentRevision(fieldOf(params, "_meta"));
      Object result = resultOf(request["method"], params, request["id"]);
      if (request["id"] == waitingFor_ && std::exchange(cancelled_, false)) return;
      if (current) {
        result["resultType"] = "complete";
        result["_meta"]["io.modelcontextprotocol/serverInfo"] = serverInfo();
        if (request["method"] != "tools/call") result.update({{"ttlMs", 3'600'000}, {"cacheScope", "public"}});
      }
      send({{"id", request["id"]}, {"result", result}});
    } catch (const ProtocolError& error) {
      refuse(request, error);
    }
  }

  static bool isOfCurrentRevision(const Object& meta) {
    const Object& version = fieldOf(meta, kVersionKey);
    if (version.is_null()) return false;
    if (version != kCurrent) throw ProtocolError(Code::UnsupportedVersion, "Unsupported protocol version");
    if (!fieldOf(meta, kCapabilitiesKey).is_object())
      throw ProtocolError(Code::InvalidParams, fmt::format("_meta lacks {}", kCapabilitiesKey));
    return true;
  }

  static Object serverInfo() { return {{"name", "pod-diagnosis"}, {"version", POD_DIAGNOSIS_VERSION}}; }

  Object resultOf(const std::string& method, const Object& params, const Object& id) {
    if (method == "ping") return Object::object();
    if (method == "tools/list") return {{"tools", mcpTools()}};
    if (method == "tools/call") return call(params, id);
    Object about{{"capabilities", {{"tools", Object::object()}}},
                 {"instructions", std::string("Read-only diagnosis of Kubernetes workloads. ") + kUntrustedNotice}};
    if (method == "server/discover") {
      about["supportedVersions"] = {kCurrent};
    } else if (method == "initialize") {
      const Object& asked = fieldOf(params, "protocolVersion");
      const bool known = std::ranges::any_of(kWithHandshake, [&](const char* each) { return asked == each; });
      about["protocolVersion"] = known ? asked : Object(kWithHandshake.front());
      about["serverInfo"] = serverInfo();
    } else {
      throw ProtocolError(Code::MethodNotFound, "there is no method " + inQuotes(method));
    }
    return about;
  }

  Object call(const Object& params, const Object& id) {
    const auto& tools = mcpTools().get_ref<const Object::array_t&>();
    const auto tool =
        std::ranges::find_if(tools, [&](const Object& each) { return each["name"] == fieldOf(params, "name"); });
    if (tool == tools.end()) throw ProtocolError(Code::InvalidParams, "the tools are diagnose, wait and explain");
    const Object& arguments = fieldOf(params, "arguments");
    if (!arguments.is_null() && !arguments.is_object())
      throw ProtocolError(Code::InvalidParams, "arguments must be an object");
    PluginOptions options = defaults_;
    if ((*tool)["name"] == "wait") waitingFor_ = id;
    // Other requests are answered meanwhile, except that waits take turns.
    options.wait.goesOn = [this] {
      while (const std::optional<std::string> line = reader_.next(false)) receive(*line);
      return !cancelled_;
    };
    options.wait.onProgress = [this, token = fieldOf(fieldOf(params, "_meta"), "progressToken"),
                               count = 0](const Strings&) mutable {
      if (!token.is_null())
        send({{"method", "notifications/progress"}, {"params", {{"progressToken", token}, {"progress", ++count}}}});
    };
    cancelled_ = cancelled_ && id != waitingFor_;
    return callTool(*tool, arguments.is_null() ? Object::object() : arguments, std::move(options));
  }

  const PluginOptions& defaults_;
  LineReader reader_;
  std::ostream& out_;
  std::deque<Object> queuedWaits_;
  Object waitingFor_;  ///< the id of the last wait that began
  bool cancelled_ = false;
};

}  // namespace

void serveMcp(const PluginOptions& defaults, int input, std::ostream& out) {
  if (std::ranges::count(defaults.files, "-") > 0)
    throw InputError("--mcp needs standard input itself; give -f a file");
  Server(defaults, input, out).run();
}

}  // namespace pod_diagnosis
