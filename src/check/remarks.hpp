#pragma once

#include <string_view>

#include "check/transcript.hpp"

namespace astar {

/// Cuts the remark that may follow a case's output off its `expected` and `written`. A remark is the paragraphs after a
/// blank line, or the `# comments`, that hold no line of a result and none of `output`, which the command prints now.
void set_remark_aside(TranscriptCase& item, std::string_view output);

/// Gives the case `output` in place of what it expected. Other words that stood below a result become a remark.
void record_output(TranscriptCase& item, std::string output);

}  // namespace astar
