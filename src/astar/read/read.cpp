#include "astar/read/read.hpp"

#include <algorithm>
#include <locale>

#include "astar/read/format.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

constexpr std::array all_formats{&picture_format, &ros_format,       &moving_ai_format, &dimacs_format,
                                 &mermaid_format, &pyamaze_format,   &hex_format,       &drawing_format,
                                 &graph_format,   &adjacency_format, &edge_list_format, &grid_format};

const Format& named_format(const std::string& name) {
    std::vector<std::string> names;
    for (const Format* format : all_formats) {
        if (format->name == lower_case(name)) return *format;
        names.emplace_back(format->name);
    }
    throw Error(formatted("--from has no format '{}'{}", name, did_you_mean(name, names)),
                formatted("the formats are {}", joined(names, ", ")));
}

const Format& recognised_format(const Source& source) {
    std::vector<const Format*> rivals;
    for (const Format* format : all_formats) {
        const Verdict verdict = format->recognise(source);
        if (verdict == Verdict::yes) return *format;
        if (verdict == Verdict::maybe) rivals.push_back(format);
    }
    if (rivals.size() < 2) return rivals.empty() ? grid_format : *rivals.front();
    throw Error(
        formatted("{} could be {} or {}", source.options.file_name, rivals[0]->description, rivals[1]->description),
        formatted("say which with --from {} or --from {}", rivals[0]->name, rivals[1]->name));
}

/// What a Windows shell's `>` writes. `text` begins with a byte-order mark.
Bytes from_utf16(std::string_view text, const ReadOptions& options) {
    const std::size_t high = text[0] == '\xFE' ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 2; at + 1 < text.size(); at += 2) {
        units += static_cast<char16_t>(static_cast<std::uint8_t>(text[at + high]) << 8 |
                                       static_cast<std::uint8_t>(text[at + 1 - high]));
    }
    std::u8string utf8(3 * units.size(), 0);
    std::mbstate_t state{};
    const char16_t* read_to = nullptr;
    char8_t* written_to = nullptr;
    std::use_facet<std::codecvt<char16_t, char8_t, std::mbstate_t>>(std::locale::classic())
        .out(state, units.data(), units.data() + units.size(), read_to, utf8.data(), utf8.data() + utf8.size(),
             written_to);
    if (read_to != units.data() + units.size() || text.size() % 2 != 0) {
        throw Error(formatted("{} is damaged UTF-16", options.file_name), "save it again as UTF-8");
    }
    return Bytes(std::string(utf8.data(), written_to));
}

/// UTF-8 without a byte-order mark, its lines ending in LF or CRLF.
Bytes as_text(Bytes bytes, const ReadOptions& options) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    if (bytes.view().starts_with("\xFF\xFE") || bytes.view().starts_with("\xFE\xFF")) {
        bytes = from_utf16(bytes.view(), options);
    }
    if (bytes.view().starts_with(utf8_mark)) bytes = bytes.slice(utf8_mark.size());

    const std::string_view opening = bytes.view().substr(0, std::size_t{1} << 16);
    if (opening.find('\0') != std::string_view::npos) {
        throw Error(formatted("{} is neither UTF-8 text nor a picture that can be read", options.file_name),
                    opening.starts_with("PK") ? "if it is a spreadsheet, save it as CSV"
                                              : "save it as plain text in UTF-8, or as a PNG");
    }
    if (bytes.view().find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw Error(formatted("{} is empty", options.file_name), "astar generate prints a maze to begin with");
    }
    if (opening.find('\n') != std::string_view::npos || opening.find('\r') >= opening.size() - 1) return bytes;
    // Spreadsheets on the Mac can still end their lines with CR alone.
    std::string text(bytes.view());
    std::replace(text.begin(), text.end(), '\r', '\n');
    return Bytes(std::move(text));
}

}  // namespace

Reading read_problem(const Bytes& bytes, const ReadOptions& options) {
    const Format* named = options.from ? &named_format(*options.from) : nullptr;
    const Source raw{bytes, options};
    const bool is_picture = named ? named == &picture_format : picture_format.recognise(raw) == Verdict::yes;
    if (is_picture) return picture_format.read(raw);
    const Source source{as_text(bytes, options), options};
    return (named ? *named : recognised_format(source)).read(source);
}

}  // namespace astar
