// Mermaid flowcharts: mermaid.js.org/syntax/flowchart.html.

#include <algorithm>
#include <set>

#include "astar/model/limits.hpp"
#include "astar/read/graph/builder.hpp"
#include "astar/read/graph/formats/mermaid_text.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace graph {
namespace {

constexpr std::string_view link_fix = "write a link as A --> B, A --- B or A -->|4| B";

struct MermaidLink {
    bool is_visible = true;
    bool points_back = false;
    bool points_on = false;
    std::string_view label;
};

class MermaidReader {
public:
    MermaidReader(const Source& source, std::string_view chart) : source_(source), builder_(source), rest_(chart) {}

    Reading read() {
        builder_.weights().allow_bare_numbers();
        for (skip(" \t\r\n;"); !rest_.empty(); skip(" \t\r\n;")) read_statement();
        if (wordy_labels_ > 0) {
            builder_.note(formatted("a link whose label is not a number costs 1: {} in all, such as '{}' on line {}",
                                    wordy_labels_, printable(first_wordy_), source_.spot(first_wordy_).line));
        }
        return builder_.finish("a Mermaid flowchart");
    }

private:
    char peek(std::size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead] : '\n'; }
    bool is_at(std::string_view marks, std::size_t ahead = 0) const { return marks.find(peek(ahead)) != marks.npos; }

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::size_t skip(std::string_view marks) { return take(rest_.find_first_not_of(marks)).size(); }

    /// Removes everything up to and including `closing`, and returns what stood before it.
    std::string_view take_until(std::string_view closing, std::string_view opened_at) {
        const std::size_t end = rest_.find(closing);
        if (end == std::string_view::npos) {
            throw Error(source_.spot(opened_at), "this is never closed", formatted("add the closing {}", closing));
        }
        return take(end + closing.size()).substr(0, end);
    }

    /// Removes a statement that only says how the chart looks. False if there is none.
    bool skip_styling() {
        const std::string_view word = rest_.substr(0, rest_.substr(0, 16).find_first_of(" \t\r\n;:{"));
        const std::size_t next = std::min(rest_.find_first_not_of(" \t", word.size()), rest_.size());
        if (rest_.starts_with("%%{")) {
            take_until("}%%", rest_);
        } else if (word == "accDescr" && peek(next) == '{') {
            take_until("}", rest_);
        } else if (rest_.starts_with("%%") || word == "accTitle" || word == "accDescr") {
            take_line(rest_);
        } else if (word == "end" && is_at("\r\n;%", next)) {
            take(word.size());
        } else if (is_one_of(word, "subgraph direction style classdef class linkstyle click title") &&
                   (word == "subgraph" || (is_blank(peek(word.size())) && !is_at("-=&~<\r\n;", next)))) {
            for (bool is_quoted = false; peek() != '\n' && (is_quoted || peek() != ';'); take(1)) {
                is_quoted = is_quoted != (peek() == '"');
            }
        } else {
            return false;
        }
        return true;
    }

    std::string_view take_id() {
        std::size_t length = 0;
        while (is_word_byte(peek(length)) || is_at("_!#$'*+?\\/", length) ||
               (length > 0 && is_at("-.:&,", length) && (is_word_byte(peek(length + 1)) || peek(length + 1) == '_') &&
                peek(length) != '&')) {
            ++length;
        }
        return take(length);
    }

    /// Removes `[text]`, `((text))`, `>text]` or their like, and returns the text.
    std::string_view take_shape() {
        const std::string_view from = rest_;
        int depth = 0;
        do {
            if (rest_.empty()) throw Error(source_.spot(from), "this is never closed", "add the closing bracket");
            const char byte = take(1).front();
            if (byte == '"') take_until("\"", from);
            if (byte == '(' || byte == '[' || byte == '{' || (byte == '>' && depth == 0)) ++depth;
            if (byte == ')' || byte == ']' || byte == '}') --depth;
        } while (depth > 0);
        std::string_view label(from.begin(), rest_.begin());
        label.remove_prefix(std::min(label.find_first_not_of("([{>/\\\"` "), label.size()));
        return label.substr(0, label.find_last_not_of(")]}/\\\"` ") + 1);
    }

    /// Reads `A`, or `A[text] & B:::style`.
    std::vector<Vertex> take_nodes() {
        std::vector<Vertex> nodes;
        do {
            skip(" \t\r\n");
            const std::string_view id = take_id();
            if (id.empty()) throw Error(source_.spot(id), "the id of a node belongs here", std::string(link_fix));
            skip(" \t");
            if (is_at("([{>")) builder_.statements().labels.emplace_back(Field{id}, take_shape());
            if (rest_.starts_with(":::")) take(3), take_id();
            if (rest_.starts_with("@{")) take(1), take_shape();
            if (!link_ids_.contains(id)) nodes.push_back(builder_.vertex({id}));
            skip(" \t");
        } while (skip("&") > 0);
        return nodes;
    }

