#include "astar/analysis/routes.hpp"

#include "astar/analysis/route_count.hpp"
#include "astar/solve/solve.hpp"
#include "astar/write/text/json.hpp"
#include "astar/write/text/solution.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/io/load_problem.hpp"
#include "cli/results/advice.hpp"

namespace astar::cli {
namespace flag {

inline constexpr WholeFlag limit{"--limit", 0, UINT64_MAX, "list at most N, or all for 0 (default: 100)"};
inline constexpr Flag as_moves{"--directions", "list moves instead of squares: R R U"};
inline constexpr Flag count_routes{"--count", "only count the cheapest routes, however many"};

}  // namespace flag

namespace {

constexpr std::uint64_t default_route_limit = 100;

void write_listed_route(Sink& out, const Arguments& arguments, const Problem& problem, const PricedRoute& route) {
    if (arguments.has(flag::json)) {
        out.print(R"({{"cost":{},"moves":{},"path":)", route.cost.spell(), route.places.size() - 1);
        write_json_route(out, problem, route.places);
        return out.write("}");
    }
    out.print("{}:", route.cost.spell());
    if (arguments.has(flag::directions) && problem.grid()) {
        write_directions(out, *problem.grid(), route.places);
    } else {
        write_places(out, problem, route.places);
    }
    out.write("\n");
}

Status count_routes(const Arguments& arguments, Console& console) {
    for (const Flag* listing : std::initializer_list<const Flag*>{&flag::limit, &flag::as_moves}) {
        if (!arguments.has(*listing)) continue;
        throw Error(formatted("{} can't be combined with --count, which lists nothing", listing->long_name()),
                    "leave one out");
    }
    Problem problem = load_problem(arguments, console).problem;
    problem.rules = problem.rules.cheapest();
    const std::string count = count_cheapest_routes(problem, console.begin("counting"));
    const std::optional<Cost> cost = solve(problem, {.with_rival = false}).chosen.cost;
    if (arguments.has(flag::json)) {
        console.out.print("{{\"cost\":{},\"count\":{}}}\n", json_cost(cost), count);
    } else {
        console.out.print("cost: {}\ncheapest routes: {}\n", spell_cost(cost), count);
    }
    if (!cost) advise_on_missing_route(arguments, console, problem);
    return cost ? Status::success : Status::failure;
}

Status run_routes(const Arguments& arguments, Console& console) {
    if (arguments.has(flag::count_routes)) return count_routes(arguments, console);
    const std::uint64_t limit = arguments.get(flag::limit).value_or(default_route_limit);
    const Problem problem = load_problem(arguments, console).problem;
    RouteLister lister(problem, console.begin("searching"));
    const bool as_json = arguments.has(flag::json);

    if (as_json) console.out.write(R"({"routes":[)");
    std::uint64_t listed = 0;
    std::optional<PricedRoute> route = lister.next();
    for (; route && (limit == 0 || listed < limit); ++listed, route = lister.next()) {
        if (as_json && listed > 0) console.out.write(",");
        write_listed_route(console.out, arguments, problem, *route);
        console.out.flush();
    }
    if (as_json) console.out.print("],\"complete\":{}}}\n", !route);

    if (route && !arguments.has(flag::limit)) {
        console.note(formatted("there are more than these {} routes; --limit N lists more", listed));
    }
    if (listed == 0) advise_on_missing_route(arguments, console, problem);
    return listed > 0 ? Status::success : Status::failure;
}

}  // namespace

Command routes_command() {
    return {
        "routes",
        "[FILE]",
        "list the routes without loops, cheapest first",
        {"astar routes roads.txt", "astar routes maze.txt --limit 5 --directions", "astar routes maze.txt --count"},
        {move_flags(), input_flags(), {"Output", {&flag::limit, &flag::as_moves, &flag::count_routes, &flag::json}}},
        run_routes};
}

}  // namespace astar::cli
