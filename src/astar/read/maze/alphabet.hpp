#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "astar/read/maze/symbol_grid.hpp"

namespace astar::maze {

/// A maze's symbols with what they mean, as far as that can be told.
struct Alphabet {
    /// The commonest first.
    std::vector<Symbol> symbols;
    /// Of the dialect, if it has one.
    std::string_view name;
    /// As the file spells them, whether or not it has both.
    std::string start_mark = "S";
    std::string goal_mark = "G";
    /// What `--wall` names and the maze lacks.
    std::vector<std::string> absent_walls;

    /// Null if there is no such symbol.
    const Symbol* find(std::string_view text) const;
    const Symbol* first(Meaning meaning) const;
    std::vector<std::string> texts(Meaning meaning) const;
    /// The symbol of the plain floor; empty if there is none.
    std::string main_floor() const;
    /// The ends that are needed, and that neither a marker nor a flag gives.
    MissingEnds missing_ends(const ReadOptions& options) const;
};

/// Applies the flags, and then the one legend that fits all that is left. If none does, some symbols stay unknown.
Alphabet interpret(const SymbolGrid& maze, const ReadOptions& options);

/// Unknown symbols are floor in it.
Grid grid_of(const SymbolGrid& maze, const Alphabet& alphabet, const ReadOptions& options);

/// Whether the maze's `*` can be read as an earlier route over plain floor.
bool do_stars_lie_on_floor(const SymbolGrid& maze, const Alphabet& alphabet, const ReadOptions& options);

}  // namespace astar::maze
