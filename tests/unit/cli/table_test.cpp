#include "astar/write/text/table.hpp"

#include <gtest/gtest.h>

#include <array>

namespace astar {
namespace {

TEST(TableCells, StayTextInASpreadsheet) {
    const std::array<std::string_view, 3> cases[] = {
        {"plain name", "plain name", "plain name"},
        {"=1+1", "'=1+1", "'=1+1"},
        {"+1", "'+1", "'+1"},
        {"@SUM(A1)", "'@SUM(A1)", "'@SUM(A1)"},
        {"-1+2", "'-1+2", "'-1+2"},
        {"-1.5", "-1.5", "-1.5"},
        {"-", "-", "-"},
        {"", "", ""},
        {" =1", "' =1", "' =1"},
        {"＝1", "'＝1", "'＝1"},
        {"a,b", R"("a,b")", "a,b"},
        {"a;=1", R"("a;=1")", "a;=1"},
        {R"("=1")", R"("""=1""")", R"('"=1")"},
        {R"("open)", R"("""open")", R"('"open)"},
        {"a\t=1\n=2", R"(a\x09=1\x0a=2)", R"(a\x09=1\x0a=2)"},
    };
    for (const auto& [text, csv, tsv] : cases) {
        EXPECT_EQ(table_cell(text, TableKind::csv), csv);
        EXPECT_EQ(table_cell(text, TableKind::tsv), tsv);
    }
    EXPECT_EQ(written_by([](Sink& out) { write_table_row(out, TableKind::csv, {"", "=a", "b,c"}); }), ",'=a,\"b,c\"\n");
}

}  // namespace
}  // namespace astar
