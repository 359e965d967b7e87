// Random mazes, written in every dialect, must read back as themselves or be asked about.

#include <gtest/gtest.h>

#include <functional>
#include <random>

#include "maze_cases.hpp"

namespace astar {
namespace {

using NativeRows = std::vector<std::string>;

struct Spelling {
    /// For a wall, floor, the start and the goal.
    std::array<std::string_view, 4> symbols;
    std::string_view flags;
    /// Without a frame, its floor could not be told from a margin, or its walls from its floor.
    bool needs_frame = false;
    bool needs_cells = false;
};

constexpr Spelling spellings[] = {{{"#", ".", "S", "G"}},
                                  {{"#", " ", "A", "B"}, "", true},
                                  {{"%", " ", "P", "."}, "", true},
                                  {{"█", "·", "s", "e"}},
                                  {{"#", "-", "S", "E"}},
                                  {{"🧱", "⬜", "🚩", "🏁"}},
                                  {{"1", "0", "S", "F"}, "", true},
                                  {{"1", "0", "P", "E"}, "", true},
                                  {{"1", "0", "S", "G"}, "--wall 1"},
                                  {{"0", "1", "2", "3"}, "--wall 0 --start 2 --goal 3"},
                                  {{"X", "O", "m", "c"}, "--wall X --start m --goal c"},
                                  {{"255", "0", "S", "G"}, "--wall 255", false, true},
                                  {{"wall", "open", "S", "G"}, "--wall wall", false, true}};

struct Wrapping {
    std::string_view head;
    std::string_view row_head;
    std::string_view separator;
    std::string_view row_tail;
    std::string_view tail;
    std::string_view quote;
    bool is_numbered = false;
};

constexpr Wrapping wrappings[] = {{},
                                  {"Maze of the week\n\n", "  ", "", "", "\nDrawn with care.\n"},
                                  {"```\n", "", "", "\r", "```\n"},
                                  {"", "", " "},
                                  {"", "", ","},
                                  {"", "", ", ", ","},
                                  {"", "", "\t"},
                                  {"Level one;;;\n", ";", ";", ";;"},
                                  {"", "", ",", "\r", "", "\""},
                                  {"", "| ", " | ", " |"},
                                  {"", "", ",", "", "", "", true},
                                  {"", "", "\t", "", "", "", true},
                                  {"maze = [\n", "    \"", "", "\",", "]\nprint(maze)\n"},
                                  {"{\"name\": \"one\", \"rows\": [\n", "[", ", ", "],", "]}\n", "\""},
                                  {"char maze[][] = {\n", "{", ",", "}, // a row", "};\n", "'"},
                                  {"$maze = array(\n", "array(", ", ", "),", ");\n", "'"},
                                  {"\\begin{matrix}\n", "", " & ", " \\\\", "\\end{matrix}\n"},
                                  {"", "[", ", ", "]", "", "'"}};

NativeRows random_rows(std::mt19937_64& random, bool has_frame) {
    NativeRows rows(5 + random() % 8, std::string(5 + random() % 8, '.'));
    const std::size_t cols = rows[0].size();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t col = 0; col < cols; ++col) {
            const bool is_border = row == 0 || col == 0 || row + 1 == rows.size() || col + 1 == cols;
            if ((is_border && has_frame) || random() % 3 == 0) rows[row][col] = '#';
        }
    }
    rows[2].replace(1, 3, "..#");
    rows[1][1 + random() % (cols - 2)] = 'S';
    rows[rows.size() - 2][1 + random() % (cols - 2)] = 'G';
    return rows;
}

std::string written_in(const NativeRows& rows, const Spelling& spelling, const Wrapping& wrapping) {
    std::string text(wrapping.head);
    for (std::size_t col = 0; wrapping.is_numbered && col < rows[0].size(); ++col) {
        text += formatted("{}{}{}", wrapping.separator, col, col + 1 == rows[0].size() ? "\n" : "");
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::vector<std::string> cells(wrapping.is_numbered ? 1 : 0, std::to_string(row));
        for (const char square : rows[row]) {
            cells.push_back(
                formatted("{0}{1}{0}", wrapping.quote, spelling.symbols[std::string_view("#.SG").find(square)]));
        }
        text += formatted("{}{}{}\n", wrapping.row_head, joined(cells, wrapping.separator), wrapping.row_tail);
    }
    return text + std::string(wrapping.tail);
}

/// Counts the questions, which are no fault unless they are common.
class RoundTrips : public testing::Test {
protected:
    void expect_same(const std::string& text, std::string_view flags, const std::string& native) {
        ++files_;
        try {
            EXPECT_EQ(native_rows(read_problem(text, maze_options(flags))), native) << text << flags;
        } catch (const Error& error) {
            ++questions_;
            EXPECT_EQ(error.kind(), Error::Kind::question) << text << flags << error.what();
        }
    }
    void TearDown() override { EXPECT_LE(50 * questions_, files_); }

    std::mt19937_64 random_{13};

private:
    int files_ = 0;
    int questions_ = 0;
};

