#include "astar/write/text/comparison.hpp"

#include <algorithm>
#include <array>

#include "astar/write/text/json.hpp"
#include "astar/write/text/solution.hpp"

namespace astar {
namespace {

using Cells = std::array<std::string, 6>;

std::string spell_moves(const Outcome& outcome, std::string_view if_none) {
    return outcome.route.empty() ? std::string(if_none) : std::to_string(outcome.route.size() - 1);
}

Cells cells_of(const Comparison::Row& row, const std::optional<Cost>& optimal_cost) {
    const Outcome& outcome = row.measured.outcome;
    return {std::string(label_of(row.algorithm)),
            row.measured.gave_up ? "gave up" : spell_cost(outcome.cost),
            spell_moves(outcome, "-"),
            std::to_string(outcome.expanded),
            std::to_string(row.measured.largest_open),
            outcome.cost ? (outcome.cost == optimal_cost ? "yes" : "no") : "-"};
}

std::string bar(std::uint64_t value, std::uint64_t greatest) {
    constexpr std::uint64_t full_width = 20;
    constexpr std::array<std::string_view, 8> part_blocks{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const std::uint64_t eighths = (value * full_width * 8 + greatest - 1) / greatest;
    std::string blocks;
    for (std::uint64_t block = 0; block < eighths / 8; ++block) blocks += "█";
    return blocks += part_blocks[eighths % 8];
}

void write_table(Sink& out, const Comparison& comparison, bool with_bars) {
    std::vector<Cells> lines{{"algorithm", "cost", "moves", "expanded", "largest open", "optimal"}};
    std::uint64_t most_expanded = 1;
    for (const Comparison::Row& row : comparison.rows) {
        lines.push_back(cells_of(row, comparison.optimal_cost));
        most_expanded = std::max(most_expanded, row.measured.outcome.expanded);
    }
    std::array<std::size_t, std::tuple_size_v<Cells>> widths{};
    for (const Cells& cells : lines) {
        for (std::size_t col = 0; col < cells.size(); ++col) widths[col] = std::max(widths[col], cells[col].size());
    }
    for (std::size_t line = 0; line < lines.size(); ++line) {
        out.print("{:<{}}", lines[line][0], widths[0]);
        for (std::size_t col = 1; col < widths.size(); ++col) out.print("  {:>{}}", lines[line][col], widths[col]);
        if (with_bars && line > 0) {
            out.print("  {}", bar(comparison.rows[line - 1].measured.outcome.expanded, most_expanded));
        }
        out.write("\n");
    }
}

std::string heuristic_name(const Problem& problem) {
    const Rules& rules = problem.rules;
    if (problem.grid()) return std::string(name_of(rules.chosen_heuristic()));
    return problem.graph()->has_estimates() && !rules.backward && rules.heuristic != Heuristic::zero ? "given" : "zero";
}

void write_verdict(Sink& out, const Problem& problem, std::string_view which, const Audit& audit) {
    const Rules& rules = problem.rules;
    std::string name = formatted("h ({}{}", heuristic_name(problem), which);
    if (rules.weight != Decimal::whole(1)) name += formatted(", weight {}", rules.weight.spell());
    if (rules.turn_cost != Decimal{}) name += ", turn costs aside";
    if (rules.visit_all) name += ", to the nearest goal";
    name += ')';

    const bool is_admissible = audit.overestimates.empty();
    if (is_admissible && audit.drops.empty()) out.print("{} is admissible and consistent\n", name);
    for (const auto& fault : audit.overestimates)
        out.print("{} is not admissible: {}\n", name, describe(problem, fault));
    for (const auto& fault : audit.drops) {
        out.print("{} is {}not consistent: {}\n", name, is_admissible ? "admissible, but " : "",
                  describe(problem, fault));
    }
}

std::string json_fault(const Problem& problem, const Audit::Overestimate& fault) {
    return formatted(R"({{"at":{},"h":{},"cheapest":{}}})", json_place(problem, fault.place), fault.h.spell(),
                     fault.cheapest.spell());
}

std::string json_fault(const Problem& problem, const Audit::Drop& fault) {
    return formatted(R"({{"from":{},"to":{},"h_from":{},"step":{},"h_to":{}}})", json_place(problem, fault.from),
                     json_place(problem, fault.to), fault.h_from.spell(), fault.step.spell(), fault.h_to.spell());
}

/// The first fault under `name`, and all of them under its plural if they were asked for.
template <typename Fault>
void write_json_faults(Sink& out, const Problem& problem, std::string_view name, const std::vector<Fault>& faults,
                       bool lists_all) {
    out.print(R"(,"{}":{})", name, faults.empty() ? "null" : json_fault(problem, faults[0]));
    if (!lists_all) return;
    out.print(R"(,"{}s":[)", name);
    for (const Fault& fault : faults) out.print("{}{}", &fault == faults.data() ? "" : ",", json_fault(problem, fault));
    out.write("]");
}

void write_json_audit(Sink& out, const Problem& problem, const Audit& audit, bool lists_all) {
    out.print(R"({{"name":"{}","admissible":{},"consistent":{})", heuristic_name(problem), audit.overestimates.empty(),
              audit.drops.empty());
    write_json_faults(out, problem, "overestimate", audit.overestimates, lists_all);
    write_json_faults(out, problem, "drop", audit.drops, lists_all);
    out.write("}");
}

}  // namespace

void write_comparison(Sink& out, const Problem& problem, const Comparison& comparison, bool with_bars) {
    write_table(out, comparison, with_bars);
    write_verdict(out, problem, comparison.unscaled_audit ? ", scaled" : "", comparison.audit);
    if (comparison.unscaled_audit) write_verdict(out, problem, ", unscaled", *comparison.unscaled_audit);
}

void write_json_comparison(Sink& out, const Problem& problem, const Comparison& comparison) {
    out.write(R"({"algorithms":[)");
    for (const Comparison::Row& row : comparison.rows) {
        const Outcome& outcome = row.measured.outcome;
        out.print(R"({}{{"algorithm":"{}","found":{},"cost":{},"moves":{},"expanded":{},)",
                  &row == comparison.rows.data() ? "" : ",", name_of(row.algorithm), outcome.cost.has_value(),
                  json_cost(outcome.cost), spell_moves(outcome, "null"), outcome.expanded);
        out.print(R"("largest_open":{},"optimal":{},"gave_up":{}}})", row.measured.largest_open,
                  outcome.cost && outcome.cost == comparison.optimal_cost, row.measured.gave_up);
    }
    out.print(R"(],"optimal_cost":{},"heuristic":)", json_cost(comparison.optimal_cost));
    write_json_audit(out, problem, comparison.audit, comparison.lists_all_faults);
    out.write(R"(,"unscaled_heuristic":)");
    const std::optional<Audit>& unscaled = comparison.unscaled_audit;
    unscaled ? write_json_audit(out, problem, *unscaled, comparison.lists_all_faults) : out.write("null");
    out.write("}\n");
}

std::string describe(const Problem& problem, const Audit::Overestimate& fault) {
    return formatted("it is {} at {}, where the true cost is {}", fault.h.spell(), problem.name(fault.place),
                     fault.cheapest.spell());
}

std::string describe(const Problem& problem, const Audit::Drop& fault) {
    return formatted("it falls from {} at {} to {} at {}, in a step that costs {}", fault.h_from.spell(),
                     problem.name(fault.from), fault.h_to.spell(), problem.name(fault.to), fault.step.spell());
}

}  // namespace astar
