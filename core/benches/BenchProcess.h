#pragma once

#include "core/benches/BenchProgram.h"
#include "core/benches/BenchRun.h"

namespace swordsim {

/// Runs a compiled bench in `scratch`, under the request's limits, and writes how it ended into `result`.
void runBenchProcess(const BenchProgram& program, const QDir& scratch, const BenchRequest& request,
                     Transcript& transcript, BenchResult& result);

} // namespace swordsim
