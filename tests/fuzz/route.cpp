#include "astar/read/answer/route.hpp"
#include "astar/grade/verify.hpp"
#include "astar/solve/solve.hpp"
#include "fuzz.hpp"

namespace astar {
namespace {

void fuzz_route(std::string_view input) {
    const Reading& reading = sample_for(input);
    const std::optional<Cost> cheapest = solve(reading.problem).chosen.cost;
    const Judgement judgement =
        verify(reading.problem, read_route(input, "route", reading.problem, reading.layout), cheapest);
    require(!judgement.cost || *judgement.cost >= *cheapest, "no legal route beats the cheapest");
}

const FuzzTarget route_target("route", fuzz_route);

}  // namespace
}  // namespace astar
