#include "astar/read/read.hpp"

#include "astar/read/format.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {

// Weak, so that a reader joins the table as soon as it is defined.
[[gnu::weak]] extern const Format picture_format, ros_format, moving_ai_format, pyamaze_format, hex_format,
    drawing_format, dimacs_format, mermaid_format, graph_format, edge_list_format;

namespace {

std::vector<const Format*> all_formats() {
    std::vector<const Format*> formats{&picture_format, &ros_format,       &moving_ai_format, &dimacs_format,
                                       &mermaid_format, &pyamaze_format,   &hex_format,       &drawing_format,
                                       &graph_format,   &edge_list_format, &grid_format};
    std::erase(formats, nullptr);
    return formats;
}

const Format& named_format(const std::string& name) {
    std::vector<std::string> names;
    for (const Format* format : all_formats()) {
        if (format->name == lower_case(name)) return *format;
        names.emplace_back(format->name);
    }
    throw Error(formatted("--from has no format '{}'; did you mean {}?", name, nearest_spelling(name, names)),
                formatted("the formats are {}", joined(names, ", ")));
}

const Format& recognised_format(const Source& source) {
    std::vector<const Format*> rivals;
    for (const Format* format : all_formats()) {
        const Verdict verdict = format->recognise(source);
        if (verdict == Verdict::yes) return *format;
        if (verdict == Verdict::maybe) rivals.push_back(format);
    }
    if (rivals.size() < 2) return rivals.empty() ? grid_format : *rivals.front();
    throw Error(
        formatted("{} could be {} or {}", source.options.file_name, rivals[0]->description, rivals[1]->description),
        formatted("say which with --from {} or --from {}", rivals[0]->name, rivals[1]->name));
}

}  // namespace

Reading read_problem(const Bytes& bytes, const ReadOptions& options) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    const Source source{bytes.view().starts_with(byte_order_mark) ? bytes.slice(byte_order_mark.size()) : bytes,
                        options};
    return (options.from ? named_format(*options.from) : recognised_format(source)).read(source);
}

}  // namespace astar
