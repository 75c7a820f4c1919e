#include "joins.hpp"

namespace pod_diagnosis {
namespace {

const Resource* limitOf(const Join& join) {
  const Resource* own = findResource(join.container.limits, "memory");
  return own != nullptr ? own : findResource(join.context.pod.podLimits, "memory");
}

std::string describe(const HeapSize& heap) { return heap.flag + (heap.variable.empty() ? "" : " in " + heap.variable); }

/// What leaves room for the runtime's own memory beside the heap.
std::int64_t roomyHeap(const Resource& limit) { return limit.quantity.value() / 4 * 3; }

}  // namespace

MaybeFinding joinHeapWithLimit(const Join& join) {
  const auto& heap = join.launch().heap;
  const Resource* limit = limitOf(join);
  if (!heap || limit == nullptr || heap->bytes < limit->quantity.value() / 10 * 9) return std::nullopt;
  Finding finding = Join::answer(Because::HeapAboveLimit);
  if (findResource(join.container.limits, "memory") != nullptr)
    finding.offer(setMemoryLimit(join.container, formatAmount("memory", heap->bytes / 2 * 3)));
  return finding
      .say("{} lets the heap of {} grow to {}, {} its memory limit of {}.", describe(*heap), join.who(),
           formatAmount("memory", heap->bytes),
           heap->bytes > limit->quantity.value() ? "above" : "which leaves no room within", limit->text)
      .advise("In {}, raise the memory limit to {} or more, or lower {} to {} if the app can do with that.",
              join.manifest(), formatAmount("memory", heap->bytes / 2 * 3), heap->flag,
              formatAmount("memory", roomyHeap(*limit)));
}

MaybeFinding joinMemory(const Join& join) {
  const Resource* limit = limitOf(join);
  const auto& heap = join.launch().heap;
  Finding finding = Join::answer(join.kind());
  if (join.kind() == Because::ChildKilled) {
    finding.say("A worker process of {} is killed by SIGKILL, likely for lack of memory.", join.who());
    if (limit == nullptr)
      return finding.advise("Set a memory request in {} that covers all its workers, or run fewer.", join.manifest());
    return finding.say("Its memory limit is {}, and the kernel can kill a child while its parent lives.", limit->text)
        .advise("Raise the memory limit in {}, or run fewer workers.", join.manifest());
  }
  finding.say("The heap of {} runs out{}.", join.who(),
              heap ? fmt::format(" at the {} set by {}", formatAmount("memory", heap->bytes), describe(*heap)) : "");
  if (limit != nullptr) finding.say("Its memory limit is {}.", limit->text);
  if (!heap) {
    const bool jvm = !join.said["jvm"].empty();
    const char* flag =
        jvm ? "-XX:MaxRAMPercentage or -Xmx in JAVA_TOOL_OPTIONS" : "--max-old-space-size in NODE_OPTIONS";
    if (jvm || !join.said["v8"].empty())
      return finding.advise("Raise the heap size with {}, and keep the memory limit above it, in {}.", flag,
                            join.manifest());
    if (limit == nullptr)
      return finding.advise("Set a memory request in {} that covers what it needs, or make it load less at once.",
                            join.manifest());
    return finding.advise("Raise the memory limit in {}, or make it load less at once.", join.manifest());
  }
  if (limit != nullptr && heap->bytes < roomyHeap(*limit) / 10 * 9)
    return finding.advise("Raise {} in {}: the limit has room for {}.", describe(*heap), join.manifest(),
                          formatAmount("memory", roomyHeap(*limit)));
  return finding.advise("Raise {} and the memory limit together in {}.", describe(*heap), join.manifest());
}

}  // namespace pod_diagnosis
