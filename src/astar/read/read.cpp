#include "astar/read/read.hpp"

#include <algorithm>
#include <array>

#include "astar/read/ends.hpp"
#include "astar/read/foreign.hpp"
#include "astar/read/format.hpp"
#include "astar/read/maze/formats/formats.hpp"
#include "astar/read/raster/formats.hpp"
#include "astar/read/raster/terrain.hpp"
#include "astar/text/decode.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

/// Where two signatures are found, the first here counts.
constexpr std::array all_formats{&picture_format,   &npy_format,        &ros_format,       &esri_format,
                                 &tiled_format,     &moving_ai_format,  &dimacs_format,    &mermaid_format,
                                 &pyamaze_format,   &micromouse_format, &hex_format,       &drawing_format,
                                 &graph_format,     &calls_format,      &adjacency_format, &adjacency_matrix_format,
                                 &edge_list_format, &grid_format};

const Format& named_format(const std::string& name) {
    std::vector<std::string> names;
    for (const Format* format : all_formats) {
        if (format->name == lower_case(name)) return *format;
        names.emplace_back(format->name);
    }
    throw Error(formatted("--from has no format '{}'{}", name, did_you_mean(name, names)),
                formatted("the formats are {}", joined(names, ", ")));
}

/// A flag among `options` that means something only for this kind of map, or nothing.
std::string_view flag_only_for(MapKind kind, const ReadOptions& options) {
    if (kind == MapKind::grid) {
        if (options.wall || options.floor) return options.wall ? "--wall" : "--floor";
        return options.labels && options.labels != Labels::columns ? "--labels"
               : !options.costs.empty()                            ? "--cost"
                                                                   : "";
    }
    if (options.directed) return *options.directed ? "--directed" : "--undirected";
    if (options.weight_column || options.end_columns)
        return options.weight_column ? "--weight-column" : "--end-columns";
    return options.estimates ? "--estimates" : options.no_edge ? "--no-edge" : "";
}

/// The kind of map that the flags speak of, if they do.
std::optional<MapKind> kind_meant(const ReadOptions& options) {
    if (!flag_only_for(MapKind::graph, options).empty()) return MapKind::graph;
    return speaks_of_squares(options) ? std::optional(MapKind::grid) : std::nullopt;
}

[[noreturn]] void ask_which_format(const Source& source, const std::vector<const Format*>& rivals) {
    std::vector<std::string> descriptions;
    std::vector<std::string> offers;
    for (const Format* format : rivals) {
        descriptions.emplace_back(format->description);
        if (format->offers == nullptr) {
            offers.push_back(formatted("--from {} if it is {}", format->name, format->description));
        } else {
            std::ranges::move(format->offers(source), std::back_inserter(offers));
        }
    }
    throw Error::question(formatted("{} could be {}", source.options.file_name, joined(descriptions, " or ")),
                          "add " + joined(offers, "\nor "));
}

const Format& recognised_format(const Source& source) {
    std::vector<const Format*> rivals;
    std::vector<const Format*> faulty;
    for (const Format* format : all_formats) {
        const Verdict verdict = format->is_binary ? Verdict::no : format->recognise(source);
        if (verdict == Verdict::yes) return *format;
        if (verdict != Verdict::no) (verdict == Verdict::maybe ? rivals : faulty).push_back(format);
    }
    const std::optional<MapKind> meant = kind_meant(source.options);
    const auto is_unmeant = [&](const Format* format) { return meant && format->yields != *meant; };
    std::erase_if(faulty, is_unmeant);
    if (!faulty.empty() || !std::ranges::all_of(rivals, is_unmeant)) std::erase_if(rivals, is_unmeant);
    if (rivals.size() > 1) ask_which_format(source, rivals);
    if (!rivals.empty()) return *rivals.front();
    return faulty.empty() ? grid_format : *faulty.front();
}

[[noreturn]] void refuse_flag(std::string_view flag, bool is_grid, const ReadOptions& options) {
    throw Error(formatted("{} is for {}, but {} is {}", flag, is_grid ? "graphs" : "mazes", options.file_name,
                          is_grid ? "a maze" : "a graph"),
                is_grid && options.estimates ? "leave it out; --heuristic picks a maze's h" : "leave it out");
}

/// Naming a maze's symbols keeps a graph from being recognised. If there is then no maze, the flag is the fault.
Reading read_recognised(const Source& source) try {
    return recognised_format(source).read(source);
} catch (const Error&) {
    if (!source.options.wall && !source.options.floor) throw;
    const ReadOptions none;
    const auto is_sure = [&](const Format* format) {
        return format->yields == MapKind::graph && format->recognise({source.bytes, none}) == Verdict::yes;
    };
    if (std::ranges::none_of(all_formats, is_sure)) throw;
    refuse_flag(flag_only_for(MapKind::grid, source.options), false, source.options);
}

Reading read_in_any_format(const Bytes& bytes, const ReadOptions& options) {
    const Format* named = options.from ? &named_format(*options.from) : nullptr;
    const Source raw{bytes, options};
    refuse_foreign_bytes(raw);
    const bool wants_graph = named ? named->yields == MapKind::graph : options.directed.has_value();
    if (wants_graph && npy_format.recognise(raw) == Verdict::yes) {
        throw Error(formatted("{} is a NumPy array, which is read only as a raster", options.file_name),
                    "save an adjacency matrix as text, with numpy.savetxt");
    }
    for (const Format* format : all_formats) {
        if (format->is_binary && (named ? named == format : format->recognise(raw) == Verdict::yes)) {
            return format->read(raw);
        }
    }
    const Source source{as_text(bytes, options.file_name), options};
    if (source.text().find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw Error(formatted("{} is empty", options.file_name), "astar generate prints a maze to begin with");
    }
    if (options.no_edge && named && named != &adjacency_matrix_format)
        throw Error("--no-edge is for an adjacency matrix", "leave it out");
    if (named || options.no_edge) return (named ? *named : adjacency_matrix_format).read(source);
    refuse_foreign_text(source);
    return read_recognised(source);
}

}  // namespace

bool speaks_of_squares(const ReadOptions& options) {
    const auto is_square = [](const std::string& place) {
        return parse_square(place) || (place.ends_with('m') && place.find("m,") != std::string::npos);
    };
    const MapOptions& map = options.map;
    return !flag_only_for(MapKind::grid, options).empty() || map.max_climb || !map.one_way.empty() ||
           is_square(options.start.value_or("")) || std::ranges::any_of(options.goals, is_square) ||
           std::ranges::any_of(map.starts, is_square);
}

Reading read_problem(const Bytes& bytes, const ReadOptions& options) {
    Reading reading = read_in_any_format(bytes, options);
    apply_map_options(reading, options);
    const bool is_grid = reading.problem.grid() != nullptr;
    if (options.decimal_mark && is_grid && reading.layout.written_cells.view().empty()) {
        throw Error(formatted("--decimal-mark is for graphs and rasters, but {} is neither", options.file_name),
                    "leave it out");
    }
    const std::string_view dropped = flag_only_for(is_grid ? MapKind::graph : MapKind::grid, options);
    if (!dropped.empty()) refuse_flag(dropped, is_grid, options);
    return reading;
}

}  // namespace astar
