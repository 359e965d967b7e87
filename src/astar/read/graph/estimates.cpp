#include "astar/read/graph/estimates.hpp"

#include <algorithm>

#include "astar/read/graph/amounts.hpp"
#include "astar/text/decode.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::graph {
namespace {

constexpr std::string_view list_fix = "write a name and a number on each line, such as: Arad, 366";

/// The number is empty if the line has none.
NameAndNumber parse_listed(std::string_view line, std::vector<Field>& fields) {
    if (const auto estimate = parse_estimate(line)) return *estimate;
    for (const char separator : {'\t', ';', ','}) {
        split_fields(line, separator, fields);
        if (fields.size() == 2 && split_off_number(formatted("x {}", fields[1].text)).number == fields[1].text) {
            return {fields[0], fields[1].text};
        }
    }
    while (line.ends_with(',') || line.ends_with(';')) line.remove_suffix(1);
    return split_off_number(line);
}

}  // namespace

std::optional<NameAndNumber> parse_estimate(std::string_view line) {
    if (!line.starts_with("h(") && !line.starts_with("H(")) return std::nullopt;
    const std::size_t closing = line.rfind(')');
    if (closing == std::string_view::npos) return NameAndNumber{{line.substr(2)}, line.substr(line.size())};
    std::string_view number = trimmed(line.substr(closing + 1));
    if (number.starts_with('=') || number.starts_with(':')) number.remove_prefix(1);
    return NameAndNumber{as_field(line.substr(2, closing - 2)), trimmed(number)};
}

Graph with_estimates(const Graph& graph, std::span<const NameAndNumber> estimates, const Source& source,
                     std::vector<std::string>& notes) {
    constexpr std::size_t most_warnings = 5;
    Amounts amounts(source, Amounts::Kind::estimate);
    std::vector<Decimal> values(graph.size());
    std::vector<bool> is_given(graph.size());
    std::size_t unknown = 0;
    for (const auto& [field, number] : estimates) {
        const std::string name = field.spelt();
        const Decimal value = amounts.read(number);
        const std::optional<Vertex> vertex = graph.find(name);
        if (vertex && is_given[*vertex] && values[*vertex] != value) {
            throw Error(source.spot(number), formatted("{} already has the estimate {}", name, values[*vertex].spell()),
                        "keep one of them");
        }
        if (vertex) {
            values[*vertex] = value;
            is_given[*vertex] = true;
        } else if (++unknown <= most_warnings) {
            notes.push_back(formatted("warning: {}:{}: the estimate for '{}' names no vertex{}",
                                      source.options.file_name, source.spot(field.text).line, printable(name),
                                      did_you_mean(name, graph.names())));
        }
    }
    if (unknown > most_warnings) {
        notes.push_back(formatted("warning: {} estimates in all name no vertex", unknown));
    }
    return graph.with_estimates(std::move(values));
}

Graph with_listed_estimates(const Graph& graph, const ReadOptions& options, std::vector<std::string>& notes) {
    const ReadOptions list_options{.file_name = options.estimates_name};
    const Source source{as_text(options.estimates.value_or(Bytes()), options.estimates_name), list_options};
    std::vector<NameAndNumber> estimates;
    std::vector<std::string_view> skipped;
    std::vector<Field> fields;
    std::size_t skipped_above = 0;
    for (std::string_view rest = source.text(); !rest.empty();) {
        const std::string_view line = without_comment(take_line(rest));
        if (std::none_of(line.begin(), line.end(), is_word_byte)) continue;
        const NameAndNumber estimate = parse_listed(line, fields);
        const bool is_title = estimates.empty() && line.find_first_of(",;\t") == std::string_view::npos &&
                              estimate.name.text.find(' ') != std::string_view::npos &&
                              !graph.find(estimate.name.spelt());
        if (estimate.number.empty() || is_title) {
            skipped.push_back(line);
            if (estimates.empty()) ++skipped_above;
        } else if (skipped.size() > skipped_above) {
            throw Error(source.spot(skipped[skipped_above]), "this line has no estimate", std::string(list_fix));
        } else {
            estimates.push_back(estimate);
        }
    }
    if (estimates.empty()) {
        throw Error(formatted("{} holds no estimates", options.estimates_name), std::string(list_fix));
    }
    for (const std::size_t first : {std::size_t{0}, skipped_above}) {
        if (first == skipped.size() || (first == 0 && skipped_above == 0)) continue;
        notes.push_back(
            formatted("skipped the text from line {} of {}", source.spot(skipped[first]).line, options.estimates_name));
    }
    return with_estimates(graph, estimates, source, notes);
}

}  // namespace astar::graph
