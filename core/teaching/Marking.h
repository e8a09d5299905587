#pragma once

#include "core/files/Choices.h"
#include "core/teaching/Mark.h"
#include "core/teaching/MarkingScript.h"

#include <stop_token>

namespace swordsim {

struct MarkingRequest {
    QString script;
    QString folder; ///< Holds the hand-ins.
    QString report; ///< A new or empty folder.
    Choices choices;
    /// The processor time that one hand-in may take. Without it, the limit grows with the script's length.
    std::optional<std::chrono::seconds> limit;
};

/// Marks a class: runs one script on every hand-in, and writes a report.
class Marking {
public:
    /// The option with which `swordsim mark` becomes the process of one hand-in.
    static constexpr const char* handInOption = "hand-in";
    /// Tells that process in which language the report is written.
    static constexpr const char* languageOption = "language";

    /// Checks all that can be checked before the wait, and makes the report's folder. Throws Error.
    explicit Marking(MarkingRequest request);

    const MarkingRequest& request() const { return request_; }
    const MarkingScript& script() const { return script_; }
    const std::vector<HandIn>& handIns() const { return handIns_; }

    /// Marks each hand-in in a process of its own, on all cores, and then writes the report. `onMarked` is called on
    /// other threads, by one at a time. If it is stopped, it writes nothing and gives no marks. Throws Error.
    std::vector<Mark> run(const std::function<void(std::size_t index, const Mark& mark)>& onMarked,
                          const std::stop_token& stop = {}) const;

private:
    Mark markOne(const HandIn& handIn, const std::stop_token& stop) const;
    void runInOwnProcess(Mark& mark, const std::stop_token& stop) const;

    MarkingRequest request_;
    MarkingScript script_;
    std::vector<HandIn> handIns_;
};

} // namespace swordsim
