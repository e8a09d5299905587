#pragma once

#include "core/schedule/Schedule.h"
#include "core/toolchain/BuildCache.h"
#include "core/toolchain/Toolchain.h"

namespace swordsim {

/// Makes programs in a work folder. Whatever it has made before comes from the cache. Throws Error.
class ModelCompiler {
public:
    /// Gets a library that takes a profile, and runs it.
    struct Training {
        QByteArray ingredients;
        std::function<void(const QString& library)> run;
    };

    ModelCompiler(const Toolchain& toolchain, const QDir& work, const QString& cache);

    /// Each gives the path of the result in the cache.
    QString library(const schedule::Sources& sources, const std::optional<Training>& training = {}) const;
    /// The reference, from design.sv as Verilator is ordinarily used. `waves` is the header that PlainLoop.cpp needs.
    QString plainLoop(const QByteArray& harness, const QByteArray& waves) const;

    const BuildCache& cache() const { return cache_; }

private:
    QString runtime() const;
    /// Writes the C++ into `folder`, with a header Verilated.h that includes all of it. Gives its size.
    qint64 verilate(const QString& folder, const QStringList& arguments) const;

    const Toolchain& toolchain_;
    QDir work_;
    BuildCache cache_;
    QByteArray loopSources_;
};

} // namespace swordsim
