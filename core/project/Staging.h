#pragma once

#include "core/base/Glossary.h"
#include "core/project/Survey.h"
#include "core/toolchain/Toolchain.h"

namespace swordsim {

/// Makes one file of a design: preprocessed, mended, guarded, and with our models of the vendor's blocks. Verilator
/// reads nothing else, and knows the user's files only by names of ours.
class Staging {
public:
    /// All must outlive it.
    Staging(Survey& survey, Glossary& glossary, Problems& problems)
        : survey_(survey), glossary_(glossary), problems_(problems) {}

    /// `work` is where it may write. Throws Error.
    std::string stage(const Toolchain& toolchain, const QDir& work);

    /// What our models read with $readmemh, by name.
    std::map<std::string, QByteArray> data;

private:
    std::string aliasOf(const QString& path);
    std::string copy(const QString& path, const QDir& work);
    /// False if nothing was missing.
    bool supplyMissing(std::string& text);

    Survey& survey_;
    Glossary& glossary_;
    Problems& problems_;
    std::map<QString, std::string> aliases_;
    std::set<std::string> asked_;
};

} // namespace swordsim
