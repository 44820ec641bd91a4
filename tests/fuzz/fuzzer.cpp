// libFuzzer's entry points. BACKTAB_FUZZ names the target; its seeds are written to the folder BACKTAB_SEEDS.
#include <fmt/core.h>

#include <cstdlib>

#include "tests/fuzz/target.hpp"

namespace {

const backtab::fuzz::Target* chosen_target = nullptr;

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    using namespace backtab;
    const std::string wanted = environment_variable("BACKTAB_FUZZ");
    if (!fuzz::targets().contains(wanted)) {
        for (const auto& [name, target] : fuzz::targets()) fmt::print("{}\n", name);
        std::exit(wanted.empty() ? 0 : 1);
    }
    chosen_target = &fuzz::targets().at(wanted);
    if (const Path folder = environment_variable("BACKTAB_SEEDS"); !folder.empty()) {
        int number = 0;
        for (const std::string& seed : chosen_target->seeds())
            write_file(folder / fmt::format("seed-{}", ++number), seed, Sync::No);
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen_target->accepts(backtab::as_text({data, size}));
    return 0;
}
