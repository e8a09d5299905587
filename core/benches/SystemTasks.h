#pragma once

#include "core/benches/Simulator.h"

#include <string>
#include <string_view>

namespace swordsim {

/// The module or package of ours that goes with every bench.
constexpr std::string_view runnerName = "swordsim_run";

/// Rewrites the system tasks of a preprocessed bench, and keeps every line in its place:
/// - Each name of a file passes through the runner's `file_name`, which drops its folders. So a bench reaches only the
///   files of its scratch folder, also with a name that it makes up as it runs.
/// - What is printed gets the marks that Transcript reads.
/// - The bench's own $dump tasks go, since the runner records every signal.
/// Throws Error, with file and line, for a task that is not known to be harmless.
std::string rewriteSystemTasks(std::string_view text, Simulator simulator);

} // namespace swordsim
