#include "astar/read/answer/contents.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "astar/read/answer/cost_labels.hpp"
#include "astar/read/answer/grid_items.hpp"
#include "astar/read/answer/lexer.hpp"
#include "astar/read/answer/runs.hpp"
#include "astar/text/words.hpp"

namespace astar::answer {
namespace {

class ContentsReader {
public:
    ContentsReader(std::string_view text, const Problem& problem, const Layout& layout, const VertexNames* names)
        : text_(text), problem_(problem), layout_(layout), names_(names) {}

    Contents read() {
        for (const std::string_view line : logical_lines(text_)) {
            if (!read_as_table(line)) read_line(line);
            ++line_;
        }
        return std::move(contents_);
    }

private:
    Tokens tokens_of(std::string_view line) const {
        Tokens tokens = lex(line, names_);
        names_ ? names_->unpack(tokens) : find_grid_items(tokens, layout_, problem_.rules.diagonals);
        simplify_cost_labels(tokens, problem_);
        drop_linking_words(tokens, heading_.role == Role::route && !is_heading_inline_);
        return tokens;
    }

    /// Between bars or tabs; or, for a table of numbered steps, between runs of blanks.
    std::vector<std::string_view> cells_of(std::string_view line) const {
        constexpr std::ptrdiff_t most_columns = 32;
        for (const char separator : {'|', '\t'}) {
            const std::ptrdiff_t count = std::count(line.begin(), line.end(), separator);
            if (count > 0) return count < most_columns ? split(line, separator) : std::vector<std::string_view>();
        }
        std::string_view rest = trimmed(line);
        const std::string_view first = rest.substr(0, rest.find("  "));
        const bool is_step = is_step_table_ && parse_whole(first);
        if (!is_step && (senses_of(first) & sense::numbering) == 0) return {};
        std::vector<std::string_view> cells;
        for (; !rest.empty() && std::ssize(cells) < most_columns; rest = trimmed(rest.substr(cells.back().size()))) {
            cells.push_back(rest.substr(0, rest.find("  ")));
        }
        if (is_step) cells.resize(columns_.size());
        return cells;
    }

    /// Each cell of a table goes by the heading of its column.
    bool read_as_table(std::string_view line) {
        const std::vector<std::string_view> cells = cells_of(line);
        if (cells.size() < 2) {
            if (line.find_first_not_of("+-=─ ") != std::string_view::npos || line.empty()) forget_columns();
            return false;
        }
        if (cells.size() != columns_.size()) return take_headings(cells);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const Label& column = columns_[index].heading;
            // In a table of steps, a route or a cost is only that step's.
            if (is_step_table_ && !is_order(column.role)) continue;
            heading_ = column.role > Role::unknown ? column : Label{Role::aside};
            is_heading_inline_ = false;
            senses_above_ = columns_[index].heading_senses;
            if (heading_.role != Role::aside || (senses_above_ & sense::cost) != 0) read_line(cells[index]);
        }
        heading_ = {};
        return true;
    }

    void forget_columns() {
        columns_.clear();
        is_step_table_ = false;
    }

    bool take_headings(const std::vector<std::string_view>& cells) {
        forget_columns();
        bool is_numbered = false;
        for (const std::string_view cell : cells) {
            Clauses& column = columns_.emplace_back(parse_clauses(tokens_of(cell), problem_, text_, 0));
            if (is_numbered && is_one_of(trimmed(cell), "node state vertex square place"))
                column.heading.role = Role::expanded;
            is_numbered = is_numbered || (column.heading_senses & sense::numbering) != 0;
            is_step_table_ = is_step_table_ || (is_numbered && is_order(column.heading.role));
        }
        const auto has_value = [](const Clauses& column) {
            return !column.costs.empty() || column.denies_route ||
                   (!column.lists.empty() && column.lists[0].items.size() > 1);
        };
        const auto names_list = [](const Clauses& column) {
            return column.heading.role == Role::route || is_order(column.heading.role);
        };
        const auto named =
            std::count_if(columns_.begin(), columns_.end(), [](const Clauses& column) { return column.has_words; });
        if (named < 2 || std::ranges::any_of(columns_, has_value) || std::ranges::none_of(columns_, names_list))
            forget_columns();
        return !columns_.empty();
    }

