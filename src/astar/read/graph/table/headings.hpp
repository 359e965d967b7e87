#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace astar::graph {

/// What a column's name says of it as the weight.
enum class HeadingKind {
    /// `weight` or `cost`, and nothing more but a unit.
    weight,
    /// `distance`, `length (m)`, `travel_time`, `km`.
    measure,
    unknown,
    /// `speed`, `max_weight`, `lanes`: a number, but one that nobody adds up unless they say so.
    unsuited,
    /// An id, a key, an index or a coordinate.
    id
};

HeadingKind heading_kind(std::string_view heading);

/// In lower case: `FromNode_2` is `from`, `node` and `2`.
std::vector<std::string> heading_words(std::string_view heading);

/// Whether one of the `heading_words` of `name` is one of the blank-separated `choices`.
bool has_word_among(std::string_view name, std::string_view choices);

using ColumnPair = std::pair<std::size_t, std::size_t>;

/// The pairs of columns whose names say that they are the two ends of an edge; only the plainest of them.
std::vector<ColumnPair> named_ends(std::span<const std::string> headings);

}  // namespace astar::graph
