// Puts the heap's first megabytes in huge pages. The system hands out memory as it is first touched, and one
// huge page costs what thirty small ones do, where even a short run touches hundreds. See quick_start.cmake.
#include <malloc.h>
#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
namespace {

constexpr int kHugePageBytes = 2 << 20;
constexpr int kHeapBytes = 16 << 20;

// What lies before the first huge page, which is never used.
void* volatile gap = nullptr;

// The priority puts it before the program's other initialisers, which allocate.
[[gnu::constructor(101)]] void use_huge_pages() {
    // Large blocks are to come from the heap too, and it is not to shrink.
    mallopt(M_MMAP_THRESHOLD, kHeapBytes + kHugePageBytes);
    mallopt(M_TRIM_THRESHOLD, 2 * kHeapBytes);
    auto* block = static_cast<char*>(std::malloc(kHeapBytes));
    if (!block) return;
    const std::size_t skipped = kHugePageBytes - reinterpret_cast<std::uintptr_t>(block) % kHugePageBytes;
    madvise(block + skipped, kHeapBytes - kHugePageBytes, MADV_HUGEPAGE);
    gap = std::realloc(block, skipped);
}

}  // namespace
#endif
