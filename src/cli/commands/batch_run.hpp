#pragma once

#include "astar/read/read.hpp"
#include "astar/solve/router.hpp"
#include "astar/write/text/answers.hpp"
#include "cli/io/console.hpp"

namespace astar::cli {

struct BatchOptions {
    AnswerLook look;
    /// Whether each query is an ordinary `solve`, with its counts, instead of going to a `Router`.
    bool by_the_book = false;
    std::size_t threads = 1;
    /// The lines in the file of queries. Empty for a stream.
    std::optional<std::size_t> lines;
};

/// Answers the lines of one file of queries, and prints their rows in order.
class BatchRun {
public:
    /// Prints the header.
    BatchRun(Reading reading, const BatchOptions& options, Console& console);

    /// `text` is the next whole lines of the file.
    void answer(std::string_view text);
    /// Ends the output, and sums up on standard error whatever was amiss.
    Status finish();

private:
    struct Line {
        std::size_t number = 0;
        std::string_view text;
    };

    std::vector<Line> take_queries(std::string_view& text);
    Answer answer_line(const Line& line) const;
    Outcome find_route(Vertex start, Vertex goal) const;
    void print_row(std::string_view row, Answer::Status status);
    /// A stream's objects stand alone, one to a line, so that each can be read as it comes.
    bool is_json_array() const { return options_.look.json && options_.lines; }

    Problem problem_;
    Layout layout_;
    BatchOptions options_;
    Console& console_;
    Control control_;
    std::optional<Router> router_;

    std::size_t lines_read_ = 0;
    bool has_seen_heading_ = false;
    bool has_seen_query_ = false;
    std::size_t rows_ = 0;
    std::size_t differences_ = 0;
    std::size_t errors_ = 0;
};

}  // namespace astar::cli
