// The quick ways in and out for large mazes, each against the obvious loop.

#include <gtest/gtest.h>

#include <random>
#include <string>

#include "astar/read/maze/clean_scan.hpp"
#include "astar/write/text/verbatim_rows.hpp"

namespace astar {
namespace {

std::string lines_of_floor(int rows, int cols, const std::string& line_end) {
    std::string text;
    for (int row = 0; row < rows; ++row) text += std::string(cols, '.') + line_end;
    return text;
}

TEST(CleanScan, SeesOneOddByteWhereverItIs) {
    for (const int cols : {1, 127, 128, 129, 300}) {
        for (const std::string line_end : {"\n", "\r\n"}) {
            for (int col = 0; col < cols; ++col) {
                SCOPED_TRACE(col);
                std::string text = lines_of_floor(3, cols, line_end);
                char& odd = text[cols + line_end.size() + col];
                text.front() = odd = 'G';
                EXPECT_EQ(scan_clean(text).value().goals, (std::vector<Vertex>{0, static_cast<Vertex>(cols + col)}));
                odd = '~';
                EXPECT_EQ(scan_clean(text).value().symbols, std::bitset<128>().set('G').set('.').set('~'));
                for (const char unclean : {'\n', '\t', '\0', '\xC3'}) {
                    odd = unclean;
                    EXPECT_FALSE(scan_clean(text));
                }
            }
        }
    }
}

TEST(VerbatimRows, DrawsMarksAcrossBlocks) {
    std::mt19937_64 random(1);
    for (const std::string gap : {"\n", "\r\n", "", "x"}) {
        for (const int marks : {0, 2, 3000}) {
            const int rows = 700;
            const int cols = 601;
            std::string codes = lines_of_floor(rows, cols, gap);
            codes.resize(codes.size() - gap.size());
            const Grid grid(rows, cols, Bytes(codes), cols + gap.size(), native_legend("."));
            std::vector<Vertex> route(marks);
            for (Vertex& square : route) square = random() % grid.size();
            const std::array overlays{Overlay{route, '*'}, Overlay{std::span(route).first(marks / 2), 'G'}};

            std::string expected = lines_of_floor(rows, cols, "\n");
            for (const Overlay& overlay : overlays) {
                for (const Vertex square : overlay.squares) expected[square + square / cols] = overlay.symbol;
            }
            EXPECT_TRUE(written_by([&](Sink& out) { write_verbatim_rows(out, grid, overlays); }) == expected);
        }
    }
}

}  // namespace
}  // namespace astar
