#include "astar/read/answer/label.hpp"

namespace astar::answer {

Role role_of(Senses senses) {
    const auto has = [&](Senses any) { return (senses & any) != 0; };
    if (has(sense::route) && has(sense::aside | sense::current)) return Role::aside;
    if (has(sense::route)) return has(sense::expanded | sense::visited) ? Role::unknown : Role::route;
    if (has(sense::expanded)) return Role::expanded;
    if (has(sense::aside)) return Role::aside;
    if (has(sense::visited | sense::current)) return Role::visited;
    if (has(sense::steps)) return Role::route;
    if (has(sense::sequence)) return Role::visited;
    return has(sense::scenery) ? Role::aside : Role::unknown;
}

bool says_there_is_no_route(const Tokens& line, Senses senses) {
    const auto has = [&](Senses any) { return (senses & any) != 0; };
    if (has(sense::aside)) return false;
    const auto names_route = [&](std::size_t at) { return at < line.size() && line[at].means(sense::route); };
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at].means(sense::no) && (names_route(at + 1) || names_route(at + 2))) return true;
    }
    return has(sense::hopeless) || (has(sense::negation) && has(sense::finding) && has(sense::route | sense::goal));
}

}  // namespace astar::answer
