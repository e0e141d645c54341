#pragma once

// Long work as a coroutine, so that whoever runs it can interleave or cancel it without a thread.

#include <atomic>
#include <coroutine>
#include <exception>
#include <optional>
#include <type_traits>
#include <utility>

namespace hexumpire {

/// `co_await checkpoint` ends a step. A task puts one wherever it has done a millisecond's work or so.
constexpr std::suspend_always checkpoint{};

namespace detail {

struct TaskState {
  TaskState* root = this;
  TaskState* parent = nullptr;
  TaskState* innermost = this;  ///< of the root: the awaited task that takes the next step
  std::coroutine_handle<> coroutine;
  std::exception_ptr failure;

  static std::suspend_always initial_suspend() { return {}; }
  static std::suspend_always final_suspend() noexcept { return {}; }
  void unhandled_exception() { failure = std::current_exception(); }
};

template <class Result>
struct TaskResult : TaskState {
  std::optional<Result> result;
  void return_value(Result value) { result.emplace(std::move(value)); }
};

template <>
struct TaskResult<void> : TaskState {
  static void return_void() {}
};

}  // namespace detail

/// It does nothing until it is stepped, or awaited by another task. Destroying it cancels it. What its function takes
/// by reference must outlive it. Steps may run on different threads, so no thread_local may be held across one.
template <class Result = void>
class [[nodiscard]] Task {
 public:
  struct promise_type : detail::TaskResult<Result> {
    Task get_return_object() {
      this->coroutine = std::coroutine_handle<promise_type>::from_promise(*this);
      return Task(this);
    }
  };

  Task(Task&& other) noexcept : state_(std::exchange(other.state_, nullptr)) {}
  ~Task() {
    if (state_ != nullptr) state_->coroutine.destroy();
  }

  /// Runs to the next checkpoint. False once it has ended, after which it must not be stepped again.
  bool step() {
    detail::TaskState* running = state_->innermost;
    running->coroutine.resume();
    if (!running->coroutine.done()) return true;
    state_->innermost = running->parent;
    return running != state_;
  }

  /// What it returned. Throws what it threw.
  Result take() {
    if (state_->failure) std::rethrow_exception(state_->failure);
    if constexpr (!std::is_void_v<Result>) return std::move(*state_->result);
  }

  static bool await_ready() { return false; }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> awaiting) {
    state_->parent = &awaiting.promise();
    state_->root = state_->parent->root;
    state_->root->innermost = state_;
  }
  Result await_resume() { return take(); }

 private:
  explicit Task(promise_type* state) : state_(state) {}

  promise_type* state_;
};

struct Halted : std::exception {
  [[nodiscard]] const char* what() const noexcept override { return "the game was halted"; }
};

/// Runs it to its end on this thread. Throws Halted at the first checkpoint after `halt` is set.
template <class Result>
Result run_to_end(Task<Result> task, const std::atomic<bool>* halt = nullptr) {
  while (task.step()) {
    if (halt != nullptr && *halt) throw Halted{};
  }
  return task.take();
}

}  // namespace hexumpire
