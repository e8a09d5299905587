#pragma once

#include "core/base/Problem.h"
#include "core/xilinx/Descriptor.h"
#include "core/xilinx/Wrapper.h"

namespace swordsim {

// From a core's settings to a wrapper round our model of it. Each throws Error for a setting that is wrong, or that the
// model lacks. What it only approximates goes to `problems`.

/// What a memory core needs of the file that fills it.
struct MemoryShape {
    int width = 0;
    int depth = 0;
    int parts = 1; ///< Lines of the file for each word.
    bool isRom = false;
    QString fill;    ///< In hexadecimal, for words that the contents leave out.
    QString fileKey; ///< The setting that names the contents; empty if it is to have none.
};

struct MemoryCore {
    Wrapper wrapper; ///< Its model still needs the parameter File.
    MemoryShape shape;
};

MemoryCore blockMemory(const Descriptor& core);
MemoryCore distributedMemory(const Descriptor& core);
Wrapper binaryCounter(const Descriptor& core, Problems& problems);
Wrapper clockWizard(const Descriptor& core);
Wrapper fifo(const Descriptor& core, Problems& problems);
Wrapper multiplier(const Descriptor& core);
Wrapper divider(const Descriptor& core);
/// For the slices, concatenations, constants and gates of block designs; nothing for any other core.
std::optional<Wrapper> blockDesignHelper(const Descriptor& core);

/// Whether there is a model or a stand-in for its type.
bool isModelled(const Descriptor& core);
/// Throws Error if the core has the setting, with another value than the one that our model has.
void requireSetting(const Descriptor& core, const QString& key, const QString& modelled);

/// Of an address that reaches `depth` words; at least 1.
int addressWidthFor(qint64 depth);

} // namespace swordsim
