#pragma once

#include <string>
#include <vector>

#include "astar/write/page/replayed.hpp"

/// What a page says in words, as plain text.
namespace astar {

/// One statement at the top of a page.
struct Finding {
    enum class Mood { plain, good, bad };

    Mood mood = Mood::plain;
    std::string lead;
    std::string rest{};
};

std::string page_title(const Replayed& replayed);
/// The rules that a reader needs to follow the searches.
std::string rules_in_brief(const Replayed& replayed);
std::vector<Finding> verdict_of(const Replayed& replayed);

/// Above the map of one search.
struct SearchCaption {
    std::string title;
    std::string result;
    /// Where it does best among several.
    std::vector<std::string> badges;
};

SearchCaption caption_of(const Replayed& replayed, const ReplayedSearch& search);

/// The greatest cost that the search of `distances` came to.
Cost farthest_cost(const Recording& recording);

}  // namespace astar
