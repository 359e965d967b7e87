#include "cli/results/animate.hpp"

#include "cli/flags/output_flags.hpp"
#include "terminal/animation.hpp"

namespace astar::cli {

FlagGroup animation_flags() { return {"Animation", {&flag::animate, &flag::speed}}; }

std::optional<double> chosen_speed(const Arguments& arguments) {
    const auto speed = arguments.get(flag::speed);
    return speed ? std::optional(speed->approximate()) : std::nullopt;
}

void animate_if_asked(const Arguments& arguments, Console& console, std::span<const Problem> problems,
                      const Layout& layout) {
    const terminal::Pace pace(chosen_speed(arguments));
    if (!arguments.has(flag::animate) || !console.out_is_terminal || console.confined) return;
    console.out.flush();
    console.err.flush();
    try {
        terminal::play_to_the_end(terminal::Animation(problems, pace, layout.heights),
                                  text_look(arguments, console).colour);
    } catch (const Error& error) {
        console.note(formatted("not animated: {}", error.what()));
    }
}

}  // namespace astar::cli
