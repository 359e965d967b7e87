#include "astar/read/foreign.hpp"

#include <algorithm>
#include <array>

#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

using namespace std::string_view_literals;

struct ForeignFormat {
    std::string_view description;
    std::string_view fix;
    /// What a binary file, or a line of a text file, begins with.
    std::string_view start;
    /// What follows somewhere near.
    std::string_view later = {};
};

constexpr std::string_view as_png = "save it as a PNG or a PGM";
constexpr std::string_view tiff_fix =
    "save a picture as a PNG, or a GeoTIFF as an ESRI grid: gdal_translate -of AAIGrid in.tif out.asc";
constexpr std::string_view as_csv = "save the sheet as CSV UTF-8";
constexpr std::string_view unpack = "unpack it first, or pipe it in, as in: zcat FILE | astar -";

constexpr std::array<ForeignFormat, 19> binary_formats{{
    {"a BMP picture", as_png, "BM", "\0\0\0"sv},
    {"a TIFF picture", tiff_fix, "II*\0"sv},
    {"a TIFF picture", tiff_fix, "MM\0*"sv},
    {"a TIFF picture", tiff_fix, "II+\0"sv},
    {"a WebP picture", as_png, "RIFF", "WEBP"},
    {"a HEIC or AVIF picture", as_png, "\0\0\0"sv, "ftyp"},
    {"a PDF document", "save the maze as a PNG: pdftoppm -png FILE maze", "%PDF-"},
    {"a NumPy .npz archive", "save the one array with numpy.save", "PK\3\4", ".npy"},
    {"a spreadsheet or a zip archive", "save a sheet as CSV UTF-8, or unpack an archive", "PK\3\4"},
    {"an Excel workbook", as_csv, "\xD0\xCF\x11\xE0"},
    {"packed with gzip", unpack, "\x1F\x8B"},
    {"packed with bzip2", "unpack it first, with bunzip2", "BZh", "1AY&SY"},
    {"packed with xz", "unpack it first, with unxz", "\xFD\x37zXZ"},
    {"a shapefile", "save its table of edges as CSV: ogr2ogr -f CSV out.csv FILE", "\0\0\x27\x0A"sv},
    {"an SQLite database or a GeoPackage", "save its table of edges as CSV", "SQLite format 3\0"sv},
    {"a Parquet table", "save it as CSV", "PAR1", "\0"sv},
    {"a MATLAB file", "save the matrix as CSV, with writematrix", "MATLAB ", "MAT-file"},
    {"a Python pickle", "save a graph with networkx.write_weighted_edgelist, an array with numpy.save", "\x80\x04\x95"},
    {"a Rich Text document", "save it as plain text (in TextEdit: Format, Make Plain Text)", "{\\rtf"},
}};

constexpr std::string_view straighten = "replace them with straight ones";
constexpr std::string_view networkx_fix =
    "save its edges as CSV, as with networkx: nx.to_pandas_edgelist({}).to_csv(…)";

/// A `fix` that begins with `nx.` is the call with which networkx reads the format.
constexpr std::array<ForeignFormat, 16> text_formats{{
    {"GraphML", "nx.read_graphml(FILE)", "<", "<graphml"},
    {"GEXF", "nx.read_gexf(FILE)", "<", "<gexf"},
    {"an SVG picture", as_png, "<", "<svg"},
    {"OpenStreetMap XML", "save its edges as CSV, as with OSMnx: ox.graph_to_gdfs(G, nodes=False).to_csv(…)", "<osm "},
    {"GeoJSON", "save its table of edges as CSV: ogr2ogr -f CSV out.csv FILE", "{", "\"FeatureCollection\""},
    {"Cytoscape JSON", "nx.cytoscape_graph(json.load(open(FILE)))", "{", "\"elements\":"},
    {"a Pajek network", "nx.read_pajek(FILE)", "*vertices "},
    {"a TSPLIB problem", "save its distances as an adjacency matrix", "edge_weight_type"},
    {"a GRASS grid", "export it as an ESRI grid: r.out.gdal format=AAIGrid", "north:", "\nrows:"},
    {"a Surfer grid", "make it an ESRI grid: gdal_translate -of AAIGrid FILE out.asc", "dsaa", "dsaa"},
    {"a matrix as MATLAB prints it, with a factor above", "save it as CSV, with writematrix", "1.0e", " *"},
    {"a web page", "save the maze or the graph itself, from the page's raw view", "<!doctype html"},
    {"a list with curly quotes", straighten, "[‘"},
    {"a list with curly quotes", straighten, "[“"},
    {"an HTML table", "paste it into a spreadsheet, and save that as CSV UTF-8", "<table", "<t"},
    {"a Jupyter notebook", "save the cell with the maze or the graph as a .py file", "{", "\"cell_type\""},
}};

[[noreturn]] void refuse_format(const Source& source, std::string_view description, std::string_view fix) {
    throw Error(formatted("{} is {}, which can't be read", source.options.file_name, description),
                fix.starts_with("nx.") ? formatted(networkx_fix, fix) : std::string(fix));
}