TEST_F(RoundTrips, SquaresInEverySpellingAndWrapping) {
    for (int round = 0; round < 2; ++round) {
        for (const Spelling& spelling : spellings) {
            for (const Wrapping& wrapping : wrappings) {
                if (spelling.needs_cells && wrapping.separator.empty()) continue;
                const NativeRows rows = random_rows(random_, spelling.needs_frame || round % 2 == 0);
                expect_same(written_in(rows, spelling, wrapping), spelling.flags, joined(rows, "/"));
            }
        }
    }
}

TEST_F(RoundTrips, TheProgramsOwnOutput) {
    for (int round = 0; round < 60; ++round) {
        const NativeRows rows = random_rows(random_, true);
        const std::string text = written_in(rows, spellings[round % 8], wrappings[round % 7]);
        const std::size_t places = solve(read_problem(text).problem).chosen.route.size();
        const std::string cost = places == 0 ? "cost: none\n" : formatted("cost: {}\n", places - 1);
        expect_same(maze_drawn_from(text) + cost, "", joined(rows, "/"));
        expect_same(maze_drawn_from(text, "", Style::boxed) + cost, "", joined(rows, "/"));
    }
}

/// Rows of odd length whose odd squares are cells, with a post at every corner.
NativeRows random_cells(std::mt19937_64& random) {
    NativeRows rows(9 + 2 * (random() % 4), std::string(9 + 2 * (random() % 4), '#'));
    for (std::size_t row = 1; row + 1 < rows.size(); ++row) {
        for (std::size_t col = 1; col + 1 < rows[0].size(); ++col) {
            if (row % 2 + col % 2 == 2 || (row % 2 + col % 2 == 1 && random() % 5 < 3)) rows[row][col] = '.';
        }
    }
    // So that no wider spacing fits the walls.
    rows[1][2] = rows[2][3] = '#';
    rows[2][1] = rows[rows.size() - 2][rows[0].size() - 3] = '.';
    rows[1][1] = 'S';
    rows[rows.size() - 2][rows[0].size() - 2] = 'G';
    return rows;
}

/// `strokes` are a post, a level wall and an upright one.
std::string drawn_with(const NativeRows& rows, std::array<std::string_view, 3> strokes, std::size_t width) {
    std::string text;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t col = 0; col < rows[row].size(); ++col) {
            const char square = rows[row][col];
            for (std::size_t part = 0; part < (col % 2 == 1 ? width : 1); ++part) {
                const std::string mark(1, square != '.' && part == width / 2 ? square : ' ');
                text += square == '#' ? strokes[row % 2 == 1 ? 2 : col % 2] : mark;
            }
        }
        text += '\n';
    }
    return text;
}

std::string underscored(const NativeRows& rows) {
    std::string text = " " + std::string(rows[0].size() - 2, '_') + "\n";
    for (std::size_t row = 1; row < rows.size(); row += 2) {
        for (std::size_t col = 0; col < rows[row].size(); ++col) {
            text += col % 2 == 0 ? (rows[row][col] == '#' ? '|' : ' ') : rows[row + 1][col] == '#' ? '_' : ' ';
        }
        text += '\n';
    }
    return text;
}

/// What `spell` makes of each cell's place and its walls: north 1, east 2, south 4 and west 8.
std::string by_cells(const NativeRows& rows, const std::function<std::string(Square, int)>& spell) {
    std::string text;
    for (int row = 1; row < std::ssize(rows); row += 2) {
        for (int col = 1; col < std::ssize(rows[0]); col += 2) {
            const auto wall = [&](int down, int right, int bit) {
                return rows[row + down][col + right] == '#' ? bit : 0;
            };
            text += spell({row / 2, col / 2}, wall(-1, 0, 1) + wall(0, 1, 2) + wall(1, 0, 4) + wall(0, -1, 8));
        }
        text += text.ends_with('\n') ? "" : "\n";
    }
    return text;
}

TEST_F(RoundTrips, WallsBetweenCells) {
    const std::string ends = "--start 0,0 --goal -1,-1";
    for (int round = 0; round < 18; ++round) {
        const NativeRows rows = random_cells(random_);
        const std::string native = joined(rows, "/");
        const std::size_t width = 1 + round % 3;
        expect_same(drawn_with(rows, {"+", "-", "|"}, width), "", native);
        expect_same(drawn_with(rows, {"o", "-", "|"}, width), "", native);
        expect_same(drawn_with(rows, {" ", "-", "|"}, width), "", native);
        expect_same(drawn_with(rows, {"┼", "─", "│"}, width), "--from drawing", native);
        expect_same(underscored(rows), ends, native);
        expect_same(by_cells(rows, [](Square, int walls) { return formatted("{:X}", walls); }), ends, native);
        const auto pyamaze = [](Square at, int walls) {
            return formatted("\"({}, {})\",{},{},{},{}\n", at.row + 1, at.col + 1, ~walls >> 1 & 1, ~walls >> 3 & 1,
                             ~walls & 1, ~walls >> 2 & 1);
        };
        expect_same("  cell  ,E,W,N,S\n" + by_cells(rows, pyamaze), ends, native);
        const auto micromouse = [top = std::ssize(rows) / 2 - 1](Square at, int walls) {
            return formatted("{} {} {} {} {} {}\n", at.col, top - at.row, walls & 1, walls >> 1 & 1, walls >> 2 & 1,
                             walls >> 3);
        };
        expect_same(by_cells(rows, micromouse), ends + " --from micromouse", native);
    }
}

}  // namespace
}  // namespace astar
