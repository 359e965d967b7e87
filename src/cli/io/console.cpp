#include "cli/io/console.hpp"

#include <algorithm>

#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"
#include "cli/io/progress.hpp"

namespace astar::cli {
namespace {

/// The line with a caret under the column. A long line is cut down to the part around it.
void write_excerpt(Sink& err, const Spot& spot) {
    constexpr std::size_t reach = 50;
    std::string_view rest = spot.line_text;
    std::string shown = spot.column > reach + 1 ? "..." : "";
    std::size_t caret = shown.size();
    for (std::size_t column = 1; !rest.empty() && column < spot.column + reach; ++column) {
        const std::string_view character = first_character(rest);
        rest.remove_prefix(character.size());
        if (column + reach < spot.column) continue;
        shown += character == "\t" ? std::string(1, ' ') : printable(character);
        if (column < spot.column) caret = display_width(shown);
    }
    err.print("  {}{}\n  {}^\n", shown, rest.empty() ? "" : "...", std::string(caret, ' '));
}

/// A message may quote any amount of a faulty file.
std::string harmless_line(std::string_view line) {
    constexpr std::size_t most_bytes = 1000;
    return printable(line.substr(0, most_bytes)) + (line.size() > most_bytes ? "..." : "");
}

}  // namespace

std::string Console::resolve(const std::string& path) const {
    return folder.empty() || path.starts_with('/') ? path : formatted("{}/{}", folder, path);
}

Control Console::begin(std::string_view activity, std::uint64_t parts) const {
    if (progress == nullptr) return {};
    progress->begin(activity, parts);
    return {.progress = &progress->expanded()};
}

void Console::finish_part() const {
    if (progress) progress->finish_part();
}

void Console::note(std::string_view line) {
    err.print("{}\n", harmless_line(line));
    err.flush();
}

void Console::report(const Error& error) {
    const std::optional<Spot>& spot = error.spot();
    err.write(spot ? formatted("{}:{}:{}", printable(spot->file), spot->line, spot->column) : "astar");
    err.print(": error: {}\n", harmless_line(error.what()));
    if (spot) write_excerpt(err, *spot);
    std::string_view label = "fix:";
    for (std::string_view rest = error.fix(); !rest.empty(); label = "    ") {
        err.print("{} {}\n", label, harmless_line(take_line(rest)));
    }
    err.flush();
}

}  // namespace astar::cli
