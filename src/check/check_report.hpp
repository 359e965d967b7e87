#pragma once

#include <span>
#include <string>

#include "astar/write/sink.hpp"

namespace astar {

/// What became of one command of a transcript.
struct CheckedCase {
    enum class Result { passed, failed, skipped, updated };

    std::string file;
    std::size_t line = 1;
    std::string command;
    Result result = Result::passed;
    /// The diff of a case that failed or was updated, or why it was skipped.
    std::string detail{};
    /// The standard error of a case that failed or was updated.
    std::string errors{};
};

enum class ReportFormat { text, tap, junit, json };

std::size_t count_results(std::span<const CheckedCase> cases, CheckedCase::Result result);

/// The cases of one file must be together.
void write_check_report(Sink& out, std::span<const CheckedCase> cases, ReportFormat format);

}  // namespace astar
