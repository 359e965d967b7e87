#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "astar/model/bytes.hpp"
#include "astar/model/error.hpp"
#include "astar/model/layout.hpp"
#include "astar/model/problem.hpp"
#include "astar/read/map_options.hpp"

namespace astar {

struct SymbolCost {
    std::string symbol;
    Decimal cost;
};

/// The ends without which a file is an error. Other ends are still reported if the file or the options mark them.
enum class EndsNeeded { both, start, goal, none };

/// Which of a table's first row and first column number the others, where that can't be told.
enum class Labels { none, columns, rows, both };

/// What the user said about a file. Each member up to `labels` is the flag of that name.
struct ReadOptions {
    std::optional<std::string> from;
    /// With a line break between the values of a flag that was repeated.
    std::optional<std::string> wall;
    std::optional<std::string> floor;
    std::optional<std::string> start;
    std::vector<std::string> goals;
    std::vector<SymbolCost> costs;
    bool unit_costs = false;
    std::optional<bool> directed;
    std::optional<std::string> weight_column;
    std::optional<std::string> end_columns;
    /// `.` or `,`.
    std::optional<char> decimal_mark;
    std::optional<std::string> no_edge;
    std::optional<Bytes> estimates;
    std::optional<Labels> labels;
    MapOptions map;

    /// Names for messages.
    std::string file_name = "<maze>";
    std::string estimates_name = "<estimates>";
    EndsNeeded ends_needed = EndsNeeded::both;
    /// Loads a file that this one names, as a ROS map names its image. The path is relative to this file.
    std::function<Bytes(const std::string& path)> load_companion;

    bool needs_start() const { return ends_needed == EndsNeeded::both || ends_needed == EndsNeeded::start; }
    bool needs_goal() const { return ends_needed == EndsNeeded::both || ends_needed == EndsNeeded::goal; }
};

struct Reading {
    /// Its rules are the defaults of the format.
    Problem problem;
    Layout layout;
    /// One line each, for standard error: how the file was read, what was skipped, warnings.
    std::vector<std::string> notes;
};

/// Reads a maze or a graph in any supported format. Throws `Error` if it is faulty or could be read two ways.
Reading read_problem(const Bytes& bytes, const ReadOptions& options = {});

inline Reading read_problem(std::string text, const ReadOptions& options = {}) {
    return read_problem(Bytes(std::move(text)), options);
}

}  // namespace astar
