#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace astar {

/// A `$ ` line of a transcript, and the output below it. The views are into the transcript.
struct TranscriptCase {
    std::size_t line = 1;
    /// As written, without the `$ `.
    std::string command;
    /// The arguments of `astar`.
    std::vector<std::string> words;
    /// From `< FILE`.
    std::optional<std::string> input_file;
    /// Why the command takes a shell to run; empty if it doesn't.
    std::string_view skip_reason;
    /// As `tidy_output` leaves it.
    std::string expected;

    /// The expected output as it stands, and what each of its lines begins with.
    std::string_view written;
    std::string_view indent;
    std::size_t output_line = 2;
    /// Set by whoever gives `expected` another value.
    bool is_changed = false;
    /// To part the new output from a remark.
    bool needs_blank_line = false;
};

enum class TranscriptKind { plain, markdown };

/// Throws `Error`, naming `file_name`, for a command of `astar` with an unclosed quote.
std::vector<TranscriptCase> parse_transcript(std::string_view text, TranscriptKind kind, const std::string& file_name);

/// Without blanks at the ends of lines and blank lines at the end, which editors change. Every line ends in LF.
std::string tidy_output(std::string_view output);

/// The transcript with each changed case's `expected` in place of what is written. All else stays, line ends included.
std::string rewritten_transcript(std::string_view text, std::span<const TranscriptCase> cases);

}  // namespace astar
