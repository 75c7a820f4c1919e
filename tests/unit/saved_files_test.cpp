// What people save and paste, and give to -f.
#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>
#include <zlib.h>

#include "pod_diagnosis/json/yaml.hpp"
#include "support/plugin.hpp"

namespace pod_diagnosis {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string toUtf16(const std::string& ascii, bool little) {
  std::string wide = little ? "\xFF\xFE" : "\xFE\xFF";
  for (const char c : ascii) wide += little ? std::string{c, 0} : std::string{0, c};
  return wide;
}

std::string gzipped(std::string text) {
  std::string packed(text.size() + 1000, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(text.data()),
                  .avail_in = static_cast<uInt>(text.size()),
                  .next_out = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_out = static_cast<uInt>(packed.size())};
  deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
  EXPECT_EQ(deflate(&stream, Z_FINISH), Z_STREAM_END);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

/// As kubectl writes it, with apiVersion first and the rest in order.
std::string stored(const std::string& object, const std::string& apiVersion = "v1") {
  return R"({"apiVersion":")" + apiVersion + "\"," + object.substr(1);
}

std::string podNamed(const std::string& suffix, const char* scene = "died: {}") {
  return stored(replaceAll(expandScene(scene)[0], "x2x", suffix));
}

class Folder {
 public:
  const std::filesystem::path path = std::filesystem::path(testing::TempDir()) / ("bundle-" + std::to_string(getpid()));

  explicit Folder(const Labels& files) {
    for (const auto& [name, text] : files) {
      std::filesystem::create_directories((path / name).parent_path());
      std::ofstream(path / name, std::ios::binary) << text;
    }
  }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder() { std::filesystem::remove_all(path); }

