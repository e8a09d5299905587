#pragma once

#include <QStringList>

namespace swordsim {

/// Verilator and the C++ compiler. They are started without a shell, so no name is ever anything but an argument.
class Toolchain {
public:
    /// The programs are $SWORDSIM_VERILATOR and $SWORDSIM_CXX, or else verilator and g++ on the PATH. Throws Error.
    Toolchain();

    /// Such as "5.006".
    const QString& verilatorVersion() const { return verilatorVersion_; }
    /// Differs between toolchains whose output may differ.
    QByteArray identity() const { return identity_; }

    /// Both run in `folder`, and throw Error with the program's messages if it fails.
    void verilate(const QString& folder, const QStringList& arguments) const;
    /// With Verilator's headers on the include path.
    void compile(const QString& folder, const QStringList& arguments) const;

private:
    QString verilator_;
    QString compiler_;
    QString verilatorVersion_;
    QString include_;
    QByteArray identity_;
};

} // namespace swordsim
