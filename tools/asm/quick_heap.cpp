// Puts the heap's first megabytes in huge pages. The system hands out memory as it is first touched, and one
// huge page costs what thirty small ones do, where even a short run touches hundreds. See quick_start.cmake.
#include <malloc.h>
#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
namespace {

constexpr int kHugePageBytes = 2 << 20;
constexpr int kHeapBytes = 64 << 20;

// What lies before the first huge page, which is never used.
void* volatile gap = nullptr;

// The priority puts it before the program's other initialisers, which allocate.
[[gnu::constructor(101)]] void use_huge_pages() {
    // The heap grows by this block, which takes addresses but no memory, and does not shrink when it is given
    // back.
    constexpr int kUsualMostMappings = 65536;
    mallopt(M_TRIM_THRESHOLD, 2 * kHeapBytes);
    mallopt(M_MMAP_MAX, 0);
    auto* block = static_cast<char*>(std::malloc(kHeapBytes));
    mallopt(M_MMAP_MAX, kUsualMostMappings);
    if (!block) return;
    const std::size_t skipped = kHugePageBytes - reinterpret_cast<std::uintptr_t>(block) % kHugePageBytes;
    madvise(block + skipped, kHeapBytes - kHugePageBytes, MADV_HUGEPAGE);
    gap = std::realloc(block, skipped);
}

}  // namespace
#endif
