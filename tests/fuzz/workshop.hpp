// Keeps inputs that name files inside a temporary folder.
#pragma once

#include "tests/fuzz/target.hpp"
#include "tests/support/temp_folder.hpp"

namespace backtab::fuzz {

// The text with every way to spell a path out of the working folder taken away: "..", a slash that does not
// follow a digit or ")", as one that divides may, and the backslash escapes that could stand for those.
std::string confined(std::string_view text);

class Workshop {
public:
    // Copies of these files of the repository are at the top of the folder.
    explicit Workshop(std::initializer_list<const char*> files);

    // While one exists, the workshop is the working folder. It is as new when the visit starts.
    class Visit {
    public:
        explicit Visit(const Workshop& workshop);
        Visit(const Visit&) = delete;
        Visit& operator=(const Visit&) = delete;
        ~Visit();

    private:
        Path came_from_ = std::filesystem::current_path();
    };

    bool is_intact(const Path& name) const;

private:
    testing::TempFolder folder_;
    std::map<Path, std::string> files_;
};

}  // namespace backtab::fuzz
