#include "astar/write/text/junit.hpp"

#include <algorithm>

#include "astar/text/words.hpp"
#include "astar/write/markup.hpp"

namespace astar {
namespace {

std::size_t junit_count(std::span<const JunitCase> cases, JunitCase::Result result) {
    return std::count_if(cases.begin(), cases.end(), [&](const JunitCase& item) { return item.result == result; });
}

std::string junit_counts(std::span<const JunitCase> cases) {
    return formatted(R"(tests="{}" failures="{}" errors="{}")", cases.size(),
                     junit_count(cases, JunitCase::Result::failed), junit_count(cases, JunitCase::Result::error));
}

/// Its tabs and line ends stay as they are.
std::string junit_lines(std::string_view text) {
    std::string lines;
    while (!text.empty()) {
        for (const std::string_view field : split(take_line(text), '\t')) lines += markup_text(field) + '\t';
        lines.back() = '\n';
    }
    return lines;
}

void write_junit_case(Sink& out, const JunitCase& item) {
    out.print(R"(    <testcase classname="{}" name="{}")", markup_text(item.suite), markup_text(item.name));
    if (!item.file.empty()) out.print(R"( file="{}")", markup_text(item.file));
    if (item.line > 0) out.print(R"( line="{}")", item.line);
    out.write(">");
    if (item.result == JunitCase::Result::skipped) {
        out.print(R"(<skipped message="{}"/>)", markup_text(item.message));
    } else if (item.result != JunitCase::Result::passed) {
        out.print(R"(<{0} message="{1}">{2}</{0}>)", item.result == JunitCase::Result::failed ? "failure" : "error",
                  markup_text(item.message), junit_lines(item.detail));
        if (!item.standard_error.empty()) out.print("<system-err>{}</system-err>", junit_lines(item.standard_error));
    }
    out.write("</testcase>\n");
}

}  // namespace

void write_junit(Sink& out, std::span<const JunitCase> cases) {
    out.print("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {}>\n", junit_counts(cases));
    while (!cases.empty()) {
        const auto is_elsewhere = [&](const JunitCase& item) { return item.suite != cases.front().suite; };
        const std::span suite(cases.begin(), std::find_if(cases.begin(), cases.end(), is_elsewhere));
        out.print("  <testsuite name=\"{}\" {} skipped=\"{}\">\n", markup_text(suite.front().suite),
                  junit_counts(suite), junit_count(suite, JunitCase::Result::skipped));
        for (const JunitCase& item : suite) write_junit_case(out, item);
        out.write("  </testsuite>\n");
        cases = cases.subspan(suite.size());
    }
    out.write("</testsuites>\n");
}

}  // namespace astar
