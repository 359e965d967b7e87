#include "check/check_report.hpp"

#include <algorithm>
#include <array>

#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"
#include "astar/write/text/json.hpp"
#include "astar/write/text/junit.hpp"

namespace astar {
namespace {

using Result = CheckedCase::Result;
using CheckedCases = std::span<const CheckedCase>;

constexpr std::array<std::string_view, 4> result_names{"passed", "failed", "skipped", "updated"};

std::string_view result_name(const CheckedCase& item) { return result_names[static_cast<std::size_t>(item.result)]; }

std::string title_of(const CheckedCase& item) { return formatted("{}:{}: {}", item.file, item.line, item.command); }

/// Each line after `prefix`, with control characters other than tabs spelt out.
void write_escaped(Sink& out, std::string_view prefix, std::string_view text) {
    while (!text.empty()) {
        std::string_view before = prefix;
        for (const std::string_view field : split(take_line(text), '\t')) {
            out.print("{}{}", before, printable(field));
            before = "\t";
        }
        out.write("\n");
    }
}

void write_text_report(Sink& out, CheckedCases cases) {
    for (const CheckedCase& item : cases) {
        if (item.result != Result::failed && item.result != Result::updated) continue;
        out.print("{} {}\n", result_name(item), printable(title_of(item)));
        write_escaped(out, "", item.detail);
        write_escaped(out, "stderr: ", item.errors);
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
        write_escaped(out, "# ", item.detail);
        write_escaped(out, "# stderr: ", item.errors);
    }
}

void write_junit_report(Sink& out, CheckedCases cases) {
    std::vector<JunitCase> entries;
    for (const CheckedCase& item : cases) {
        const bool is_skipped = item.result == Result::skipped;
        entries.push_back({.suite = item.file,
                           .name = formatted("line {}: {}", item.line, item.command),
                           .result = is_skipped                      ? JunitCase::Result::skipped
                                     : item.result == Result::failed ? JunitCase::Result::failed
                                                                     : JunitCase::Result::passed,
                           .message = is_skipped ? item.detail : "the output differs",
                           .detail = item.detail,
                           .standard_error = item.errors,
                           .file = item.file,
                           .line = item.line});
    }
    write_junit(out, entries);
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