    void read_line(std::string_view line) {
        const Tokens tokens = tokens_of(line);
        if (tokens.empty()) {
            if (!std::exchange(awaits_list_, false)) heading_ = {};
            return;
        }
        Clauses clauses = parse_clauses(tokens, problem_, text_, senses_above_);
        senses_above_ = clauses.heading_senses;
        if (line.starts_with("# ") || line.starts_with("//")) {
            // A comment's lists are examples, but a Markdown heading may state the result.
            std::erase_if(clauses.costs,
                          [&](const CostClause& cost) { return !cost.is_labelled || !clauses.lists.empty(); });
            clauses = {.costs = clauses.costs,
                       .heading = clauses.heading,
                       .has_words = true,
                       .denies_route = clauses.denies_route};
        }

        note_what_is_missing(clauses, tokens);
        if (clauses.lists.empty()) find_unknown_step(tokens, clauses);

        bool is_about_steps = false;
        bool has_route = false;
        const std::size_t indent = line.find_first_not_of(" \t");
        for (ListClause& list : clauses.lists) {
            const bool inherits = settle_label(list, indent);
            is_about_steps = is_about_steps || list.label.role == Role::aside;
            has_route = has_route || list.label.role == Role::route;
            if (list.label.role != Role::aside) add(std::move(list), inherits);
        }
        if (is_heading_inline_ && heading_.role == Role::aside) heading_ = {};
        for (CostClause& cost : clauses.costs) {
            if (has_route || !is_about_steps)
                contents_.costs.push_back({std::move(cost), line_, Decimal::parse(trimmed(line)).has_value()});
        }
        awaits_list_ = clauses.lists.empty() && clauses.heading.role > Role::unknown;
        // A line of column names, or a code fence, may come between a heading and its list.
        const bool keeps_heading =
            !is_heading_inline_ && (line.starts_with("```") || is_one_of(tokens[0].text, "row x"));
        if (clauses.lists.empty() && clauses.has_words && !keeps_heading) {
            heading_ = clauses.heading.role > Role::unknown ? clauses.heading : Label{};
            is_heading_inline_ = false;
            step_indent_.reset();
        }
    }

    /// Returns whether the list goes by the heading above it, as `S` and `Step 1: S` do.
    bool settle_label(ListClause& list, std::size_t indent) {
        if (list.label.role <= Role::unknown && step_indent_ && indent > *step_indent_) {
            list.label = {Role::aside};
            return true;
        }
        const bool is_entry = list.label.role == Role::unknown && list.items.size() <= 2 && !is_heading_inline_ &&
                              heading_.role > Role::unknown;
        if (list.label.role == Role::unlabelled || is_entry) {
            list.label = heading_;
            return true;
        }
        heading_ = list.label;
        is_heading_inline_ = true;
        if (is_order(list.label.role) && list.items.size() == 1) step_indent_ = indent;
        return false;
    }

    /// `Expanding X` is a step like those before it, though the graph has no X.
    void find_unknown_step(const Tokens& tokens, Clauses& clauses) const {
        if (!names_ || !is_order(clauses.heading.role) || !tokens.back().is_prose() || tokens.back().senses != 0)
            return;
        Label label = parse_clauses(Tokens(tokens.begin(), tokens.end() - 1), problem_, text_, 0).heading;
        if (latest_with_label_.contains(label.words)) clauses.lists.push_back({std::move(label), {tokens.back()}});
    }

    void note_what_is_missing(const Clauses& clauses, const Tokens& tokens) {
        const bool is_nothing = (tokens[0].means(sense::nothing) && !tokens[0].is_item()) || tokens[0].text == "-1" ||
                                (tokens.size() == 1 && tokens[0].means(sense::no));
        contents_.is_bare_nothing = !std::exchange(has_lines_, true) && is_nothing;
        // "Path:" promises a list, and "Path found!" doesn't.
        const auto is_sign = [](const Token& token) { return token.kind == Token::Kind::sign; };
        const bool promises_route =
            clauses.heading.role == Role::route && tokens.back().senses == 0 && std::ranges::any_of(tokens, is_sign);
        const bool has_moves = !problem_.is_goal(problem_.start);
        if (clauses.denies_route || (clauses.has_empty_route && has_moves)) contents_.denies_route = true;
        if (clauses.has_empty_route || promises_route) contents_.has_empty_route = true;
        if (is_order(clauses.heading.role)) contents_.has_empty_order = true;
    }

