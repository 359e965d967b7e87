#include "check/transcript.hpp"

#include <gtest/gtest.h>

#include "astar/model/error.hpp"
#include "astar/text/words.hpp"
#include "check/diff.hpp"

namespace astar {
namespace {

std::vector<TranscriptCase> cases_in(std::string_view text, TranscriptKind kind = TranscriptKind::plain) {
    return parse_transcript(text, kind, "a.t");
}

TEST(Transcript, SplitsCommandsAsAShellWould) {
    const std::pair<std::string_view, std::string_view> cases[] = {
        {"$ astar solve  a.txt -q", "solve|a.txt|-q"},
        {R"($ astar 'my maze' --cost "~"=2 a\ b "\"\n" '')", R"(my maze|--cost|~=2|a b|"\n|)"},
        {"$ ./build/astar --wall '|' # the bar", "--wall||"},
        {"$ astar --wall # a#b", "--wall|#|a#b"},
        {"$ astar solve \\\n>   a.txt \\\n  -q", "solve|a.txt|-q"},
        {"$ astar <a.txt -q", "-q < a.txt"},
        {"$ astar -q < 'a b'", "-q < a b"},
        {"$ astar a.txt | head", "it needs a shell"},
        {"$ astar a.txt >out", "it needs a shell"},
        {"$ astar a.txt; ls", "it needs a shell"},
        {"$ astar $(ls)", "it needs a shell"},
        {"$ astar <(ls)", "it needs a shell"},
        {"$ astar <<END", "it needs a shell"},
        {"$ echo it's", "it runs another program"},
        {"$ NO_COLOR=1 astar", "it runs another program"},
    };
    for (const auto& [text, expected] : cases) {
        const TranscriptCase item = cases_in(text).at(0);
        const std::string words = joined(item.words, "|") + (item.input_file ? " < " + *item.input_file : "");
        EXPECT_EQ(item.skip_reason.empty() ? words : item.skip_reason, expected) << text;
    }
    EXPECT_THROW(cases_in("$ astar 'a.txt"), Error);
}

TEST(Transcript, IgnoresTextBeforeAndBlanksAfter) {
    const auto cases = cases_in(
        "\xEF\xBB\xBF"
        "About\r\n\r\n$ astar a\r\nx  \r\n\r\n y\r\n[1]\r\n\r\n$ astar b");
    ASSERT_EQ(cases.size(), 2U);
    EXPECT_EQ(cases[0].line, 3U);
    EXPECT_EQ(cases[0].expected, "x\n\n y\n[1]\n");
    EXPECT_EQ(cases[1].expected, "");
}

TEST(Transcript, TakesOnlyConsoleBlocksFromMarkdown) {
    const auto cases = cases_in(
        "$ astar prose\n```sh\n$ astar shell\n```\n````md\n```console\n$ astar quoted\n```\n````\n"
        "1. A step\n   ```console\n   $ astar listed\n   ~~~\n     x\n   ```\nafter\n",
        TranscriptKind::markdown);
    ASSERT_EQ(cases.size(), 1U);
    EXPECT_EQ(cases[0].command, "astar listed");
    EXPECT_EQ(cases[0].expected, "~~~\n  x\n");
}

TEST(Transcript, RewritesOnlyTheChangedOutputs) {
    const auto with_new_last = [](std::string_view text, TranscriptKind kind) {
        auto cases = cases_in(text, kind);
        cases.back().expected = "new\n[1]\n";
        cases.back().is_changed = true;
        return rewritten_transcript(text, cases);
    };
    EXPECT_EQ(with_new_last("$ astar a\nkept \n\n$ astar b", TranscriptKind::plain),
              "$ astar a\nkept \n\n$ astar b\nnew\n[1]\n");
    EXPECT_EQ(with_new_last("  ```console\r\n  $ astar\r\n  old\r\n\r\n  ```\r\nend", TranscriptKind::markdown),
              "  ```console\r\n  $ astar\r\n  new\r\n  [1]\r\n\r\n  ```\r\nend");
}

TEST(Diff, ShowsTheFewestChangesWithContext) {
    EXPECT_EQ(unified_diff("a\nb\n", "a\nb\n"), "");
    EXPECT_EQ(unified_diff("", "a\n"), "@@ -0,0 +1,1 @@\n+a\n");
    EXPECT_EQ(unified_diff("x\n1\n2\n3\n4\n5\n6\n7\n8\n", "1\n2\n3\n4\n5\n6\n7\ny\n", 10),
              "@@ -10,4 +10,3 @@\n-x\n 1\n 2\n 3\n@@ -15,4 +14,4 @@\n 5\n 6\n 7\n-8\n+y\n");
}

TEST(Diff, PairsTheLinesOfLongOutputs) {
    std::string rows;
    for (int row = 0; row < 5000; ++row) rows += "row\n";
    EXPECT_EQ(unified_diff("a\n" + rows, "b\n" + rows), "@@ -1,4 +1,4 @@\n-a\n+b\n row\n row\n row\n");
}

}  // namespace
}  // namespace astar
