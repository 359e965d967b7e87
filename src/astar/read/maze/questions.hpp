#pragma once

#include <optional>
#include <string>
#include <vector>

#include "astar/read/maze/alphabet.hpp"

namespace astar::maze {

using Texts = std::vector<std::string>;

/// ` --wall '#'` or ` --goal=-1,-1`, ready to paste.
std::string flag_with(std::string_view flag, std::string_view value);

/// Symbols that stand alone and that nothing explains, so that they may be the ends.
struct DoubtedEnds {
    Texts lone;
    /// The likeliest symbols for the ends that no flag gives. Empty if there is no telling.
    std::string start;
    std::string goal;

    std::string flags() const;
};

std::optional<DoubtedEnds> doubted_ends(const Alphabet& alphabet, const ReadOptions& options);

/// The symbols that fit no legend, by what they are likely to be.
struct Unknowns {
    Texts walls;
    /// The likeliest wall first.
    Texts doubtful;
    bool has_floor = false;
    bool has_costs = false;
    /// One rare symbol in a maze that is otherwise clear.
    bool is_slip = false;
};

/// The readings that fit, each as " FLAGS if CONDITION". All were tried, so their flags settle the whole file.
Texts offered_readings(const SymbolGrid& maze, const Alphabet& alphabet, const ReadOptions& options,
                       const Unknowns& unknowns);

/// Throws a question if the text round the maze gives a symbol another meaning or cost.
void ask_if_legend_differs(const Source& source, const SymbolGrid& maze, const Alphabet& alphabet);

/// Throws a question, with the flags that answer it, if a symbol is unknown or the ends are in doubt.
void ask_if_unclear(const Source& source, const SymbolGrid& maze, const Alphabet& alphabet);

}  // namespace astar::maze
