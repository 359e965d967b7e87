#pragma once

#include <deque>

#include "astar/read/graph/amounts.hpp"
#include "astar/read/graph/fields.hpp"
#include "astar/read/graph/name_table.hpp"

namespace astar::graph {

/// Collects what a reader finds, in any order, and applies the options that all graph formats share.
class Builder {
public:
    explicit Builder(const Source& source);

    /// The vertex of this name, new if need be. The numbers hold only until `finish`.
    Vertex vertex(Field name);
    /// For a name that the file implies but does not spell.
    void add_implied_vertex(std::string name);
    /// In place of those two: the vertices are the numbers from `first` to `last`, and the edges hold those numbers.
    void number_vertices(Vertex first, Vertex last) { numbers_ = {first, last}; }
    bool has_vertex(Field name) const { return names_.find(name.spelt()) != no_vertex; }
    /// What a diagram shows for a vertex, so that an error can point from one to the other.
    void add_label(Field name, std::string_view label) { labels_.emplace_back(name, label); }

    /// `weight` is a view of the file, empty for a weight of 1.
    void add_edge(Vertex from, Vertex to, std::string_view weight, bool both_ways);
    std::size_t edge_count() const { return edges_.size(); }

    /// Takes `start: S`, `goal: G`, `vertex: V` or `h(S) = 10`. False if `line` is none of these.
    bool take_statement(std::string_view line);

    void note(std::string text) { notes_.push_back(std::move(text)); }
    /// Notes that the text from `line` on was passed over.
    void note_skipped(std::string_view line);

    /// `announcement` says how the file was read, unless it is empty.
    Reading finish(const std::string& announcement);

private:
    Vertex add_vertex(std::string_view name);
    std::vector<std::string> settle_names();
    Graph build_graph();
    Vertex find_end(const Graph& graph, const std::string& name, std::string_view role, const Field* in_file) const;
    void place_ends(Problem& problem) const;

    const Source& source_;
    NameTable names_;
    std::optional<std::pair<Vertex, Vertex>> numbers_;
    /// Names that are not views of the file.
    std::deque<std::string> spelt_names_;
    std::vector<std::pair<Field, std::string_view>> labels_;
    Amounts weights_;
    std::vector<Edge> edges_;
    std::vector<NameAndNumber> estimates_;
    std::vector<NameAndNumber> positions_;
    std::optional<Field> start_;
    std::vector<Field> goals_;
    std::vector<std::string> notes_;
};

/// Whether `Builder::take_statement` would take `line`.
bool is_statement(std::string_view line);

}  // namespace astar::graph
