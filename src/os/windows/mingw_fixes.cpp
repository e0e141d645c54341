// Two faults of MinGW's GCC 12.2, each mended in one place so that no other code need know of it.

#include <algorithm>
#include <locale>

#include <cxxabi.h>

#include "os/windows/win32.hpp"

// path::string() gives UTF-8, but a path that is made from a string reads it as Latin-1, through
// std::codecvt<wchar_t, char>::do_in(). The linker sends those calls here. A path brings its whole text at once.
extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* from_end, const char*& from_next,
    wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
  const std::wstring text = hexumpire::os::wide({from, from_end});
  const bool fits = std::ssize(text) <= to_end - to;
  from_next = fits ? from_end : from;
  to_next = fits ? std::ranges::copy(text, to).out : to;
  return fits ? std::codecvt_base::ok : std::codecvt_base::partial;
}

// When a thread ends, one pthread key frees its thread_local objects and another destroys them, in the order in which
// the keys were made. Left alone, that is the wrong one. This makes the destroying key before any object is used.
[[gnu::constructor(101)]] static void destroy_thread_locals_before_freeing_them() {
  abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}
