#include <algorithm>
#include <array>
#include <cerrno>
#include <thread>
#include <utility>

#include "astar/read/ends.hpp"
#include "astar/text/decode.hpp"
#include "cli/commands/batch_run.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/io/descriptor.hpp"
#include "cli/io/load_file.hpp"
#include "cli/io/load_problem.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag path_in_row{"--path", "add each route to its row"};
inline constexpr Flag waypoints_in_row{"--smooth", "add a few waypoints, joined by straight lines"};
inline constexpr Flag json_answers{"--json", "an object for each query instead of a row"};
inline constexpr WholeFlag threads{"--threads", 1, 1024, "how many to use (default: all cores)"};

}  // namespace flag

namespace {

/// A symbol may still be named as an end, so that the map can be read.
void refuse_places(const Problem& problem, const Arguments& arguments) {
    for (const TextFlag* end : {&flag::start, &flag::goal}) {
        for (const std::string& text : arguments.all(*end)) {
            if (problem.grid() && !parse_square(text) && !parse_map_point(text)) continue;
            throw Error(formatted("{} {} has no effect, as each query names both of its ends", end->long_name(), text),
                        formatted("leave out {}; astar distances goes from one place to all", end->long_name()));
        }
    }
}

BatchOptions batch_options(const Arguments& arguments) {
    const bool by_the_book =
        std::ranges::any_of(search_flags().flags, [&](const Flag* flag) { return arguments.has(*flag); });
    const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
    return {.look = {arguments.has(flag::json), by_the_book, arguments.has(flag::path),
                     arguments.has(flag::waypoints_in_row)},
            .by_the_book = by_the_book,
            .threads = arguments.get(flag::threads).value_or(cores)};
}

/// Answers all the lines that have arrived before it waits for more.
void answer_standard_input(BatchRun& run, Console& console) {
    constexpr std::size_t longest_line = 1 << 20;
    std::array<char, 1 << 16> block;
    std::string pending;
    auto answer = [&, is_first = true](std::string lines) mutable {
        const Bytes bytes(std::move(lines));
        run.answer((std::exchange(is_first, false) ? as_text(bytes, "<stdin>") : bytes).view());
    };
    console.begin_waiting();
    for (;;) {
        console.out.flush();
        const ssize_t count = read(STDIN_FILENO, block.data(), block.size());
        if (count == 0) return answer(pending);
        if (count < 0 && errno != EINTR) throw system_fault("can't read the queries");
        if (count > 0) pending.append(block.data(), static_cast<std::size_t>(count));
        // UTF-16 can't be cut into lines before it is decoded.
        if (pending.starts_with("\xFF\xFE") || pending.starts_with("\xFE\xFF")) {
            return answer(pending.append(load_file(console, "-").view()));
        }

        const std::size_t whole_lines = pending.rfind('\n') + 1;
        if (whole_lines > 0) answer(pending.substr(0, whole_lines));
        pending.erase(0, whole_lines);
        if (pending.size() > longest_line) {
            throw Error::limit(formatted("a line of the queries is past the limit of {} bytes", longest_line),
                               "end each query with a line break");
        }
    }
}

Status run_batch(const Arguments& arguments, Console& console) {
    const std::string& path = arguments.operands().back();
    if (path == "-" && arguments.operands().front() == "-") {
        throw Error("the map and the queries can't both come from standard input", "name a file for one of them");
    }
    BatchOptions options = batch_options(arguments);
    const bool is_live = path == "-" && !console.confined;
    console.may_map_files = !is_live;
    const Bytes queries = is_live ? Bytes() : as_text(load_file(console, path), display_name(path));
    if (path != "-") options.lines = std::ranges::count(queries.view(), '\n') + 1;

    Reading reading = load_problem(arguments, console, EndsNeeded::none);
    refuse_places(reading.problem, arguments);
    BatchRun run(std::move(reading), options, console);
    is_live ? answer_standard_input(run, console) : run.answer(queries.view());
    return run.finish();
}

}  // namespace

Command batch_command() {
    return {"batch",
            "MAP QUERIES",
            "answer many queries on one map",
            {"astar batch arena.map arena.map.scen", "astar batch maze.txt queries.txt --algo bfs --path",
             "echo 3,1 3,8 | astar batch maze.txt -"},
            {{"Output", {&flag::path_in_row, &flag::waypoints_in_row, &flag::json_answers, &flag::threads}},
             input_flags(),
             move_flags(),
             search_flags()},
            run_batch};
}

}  // namespace astar::cli
