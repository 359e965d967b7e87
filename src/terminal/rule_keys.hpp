#pragma once

#include <string>

#include "astar/model/rules.hpp"

/// The rules that the editor's keys change, and how it shows them.
namespace astar::terminal {

/// The enumerator after `value`, and after `last` the first.
template <typename Enumeration>
Enumeration next_choice(Enumeration value, Enumeration last) {
    return value == last ? Enumeration{} : static_cast<Enumeration>(static_cast<int>(value) + 1);
}

/// False if the key is not one of theirs.
bool change_rule(Rules& rules, char key);

/// Gives a depth-limited search a first depth, if it has none.
void supply_depth(Rules& rules);

/// `A*, manhattan, 4 moves`.
std::string rules_in_a_line(const Rules& rules);
/// Those that are not the usual ones.
std::string conventions_in_a_line(const Rules& rules);

}  // namespace astar::terminal
