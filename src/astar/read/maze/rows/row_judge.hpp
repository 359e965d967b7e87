#pragma once

#include <map>
#include <set>
#include <string_view>

#include "astar/read/format.hpp"
#include "astar/read/maze/splitting.hpp"

namespace astar::maze {

/// `=====` under a title, or `|---|---|` under the first row of a Markdown table.
bool is_rule(std::string_view line);

/// Knows what the rows of one file are like, from its commonest kind of line. In doubt a line is a row, since a faulty
/// row is reported and a skipped one is lost.
class RowJudge {
public:
    RowJudge(const Source& source, const Pieces& lines);

    const Splitting& splitting() const { return splitting_; }
    /// Without its quotes or brackets, if each row has its own.
    std::string_view bare(std::string_view line) const;
    /// Lines of words that only happen to be alike.
    bool is_prose() const { return letters_ > 5 && splitting_.is_packed() && alphabet_.contains(" "); }
    /// Asks where a line of letters could as well be a word.
    bool is_row(std::string_view line) const;
    /// A size has another shape than the rows, or else matches them and has a number that they lack.
    bool is_size(std::string_view line, std::ptrdiff_t rows_below) const;

private:
    struct PieceKinds {
        Pieces squares;
        bool is_wordy = false;
        Pieces known;
        Pieces numbers;
        Pieces foreign;
    };

    Pieces squares_in(std::string_view line) const;
    bool is_lettered() const { return (letters_ > 5 || options_.map.max_climb) && splitting_.is_packed(); }
    void learn(std::string_view line, bool is_likely);
    bool knows(std::string_view square) const;
    bool has_remark(const PieceKinds& tally) const;
    bool is_packed_row(std::string_view line, const PieceKinds& tally) const;
    bool is_row_of_cells(const PieceKinds& tally) const;

    const Source& source_;
    const ReadOptions& options_;
    Splitting splitting_;
    /// Each row is in quotes or brackets of its own.
    bool is_wrapped_ = false;
    std::size_t width_ = 0;
    /// With their counts in the sample.
    std::map<std::string_view, std::size_t> alphabet_;
    std::set<std::string_view> words_;
    /// Of the alphabet, markers aside.
    std::size_t letters_ = 0;
};

}  // namespace astar::maze
