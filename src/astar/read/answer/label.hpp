#pragma once

#include <string>

#include "astar/read/answer/token.hpp"

/// What the words of an answer say when they are taken together.
namespace astar::answer {

constexpr Senses naming_a_list = sense::route | sense::expanded | sense::visited | sense::sequence | sense::aside;
constexpr Senses naming_a_number = sense::cost | sense::length | sense::weight | sense::total | sense::count;

/// What a list is, by the words before it.
enum class Role { unlabelled, unknown, route, expanded, visited, aside };

constexpr bool is_order(Role role) { return role == Role::expanded || role == Role::visited; }

struct Label {
    Role role = Role::unlabelled;
    /// Without its numbers, so that `Step 1:` and `Step 2:` are alike.
    std::string words;
};

Role role_of(Senses senses);

/// "No path found", "the goal can't be reached", "unsolvable". `senses` are those of all the line's words.
bool says_there_is_no_route(const Tokens& line, Senses senses);

}  // namespace astar::answer
