#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "astar/read/maze/sheet.hpp"
#include "astar/read/maze/symbols.hpp"

namespace astar::maze {

using Code = std::uint8_t;
/// The commonest first.
using Codes = std::vector<Code>;

/// What each symbol of a sheet stands for.
struct Key {
    /// The dialect, if it has a name.
    std::string_view name;
    /// As the file spells them, whether or not it has both.
    std::string start_mark;
    std::string goal_mark;
    std::optional<Code> start;
    std::optional<Code> goal;

    Codes walls;
    Codes floors;
    /// With a cost of their own, from the symbol or from `--cost`.
    Codes priced;
    /// Named by `--start` or `--goal`, and otherwise floor.
    Codes named_ends;
    /// The marks of an earlier result, which are floor.
    Codes erased;
};

/// The one legend that fits the whole sheet. Throws a question, with the flags that answer it, if none does.
Key find_key(const Source& source, const Sheet& sheet, const Surroundings& surroundings);

/// The question. `unsettled` are the symbols that `key` does not explain.
Error ask_for_key(const Source& source, const Sheet& sheet, const Key& key, Codes unsettled);

Grid keyed_grid(const Sheet& sheet, const Key& key, const ReadOptions& options);

/// Moves the codes whose symbols satisfy `predicate` out of `codes`.
template <typename Predicate>
Codes take(Codes& codes, const Sheet& sheet, Predicate predicate) {
    const auto stays = [&](Code code) { return !predicate(std::string_view(sheet.symbols[code])); };
    const auto first_taken = std::stable_partition(codes.begin(), codes.end(), stays);
    Codes taken(first_taken, codes.end());
    codes.erase(first_taken, codes.end());
    return taken;
}

inline void append(Codes& codes, const Codes& more) { codes.insert(codes.end(), more.begin(), more.end()); }

}  // namespace astar::maze
