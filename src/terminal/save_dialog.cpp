#include "terminal/save_dialog.hpp"

#include <utility>

#include "astar/model/error.hpp"
#include "astar/text/format.hpp"

namespace astar::terminal {

std::string SaveDialog::question() const {
    if (stage_ == DialogStage::unsaved) return "Save your edits before leaving? y save, n drop them, Esc stay";
    if (stage_ == DialogStage::replacing) return formatted("Replace {}? y yes, n choose another name", name_);
    return formatted("Save as (Esc cancels): {}_", name_);
}

void SaveDialog::ask_to_save() {
    stage_ = DialogStage::naming;
    after_saving_ = DialogStage::closed;
    name_ = storage_.path;
    is_name_offered_ = true;
}

void SaveDialog::ask_to_leave(const Draft& draft) {
    stage_ = is_saved(draft) || stage_ == DialogStage::unsaved ? DialogStage::left : DialogStage::unsaved;
}

std::string SaveDialog::answer(const Event& event, const Draft& draft) {
    const bool yes = event.character == 'y' || event.character == 'Y';
    const bool no = event.character == 'n' || event.character == 'N';
    if (event.input == Input::escape) {
        stage_ = DialogStage::closed;
    } else if (stage_ == DialogStage::unsaved) {
        if (yes) ask_to_save();
        if (no) stage_ = DialogStage::left;
        after_saving_ = DialogStage::left;
    } else if (stage_ == DialogStage::replacing) {
        if (yes) return save(draft);
        if (no) stage_ = DialogStage::naming;
    } else if (event.input != Input::enter) {
        edit_name(event);
    } else if (!name_.empty()) {
        if ((storage_.is_own && name_ == storage_.path) || !storage_.exists(name_)) return save(draft);
        stage_ = DialogStage::replacing;
    }
    return {};
}

void SaveDialog::edit_name(const Event& event) {
    if (event.input == Input::backspace) {
        is_name_offered_ = false;
        const auto continues_a_character = [](char byte) { return (byte & 0xC0) == 0x80; };
        while (!name_.empty() && continues_a_character(name_.back())) name_.pop_back();
        if (!name_.empty()) name_.pop_back();
    } else if (event.character == control('u')) {
        name_.clear();
    } else if (static_cast<unsigned char>(event.character) >= ' ') {
        if (std::exchange(is_name_offered_, false)) name_.clear();
        name_ += event.character;
    }
}

std::string SaveDialog::save(const Draft& draft) {
    try {
        storage_.save(name_, draft.text());
    } catch (const Error& error) {
        stage_ = DialogStage::closed;
        return formatted("Not saved: {}", error.what());
    }
    storage_.path = name_;
    storage_.is_own = true;
    saved_version_ = draft.version();
    stage_ = after_saving_;
    return formatted("Saved {}", name_);
}

}  // namespace astar::terminal