/// The bracket that follows `graph`, `digraph roads` or their like at the start of `text`; else 0.
char bracket_after_graph(std::string_view text) {
    const std::size_t bracket = text.find_first_of("{[");
    if (bracket == std::string_view::npos) return 0;
    std::string head(text.substr(0, bracket));
    std::ranges::replace(head, '\n', ' ');
    std::string_view rest = head;
    std::string_view word = take_word(rest);
    if (word == "strict") word = take_word(rest);
    rest = trimmed(rest);
    const bool is_name = rest.starts_with('"') || rest.find_first_of(" =:") == std::string_view::npos;
    return (word == "graph" || word == "digraph") && is_name && (text[bracket] == '{' || rest.empty()) ? text[bracket]
                                                                                                       : '\0';
}

/// Lines that are numbered in turn, each with a word, and then a lone `#`.
bool lists_labels_then_edges(std::string_view text) {
    for (std::int64_t number = text[0] - '0'; !text.empty(); ++number) {
        std::string_view line = trimmed(take_line(text));
        if (line == "#") return number > 1 && !trimmed(text).empty();
        if (parse_whole(take_word(line)) != number || parse_whole(take_word(line))) return false;
    }
    return false;
}

/// The heading `0  1  2  ...  28  29` that pandas prints.
bool is_shortened_row(std::string_view line) {
    return line.starts_with("0 ") && line.find(" 1 ") < line.find(" ... ") && line.find(" ... ") < line.size() &&
           line.find_first_not_of("0123456789. ") >= line.size();
}

/// Nothing but keys and items, with two keys or more that have indented ones below them.
bool is_nested_yaml(std::string_view text) {
    int parents = 0;
    std::size_t parent_indent = SIZE_MAX;
    while (has_any(text, "\n")) {
        const std::string_view whole = take_line(text);
        std::string_view line = trimmed(whole);
        if (line.empty() || line.starts_with("# ") || line == "---") continue;
        const bool is_item = line.starts_with("- ");
        if (has_any(line, "(>") || line.find("--") < line.size() || (!is_item && !has_any(line, ":"))) return false;
        const auto indent = static_cast<std::size_t>(line.begin() - whole.begin()) + (is_item ? 1 : 0);
        const std::string_view value = trimmed(line.substr(line.find_first_of(":-") + 1));
        parents +=
            indent > parent_indent && (is_item ? !has_any(value, " ") || has_any(value, ":[") : !has_any(value, " ,"))
                ? 1
                : 0;
        parent_indent = line.ends_with(':') ? indent : SIZE_MAX;
    }
    return parents > 1;
}

}  // namespace

void refuse_foreign_bytes(const Source& raw) {
    const std::string_view opening = raw.text().substr(0, 128);
    for (const ForeignFormat& format : binary_formats) {
        if (opening.starts_with(format.start) && opening.find(format.later) != std::string_view::npos) {
            refuse_format(raw, format.description, format.fix);
        }
    }
}

void refuse_foreign_text(const Source& source) {
    constexpr int most_lines = 40;
    const std::string opening = lower_case(source.text().substr(0, 4096));
    if ((opening.starts_with("1 ") || opening.starts_with("0 ")) && lists_labels_then_edges(opening)) {
        refuse_format(source, "in the Trivial Graph Format", "keep only the lines below the #, which are its edges");
    }
    if (opening.find("image:") == std::string::npos && is_nested_yaml(opening)) {
        refuse_format(source, "YAML",
                      "save it as JSON, in Python with json.dump(yaml.safe_load(open(FILE)), sys.stdout)");
    }
    std::string_view rest = opening;
    for (int count = 0; count < most_lines && !rest.empty(); ++count) {
        const std::string_view line = trimmed(take_line(rest));
        const std::string_view onward(line.data(), opening.data() + opening.size());
        for (const ForeignFormat& format : text_formats) {
            if (line.starts_with(format.start) && onward.find(lower_case(format.later)) != std::string_view::npos) {
                refuse_format(source, format.description, format.fix);
            }
        }
        if (is_shortened_row(line))
            refuse_format(source, "a table that was printed with ... for some of its columns",
                          "save it whole, with to_csv");
        if (!line.starts_with("graph") && !line.starts_with("digraph") && !line.starts_with("strict ")) continue;
        const char bracket = bracket_after_graph(onward);
        const bool is_dictionary = onward.find(':') < std::min(onward.find("--"), onward.find("->"));
        if (bracket == '{' && (!is_dictionary || line.find('{') != std::string_view::npos || line.front() != 'g')) {
            refuse_format(source, "in Graphviz's dot language", "nx.nx_pydot.read_dot(FILE)");
        }
        if (bracket == '[' && onward.find("node") != std::string_view::npos &&
            (line.ends_with('[') || line.find(']') == std::string_view::npos))
            refuse_format(source, "GML", "nx.read_gml(FILE)");
    }
}

}  // namespace astar
