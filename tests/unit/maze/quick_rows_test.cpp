// The quick ways through large mazes give what the plain ways give.

#include <gtest/gtest.h>

#include <map>
#include <random>

#include "astar/read/maze/clean_scan.hpp"
#include "astar/read/maze/symbol_grid.hpp"
#include "maze_cases.hpp"

namespace astar::maze {
namespace {

/// Evenly spaced symbols, now and then with one byte changed.
std::string nearly_even_row(std::mt19937_64& random, char separator) {
    constexpr std::string_view odd_bytes = " \t\"',;|#/\\([)5\xC3";
    const std::string quote(random() % 2, "\"'"[random() % 2]);
    const std::string gap = std::string{separator} + (random() % 2 == 0 ? " " : "");
    std::vector<std::string> cells(2 + random() % 8);
    for (std::string& cell : cells) cell.append(quote).append(1, "#.01SG"[random() % 6]).append(quote);
    std::string row = joined(cells, gap);
    if (random() % 2 == 0) row[random() % row.size()] = odd_bytes[random() % odd_bytes.size()];
    return row;
}

TEST(QuickRows, EvenSquaresAreThoseThatSplittingGives) {
    std::mt19937_64 random(13);
    int taken = 0;
    for (int round = 0; round < 20000; ++round) {
        const Splitting splitting = round % 4 == 3 ? Splitting{Splitting::Kind::items, ','}
                                                   : Splitting{Splitting::Kind::fields, ",;\t"[round % 4]};
        const std::string row = nearly_even_row(random, splitting.separator);
        std::string room(row.size(), '\0');
        const std::string_view quick = splitting.copy_even_squares(row, room.data());
        if (quick.empty()) continue;
        std::string plain;
        for (const std::string_view square : splitting.split(row)) plain += square.empty() ? " " : square;
        ASSERT_EQ(quick, plain) << row;
        ++taken;
    }
    EXPECT_GT(taken, 5000);
}

TEST(QuickRows, SymbolsAreCountedAsOneByOne) {
    std::mt19937_64 random(13);
    const ReadOptions options;
    const Source source{Bytes(), options};
    for (int round = 0; round < 60; ++round) {
        const auto cols = static_cast<int>(1 + random() % 400);
        std::string codes(9 * static_cast<std::size_t>(cols), ' ');
        std::map<std::string, std::size_t> plain;
        for (char& code : codes) {
            code = static_cast<char>('a' + random() % (random() % 500 == 0 ? 26 : 1 + round % 9));
            ++plain[{code}];
        }
        std::map<std::string, std::size_t> quick;
        for (const Symbol& symbol : count_symbols(Grid(9, cols, Bytes(codes), cols, {}), SymbolCoder(source)))
            quick[symbol.text] = symbol.count;
        EXPECT_EQ(quick, plain);
    }
}

/// With a title, the same rows go the careful way.
TEST(QuickRows, ThreadedScanOfALargeMazeFindsWhatTheCarefulReaderFinds) {
    constexpr std::size_t rows = 1025;
    constexpr std::size_t stride = 2101;
    std::mt19937_64 random(13);
    for (const std::string_view odd : {"SGG~7", "SG\t"}) {
        std::string text(rows * stride, '.');
        for (std::size_t row = 0; row < rows; ++row) text[row * stride + stride - 1] = '\n';
        for (std::size_t at = 0; at < odd.size(); ++at) {
            const std::size_t row = (at % 2 == 0 ? rows / 2 : 0) + random() % (rows / 2);
            text[row * stride + 1 + random() % (stride - 3)] = odd[at];
        }
        if (odd.ends_with('\t')) {
            EXPECT_FALSE(scan_clean(text));
            continue;
        }
        const Problem quick = read_problem(text).problem;
        const Problem careful = read_problem("A title\n" + text).problem;
        EXPECT_EQ(quick.start, careful.start);
        EXPECT_EQ(quick.goals, careful.goals);
        EXPECT_EQ(scan_clean(text).value().symbols.count(), 5U);
    }
}

TEST(QuickRows, MoreWordsThanCodesAreRefused) {
    std::string row = "S";
    for (int word = 0; word < 130; ++word) row += formatted(",cell{}", word);
    EXPECT_NE(maze_read_from(row + "\n" + row + "\n", "--from grid --wall S").find("at most 128 symbols"), row.npos);
}

}  // namespace
}  // namespace astar::maze