    /// Removes the end of a link, `--->` or `.-` or `==x`, if that is what follows.
    bool take_link_end(char stroke, MermaidLink& link) {
        const std::size_t lead = stroke == '.' && peek() == '-' ? 1 : 0;
        std::size_t length = lead;
        while (peek(length) == stroke) ++length;
        if (stroke == '.' && (length == lead || peek(length++) != '-')) return false;
        link.points_on = is_at(">ox", length);
        if (stroke != '.' && length < (link.points_on ? 2U : 3U)) return false;
        take(length + (link.points_on ? 1 : 0));
        return true;
    }

    /// Removes the rest of `-- text -->`.
    void take_inner_label(char stroke, MermaidLink& link) {
        const std::string_view from = rest_;
        const std::string_view opening = take(2);
        const bool is_opening = opening == "--" || opening == "==" || opening == "-.";
        for (const char* end = rest_.data(); is_opening && peek() != '\n'; end = rest_.data()) {
            if (take_link_end(stroke, link)) {
                link.label = {opening.end(), end};
                return;
            }
            if (skip({&stroke, 1}) == 0 && take(1) == "\"") take_until("\"", from);
        }
        throw Error(source_.spot(from), "this link is not complete", std::string(link_fix));
    }

    /// Empty at the end of a statement. A link may begin on the next line.
    std::optional<MermaidLink> take_link() {
        const std::string_view before = rest_;
        skip(" \t\r\n");
        const std::string_view unnamed = rest_;
        if (const std::string_view id = take_id(); peek() == '@' && peek(1) != '{') {
            link_ids_.insert(id);
            take(1);
        } else {
            rest_ = unnamed;
        }
        const bool is_on_same_line = unnamed.data() == before.data();
        MermaidLink link{.points_back = is_at(is_on_same_line ? "<ox" : "<") && is_at("-=.", 1)};
        if (link.points_back) take(1);
        if (rest_.starts_with("~~~")) {
            skip("~");
            link.is_visible = false;
        } else if (is_at("-=.")) {
            const char stroke = rest_.starts_with("-.") ? '.' : peek();
            if (!take_link_end(stroke, link)) take_inner_label(stroke, link);
        } else {
            rest_ = before;
            return std::nullopt;
        }
        skip(" \t");
        if (peek() != '|') return link;
        const std::string_view bar = take(1);
        const std::size_t quoted = peek() == '"' ? take(enclosed_length(rest_)).size() : 0;
        link.label = {bar.end(), quoted + take_until("|", bar).size()};
        return link;
    }

    /// Empty for a label without a number.
    std::string_view weight_in(std::string_view label) {
        if (source_.options.unit_costs) return {};
        const std::optional<std::string_view> amount = amount_in_label(label);
        if (!amount) {
            throw Error::question(
                source_.spot(label),
                formatted("can't tell whether the label '{}' is a weight", printable(trimmed(label))),
                "add --unit-costs if every link costs 1\nor write the weight alone, as in A -->|4| B");
        }
        if (amount->empty() && has_word(label) && wordy_labels_++ == 0) first_wordy_ = trimmed(label);
        return *amount;
    }

    void read_statement() {
        if (skip_styling()) return;
        if (chart_header_length(rest_.substr(0, rest_.substr(0, 64).find('\n'))) > 0 &&
            is_blank(peek(rest_.find_first_of(" \t\r\n;")))) {
            throw Error(source_.spot(rest_), "a second flowchart begins here", "keep one graph in a file");
        }
        std::vector<Vertex> left = take_nodes();
        while (const std::optional<MermaidLink> link = take_link()) {
            const std::string_view at = rest_;
            std::vector<Vertex> right = take_nodes();
            if (link->is_visible) join(left, right, *link, at);
            left = std::move(right);
        }
        if (!is_at("\r\n;") && !rest_.starts_with("%%")) {
            throw Error(source_.spot(rest_), "a link or the end of the line belongs here",
                        "an id has no blanks; give it a label instead, as in NY[New York] --> B");
        }
    }

    void join(std::span<const Vertex> left, std::span<const Vertex> right, const MermaidLink& link,
              std::string_view at) {
        if (left.size() * right.size() > limits::edges) {
            throw Error::limit(source_.spot(at),
                               formatted("this link makes more than {} edges, which is the limit", limits::edges));
        }
        const std::string_view weight = weight_in(link.label);
        const bool is_turned = link.points_back && !link.points_on;
        for (const Vertex from : left) {
            for (const Vertex to : right) {
                builder_.add_edge(is_turned ? to : from, is_turned ? from : to, weight,
                                  link.points_back == link.points_on);
            }
        }
    }

    const Source& source_;
    Builder builder_;
    std::string_view rest_;
    /// Links may be named, and styled as if they were nodes.
    std::set<std::string_view> link_ids_;
    std::size_t wordy_labels_ = 0;
    std::string_view first_wordy_;
};

Reading read_mermaid(const Source& source) { return MermaidReader(source, only_chart(source)).read(); }

}  // namespace
}  // namespace graph

const Format mermaid_format{"mermaid", "a Mermaid flowchart", graph::recognise_mermaid, graph::read_mermaid,
                            MapKind::graph};

}  // namespace astar
