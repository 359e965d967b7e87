#include "astar/grade/departure.hpp"

#include "astar/text/format.hpp"

namespace astar {
namespace {

class Departure {
public:
    Departure(const Conduct& conduct, const Space& space, const OpenChoices& open)
        : conduct_(conduct), space_(space), open_(open) {}

    std::string of_taking(Vertex place, const std::string& name, bool is_first_step) const {
        const Problem& problem = conduct_.problem;
        if (open_.has_ended()) {
            const bool is_early = problem.rules.goal_test == GoalTest::generated;
            return formatted("takes {}, but the search ended when {} was {}", name, name_at(*open_.goal_at_hand()),
                             is_early ? "generated" : "expanded");
        }
        if (is_first_step) return formatted("takes {}, but the search begins at {}", name, name_at(due()));
        if (place == no_vertex) return formatted("takes {}, which is not on the map", name);
        if (!space_.exists(place) && space_.state_count() == problem.size()) return formatted("takes {}, a wall", name);
        const std::optional<OpenChoices::EntryId> taken = open_.first_at(place);
        if (taken) return out_of_turn(*taken) + frontier();
        const std::string_view state = open_.was_reached(place) ? "is already closed" : "has not been reached yet";
        return formatted("takes {}, which {}{}", name, state, frontier());
    }

    std::string of_stopping() const {
        return formatted("is missing: {} is waiting{}{}", name_at(due()), with_key(due()), frontier());
    }

private:
    OpenChoices::EntryId due() const { return open_.first_due(); }
    std::string name_at(OpenChoices::EntryId id) const { return conduct_.problem.name(open_.place(id)); }

    std::string key(OpenChoices::EntryId id) const {
        const AlgorithmFacts& facts = conduct_.facts();
        const char letter = !facts.uses_h ? 'g' : facts.uses_g ? 'f' : 'h';
        return formatted("{} = {}", letter, Cost(open_.entry(id).key, space_.unit()).spell());
    }
    std::string with_key(OpenChoices::EntryId id) const { return conduct_.ranks_entries() ? " with " + key(id) : ""; }

    std::string out_of_turn(OpenChoices::EntryId taken) const {
        const OpenChoices::Entry& mine = open_.entry(taken);
        const OpenChoices::Entry& first = open_.entry(due());
        std::string why = "is waiting" + with_key(due());
        if (conduct_.ranks_entries() && mine.key == first.key) {
            why = "wins that tie under the rule that was set";
        } else if (!conduct_.ranks_entries() && mine.tie == first.tie) {
            why = "comes first in the order of neighbours";
        } else if (!conduct_.ranks_entries()) {
            why = conduct_.facts().takes == Takes::oldest ? "is ahead of it in the queue" : "is above it on the stack";
        }
        return formatted("takes {}{}, but {} {}", name_at(taken), with_key(taken), name_at(due()), why);
    }

    std::string frontier() const {
        constexpr std::size_t most_shown = 6;
        if (open_.waiting_count() == 0) return "; the frontier is empty";
        std::string text = "; the frontier is";
        for (const OpenChoices::EntryId id : open_.first_waiting(most_shown)) {
            text += formatted("{} {}", id == due() ? "" : ",", name_at(id));
            if (conduct_.ranks_entries()) text += formatted(" [{}]", key(id));
        }
        if (open_.waiting_count() > most_shown) text += formatted(" and {} more", open_.waiting_count() - most_shown);
        return text;
    }

    const Conduct& conduct_;
    const Space& space_;
    const OpenChoices& open_;
};

}  // namespace

std::string describe_departure(const Conduct& conduct, const Space& space, const OpenChoices& open,
                               const ListedPlaces& order, std::size_t done) {
    const Departure departure(conduct, space, open);
    return formatted("step {} {}", done + 1,
                     done < order.size() ? departure.of_taking(order.vertices()[done], order.name(done), done == 0)
                                         : departure.of_stopping());
}

}  // namespace astar
