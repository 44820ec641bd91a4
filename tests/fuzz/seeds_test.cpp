// Keeps the fuzz targets working between fuzzing runs.
#include "tests/fuzz/workshop.hpp"
#include "tests/support/catch.hpp"

namespace backtab::fuzz {

TEST_CASE("each fuzz target's properties hold for its seeds, and most seeds get past its parser") {
    REQUIRE(!targets().empty());
    for (const auto& [name, target] : targets()) {
        INFO(name);
        const Seeds seeds = target.seeds();
        std::size_t accepted = 0;
        for (const std::string& seed : seeds) {
            INFO(printable(seed, 200));
            accepted += target.accepts(seed) ? 1 : 0;
        }
        CHECK(2 * accepted > seeds.size());
    }
}

TEST_CASE("a confined input names nothing outside its folder") {
    CHECK(confined("save /a/b") == "save *a*b");
    CHECK(confined(R"(include "1/../...")") == R"(include "1/.'*.'.")");
    CHECK(confined(R"("\u002f \/ \\x2f \"")") == R"("\'002f \' \'x2f \"")");
    CHECK(confined("print 6/2, (R0)/2") == "print 6/2, (R0)/2");
}

}  // namespace backtab::fuzz
