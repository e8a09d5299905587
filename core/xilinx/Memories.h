#pragma once

#include "core/xilinx/CoreContext.h"
#include "core/xilinx/Wrapper.h"

namespace swordsim {

/// With the files that its model reads.
struct ModelledCore {
    Wrapper wrapper;
    std::map<std::string, QByteArray> data;
};

/// Each throws Error, or returns nothing if the user must choose the contents.
std::optional<ModelledCore> describedMemory(CoreContext& context, const Usage& usage, const Descriptor& core);
std::optional<ModelledCore> inferredMemory(CoreContext& context, const Usage& usage);

/// Whether its ports are those of a block or distributed memory.
bool looksLikeMemory(const Usage& usage);

} // namespace swordsim
