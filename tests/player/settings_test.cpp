#include "tests/player/seat.hpp"

using namespace backtab;
using namespace backtab::player;

namespace {

std::string known_key(const std::string& name) { return name == "Hyperspace" ? "" : name; }

Settings parse_clean(const std::string& text) {
    const ParsedSettings parsed = parse_settings(text, "s.toml", known_key);
    INFO(text);
    REQUIRE(parsed.mistakes == std::vector<std::string>{});
    return parsed.settings;
}

}  // namespace

TEST_CASE("the kept sample of version 1 gives every setting", "[settings]") {
    const Settings expected{.full_screen = true,
                            .integer_scaling = true,
                            .scanlines = 40,
                            .vsync = false,
                            .volume = 55,
                            .mute = true,
                            .run_ahead = 1,
                            .fast_forward = 8,
                            .show_controls = false,
                            .pause_in_background = true,
                            .video_standard = "pal",
                            .exec = "~/roms/exec.bin",
                            .grom = "grom é.bin",
                            .find_system_roms = false,
                            .swap = true,
                            .disc_stick = "right",
                            .dead_zone = 20,
                            .capture_folder = "~/shots",
                            .bindings = {{"keyboard.left.top", {"Q", "Left Ctrl"}},
                                         {"gamepad.hotkeys.save-state", {"leftshoulder"}}},
                            .games = {{"0123ABCD", {"Example", false, {{"keyboard.right.nne", {"Q"}}}}}}};
    CHECK((parse_clean(read_text_file(sample("settings-v1.toml"))) == expected));
    const ControlOptions game = expected.control_options("0123ABCD");
    CHECK_FALSE(game.swap);
    CHECK(game.bindings.at("keyboard.left.top") == std::vector<std::string>{"Left Ctrl"});
}

TEST_CASE("a mistake is reported with its line", "[settings]") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"[sound]\nvolume = 101", "s.toml:2: 'sound.volume' must be a whole number from 0 to 100"},
        {"[sound]\nvolume = 0.5", "s.toml:2: 'sound.volume' must be a whole number"},
        {"[sound]\n\nmute = \"yes\"", "s.toml:3: 'sound.mute' must be true or false"},
        {"[sonud]\nmute = true", "s.toml:2: 'sonud.mute' is not a setting"},
        {"console.video = \"secam\"", R"(s.toml:1: 'console.video' must be "ntsc" or "pal")"},
        {"[keyboard.left]\nup = [\"Hyperspace\"]", "s.toml:2: 'keyboard.left.up' names \"Hyperspace\""},
        {"[keyboard.left]\ndown = \"T\"\nup = \"T\"",
         "s.toml:3: 'keyboard.left.up' names \"T\", which 'keyboard.left.down'"},
        {"[games.1]\nsound.mute = true", "s.toml:2: 'sound.mute' is not a setting for one game"},
        {"version = 2", "s.toml:1: 'version' must be 1"},
        {"\n\n[sound\n", "s.toml:3: "},
    }));
    const ParsedSettings parsed = parse_settings(text, "s.toml", known_key);
    REQUIRE(parsed.mistakes.size() == 1);
    CHECK_THAT(parsed.mistakes[0], has_text(message));
}

TEST_CASE("a game's mistyped setting makes no choice", "[settings]") {
    const ParsedSettings parsed = parse_settings("[games.1]\njlp = \"true\"", "s.toml", known_key);
    CHECK(parsed.mistakes.size() == 1);
    CHECK(!parsed.settings.games.at("1").attachments.jlp.has_value());
}

TEST_CASE("a change leaves the rest of the text as the user wrote it", "[settings]") {
    const std::string text =
        "\xEF\xBB\xBF# Mine\r\n[sound]\r\nvolume   =  55  # café\r\n\r\n[play] # later\r\n";
    const Settings before = parse_clean(text);
    Settings after = before;
    after.volume = 100;
    after.run_ahead = 2;
    after.scanlines = 5;
    CHECK(
        update_settings_text(text, before, after) ==
        "\xEF\xBB\xBF# Mine\r\n[sound]\r\nvolume   =  100  # café\r\n\r\n[play] # later\r\nrun-ahead = 2\r\n"
        "\r\n[picture]\r\nscanlines = 5\r\n");
}

TEST_CASE("any settings can be written over any layout of TOML, and taken out again", "[settings]") {
    const std::string text =
        GENERATE("", "sound.volume = 5", "sound = {}\n[picture]",
                 "console = { exec = \"é\", grom = 'g' }\nkeyboard = { left = { up = \"T\", down = \"G\" } }",
                 "[keyboard]\nleft.up = [\n  \"T\",\n  \"Y\",\n]\n[games.0123ABCD.keyboard.left]\n1 = []");
    const Settings before = parse_clean(text);
    Settings after = parse_clean(read_text_file(sample("settings-v1.toml")));
    after.games["0123ABCD"].name = "\"]\n[x] \\ # '";
    const std::string changed = update_settings_text(text, before, after);
    CHECK((parse_clean(changed) == after));
    Settings restored = parse_clean(update_settings_text(changed, after, {}));
    CHECK((restored.games["0123ABCD"] == GameSettings{}));
    restored.games.clear();
    CHECK((restored == Settings{}));
}

TEST_CASE("a file with a mistake is used as far as it goes, and never overwritten", "[settings]") {
    TempFolder home;
    const std::string text = "[sound]\nvolume = 30\nmute = 3\n";
    const Path file = home.write("settings.toml", text);
    Seat seat(home);
    CHECK_THAT(seat.notice(), has_text("settings.toml:3:"));
    CHECK(seat.player.settings().volume == 30);
    seat.hold("=", 60);
    CHECK(seat.player.settings().volume == 40);
    CHECK_THAT(seat.notice(), has_text("not saved"));
    CHECK(read_text_file(file) == text);
}

TEST_CASE("what the user edits while playing survives a change in the menu", "[settings]") {
    TempFolder home;
    Seat seat(home);
    const Path file = home.write("settings.toml", "[play]\nrun-ahead = 3\n");
    seat.choose({"Sound", "Mute"});
    REQUIRE(seat.player.finish());
    CHECK(read_text_file(file) == "[play]\nrun-ahead = 3\n\n[sound]\nmute = true\n");
}
