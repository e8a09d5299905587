#pragma once

#include "core/memory/Words.h"
#include "core/xilinx/CoreContext.h"
#include "core/xilinx/Cores.h"

namespace swordsim {

/// Finds the file that fills a memory. Where it cannot, it throws Error, or asks the user and returns nothing.
class MemoryContents {
public:
    struct Found {
        QString file; ///< Empty for a memory that is meant to start empty.
        Words words;
    };

    MemoryContents(CoreContext& context, const Usage& usage) : context_(context), usage_(usage) {}

    /// The user's choice, the file that the descriptor names, the core's .mif, or a file named like the module.
    std::optional<Found> named(const Descriptor& core, const MemoryShape& shape);
    /// Without a descriptor. The shape's width and depth are the most that the instance allows, or 0 if unknown.
    std::optional<Found> matched(const MemoryShape& shape, bool trustsSize = true);

private:
    Found read(const QString& path);
    std::optional<Found> chosen();
    /// The bits and the number of a file's words.
    std::pair<int, qint64> sizeOf(const QString& path);
    QStringList unclaimedFiles() const;
    void ask(const Findings::OpenMemory& question);

    CoreContext& context_;
    const Usage& usage_;
};

} // namespace swordsim
