#include <astar/astar.hpp>
#include <iostream>

int main() try {
    const astar::Problem problem = astar::read_problem("S.~.\n.#..\n...G\n").problem;
    const astar::Outcome outcome = astar::solve(problem).chosen;
    if (outcome.cost) std::cout << "cost " << outcome.cost->spell() << ", expanded " << outcome.expanded << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