  std::string diagnose() const { return run("", {.files = {path}}); }
};

TEST(Files, GiveOneAnswerHoweverTheyWereSaved) {
  const Strings objects = expandScene(kMissingSecret);
  const std::string json = listOfObjects(kMissingSecret);
  const std::string yaml = jsonToYaml(json);
  const std::string expected = run(json);
  ASSERT_THAT(expected, HasSubstr("SecretNotFound"));
  const std::string kindless = replaceAll(objects[0], R"("kind":"Pod",)", "");
  const std::string newEvent =
      replaceAll(replaceAll(replaceAll(objects[1], "involvedObject", "regarding"), "\"message\"", "\"note\""),
                 "lastTimestamp", "eventTime");
  for (const std::string& variant :
       {yaml, "\xEF\xBB\xBF" + json, replaceAll(yaml, "\n", "\r\n"), toUtf16(json, true), toUtf16(yaml, false),
        join(objects, "\n"), "[" + join(objects, ",") + "]", jsonToYaml(objects[1]) + "---\n" + jsonToYaml(objects[0]),
        objects[0] + newEvent, R"({"kind":"PodList","items":[)" + kindless + "]}" + objects[1],
        R"({"items":[)" + kindless + R"(],"kind":"PodList"})" + objects[1]}) {
    EXPECT_EQ(run(variant), expected) << variant;
  }
}

TEST(Files, ThatAreNotObjectsGetAdvice) {
  EXPECT_THAT(run("Name:             web\nNamespace:        shop\nPriority: 0\n"),
              AllOf(HasSubstr("kubectl describe"), HasSubstr("kubectl get pods,events -o yaml")));
  EXPECT_THAT(run("NAME   READY   STATUS\nweb    0/1     Pending\n"), HasSubstr("a table from kubectl get"));
  EXPECT_THAT(run("kind: Deployment\nmetadata: {name: web}\nspec: {}\n"), HasSubstr("apply it"));
  EXPECT_THAT(run("kind: Pod\nmetadata: {name: web, creationTimestamp: null}\nspec: {}\nstatus: {}\n"),
              HasSubstr("apply it"));
  EXPECT_THAT(run("PK\x03\x04"), HasSubstr("unpack it"));
  EXPECT_THAT(run(""), HasSubstr("no Pod"));
  EXPECT_EQ(run(R"({"kind":"List","items":[]})"), "No Pods found.\n[fine]");
}

TEST(Files, ThatAreMalformedGetAPosition) {
  EXPECT_THAT(run("{\"items\": [\n{\"kind\": \"Pod\"},\n"), HasSubstr("error: standard input:2: "));
  EXPECT_THAT(run("{\"items\": [\n\n{\"kind\": \"Pod\",\n\"metadata\": nope}]}"),
              HasSubstr("error: standard input:4: "));
  EXPECT_THAT(run("kind: Pod\nmetadata:\n  name: [a\nspec: }\n"), HasSubstr("error: standard input:4: "));
  EXPECT_THAT(run("---\nkind: Pod\nmetadata: {name: a, uid: b}\nspec: {containers: 5}\n"),
              AllOf(HasSubstr("standard input:2: "), HasSubstr("containers")));
}

TEST(Files, PastALimitAreRefused) {
  EXPECT_THAT(run("{\"a\":" + std::string(100'000, '[')), HasSubstr("200 levels"));
  EXPECT_THAT(run("a: " + std::string(100'000, '[')), HasSubstr("error: "));
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 12; ++level)
    bomb += "a" + std::to_string(level) + ": &a" + std::to_string(level) + " [" +
            join(Strings(8, "*a" + std::to_string(level - 1)), ",") + "]\n";
  EXPECT_THAT(run(bomb), HasSubstr("aliases expand past the limit"));
  EXPECT_THAT(run("a: " + std::string(kMaxYamlBytes, 'x')), HasSubstr("save it with -o json"));
}

TEST(Files, WithNonBreakingSpacesForIndentationSaySo) {
  const std::string yaml = jsonToYaml(podNamed("a"));
  for (const char* pasted : {"\n\u00a0 name:", "\n  \u00a0name:"})
    EXPECT_THAT(run(replaceAll(yaml, "\n  name:", pasted)), HasSubstr("indented with non-breaking spaces"));
}

TEST(Files, GiveOneAnswerWhateverCameWithThem) {
  const std::string one = podNamed("a");
  const std::string other = podNamed("b");
  const std::string json = R"({"apiVersion":"v1","items":[)" + one + ",\n" + other + "],\"kind\":\"List\"}\n";
  const std::string yaml = jsonToYaml(json);
  const std::string expected = run(json);
  ASSERT_THAT(expected, HasSubstr("2 of 2 Pods are stuck"));
  const auto change = [](const char* type, const std::string& object) {
    return std::string(R"({"type":")") + type + R"(","object":)" + object + "}\n";
  };
  const std::string watched = change("ADDED", podNamed("a", "ready: -9m")) + change("ADDED", podNamed("gone")) +
                              change("MODIFIED", one) + change("DELETED", podNamed("gone")) + change("ADDED", other);
  Strings variants{jsonToYaml(one) + jsonToYaml(other),
                   jsonToYaml(one) + yaml,
                   "```yaml\n" + jsonToYaml(one) + "```\nAnd:\n" + jsonToYaml(other),
                   "```yaml\n" + jsonToYaml(one) + "```kubectl get pod b```\n```yaml\n" + jsonToYaml(other),
                   "NAME   READY   STATUS\nweb    0/1     Error\n" + yaml + "```\nStarting the server\n```\n",
                   "me@box MINGW64 ~/work\n$ kgp -o json \\\n  -n shop\n" + json,
                   "\xEF\xBB\xBF" + one + "\n\xEF\xBB\xBF" + other,
                   watched,
                   jsonToYaml(change("ADDED", one)) + "---\n" + jsonToYaml(change("ADDED", other)),
                   gzipped(one) + gzipped(other),
                   gzipped(std::string(600'000, '\n') + json),
                   toUtf16(std::string(600'000, '\n') + json, false)};
  for (const std::string& text : {json, yaml}) {
    variants.insert(variants.end(),
                    {gzipped(text), gzipped(toUtf16(text, true)), toUtf16(text, true).substr(2),
                     "```yaml\n" + text + "```\n", "My Pods: they fail.\n\n```\n" + text + "```\nAny idea?\n",
                     "Warning: v1 ComponentStatus is deprecated in v1.19+\n" + text,
                     "E0101 12:00:00.000000   12 memcache.go:287] couldn't get resource list: {\"a\"}\n" + text});
    for (const std::string prompt : {"$ ", "me@box:~/work$ ", "[root@box ~]# ", "% ", "PS C:\\Users\\me> ", "❯ "})
      variants.push_back(prompt + "kubectl get pods -o yaml\n" + text + prompt);
  }
  for (const std::string& variant : variants) EXPECT_EQ(run(variant), expected) << trim(variant).substr(0, 80);
}

TEST(Files, KeepCharactersBeyondAsciiInUtf16) {
  const std::string text = toUtf16(podNamed("a", "waiting: 'ErrImagePull: odd <> error'"), true);
  const std::string withEmoji = replaceAll(text, std::string("<\0>\0", 4), std::string("\x3D\xD8\x00\xDE", 4));
  EXPECT_THAT(run(withEmoji), HasSubstr("odd 😀 error"));
  EXPECT_THAT(run(replaceAll(text, std::string("<\0", 2), "\x3D\xD8")), HasSubstr("not valid UTF-16"));
}

TEST(Files, CutShortGiveTheWholeAnswerOrAnError) {
  const std::string pod = podNamed("a");
  const std::string list =
      R"({"apiVersion":"v1","items":[)" + podNamed("b", "ready: -9m") + "," + pod + R"(],"kind":"List"})";
  for (const std::string& text : {jsonToYaml(pod), jsonToYaml(list), gzipped(pod)}) {
    const std::string whole = run(text);
    ASSERT_THAT(whole, HasSubstr("ApplicationCrashed"));
    for (std::size_t size = 0; size < text.size(); size += 7)
      EXPECT_THAT(run(text.substr(0, size)), testing::AnyOf(whole, StartsWith("error: "))) << text.substr(0, size);
  }
  const auto cutAt = [](const std::string& json, const char* key) {
    const std::string yaml = jsonToYaml(json);
    return yaml.substr(0, yaml.rfind(key));
  };
  const std::string evicted = replaceAll(podNamed("a", "{ended: {}, status: {phase: Failed, reason: Evicted}}"),
                                         R"("phase")", R"("hostIP":"10.0.0.1","phase")");
  for (const std::string& text : {cutAt(pod, "  phase:"), cutAt(pod, "status:\n  cond") + jsonToYaml(podNamed("b")),
                                  cutAt("[" + pod + "]", "    phase:"), cutAt(evicted, "  reason: Evicted")})
    EXPECT_THAT(run(text), HasSubstr("cut short")) << text;
}

TEST(Files, SayWhatWentWrongAsTheyWereSaved) {
  const std::string refusal = "Error from server (Forbidden): pods is forbidden: User \"a\" cannot list\n";
  EXPECT_THAT(run(refusal), AllOf(StartsWith("error: "), HasSubstr("pods is forbidden")));
  EXPECT_THAT(run("apiVersion: v1\nitems: []\nkind: List\n" + refusal),
              AllOf(StartsWith("warning: "), HasSubstr("pods is forbidden")));
  EXPECT_THAT(run(toUtf16(jsonToYaml(podNamed("a")), true) + "apiVersion: v1"), HasSubstr("another encoding"));
}

TEST(Files, TellOtherProjectsKindsFromKubernetes) {
  const std::string service = R"({"kind":"Service","metadata":{"namespace":"shop","name":"api","uid":"s",
      "creationTimestamp":"2026-01-01T00:00:00Z"},"spec":{"selector":{"app":"apii"},"ports":[{"port":80}]}})";
  const std::string node = R"({"kind":"Node","metadata":{"name":"worker-1","uid":"n"},"status":{"conditions":[
      {"type":"Ready","status":"False","lastTransitionTime":"2026-01-01T11:55:00Z"}]}})";
  for (const auto& [object, foreign] : {std::pair{service, "serving.knative.dev/v1"}, {node, "longhorn.io/v1beta2"}}) {
    const PluginOptions options{.now = kNow};
    const std::string alone = run(podNamed("a"), options);
    EXPECT_NE(run(podNamed("a") + stored(object), options), alone);
    EXPECT_EQ(run(podNamed("a") + stored(object, foreign), options), alone);
  }
}

TEST(ALonePod, IsStuckIfItRecordsAFailureAndNotIfItIsStarting) {
  for (const char* scene :
       {"waiting: 'ErrImagePull: manifest unknown'", "waiting: 'CreateContainerConfigError: secret \"a\" not found'",
        "scheduler: '0/1 nodes are available: 1 Insufficient cpu.'", "died: {restarts: 1}"}) {
    EXPECT_THAT(run(podNamed("a", scene)), HasSubstr("[stuck]")) << scene;
    EXPECT_THAT(run(podNamed("a", scene), {.settings = {.stuckAfter = std::chrono::hours{1}}}), HasSubstr("[fine]"));
  }
  for (const char* scene : {"waiting: ContainerCreating",
                            "{born: -20s, running: -10s, container: {readinessProbe: {tcpSocket: {port: 80}}}}",
                            "{born: -20s, running: -5s, died: {restarts: 1, ago: 6s, lived: 5s}}"})
    EXPECT_THAT(run(podNamed("a", scene)), HasSubstr("[fine]")) << scene;
  EXPECT_THAT(run(listOfObjects("{born: -5s, waiting: InvalidImageName, events: [{says: 'Pulled: a', last: -1s}]}")),
              HasSubstr("[fine]"))
      << "an Event tells the time";
}

TEST(ADump, ToStandardOutputIsReadWithItsLogs) {
  const std::string mark = " logs for container api of pod shop/api-7d9f-a ====\n";
  const std::string list = R"({"kind":"PodList","apiVersion":"v1","items":[)" + podNamed("a") + "]}\n";
  const std::string log = "==== START" + mark + "{\"not\": json\n```\n" + std::string(600'000, 'x') +
                          "\nunknown flag: --fast==== END" + mark;
  for (const std::string& dump :
       {list + log + podNamed("b"), jsonToYaml(list) + log + "---\n" + jsonToYaml(podNamed("b"))})
    EXPECT_THAT(run(dump), AllOf(HasSubstr("FlagUnknown"), HasSubstr("2 of 2 Pods are stuck")));
  EXPECT_THAT(run(list + log.substr(0, 100)), HasSubstr("cut short"));
}

TEST(AFolder, MayHoldForeignFiles) {
  const Folder folder({{"pods.json.gz", gzipped(podNamed("a"))},
                       {"__MACOSX/._pods.json", std::string("\0\5\26\7\0\2\0\0Mac OS X", 16)},
                       {"version.yaml", "a: [b"},
                       {"errors.json", R"(["cannot list"])"},
                       {"package.json", R"({"name": "x"})"},
                       {"empty.yml", ""},
                       {"kustomization.yaml", "patches:\n- target:\n    kind: Pod\n"}});
  EXPECT_EQ(folder.diagnose(), run(podNamed("a")));
}

TEST(AFolder, DoesNotHideAFileOfPodsThatIsBroken) {
  const std::string cut = podNamed("b").substr(0, 200);
  EXPECT_THAT(Folder({{"b.json", cut}}).diagnose(), AllOf(StartsWith("error: "), HasSubstr("cut short")));
  const Folder folder({{"a.json", podNamed("a", "ready: -9m")}, {"b.json", cut}});
  EXPECT_THAT(folder.diagnose(), AllOf(StartsWith("warning: "), HasSubstr("b.json")));
  std::istringstream nothing;
  EXPECT_EQ(outcomeOf(inquire({.files = {folder.path}}, nothing)), PluginOutcome::Inconclusive);
}

TEST(AFolder, GivesTheLogsOfASupportBundleOrAMustGather) {
  for (const char* log : {"cluster-resources/pods/logs/shop/api-7d9f-a/api.log",
                          "namespaces/shop/pods/api-7d9f-a/api/api/logs/current.log"}) {
    EXPECT_THAT(Folder({{"pod.json", podNamed("a")}, {log, "unknown flag: --fast\n"}}).diagnose(),
                HasSubstr("FlagUnknown"));
    EXPECT_THAT(Folder({{"pod.json", podNamed("b")}, {log, "unknown flag: --fast\n"}}).diagnose(),
                Not(HasSubstr("FlagUnknown")));
  }
}

}  // namespace
}  // namespace pod_diagnosis
