#include "cli/flags/output_flags.hpp"

#include <cstdlib>

namespace astar::cli {

FlagGroup look_flags() { return {"Output", {&flag::style, &flag::color}}; }

TextLook text_look(const Arguments& arguments, const Console& console) {
    const When when = arguments.get(flag::color).value_or(When::automatic);
    const auto variable = [](const char* name) { return std::string_view(std::getenv(name) ? std::getenv(name) : ""); };
    const bool suits = console.out_is_terminal && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
    return {arguments.get(flag::style).value_or(Style::plain),
            when == When::always || (when == When::automatic && suits)};
}

}  // namespace astar::cli
