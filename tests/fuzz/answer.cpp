#include <string>

#include "astar/grade/grader.hpp"
#include "astar/read/answer/submission.hpp"
#include "fuzz.hpp"

namespace astar {
namespace {

void fuzz_answer(std::string_view input, Asked asked) {
    Reading reading = sample_for(input);
    const bool has_order = asked == Asked::order;
    if (has_order) reading.problem.rules.algorithm = classic_algorithms()[input.size() % 5].algorithm;
    reading.problem.rules.diagonals = reading.problem.grid() && input.size() % 3 == 0;
    const Submission submission =
        SubmissionReader(reading.problem, reading.layout).read(Bytes(std::string(input)), "answer", asked);
    const Judgement judgement = Grader(reading.problem, {has_order}).judge(submission);
    require(!judgement.cost || judgement.cost >= judgement.optimal_cost, "no legal route beats the cheapest");
    require(has_order || judgement.kind != Judgement::Kind::ok || judgement.cost == judgement.optimal_cost,
            "only a cheapest route is ok");
}

const FuzzTarget route_target("route", [](std::string_view input) { fuzz_answer(input, Asked::route); });
const FuzzTarget order_target("order", [](std::string_view input) { fuzz_answer(input, Asked::order); });

}  // namespace
}  // namespace astar
