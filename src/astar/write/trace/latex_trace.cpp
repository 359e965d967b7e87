#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "astar/text/unicode.hpp"
#include "astar/write/trace/table_styles.hpp"
#include "astar/write/trace/trace_table.hpp"

namespace astar {
namespace {

/// In characters and lines of `\small` type, within the text of the class `article`.
constexpr double latex_page_width = 74;
constexpr double latex_page_lines = 44;

/// Also the arrow and the Greek letters of mathematics, which pdfLaTeX doesn't take as they are.
std::string_view latex_command_for(std::string_view character) {
    constexpr auto commands = std::to_array<std::pair<std::string_view, std::string_view>>({
        // clang-format off
        {"&", "\\&"}, {"%", "\\%"}, {"$", "\\$"}, {"#", "\\#"}, {"_", "\\_"}, {"{", "\\{"}, {"}", "\\}"},
        {"~", "\\textasciitilde{}"}, {"^", "\\textasciicircum{}"}, {"\\", "\\textbackslash{}"}, {"|", "\\textbar{}"},
        {"<", "\\textless{}"}, {">", "\\textgreater{}"}, {"\"", "\\texttt{\\char34}"}, {"`", "\\textasciigrave{}"},
        {"-", "-{}"}, {"'", "'{}"}, {"→", "$\\to$"},
        {"α", "$\\alpha$"}, {"β", "$\\beta$"}, {"γ", "$\\gamma$"}, {"δ", "$\\delta$"}, {"ε", "$\\varepsilon$"},
        {"ζ", "$\\zeta$"}, {"η", "$\\eta$"}, {"θ", "$\\theta$"}, {"ι", "$\\iota$"}, {"κ", "$\\kappa$"},
        {"λ", "$\\lambda$"}, {"μ", "$\\mu$"}, {"ν", "$\\nu$"}, {"ξ", "$\\xi$"}, {"ο", "$o$"}, {"π", "$\\pi$"},
        {"ρ", "$\\rho$"}, {"σ", "$\\sigma$"}, {"τ", "$\\tau$"}, {"υ", "$\\upsilon$"}, {"φ", "$\\varphi$"},
        {"χ", "$\\chi$"}, {"ψ", "$\\psi$"}, {"ω", "$\\omega$"},
        // clang-format on
    });
    const auto* found =
        std::find_if(commands.begin(), commands.end(), [&](const auto& command) { return command.first == character; });
    return found == commands.end() ? character : found->second;
}

std::string latex_text(std::string_view text) {
    std::string safe;
    for (std::string_view character; !text.empty(); text.remove_prefix(character.size())) {
        character = first_character(text);
        // The default encoding of fonts lacks these letters.
        const bool needs_t1 =
            character.size() > 1 && std::string_view("ĄąĘęĮįŲųĐđÐðÞþŊŋ«»„").find(character) != std::string_view::npos;
        safe += needs_t1 ? formatted("{{\\fontencoding{{T1}}\\selectfont {}}}", character)
                         : std::string(latex_command_for(character));
    }
    return safe;
}

/// For each column the characters to a line, or 0 if it needs no wrapping.
std::vector<double> wrapping_widths(const TraceTable& table) {
    constexpr double gap = 1.9;
    constexpr double narrowest = 12;
    const std::vector<std::size_t> widths = table.widths();
    std::vector<double> shares(widths.size());
    double room = latex_page_width;
    double wanted = 0;
    double all_shares = 0;
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const auto width = static_cast<double>(widths[index]);
        const TraceTable::Holds holds = table.columns()[index].holds;
        const bool can_wrap = holds == TraceTable::Holds::route || holds == TraceTable::Holds::list;
        room -= gap + (can_wrap ? 0 : width);
        wanted += can_wrap ? width : 0;
        all_shares += shares[index] = can_wrap ? std::sqrt(width) : 0;
    }
    for (double& share : shares)
        share = share == 0 || wanted <= room ? 0 : std::max(narrowest, room * share / all_shares);
    return shares;
}

std::string latex_columns(const TraceTable& table, const std::vector<double>& wrapping) {
    std::string columns;
    for (std::size_t index = 0; index < wrapping.size(); ++index) {
        if (wrapping[index] > 0) {
            columns += formatted("p{{{:.2f}\\linewidth}}", wrapping[index] / latex_page_width);
        } else {
            columns += table.columns()[index].holds == TraceTable::Holds::number ? 'r' : 'l';
        }
    }
    return columns;
}

}  // namespace

void write_latex_trace(Sink& out, const Trace& trace) {
    const TraceTable table(trace, " → ");
    const std::vector<double> wrapping = wrapping_widths(table);
    const auto write_row = [&](const TraceTable::Row& cells) {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            out.print("{}{}{}", index == 0 ? "" : " & ", wrapping[index] > 0 ? "\\raggedright " : "",
                      latex_text(cells[index]));
        }
        out.write(" \\tabularnewline\n");
    };
    const auto begin = [&] {
        out.print("{{\\small\\setlength{{\\tabcolsep}}{{4pt}}\\noindent\n\\begin{{tabular}}{{{}}}\n\\hline\n",
                  latex_columns(table, wrapping));
        write_row(table.headings());
    };
    const auto end = [&] { out.write("\\hline\n\\end{tabular}\\par}\n"); };

    begin();
    double lines_on_page = 0;
    table.for_each_row([&](const TraceTable::Row& cells, bool begins_round) {
        double lines = 1;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const auto width = static_cast<double>(display_width(cells[index]));
            if (wrapping[index] > 0) lines = std::max(lines, std::ceil(1.2 * width / wrapping[index]));
        }
        // A `tabular` can't run on to another page, and one that can needs a package.
        if (lines_on_page > 0 && lines_on_page + lines > latex_page_lines) {
            end();
            begin();
            lines_on_page = 0;
        }
        if (begins_round || lines_on_page == 0) out.write("\\hline\n");
        write_row(cells);
        lines_on_page += lines;
    });
    end();
}

}  // namespace astar
