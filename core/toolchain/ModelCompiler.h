#pragma once

#include "core/toolchain/BuildCache.h"
#include "core/toolchain/GeneratedCode.h"
#include "core/toolchain/Toolchain.h"

namespace swordsim {

/// Turns design.sv in a work folder into programs. Whatever it has made before comes from the cache. Throws Error.
class ModelCompiler {
public:
    /// What must be in the work folder beside design.sv: more options for Verilator, and the header of the clocks.
    static constexpr const char* optionsFile = "options.f";
    static constexpr const char* clocksFile = "Clocks.h";

    /// Gets a library that takes a profile, and runs it.
    struct Training {
        QByteArray ingredients;
        std::function<void(const QString& library)> run;
    };

    ModelCompiler(const Toolchain& toolchain, const QDir& work, const QString& cache, Problems& problems);

    static QStringList verilatorOptions();
    /// Without `publicSignals`, as Verilator is ordinarily used.
    GeneratedCode generate(const QString& name, const QByteArray& harness, const QByteArray& publicSignals = {}) const;

    /// Each gives the path of the result in the cache.
    QString library(GeneratedCode code, bool callsDirectly, const std::optional<Training>& training = {}) const;
    QString plainLoop(GeneratedCode code) const;

    const BuildCache& cache() const { return cache_; }

private:
    QString runtime() const;
    QByteArrayList ingredientsOf(const GeneratedCode& code) const;

    const Toolchain& toolchain_;
    QDir work_;
    BuildCache cache_;
    Problems& problems_;
    QByteArray loopSources_;
};

} // namespace swordsim
