#pragma once

#include "core/base/Problem.h"

#include <QStringList>

#include <stop_token>

namespace swordsim {

struct ProcessLimits;

/// Verilator or the compiler had to be stopped, so it could not say where in the design the cause lies.
class OverLimit : public Error {
public:
    using Error::Error;
};

/// Verilator and the C++ compiler. They are started without a shell, so no name is ever anything but an argument.
class Toolchain {
public:
    /// The programs are $SWORDSIM_VERILATOR and $SWORDSIM_CXX, or else verilator and g++ on the PATH. Every function
    /// throws Error if its program fails, or once `stop` is requested.
    explicit Toolchain(std::stop_token stop = {});

    /// Changes when either program is upgraded or replaced. It starts neither.
    static QByteArray stamp();

    /// Such as "5.006".
    const QString& verilatorVersion() const { return verilatorVersion_; }
    /// Of Verilator's headers and its run-time library.
    const QString& includeFolder() const { return include_; }
    /// Differs between toolchains whose output may differ.
    QByteArray identity() const { return identity_; }

    /// All run in `folder`. Verilator's messages go to `problems`, and the first error is thrown too.
    QByteArray verilate(const QString& folder, const QStringList& arguments, Problems& problems) const;
    /// The same under the tight limits for reading a design, which grow with the size of the sources in `folder`.
    QByteArray elaborate(const QString& folder, const QStringList& arguments, Problems& problems) const;
    /// Under those limits too. The files, and all that they include, must lie in `folder` itself.
    QByteArray preprocess(const QString& folder, const QStringList& files, Problems& problems) const;
    /// With Verilator's headers on the include path.
    void compile(const QString& folder, const QStringList& arguments) const;

private:
    struct Outcome {
        bool succeeded;
        QByteArray output;
        QString messages;
    };

    static QByteArray outputOfVerilator(const Outcome& outcome, Problems& problems);
    Outcome run(const QString& program, const QStringList& arguments, const QString& folder,
                const ProcessLimits& limits) const;

    std::stop_token stop_;
    QString verilator_;
    QString compiler_;
    QString verilatorVersion_;
    QString include_;
    QByteArray identity_;
};

} // namespace swordsim
