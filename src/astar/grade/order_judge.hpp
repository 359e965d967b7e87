#pragma once

#include <optional>
#include <string>
#include <vector>

#include "astar/grade/mistakes.hpp"
#include "astar/grade/searcher.hpp"

namespace astar {

/// Judges orders of expansion for one problem, each in time that is in line with its length.
class OrderJudge {
public:
    OrderJudge(const Problem& problem, Latitude latitude);

    /// `ok` or `misordered`. Throws `Error` for an order that names its entries too loosely to be judged.
    Judgement judge(const PlaceList& list);

    /// Whether a search with this mistake is found out under each of the rules for ties that are left open.
    bool exposes(const Mistake& mistake) const;

private:
    /// A way to settle all that is left open. Most are never needed, so each is made ready when it is.
    struct Setting {
        std::string flags;
        Rules rules;
        std::optional<Searcher> searcher{};
    };

    struct Blunderer {
        const Mistake* mistake;
        Searcher searcher;
    };

    FollowedOrder follow(const ListedPlaces& order, Reasons reasons) const;
    std::vector<Setting> list_settings() const;
    std::optional<Judgement> reproduce(const ListedPlaces& order);
    void name_mistakes(const ListedPlaces& order, Judgement& judgement);

    /// More than one where the time of marking is left open.
    std::vector<Searcher> right_;
    std::vector<Setting> settings_;
    std::optional<std::vector<Blunderer>> blunderers_;
};

}  // namespace astar
