// Counts allocations, so that a benchmark can show that it makes none.

#include <cstdint>
#include <cstdlib>
#include <new>

namespace hexumpire::bench {
namespace {

thread_local std::uint64_t allocated = 0;

}  // namespace

std::uint64_t allocations() { return allocated; }

}  // namespace hexumpire::bench

void* operator new(std::size_t size) {
  ++hexumpire::bench::allocated;
  void* memory = std::malloc(size == 0 ? 1 : size);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
