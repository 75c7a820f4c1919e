#include "pod_diagnosis/kube/async.hpp"

#include <ctime>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace pod_diagnosis {

namespace asio = boost::asio;

void spawn(const Executor& executor, Task<> task) {
  asio::co_spawn(executor, std::move(task), [](const std::exception_ptr& error) {
    if (error) std::rethrow_exception(error);
  });
}

Task<> sleepFor(Milliseconds duration) {
  asio::steady_timer timer(co_await asio::this_coro::executor, duration);
  co_await timer.async_wait(asio::use_awaitable);
}

void runToCompletion(const std::function<Task<>(const Executor&)>& task,
                     const std::function<void(std::chrono::duration<double>)>& afterTurn) {
  asio::io_context loop(1);
  asio::co_spawn(loop, task(loop.get_executor()), [&](const std::exception_ptr& error) {
    loop.stop();
    if (error) std::rethrow_exception(error);
  });
  for (std::clock_t before = std::clock(); loop.run_one() != 0;) {
    const std::clock_t after = std::clock();
    const auto ticks = static_cast<double>(after - std::exchange(before, after));
    if (afterTurn) afterTurn(std::chrono::duration<double>(ticks / CLOCKS_PER_SEC));
  }
}

struct Wakeup::State {
  asio::steady_timer timer;
  bool waiting = false;
};

Wakeup::Wakeup(const Executor& executor) : state_(std::make_unique<State>(State{asio::steady_timer(executor)})) {}
Wakeup::~Wakeup() = default;

Task<> Wakeup::wait(Milliseconds longest) {
  boost::system::error_code cancelled;
  state_->timer.expires_after(longest);
  state_->waiting = true;
  co_await state_->timer.async_wait(asio::redirect_error(asio::use_awaitable, cancelled));
}

void Wakeup::notify() {
  if (std::exchange(state_->waiting, false)) state_->timer.cancel();
}

}  // namespace pod_diagnosis
