#pragma once

#include <span>
#include <string>

#include "astar/write/sink.hpp"

namespace astar {

struct JunitCase {
    enum class Result { passed, failed, error, skipped };

    std::string suite;
    std::string name;
    Result result = Result::passed;
    /// One line on why it did not pass, and any number more.
    std::string message{};
    std::string detail{};
    std::string standard_error{};
    /// Where the case is written, if that is known.
    std::string file{};
    std::size_t line = 0;
};

/// The XML that CI servers read. The cases of one suite must be together.
void write_junit(Sink& out, std::span<const JunitCase> cases);

}  // namespace astar
