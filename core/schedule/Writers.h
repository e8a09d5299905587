#pragma once

#include "core/schedule/Numbering.h"
#include "core/schedule/Storage.h"
#include "core/schedule/Text.h"

namespace swordsim::schedule {

struct Verilog {
    std::string text;
    std::vector<std::string> failures; ///< What a task means by each number that it can leave in `status[0]`, from 1.
};

/// One module without any `always`, with a public task `t<index>` for each task, and `e<index>` for each enable.
Verilog writeVerilog(const Plan& plan, const Storage& storage, const Numbering& numbering);

// These give C++ for core/model/loop, whose State.h says what each name means.
std::string writeSizes(const Plan& plan, const Storage& storage, const Numbering& numbering);
/// The functions that make the next values of each task the present ones, and wake their readers.
std::string writeCommits(const Plan& plan, const Storage& storage, const Numbering& numbering);
/// The functions that run each task and note how long it can sleep.
std::string writeTasks(const Plan& plan, const Storage& storage, const Numbering& numbering,
                       const std::vector<std::string>& failures);
/// The functions that run the hot tasks in line.
std::string writeRounds(const Plan& plan, const Storage& storage, const Numbering& numbering);
std::string writeTables(const Plan& plan, const Storage& storage, const Numbering& numbering,
                        const std::vector<int>& shown);

/// Statements of C++ that wake these tasks.
std::string waking(const std::vector<int>& tasks, const Plan& plan, const Numbering& numbering);
/// The bits of State::control that waking this task sets.
std::string controlOf(int task, const Plan& plan, const Numbering& numbering);

} // namespace swordsim::schedule
