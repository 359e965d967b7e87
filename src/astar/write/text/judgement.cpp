#include "astar/write/text/judgement.hpp"

#include <array>

#include "astar/text/unicode.hpp"
#include "astar/write/text/json.hpp"

namespace astar {
namespace {

std::string_view verdict_of(const Judgement& judgement) {
    constexpr std::array<std::string_view, 4> names{"ok", "dearer", "illegal", "wrong"};
    return names[static_cast<std::size_t>(judgement.kind)];
}

}  // namespace

void write_judgement(Sink& out, const Judgement& judgement) {
    out.print("{}: {}\n", verdict_of(judgement), printable(judgement.reason));
}

void write_judgement_json(Sink& out, const Judgement& judgement) {
    out.print(R"({{"verdict":"{}","legal":{},"cheapest":{},"cost":{},"optimal_cost":{},"excess":{},)",
              verdict_of(judgement), judgement.cost.has_value(), judgement.excess == Cost(), json_cost(judgement.cost),
              json_cost(judgement.optimal_cost), json_cost(judgement.excess));
    out.print("\"step\":{},\"reason\":{}}}\n", judgement.step ? std::to_string(*judgement.step) : "null",
              json_string(judgement.reason));
}

}  // namespace astar
