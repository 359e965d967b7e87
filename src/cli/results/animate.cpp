#include "cli/results/animate.hpp"

#include <array>

#include "cli/flags/problem_flags.hpp"
#include "terminal/animation.hpp"

namespace astar::cli {

FlagGroup animation_flags() {
    static constexpr std::array flags{
        Flag{"--animate", "", "play the search in the terminal first"},
        Flag{"--speed", "N", "steps a second (default: to suit the search)"},
    };
    return {"Animation", flags};
}

std::optional<double> chosen_speed(const Arguments& arguments) {
    const auto speed = arguments.decimal("--speed", Decimal{Decimal::one / 10}, Decimal::whole(1'000'000'000));
    return speed ? std::optional(speed->approximate()) : std::nullopt;
}

void animate_if_asked(const Arguments& arguments, Console& console, std::span<const Problem> problems) {
    const terminal::Pace pace(chosen_speed(arguments));
    if (!arguments.has("--animate") || !console.out_is_terminal || console.confined) return;
    console.out.flush();
    console.err.flush();
    try {
        terminal::animate(problems, pace, text_look(arguments, console).colour);
    } catch (const Error& error) {
        console.note(formatted("not animated: {}", error.what()));
    }
}

}  // namespace astar::cli
