#pragma once

#include <string_view>
#include <vector>

#include "astar/model/layout.hpp"
#include "astar/read/answer/clauses.hpp"
#include "astar/read/answer/vertex_names.hpp"

namespace astar::answer {

/// A list of places, which may take many lines.
struct Listing {
    Label label;
    Tokens items;
    std::size_t first_line = 0;
    std::size_t last_line = 0;
    /// It is given a place or an edge at a time.
    bool is_itemised = false;
};

struct StatedCost {
    CostClause clause;
    std::size_t line = 0;
    bool is_whole_line = false;
};

/// All that an answer says in words, before it is known which part counts.
struct Contents {
    std::vector<Listing> listings;

    std::vector<StatedCost> costs;
    bool denies_route = false;
    /// Its only line is `None`, `[]`, `-1` or the like.
    bool is_bare_nothing = false;
    /// There is a label for a route, or for an order, with nothing after it.
    bool has_empty_route = false;
    bool has_empty_order = false;
};

/// `names` is null on a grid. The result has views of `text`.
Contents read_contents(std::string_view text, const Problem& problem, const Layout& layout, const VertexNames* names);

}  // namespace astar::answer
