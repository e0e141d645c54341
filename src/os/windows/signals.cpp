#include "os/windows/signals.hpp"

#include <atomic>
#include <csignal>

#include "os/files.hpp"
#include "os/system.hpp"

namespace hexumpire::os {
namespace {

std::atomic<int> deferrals = 0;
std::atomic<bool> catches_interrupts = false;
std::atomic<ULONGLONG> interrupted_at = 0;

void note_interrupt(DWORD event) {
  const ULONGLONG now = GetTickCount64();
  if (ULONGLONG first = 0;
      !interrupted_at.compare_exchange_strong(first, now) && event == CTRL_C_EVENT && now > first + 2000)
    _exit(128 + SIGINT);
}

}  // namespace

BOOL WINAPI on_console_event(DWORD event) {
  if (catches_interrupts) {
    note_interrupt(event);
  } else {
    while (deferrals > 0) Sleep(10);
    std::raise(event == CTRL_C_EVENT ? SIGINT : SIGTERM);
  }
  // For the other events, Windows ends the process when this returns, or else after five seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

DeferredSignals::DeferredSignals() { ++deferrals; }
DeferredSignals::~DeferredSignals() { --deferrals; }

void catch_interrupts() { catches_interrupts = true; }
bool interrupted() { return interrupted_at != 0; }

}  // namespace hexumpire::os
