#include "astar/read/query/queries.hpp"
#include "astar/text/words.hpp"
#include "fuzz.hpp"

namespace astar {
namespace {

void fuzz_queries(std::string_view input) {
    const Problem& problem = sample_for(input).problem;
    for (const std::string_view line : split(input, '\n')) {
        if (holds_no_query(line, problem) || is_query_heading(line, problem)) continue;
        scenario_size_warning(line, problem);
        const Query query = read_query(line, problem, Georeference{3, 5});
        require(query.start < problem.size() && query.goal < problem.size(), "a query is on the map");
    }
}

const FuzzTarget queries_target("queries", fuzz_queries);

}  // namespace
}  // namespace astar
