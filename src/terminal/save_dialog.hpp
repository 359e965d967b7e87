#pragma once

#include <functional>
#include <string>

#include "terminal/draft.hpp"
#include "terminal/event.hpp"

namespace astar::terminal {

/// The editor's way to the disk.
struct Storage {
    /// The name first offered for saving.
    std::string path;
    /// Whether that file holds just the maze, so that it may be replaced without asking.
    bool is_own = false;
    std::function<bool(const std::string& path)> exists;
    /// Throws `Error`.
    std::function<void(const std::string& path, const std::string& text)> save;
};

/// The questions asked before saving and before leaving.
class SaveDialog {
public:
    SaveDialog(Storage storage, const Draft& draft) : storage_(std::move(storage)), saved_version_(draft.version()) {}

    const std::string& path() const { return storage_.path; }
    bool is_saved(const Draft& draft) const { return draft.version() == saved_version_; }
    bool is_asking() const { return stage_ != DialogStage::closed && stage_ != DialogStage::left; }
    bool has_left() const { return stage_ == DialogStage::left; }
    std::string question() const;

    void ask_to_save();
    void ask_to_leave(const Draft& draft);
    /// Returns what there is to tell the user, if anything.
    std::string answer(const Event& event, const Draft& draft);

private:
    enum class DialogStage { closed, unsaved, naming, replacing, left };

    void edit_name(const Event& event);
    std::string save(const Draft& draft);

    Storage storage_;
    std::uint64_t saved_version_;
    DialogStage stage_ = DialogStage::closed;
    /// Where a successful save leads.
    DialogStage after_saving_ = DialogStage::closed;
    std::string name_;
    /// Until the offered name is edited, typing replaces it.
    bool is_name_offered_ = false;
};

}  // namespace astar::terminal
