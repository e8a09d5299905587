#include "core/engine/Console.h"

namespace swordsim {

void Console::add(SimTime when, std::string_view text) {
    if (when <= reached_)
        return;
    reached_ = when;
    shared_.reset();
    for (const char c : text) {
        if (!lineIsOpen_)
            lines_.push_back({when});
        lineIsOpen_ = c != '\n';
        if (lineIsOpen_ && lines_.back().text.size() < longestLine)
            lines_.back().text += c;
        if (lines_.size() > mostLines)
            lines_.pop_front();
    }
}

void Console::cut(SimTime time) {
    std::erase_if(lines_, [&](const ConsoleLine& line) { return line.when > time; });
    lineIsOpen_ = false;
    reached_ = std::min(reached_, time);
    shared_.reset();
}

const ConsoleLines& Console::lines() const {
    if (!shared_)
        shared_ = std::make_shared<std::vector<ConsoleLine>>(lines_.begin(), lines_.end());
    return shared_;
}

} // namespace swordsim
