// compile-catalogue OUTPUT FILE...: checks the built-in entries, and writes them as a constant C++ table.
#include <fstream>
#include <iostream>
#include <sstream>

#include <fmt/format.h>

#include "pod_diagnosis/catalogue/entry.hpp"

namespace {

/// With its length, since counting every text would pass the compiler's limit for a constant.
std::string literal(std::string_view text) { return fmt::format("{{R\"entry({})entry\", {}}}", text, text.size()); }

}  // namespace

int main(int argc, char** argv) try {
  const pod_diagnosis::Strings arguments(argv + 1, argv + argc);
  pod_diagnosis::RuleList list;
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    std::ostringstream yaml;
    yaml << std::ifstream(arguments[i]).rdbuf();
    list.add(yaml.str(), arguments[i]);
  }
  std::ofstream out(arguments.at(0));
  out << "#include \"pod_diagnosis/catalogue/entry.hpp\"\nnamespace pod_diagnosis {\nstatic constexpr Entry "
         "kEntries[]{\n";
  for (const pod_diagnosis::Entry& entry : list.entries) {
    out << fmt::format("{{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, true, Speaker{{{}}}, {}}},\n", literal(entry.because),
                       literal(entry.match), literal(entry.with), literal(entry.image), literal(entry.message),
                       literal(entry.nextStep), literal(entry.runbook), literal(entry.keywords), entry.port,
                       entry.lastResort, static_cast<int>(entry.from),
                       entry.general ? fmt::format("Because::{}", entry.because) : "{}");
  }
  out << "};\nstd::span<const Entry> builtInEntries() { return kEntries; }\n}\n";
  return out.flush() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 1;
}
