#include "cli/flags/input_flags.hpp"

#include "astar/text/words.hpp"
#include "cli/io/load_file.hpp"

namespace astar::cli {

FlagGroup input_flags() {
    return {"Input",
            {&flag::start, &flag::goal, &flag::wall, &flag::floor, &flag::labels, &flag::from, &flag::directed,
             &flag::undirected, &flag::weight_column, &flag::end_columns, &flag::decimal_mark, &flag::no_edge,
             &flag::estimates}};
}

ReadOptions read_options(const std::string& path, const Arguments& arguments, Console& console) {
    const auto lines_of = [&](const TextFlag& symbols) {
        return arguments.has(symbols) ? std::optional(joined(arguments.all(symbols), "\n")) : std::nullopt;
    };
    ReadOptions options{arguments.get(flag::from), lines_of(flag::wall), lines_of(flag::floor),
                        arguments.get(flag::start), arguments.all(flag::goal)};
    if (arguments.has(flag::directed) && arguments.has(flag::undirected)) {
        throw Error("--directed can't be combined with --undirected", "leave one out");
    }
    if (arguments.has(flag::directed) || arguments.has(flag::undirected))
        options.directed = arguments.has(flag::directed);
    options.weight_column = arguments.get(flag::weight_column);
    options.end_columns = arguments.get(flag::end_columns);
    options.decimal_mark = arguments.get(flag::decimal_mark);
    options.no_edge = arguments.get(flag::no_edge);
    options.labels = arguments.get(flag::labels);
    if (const auto estimates = arguments.get(flag::estimates)) {
        options.estimates = load_file(console, *estimates);
        options.estimates_name = display_name(*estimates);
    }
    options.file_name = display_name(path);
    options.load_companion = [&console, folder = path.substr(0, path.rfind('/') + 1)](const std::string& companion) {
        const bool stands_alone = companion.starts_with('/') || (folder.empty() && companion != "-");
        return load_file(console, stands_alone ? companion : (folder.empty() ? "./" : folder) + companion);
    };
    return options;
}

}  // namespace astar::cli
