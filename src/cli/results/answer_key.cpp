#include "cli/results/answer_key.hpp"

#include <vector>

#include "astar/solve/solve.hpp"
#include "astar/text/words.hpp"
#include "astar/write/text/json.hpp"
#include "astar/write/text/solution.hpp"
#include "astar/write/text/table.hpp"

namespace astar::cli {
namespace {

Outcome outcome_by(Problem problem, Algorithm algorithm) {
    problem.rules.algorithm = algorithm;
    return solve(problem, {.with_rival = false}).chosen;
}

void write_key_table(Sink& out, std::span<const Exercise> exercises, std::span<const std::string> files,
                     std::span<const Algorithm> others) {
    std::vector<std::string> header{"file", "seed", "cost", "expanded"};
    for (const Algorithm other : others) header.push_back(formatted("{}_cost", name_of(other)));
    header.emplace_back("path");
    write_table_row(out, TableKind::tsv, header);
    for (std::size_t index = 0; index < exercises.size(); ++index) {
        const Problem& problem = exercises[index].problem;
        const Outcome outcome = outcome_by(problem, problem.rules.algorithm);
        std::vector<std::string> row{files[index], std::to_string(exercises[index].seed), spell_cost(outcome.cost),
                                     std::to_string(outcome.expanded)};
        for (const Algorithm other : others) row.push_back(spell_cost(outcome_by(problem, other).cost));
        row.emplace_back(trimmed(written_by([&](Sink& cell) { write_places(cell, problem, outcome.route); })));
        write_table_row(out, TableKind::tsv, row);
    }
}

void write_key_json(Sink& out, std::span<const Exercise> exercises, std::span<const std::string> files,
                    std::span<const Algorithm> others) {
    out.write(R"({"problems":[)");
    for (std::size_t index = 0; index < exercises.size(); ++index) {
        const Problem& problem = exercises[index].problem;
        out.print(R"({}{{"file":{},"seed":{},)", index == 0 ? "" : ",", json_string(files[index]),
                  exercises[index].seed);
        for (const Algorithm other : others)
            out.print(R"("{}_cost":{},)", name_of(other), json_cost(outcome_by(problem, other).cost));
        write_solution_members(out, problem, solve(problem), plain_dijkstra(problem));
        out.write("}");
    }
    out.write("]}\n");
}

}  // namespace

void write_answer_key(Sink& out, KeyForm form, std::span<const Exercise> exercises, std::span<const std::string> files,
                      std::span<const Algorithm> others) {
    (form == KeyForm::json ? write_key_json : write_key_table)(out, exercises, files, others);
}

}  // namespace astar::cli