    bool is_start(const Token& item) const { return place_of(item, problem_) == problem_.start; }
    bool is_goal(const Token& item) const { return problem_.is_goal(place_of(item, problem_)); }

    /// `S -> B` and then `B -> G`.
    bool is_next_edge(const Listing& listing, const Tokens& piece) const {
        const Vertex first = place_of(piece.front(), problem_);
        return piece.size() == 2 && (listing.is_itemised || listing.items.size() == 2) && first != no_vertex &&
               first == place_of(listing.items.back(), problem_) && !is_order(listing.label.role);
    }

    /// `closed = [B, A, S]` after `closed = [A, S]`.
    bool is_newest_first(const Listing& listing, const Tokens& piece) const {
        const auto is_same = [](const Token& one, const Token& other) { return one.text == other.text; };
        return is_order(listing.label.role) && piece.size() == listing.items.size() + 1 && !is_start(piece.front()) &&
               std::equal(listing.items.begin(), listing.items.end(), piece.rbegin(), is_same);
    }

    /// Whether a piece with the same label goes on with a listing, or is another.
    bool continues(const Listing& listing, const Tokens& piece, bool has_own_label) const {
        const Token& last = listing.items.back();
        const bool is_single = piece.size() == 1;
        const bool is_by_place = listing.is_itemised || listing.items.size() == 1;
        if ((last.kind == Token::Kind::directions) != (piece[0].kind == Token::Kind::directions)) return false;
        if (last.kind == Token::Kind::directions) {
            const auto is_one_step = [](const Token& step) {
                return follow_directions({&step, 1}, {}, true).size() == 2;
            };
            return !has_own_label || (is_single && is_by_place && is_one_step(piece[0]) && is_one_step(last));
        }
        if (is_single && piece[0].kind == Token::Kind::number && !is_by_place && (has_own_label || is_goal(last)))
            return false;
        if (is_order(listing.label.role) && facts_of(problem_.rules.algorithm).has_rounds()) return true;
        if (is_start(piece[0]) && (!is_single || is_goal(last))) return false;
        return !(has_own_label && listing.label.role == Role::route && !is_single && is_goal(last));
    }

    void add(ListClause list, bool inherits) {
        if (names_) names_->part_at_blanks(list.items, !is_order(list.label.role));
        std::vector<Listing>& listings = contents_.listings;
        // The steps of a trace have other lists between them.
        const auto [latest, is_new] = latest_with_label_.try_emplace(list.label.words, listings.size());
        const bool is_near = !is_new && (is_order(list.label.role) || latest->second + 1 == listings.size());
        if (is_near && listings[latest->second].label.role == list.label.role) {
            Listing& listing = listings[latest->second];
            if (is_newest_first(listing, list.items)) {
                listing.items.push_back(list.items.front());
                listing.last_line = line_;
                return;
            }
            const bool is_edge = is_next_edge(listing, list.items);
            if (is_edge || continues(listing, list.items, !inherits)) {
                listing.is_itemised =
                    is_edge || (list.items.size() == 1 && (listing.is_itemised || listing.items.size() == 1));
                listing.items.insert(listing.items.end(), list.items.begin() + (is_edge ? 1 : 0), list.items.end());
                listing.last_line = line_;
                return;
            }
        }
        if (inherits && is_heading_inline_ && !is_new) {
            heading_ = {};
            list.label = {};
        }
        latest_with_label_[list.label.words] = listings.size();
        listings.push_back({std::move(list.label), std::move(list.items), line_, line_});
    }

    std::string_view text_;
    const Problem& problem_;
    const Layout& layout_;
    const VertexNames* names_;
    Contents contents_;
    std::size_t line_ = 0;
    /// The label that a list without one goes by, and whether it had a list on its own line.
    Label heading_;
    bool is_heading_inline_ = false;
    /// Of the latest line such as `Expanding S`. What is indented below it is about that step.
    std::optional<std::size_t> step_indent_;
    /// The headings of the table that is being read.
    std::vector<Clauses> columns_;
    /// It has a row for each expansion.
    bool is_step_table_ = false;
    Senses senses_above_ = 0;
    bool awaits_list_ = false;
    bool has_lines_ = false;
    std::map<std::string, std::size_t> latest_with_label_;
};

}  // namespace

Contents read_contents(std::string_view text, const Problem& problem, const Layout& layout, const VertexNames* names) {
    return ContentsReader(text, problem, layout, names).read();
}

}  // namespace astar::answer
