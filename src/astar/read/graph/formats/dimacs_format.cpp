// The graphs of the DIMACS challenges: `p sp N M` and arcs `a FROM TO WEIGHT`, or `p edge N M` and edges `e FROM TO`.

#include <algorithm>

#include "astar/model/limits.hpp"
#include "astar/read/graph/builder.hpp"
#include "astar/read/graph/formats/dimacs_arcs.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"

namespace astar {
namespace graph {
namespace {

constexpr const char* dimacs_fix = "a DIMACS file has a line 'p sp VERTICES ARCS', then lines 'a FROM TO WEIGHT'";

bool is_dimacs_comment(std::string_view kind) { return kind.empty() || (kind[0] | ' ') == 'c' || kind[0] == '#'; }

class DimacsReader {
public:
    explicit DimacsReader(const Source& source) : source_(source), builder_(source) {}

    Reading read() {
        const ReadOptions& options = source_.options;
        std::string_view rest = source_.text();
        while (!rest.empty() && !rest.starts_with("a ")) read_line(take_line(rest));
        if (vertices_ > 0 && arcs_ == 0 && !is_sparse() && !options.unit_costs && options.directed != false) {
            if (const auto graph = read_clean_arcs(rest, vertices_, promised_))
                return builder_.finish(*graph, "DIMACS");
        }
        while (!rest.empty()) read_line(take_line(rest));
        if (vertices_ == 0) throw Error(formatted("{} has no 'p' line", options.file_name), dimacs_fix);
        check_count();
        add_lone_vertices();
        return builder_.finish("DIMACS");
    }

private:
    [[noreturn]] void refuse(std::string_view part, const std::string& cause) const {
        throw Error(source_.spot(part), cause, dimacs_fix);
    }

    std::uint64_t read_count(std::string_view word, std::string_view things, std::uint64_t limit) const {
        if (word.empty() || !std::ranges::all_of(word, is_digit))
            refuse(word, formatted("the number of {} belongs here", things));
        const std::uint64_t count = parse_whole(word).value_or(INT64_MAX);
        if (count <= limit) return count;
        throw Error::limit(source_.spot(word), formatted("{} {} are more than the limit of {}", word, things, limit));
    }

    void read_sizes(std::string_view line) {
        if (vertices_ != 0) throw Error(source_.spot(line), "a second graph begins here", "keep one graph in a file");
        const std::string_view kind = take_word(line);
        if (is_one_of(kind, "max min asn cnf"))
            refuse(kind, formatted("a '{}' problem is not one of shortest paths", kind));
        const std::string_view first = take_word(line);
        vertices_ = read_count(first, "vertices", limits::vertices);
        promise_ = take_word(line);
        promised_ = read_count(promise_, "arcs", limits::edges);
        if (vertices_ == 0) refuse(first, "the graph has no vertices");
    }

    void check_count() {
        // Some of the colouring benchmarks count each edge from both its ends.
        if (arcs_ == promised_ || (!has_arcs_ && 2 * arcs_ == promised_)) return;
        const std::string fault = formatted("the 'p' line promises {} arcs, but the file has {}", promised_, arcs_);
        if (arcs_ > promised_) return builder_.note(fault + "; all were read");
        throw Error(source_.spot(promise_), fault, "fetch the file again if it was cut short, or correct the number");
    }

    /// A header alone must not be able to fill the memory, so only a likely number of vertices is taken on trust.
    bool is_sparse() const { return vertices_ > source_.text().size() + (1U << 16); }

    Vertex take_vertex(std::string_view& line) {
        std::string_view word = take_word(line);
        if (word.empty() || !std::ranges::all_of(word, is_digit)) refuse(word, "the number of a vertex belongs here");
        const std::int64_t number = parse_whole(word).value_or(INT64_MAX);
        if (number > vertices_) {
            throw Error(source_.spot(word),
                        formatted("there is no vertex {}: the 'p' line says that there are {}", word, vertices_),
                        "correct one of the two");
        }
        uses_zero_ |= number == 0;
        while (word.size() > 1 && word.front() == '0') word.remove_prefix(1);
        return builder_.vertex({word});
    }

    void read_line(std::string_view line) {
        std::string_view rest = line;
        const std::string_view kind = take_word(rest);
        if (is_dimacs_comment(kind)) return;
        const char letter = kind.size() == 1 ? static_cast<char>(kind[0] | ' ') : '?';
        if (letter == 'p') return read_sizes(rest);
        // A vertex's value, or its coordinates, say nothing of routes.
        if ((letter == 'n' || letter == 'v') && vertices_ > 0) return;
        // The PACE challenges leave out the letter of an edge.
        const bool is_bare = is_digit(kind[0]);
        if (letter != 'a' && letter != 'e' && !is_bare) {
            if (vertices_ == 0) return builder_.note_skipped(line);
            refuse(kind, formatted("a line can't begin with '{}'", printable(kind)));
        }
        if (vertices_ == 0) refuse(kind, "the 'p' line must come before the arcs");
        if (is_bare) rest = line;
        const Vertex from = take_vertex(rest);
        const Vertex to = take_vertex(rest);
        const std::string_view weight = take_word(rest);
        if (weight.empty() && letter == 'a') refuse(weight, "this arc has no weight");
        if (const std::string_view more = take_word(rest); !is_dimacs_comment(more))
            refuse(more, "an arc ends with its weight");
        builder_.add_edge(from, to, weight, letter != 'a' && source_.options.directed != true);
        has_arcs_ |= letter == 'a';
        ++arcs_;
    }

    void add_lone_vertices() {
        const Vertex first = uses_zero_ ? 0 : 1;
        const Vertex last = uses_zero_ ? vertices_ - 1 : vertices_;
        for (Vertex number = first; number <= last && !is_sparse(); ++number) builder_.numbered_vertex(number);
        if (!is_sparse()) return;
        builder_.note("most vertices have no arcs, and were left out");
        std::vector<std::string> ends = source_.options.goals;
        ends.push_back(source_.options.start.value_or(""));
        for (const std::string& name : ends) {
            const std::int64_t number = parse_whole(name).value_or(-1);
            if (number >= first && number <= last) builder_.numbered_vertex(number);
        }
    }

    const Source& source_;
    Builder builder_;
    Vertex vertices_ = 0;
    std::string_view promise_;
    std::uint64_t promised_ = 0;
    std::uint64_t arcs_ = 0;
    bool has_arcs_ = false;
    bool uses_zero_ = false;
};

Verdict recognise_dimacs(const Source& source) {
    int titles = 0;
    for (std::string_view rest = graph_opening(source); !rest.empty() && titles < 3;) {
        std::string_view line = take_line(rest);
        const std::string_view kind = take_word(line);
        if (kind.empty() || is_one_of(kind, "c") || kind == "#") continue;
        const std::string_view problem = take_word(line);
        const std::string_view vertices = take_word(line);
        const bool has_sizes = begins_as_number(vertices) && begins_as_number(take_word(line));
        if (is_one_of(kind, "p") && problem.size() > 1 && (problem[0] | ' ') >= 'a' && (problem[0] | ' ') <= 'z' &&
            has_sizes)
            return Verdict::yes;
        ++titles;
    }
    return Verdict::no;
}

Reading read_dimacs(const Source& source) { return DimacsReader(source).read(); }

}  // namespace
}  // namespace graph

const Format dimacs_format{"dimacs", "a DIMACS graph", graph::recognise_dimacs, graph::read_dimacs, MapKind::graph};

}  // namespace astar
