#include "astar/write/trace/state_name.hpp"

#include "astar/text/words.hpp"

namespace astar {

std::string spell_step(Square step) {
    std::string letters;
    if (step.row != 0) letters += step.row < 0 ? 'U' : 'D';
    if (step.col != 0) letters += step.col < 0 ? 'L' : 'R';
    return letters;
}

std::vector<Vertex> goals_left(const Problem& problem, const Circumstance& circumstance) {
    std::vector<Vertex> goals;
    for (std::uint32_t bits = circumstance.goals_left, index = 0; bits != 0; bits >>= 1, ++index) {
        if ((bits & 1) != 0) goals.push_back(problem.goals[index]);
    }
    return goals;
}

std::string state_name(const Problem& problem, Vertex place, const Circumstance& circumstance) {
    std::string name = problem.name(place);
    if (circumstance.heading) name += spell_step(step_of(*circumstance.heading));
    if (!problem.rules.visit_all) return name;
    std::vector<std::string> goals;
    for (const Vertex goal : goals_left(problem, circumstance)) goals.push_back(problem.name(goal));
    return name + "{" + joined(goals, " ") + "}";
}

}  // namespace astar
