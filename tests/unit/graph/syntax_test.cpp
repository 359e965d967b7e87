#include <gtest/gtest.h>

#include "astar/read/syntax/literal.hpp"
#include "astar/read/syntax/table.hpp"
#include "astar/text/decode.hpp"

namespace astar {
namespace {

/// `<a><b>/<c>/`, with a `!` for a quote that is not closed.
std::string cells_of(std::string_view text, TableDialect dialect = {}) {
    std::string shown;
    for (TableRow row; take_row(text, dialect, row); shown += row.unclosed.empty() ? "/" : "!") {
        for (const TableCell& cell : row.cells) shown += '<' + cell.spelt() + '>';
    }
    return shown;
}

std::string outline_of(const Literal& literal) {
    std::string shown = literal.has_key() ? literal.key().spelt() + ':' : "";
    if (!literal.is_list()) return shown + '<' + literal.spelt() + '>';
    shown += '[';
    for (const Literal& item : literal.items()) shown += outline_of(item);
    return shown + ']';
}

std::string literals_of(std::string_view text) {
    std::string shown;
    while (const std::optional<FoundLiteral> found = take_literal(text)) {
        shown +=
            std::string(found->name) + '=' + (found->broken_at ? "lacks " + found->closers : outline_of(found->value));
    }
    return shown;
}

TEST(Syntax, TablesFollowRfc4180) {
    EXPECT_EQ(cells_of("a,,#c,\r\n\n\"x,\ny\" , \"say \"\"hi\"\"\""), "<a><><#c><>//<x,\ny><say \"hi\">/");
    EXPECT_EQ(cells_of("\ta\t\t b \n", {'\t'}), "<><a><><b>/");
    EXPECT_EQ(cells_of("  a \t'b c'  it's (1, 2)\n", {' ', true}), "<a><b c><it's><(1, 2)>/");
    EXPECT_EQ(cells_of("\"Big\" Apple,5\"\n\"open,b\n"), "<\"Big\" Apple><5\">/<\"open><b>!");
}

TEST(Syntax, LiteralsAreFoundInEachLanguage) {
    EXPECT_EQ(literals_of("g: dict = {'a': [1, 2,], # [3]\n \"b\\u00e9\": ()}"), "g=[a:[<1><2>]bé:[]]");
    EXPECT_EQ(literals_of("int main() { char m[2][2] = {{'S', '#'}, /* } */ {0, 1}}; }"), "m=[[<S><#>][<0><1>]]");
    EXPECT_EQ(literals_of("int[][] m = {new int[]{1}, \"S.\".toCharArray()};"), "m=[[<1>]<S.>]");
    EXPECT_EQ(literals_of("[[0 1]\n [1 0]]"), "=[[<0><1>][<1><0>]]");
    EXPECT_EQ(literals_of("m = np.array([list('ab'), [0] * 2, sqrt(2)], dtype=int)"), "m=[<ab><[0] * 2><sqrt(2)>]");
    EXPECT_EQ(literals_of("m = {'a': [(1, "), "m=lacks )]}");
}

TEST(Syntax, BytesBecomeTextAndCleanOnesAreNotCopied) {
    const Bytes clean("S.\r\n.G\r\n");
    EXPECT_EQ(as_text(clean, "file").view().data(), clean.view().data());
    EXPECT_EQ(as_text(Bytes("\xEF\xBB\xBFS.\r.G\r"), "file").view(), "S.\n.G\n");
    EXPECT_EQ(as_text(Bytes(std::string("\xFF\xFES\0\xE9\0", 6)), "file").view(), "Sé");
    EXPECT_EQ(as_text(Bytes(std::string("\xFE\xFF\0S\0\xE9", 6)), "file").view(), "Sé");
    EXPECT_THROW(as_text(Bytes(std::string("S\0.\0", 4)), "file"), Error);
}

}  // namespace
}  // namespace astar
