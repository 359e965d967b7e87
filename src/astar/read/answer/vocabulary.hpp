#pragma once

#include <cstdint>
#include <string_view>

/// What the words around a list or a number say of it.
namespace astar::answer {

/// A set of the bits below.
using Senses = std::uint32_t;

namespace sense {

/// Every word of the vocabulary has this.
constexpr Senses prose = 1U << 0;
constexpr Senses route = 1U << 1;
/// A list of them is a route, and a number of them is a count.
constexpr Senses steps = 1U << 2;
constexpr Senses expanded = 1U << 3;
/// Most programs mean expanded by it, but some mean generated.
constexpr Senses visited = 1U << 4;
/// An order of expansion, unless it is said of a route.
constexpr Senses sequence = 1U << 5;
/// Neither the route nor the order, such as a frontier.
constexpr Senses aside = 1U << 6;
/// The same, unless it is said of one of them.
constexpr Senses scenery = 1U << 7;
/// Of a place it means visited, and of a route or a cost that it is not the last.
constexpr Senses current = 1U << 8;
constexpr Senses cost = 1U << 9;
/// A cost or a count of moves.
constexpr Senses length = 1U << 10;
/// A cost, unless it is what h is multiplied by.
constexpr Senses weight = 1U << 11;
constexpr Senses total = 1U << 12;
constexpr Senses optimum = 1U << 13;
/// What a number counts or measures, if not a cost.
constexpr Senses count = 1U << 14;
/// The number after it only numbers a line.
constexpr Senses numbering = 1U << 15;
constexpr Senses preposition = 1U << 16;
/// `None`, `null`, `inf`.
constexpr Senses nothing = 1U << 17;
constexpr Senses no = 1U << 18;
constexpr Senses negation = 1U << 19;
constexpr Senses finding = 1U << 20;
constexpr Senses goal = 1U << 21;
/// It says by itself that there is no route.
constexpr Senses hopeless = 1U << 22;
/// It keeps a denial from being the last word: "no path at depth 2".
constexpr Senses proviso = 1U << 23;
/// Even a total cost of this is not the route's.
constexpr Senses other_measure = 1U << 24;

}  // namespace sense

/// In any letter case, and of each part of `total_cost` or `totalCost`. Zero for a word that is not known.
Senses senses_of(std::string_view word);

}  // namespace astar::answer
