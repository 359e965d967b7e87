// Written around the names that the manual of the first release shows. It must build, unchanged, against every later
// one.
#include <astar/astar.hpp>
#include <iostream>

int main() try {
    const astar::Problem problem = astar::read_problem("S.~.\n.#..\n...G\n").problem;
    const astar::Outcome outcome = astar::solve(problem).chosen;
    if (outcome.cost) std::cout << "cost " << outcome.cost->spell() << ", expanded " << outcome.expanded << '\n';

    astar::ReadOptions options;
    options.wall = "X";
    options.start = "0,0";
    options.goals = {"1,2"};
    astar::Problem other = astar::read_problem("...\nXX.\n", options).problem;
    astar::Rules& rules = other.rules;
    rules.algorithm = astar::Algorithm::bfs;
    rules.diagonals = true;
    rules.corners = astar::Corners::cut;
    rules.diagonal_cost = astar::Decimal::parse("1.5");
    const auto [chosen, rival] = astar::solve(other);
    const astar::Grid* grid = other.grid();
    const astar::Graph* graph = other.graph();
    std::cout << chosen.route.size() << " of " << grid->size() << " squares" << (graph ? "" : ", no graph")
              << ", rival " << rival->cost->spell() << '\n';
    astar::read_problem("S.?\n..G\n");
} catch (const astar::Error& error) {
    std::cout << "line " << error.spot()->line << (error.fix().empty() ? "" : ", with a fix") << '\n';
}
