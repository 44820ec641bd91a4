#include "tests/fuzz/target.hpp"

namespace backtab::fuzz {
namespace {

std::map<std::string, Target>& registry() {
    static std::map<std::string, Target> all;
    return all;
}

}  // namespace

bool Target::accepts(std::string_view input) const {
    return succeeds([&] { run(input); });
}

const std::map<std::string, Target>& targets() { return registry(); }

Registration::Registration(const char* name, Target target) { registry().emplace(name, target); }

void require(bool holds, std::string_view property) {
    if (!holds) throw std::logic_error("it is not so that " + std::string(property));
}

unsigned take_number(std::string_view& input, int bytes) {
    unsigned number = 0;
    for (int i = 0; i < bytes && !input.empty(); ++i, input.remove_prefix(1))
        number |= unsigned{as_bytes(input).front()} << (8 * i);
    return number;
}

std::string_view take_part(std::string_view& input, std::string_view separator) {
    const std::string_view part = input.substr(0, input.find(separator));
    input.remove_prefix(std::min(input.size(), part.size() + separator.size()));
    return part;
}

Path in_repository(const Path& name) { return BACKTAB_SOURCE_DIR / name; }

Seeds repository_files(std::string_view extension, std::initializer_list<const char*> folders) {
    constexpr std::uintmax_t kLargestSeed = 8192;
    Seeds seeds;
    for (const char* folder : folders) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(in_repository(folder))) {
            if (entry.path().extension() == extension && entry.file_size() <= kLargestSeed)
                seeds.push_back(read_text_file(entry.path()));
        }
    }
    std::ranges::sort(seeds);
    return seeds;
}

Seeds paragraphs_of(const Path& name) {
    const std::string text = read_text_file(in_repository("tests/fuzz/seeds" / name));
    Seeds seeds;
    for (std::string_view rest = text; !rest.empty();) seeds.emplace_back(take_part(rest, "\n\n"));
    return seeds;
}

}  // namespace backtab::fuzz
