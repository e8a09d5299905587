#pragma once

#include "core/base/SourceMap.h"
#include "core/project/Survey.h"
#include "core/toolchain/Toolchain.h"

namespace swordsim {

/// Makes one file of a design: preprocessed, mended, guarded, and with our models of the vendor's blocks. Verilator
/// reads nothing else, and knows the user's files only by names of ours.
class Staging {
public:
    /// All must outlive it.
    Staging(Survey& survey, SourceMap& sourceMap, Problems& problems)
        : survey_(survey), sourceMap_(sourceMap), problems_(problems) {}

    /// `work` is where it may write. Throws Error.
    std::string stage(const Toolchain& toolchain, const QDir& work);

    /// What our models read with $readmemh, by name.
    std::map<std::string, QByteArray> data;

private:
    std::string aliasOf(const QString& path);
    std::string aliasOfMissing(const QString& written, const QString& includer);
    std::string copy(const QString& path, const QDir& work);
    std::string preprocess(const Toolchain& toolchain, const QDir& work);
    /// False if nothing was missing.
    bool supplyMissing(std::string& text);

    Survey& survey_;
    SourceMap& sourceMap_;
    Problems& problems_;
    std::map<QString, std::string> aliases_;
    std::map<std::string, std::string> missingIncludes_; ///< For each alias, why there is no such file.
    std::set<std::string> asked_;
};

} // namespace swordsim
