#include "tests/fuzz/workshop.hpp"

namespace backtab::fuzz {

std::string confined(std::string_view text) {
    std::string safe(text);
    char before = 0;
    for (char& c : safe) {
        if (c == '/' && before != ')' && (before < '0' || before > '9')) c = '*';
        if ((before == '.' && c == '.') || (before == '\\' && c != '"')) c = '\'';
        before = c;
    }
    return safe;
}

Workshop::Workshop(std::initializer_list<const char*> files) {
    for (const char* file : files) files_[Path(file).filename()] = read_text_file(in_repository(file));
}

bool Workshop::is_intact(const Path& name) const {
    return exists(folder_ / name) && folder_.read(name) == files_.at(name);
}

Workshop::Visit::Visit(const Workshop& workshop) {
    for (const std::string& name : workshop.folder_.names()) {
        if (!workshop.files_.contains(name)) std::filesystem::remove_all(workshop.folder_ / name);
    }
    for (const auto& [name, text] : workshop.files_) {
        if (!workshop.is_intact(name)) workshop.folder_.write(name, text);
    }
    std::filesystem::current_path(workshop.folder_.path());
}

Workshop::Visit::~Visit() {
    std::error_code ignored;
    std::filesystem::current_path(came_from_, ignored);
}

}  // namespace backtab::fuzz
