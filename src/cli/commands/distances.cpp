#include "astar/write/text/distances.hpp"

#include "astar/map/flow.hpp"
#include "astar/solve/distances.hpp"
#include "astar/write/text/distances_raster.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/io/load_problem.hpp"
#include "cli/results/save_result.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag to_goals{"--backward", "the cost to the nearest goal instead"};
inline constexpr Flag flow{"--flow", "with --backward: the next step from each place"};
inline constexpr NumberFlag max_cost{"--max-cost", {}, NumberFlag::largest, "only places that cost N or less"};
inline constexpr Flag files_only{"-q,--quiet", "write the files of -o, and print nothing"};
inline constexpr TextFlag distances_file{"-o,--output", "FILE",
                                         "write a file: .txt .json .csv .asc .npy .png .svg .gif"};

}  // namespace flag

namespace {

void check_distances_flags(const Arguments& arguments) {
    if (arguments.has(flag::visit_all)) {
        throw Error("--visit-all can't be combined with distances", "leave out --visit-all");
    }
    if (arguments.has(flag::flow) && !arguments.has(flag::to_goals)) {
        throw Error("--flow gives the next step towards a goal", "add --backward");
    }
    if (arguments.has(flag::files_only) && !arguments.has(flag::output)) {
        throw Error("with --quiet, distances has nowhere to put its result", "add -o FILE, or leave out --quiet");
    }
}

void check_is_grid(const Plan& plan) {
    if (plan.problem->graph()) throw Error("a graph's distances make no raster", "write them as .csv or .json");
}

void check_is_upright(const Plan& plan) {
    check_is_grid(plan);
    if (plan.layout->georeference.value_or(Georeference{}).yaw == 0) return;
    throw Error("this map has a yaw, and an ESRI grid can't be turned", "write .npy or .csv");
}

/// `next` is the flow field by the time they are written, or empty.
std::vector<OutputFormat> raster_formats(const std::vector<Vertex>& next) {
    const auto values = [&next](const Result& result) -> SquareValues {
        if (!next.empty()) return d8_codes(*result.problem.grid(), next);
        return [&result](Vertex place) { return result.distances->to(place); };
    };
    const auto csv = [&next](Sink& out, const Saving& saving) {
        const Result& result = saving.result;
        next.empty() ? write_csv_distances(out, result.problem, *result.distances)
                     : write_csv_flow(out, result.problem, next);
    };
    const auto npy = [values](Sink& out, const Saving& saving) {
        write_npy(out, *saving.result.problem.grid(), values(saving.result));
    };
    const auto esri = [values](Sink& out, const Saving& saving) {
        const Result& result = saving.result;
        write_esri_grid(out, *result.problem.grid(), result.layout.georeference.value_or(Georeference{}),
                        values(result));
    };
    return {{".csv", csv}, {".npy", npy, check_is_grid}, {".asc", esri, check_is_upright}};
}

Status run_distances(const Arguments& arguments, Console& console) {
    check_distances_flags(arguments);
    std::vector<Vertex> next;
    const Outputs outputs(arguments, console, raster_formats(next));
    const bool is_backward = arguments.has(flag::to_goals);
    const Reading reading = load_problem(arguments, console, is_backward ? EndsNeeded::goal : EndsNeeded::start);
    const Problem& problem = reading.problem;
    outputs.check(problem, reading.layout);

    Reach reach{.max_cost = arguments.get(flag::max_cost)};
    if (!is_backward) reach.further_starts = all_starts(reading, arguments);
    std::erase(reach.further_starts, problem.start);
    const Distances found = distances(problem, reach, console.begin("searching"));
    if (arguments.has(flag::flow)) next = flow_field(problem, found);

    Result result{.problem = problem, .layout = reading.layout, .name = input_name(arguments), .distances = &found};
    result.reach = reach;
    result.write_text = [&](Sink& out) {
        next.empty() ? write_distances(out, problem, found) : write_flow(out, problem, next);
    };
    result.write_json = [&](Sink& out) {
        next.empty() ? write_json_distances(out, problem, found) : write_json_flow(out, problem, next);
    };
    outputs.save(result);
    if (!arguments.has(flag::files_only))
        (arguments.has(flag::json) ? result.write_json : result.write_text)(console.out);
    return Status::success;
}

}  // namespace

Command distances_command() {
    return {"distances",
            "[FILE]",
            "the cheapest cost from the start to everywhere",
            {"astar distances maze.txt --max-cost 6", "astar distances roads.txt --backward --flow",
             "astar distances land.asc --start 4,2 --start 90,75 -q -o reach.asc"},
            {move_flags(),
             input_flags(),
             {"Output",
              {&flag::to_goals, &flag::flow, &flag::max_cost, &flag::json, &flag::files_only, &flag::distances_file}}},
            run_distances};
}

}  // namespace astar::cli
