#include "check/check_report.hpp"

#include <algorithm>
#include <array>

#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"
#include "astar/write/markup.hpp"
#include "astar/write/text/json.hpp"

namespace astar {
namespace {

using Result = CheckedCase::Result;
using CheckedCases = std::span<const CheckedCase>;

constexpr std::array<std::string_view, 4> result_names{"passed", "failed", "skipped", "updated"};

std::string_view result_name(const CheckedCase& item) { return result_names[static_cast<std::size_t>(item.result)]; }

std::string title_of(const CheckedCase& item) { return formatted("{}:{}: {}", item.file, item.line, item.command); }

/// Each line after `prefix`, with all but its tabs passed through `escape`.
void write_escaped(Sink& out, std::string_view prefix, std::string_view text, std::string (*escape)(std::string_view)) {
    while (!text.empty()) {
        std::string_view before = prefix;
        for (const std::string_view field : split(take_line(text), '\t')) {
            out.print("{}{}", before, escape(field));
            before = "\t";
        }
        out.write("\n");
    }
}

void write_text_report(Sink& out, CheckedCases cases) {
    for (const CheckedCase& item : cases) {
        if (item.result != Result::failed && item.result != Result::updated) continue;
        out.print("{} {}\n", result_name(item), printable(title_of(item)));
        write_escaped(out, "", item.detail, printable);
        write_escaped(out, "stderr: ", item.errors, printable);
        out.write("\n");
    }
    const std::size_t updated = count_results(cases, Result::updated);
    out.print("{} passed, {} failed, {} skipped{}\n", count_results(cases, Result::passed),
              count_results(cases, Result::failed), count_results(cases, Result::skipped),
              updated > 0 ? formatted(", {} updated", updated) : "");
}

void write_tap_report(Sink& out, CheckedCases cases) {
    out.print("TAP version 13\n1..{}\n", cases.size());
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const CheckedCase& item = cases[index];
        // A bare # in a title would begin a directive.
        std::string title;
        for (const char letter : printable(title_of(item)))
            (title += letter == '#' || letter == '\\' ? "\\" : "") += letter;
        out.print("{}ok {} - {}", item.result == Result::failed ? "not " : "", index + 1, title);
        out.write(item.result == Result::skipped ? " # SKIP " + item.detail + "\n" : "\n");
        if (item.result == Result::skipped) continue;
        write_escaped(out, "# ", item.detail, printable);
        write_escaped(out, "# stderr: ", item.errors, printable);
    }
}

std::string junit_counts(CheckedCases cases) {
    return formatted(R"(tests="{}" failures="{}" errors="0")", cases.size(), count_results(cases, Result::failed));
}

void write_junit_case(Sink& out, const CheckedCase& item) {
    out.print(R"(    <testcase classname="{0}" name="line {1}: {2}" file="{0}" line="{1}">)", markup_text(item.file),
              item.line, markup_text(item.command));
    if (item.result == Result::skipped) out.print(R"(<skipped message="{}"/>)", markup_text(item.detail));
    if (item.result == Result::failed) {
        out.write(R"(<failure message="the output differs">)");
        write_escaped(out, "", item.detail, markup_text);
        out.write("</failure><system-err>");
        write_escaped(out, "", item.errors, markup_text);
        out.write("</system-err>");
    }
    out.write("</testcase>\n");
}

void write_junit_report(Sink& out, CheckedCases cases) {
    out.print("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {}>\n", junit_counts(cases));
    while (!cases.empty()) {
        const auto is_elsewhere = [&](const CheckedCase& item) { return item.file != cases.front().file; };
        const CheckedCases suite(cases.begin(), std::find_if(cases.begin(), cases.end(), is_elsewhere));
        out.print("  <testsuite name=\"{}\" {} skipped=\"{}\">\n", markup_text(suite.front().file), junit_counts(suite),
                  count_results(suite, Result::skipped));
        for (const CheckedCase& item : suite) write_junit_case(out, item);
        out.write("  </testsuite>\n");
        cases = cases.subspan(suite.size());
    }
    out.write("</testsuites>\n");
}

void write_json_report(Sink& out, CheckedCases cases) {
    out.write("{");
    for (std::size_t index = 0; index < result_names.size(); ++index) {
        out.print(R"("{}":{},)", result_names[index], count_results(cases, static_cast<Result>(index)));
    }
    out.write(R"("cases":[)");
    for (const CheckedCase& item : cases) {
        out.print(R"({}{{"file":{},"line":{},"command":{},"result":"{}")", &item == cases.data() ? "" : ",",
                  json_string(item.file), item.line, json_string(item.command), result_name(item));
        if (item.result == Result::skipped) {
            out.print(R"(,"reason":{})", json_string(item.detail));
        } else if (item.result != Result::passed) {
            out.print(R"(,"diff":{},"stderr":{})", json_string(item.detail), json_string(item.errors));
        }
        out.write("}");
    }
    out.write("]}\n");
}

}  // namespace

std::size_t count_results(CheckedCases cases, Result result) {
    return std::count_if(cases.begin(), cases.end(), [&](const CheckedCase& item) { return item.result == result; });
}

void write_check_report(Sink& out, CheckedCases cases, ReportFormat format) {
    constexpr std::array writers{write_text_report, write_tap_report, write_junit_report, write_json_report};
    writers[static_cast<std::size_t>(format)](out, cases);
}

}  // namespace astar
