#pragma once

#include <utility>  // Boost 1.81's awaitable.hpp uses std::exchange without it

#include <boost/asio/any_io_executor.hpp>
#include <boost/asio/awaitable.hpp>

#include "pod_diagnosis/kube/http.hpp"

namespace pod_diagnosis {

using Executor = boost::asio::any_io_executor;
template <typename T = void>
using Task = boost::asio::awaitable<T>;

/// Runs `task` in the background. An exception from it ends the event loop.
void spawn(const Executor& executor, Task<> task);

/// Even a zero duration lets other work run.
Task<> sleepFor(Milliseconds duration);

/// Runs an event loop until `task` is done. `afterTurn` is told the CPU time for which each turn held the loop.
void runToCompletion(const std::function<Task<>(const Executor&)>& task,
                     const std::function<void(std::chrono::duration<double>)>& afterTurn = {});

/// Lets one coroutine sleep until another has work for it.
class Wakeup {
 public:
  explicit Wakeup(const Executor& executor);
  Wakeup(const Wakeup&) = delete;
  Wakeup& operator=(const Wakeup&) = delete;
  ~Wakeup();

  Task<> wait(Milliseconds longest);
  void notify();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pod_diagnosis
