#pragma once

#include <deque>
#include <span>

#include "astar/read/graph/name_table.hpp"
#include "astar/read/graph/statements.hpp"

namespace astar::graph {

/// Collects what a reader finds, in any order, and applies the options that all graph formats share.
class Builder {
public:
    explicit Builder(const Source& source);

    const Source& source() const { return source_; }
    Statements& statements() { return statements_; }
    Amounts& weights() { return weights_; }
    bool take_statement(std::string_view line) { return statements_.take(line, source_); }

    /// The vertex of this name, new if need be. The numbers hold only until `finish`.
    Vertex vertex(Field name);
    /// For a name that the file implies but does not spell.
    Vertex numbered_vertex(std::uint64_t number);
    bool has_vertex(Field name) const;

    /// `weight` is a view of the file: empty for a weight of 1, infinite for no edge.
    void add_edge(Vertex from, Vertex to, std::string_view weight, bool both_ways);
    bool has_weights() const { return has_weights_; }
    void take_directions_as_given() { has_directions_ = true; }
    /// Throws unless the file or the options say which way the edges of `what`, such as "an edge list", lead.
    void require_direction(std::string_view what) const;

    /// Whether `line`, which the reader could not take, may be an edge or an estimate with a slip in it.
    bool could_be_data(std::string_view line) const;
    void note(std::string text) { notes_.push_back(std::move(text)); }
    /// Notes that the text from `line` on was passed over.
    void note_skipped(std::string_view line);

    /// `announcement` says how the file was read, unless it is empty, and `details` follow the counts.
    Reading finish(std::string_view announcement, std::string_view details = {});
    /// For a reader that has made the graph itself.
    Reading finish(const Graph& graph, std::string_view announcement, std::string_view details = {});

private:
    Vertex add_vertex(std::string_view name);
    Vertex spelt_vertex(std::string name);

    const Source& source_;
    NameTable names_;
    /// Names that are not views of the file.
    std::deque<std::string> spelt_names_;
    Amounts weights_;
    std::vector<Edge> edges_;
    bool has_weights_ = false;
    bool has_directions_ = false;
    Statements statements_;
    std::vector<std::string> notes_;
};

}  // namespace astar::graph
