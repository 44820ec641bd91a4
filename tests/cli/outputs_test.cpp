// What every command that writes owes its user: a failure is reported, and no input is overwritten.
#include <fmt/core.h>

#include <map>

#include "tests/support/catch.hpp"
#include "tests/support/run_program.hpp"

namespace backtab::testing {
namespace {

namespace fs = std::filesystem;

struct Writer {
    std::string command;  // It writes the file "{}" with this extension.
    std::string extension;
    std::vector<std::string> inputs;
    bool streams = true;  // The name "-" means standard output.
};

std::vector<Writer> writers() {
    const std::vector<std::string> sources{"game.asm", "part.inc"};
    std::vector<Writer> all{
        {"asm game.asm -o {}", ".rom", sources, false},
        {"asm game.asm -o {}", ".bin", sources, false},
        {"disasm built.bin -o {}", ".asm", {"built.bin", "built.cfg", "built.sym"}},
        {"convert built.bin {}", ".rom", {"built.bin", "built.cfg"}, false},
        {"convert game.asm {}", ".bin", sources, false},
        {"test checks.test --junit {}", ".xml", {"checks.test", "empty.test", "game.asm", "part.inc"}},
        {"test shot.test --input keys.txt", ".png", {"shot.test", "game.asm", "part.inc", "keys.txt"}, false},
    };
    for (const char* option : {"-l", "-s", "-j", "-M"})
        all.push_back({fmt::format("asm game.asm {} {{}}", option), ".txt", sources});
    for (const char* option :
         {"cpu-log", "frame-log", "write-log", "psg-log", "pictures", "wav", "screenshot", "save-state"}) {
        all.push_back({fmt::format("trace built.bin --input keys.txt --frames 3 --{} {{}}", option),
                       ".out",
                       {"built.bin", "built.cfg", "built.sym", "keys.txt", "start.state"}});
    }
    for (const char* option : {"report", "callgrind", "lcov"}) {
        all.push_back({fmt::format("profile built.bin --frames 3 --{} {{}}", option),
                       ".txt",
                       {"built.cfg", "built.smap", "part.inc"}});
    }
    if (!fs::exists(BACKTAB_BINARY_DIR "/backtab-debug")) return all;
    for (const char* command : {"save", "screenshot", "gram"}) {
        all.push_back({fmt::format("debug built.bin --batch -x frame.txt -e '{} {{}}'", command),
                       ".png",
                       {"built.cfg", "part.inc", "frame.txt"},
                       false});
    }
    return all;
}

class Project {
public:
    Project() {
        folder.write("game.asm", " ORG $5000\n INCLUDE \"part.inc\"\n ORG $7000\n B Start\n");
        folder.write("part.inc", "Start: MVO R0, $1F0\n B Start\n");
        folder.write("empty.test", "");
        folder.write("checks.test",
                     "cartridge \"game.asm\"\ninclude \"empty.test\"\ntest \"a\"\nrun 1 frame\nend\n");
        folder.write("keys.txt", "state start.state\n");
        folder.write("frame.txt", "frame\n");
        REQUIRE(run_shell(folder,
                          "backtab asm game.asm -o built.bin -s built.sym -j built.smap && "
                          "backtab trace built.bin --frames 0 --save-state start.state")
                    .status == 0);
    }

    // The shell's line for the writer with that output.
    std::string line(const Writer& writer, const std::string& output) const {
        folder.write(
            "shot.test",
            fmt::format("cartridge \"game.asm\"\ntest \"a\"\nrun 1 frame\nscreenshot \"{}\"\nend\n", output));
        return "backtab " + fmt::format(fmt::runtime(writer.command), output);
    }

    void expect_refusal(const std::string& command, const std::string& cause) const {
        INFO(command);
        const auto before = contents();
        const Outcome outcome = run_shell(folder, command);
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.err, has_text(cause));
        CHECK((contents() == before));
    }

    TempFolder folder;

private:
    std::map<std::string, std::string> contents() const {
        std::map<std::string, std::string> files;
        for (const std::string& name : folder.names()) {
            if (fs::is_regular_file(folder / name)) files[name] = folder.read(name);
        }
        return files;
    }
};

// Runs the command with a standard output whose reader has gone already.
std::string into_closed_pipe(const std::string& command) {
    return "mkfifo pipe && { : <pipe & exec >pipe; wait; rm pipe; " + command + "; }";
}

TEST_CASE("an output that cannot be written gives a message and status 1, and changes no file") {
    const Project project;
    const bool has_full_disk = fs::exists("/dev/full");
    for (const Writer& writer : writers()) {
        project.expect_refusal(project.line(writer, "missing/out" + writer.extension),
                               "folder does not exist");
        if (writer.streams)
            project.expect_refusal(into_closed_pipe(project.line(writer, "-")), "cannot write");
        if (!has_full_disk) continue;
        const std::string full = "full" + writer.extension;
        if (!fs::is_symlink(project.folder / full)) fs::create_symlink("/dev/full", project.folder / full);
        project.expect_refusal(project.line(writer, full), "cannot write: No space left");
    }
}

TEST_CASE("so does standard output") {
    const Project project;
    std::vector<std::string> commands{"--help",
                                      "--version",
                                      "asm game.asm -m -o new.rom",
                                      "disasm built.bin",
                                      "info built.bin",
                                      "bench --frames 1",
                                      "profile --frames 1",
                                      "test checks.test",
                                      "test checks.test --list"};
    if (fs::exists(BACKTAB_BINARY_DIR "/backtab-debug")) commands.emplace_back("debug --batch -e where");
    for (const std::string& command : commands) {
        project.expect_refusal(into_closed_pipe("backtab " + command), "cannot write");
        if (fs::exists("/dev/full"))
            project.expect_refusal("backtab " + command + " >/dev/full", "cannot write");
    }
}

TEST_CASE("no command overwrites an input, by any name") {
    const Project project;
    fs::create_directory_symlink(".", project.folder / "here");
    unsigned turn = 0;
    for (const Writer& writer : writers()) {
        const std::string link = "link" + writer.extension;
        for (const std::string& input : writer.inputs) {
            // The ways to name it take turns.
            const std::string line = project.line(writer, turn % 3 == 0 ? "here/./" + link : link);
            if (++turn % 2 == 0) {
                fs::create_symlink(input, project.folder / link);
            } else {
                fs::create_hard_link(project.folder / input, project.folder / link);
            }
            INFO(input);
            project.expect_refusal(line, "would overwrite the input");
            fs::remove(project.folder / link);
        }
    }
    project.folder.write("built.smap", "damaged");
    project.expect_refusal("backtab profile built.bin --frames 1 -o built.smap", "would overwrite the input");
    // The .cfg is an output that nobody names.
    project.folder.write("new.cfg", " ORG $5000\n NOP\n");
    project.expect_refusal("backtab asm new.cfg -o new.bin", "would overwrite the input");
}

}  // namespace
}  // namespace backtab::testing
