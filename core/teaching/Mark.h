#pragma once

#include "core/files/ScriptClaims.h"

namespace swordsim {

/// One student's work.
struct HandIn {
    QString name;
    QString path;    ///< Of a folder or a zip.
    QString refusal; ///< Why it will not be opened; empty if it will.
};

/// What marking found out about one hand-in.
struct Mark {
    /// A row of digits or LEDs.
    struct Lamps {
        QString name;
        bool areDigits = false;
        std::vector<float> glow; ///< As in BoardView.

        QString text() const { return QString::fromStdString(areDigits ? readDigits(glow) : readLeds(glow)); }
    };

    HandIn handIn;
    QString problem; ///< Why it did not run to the script's end; empty if it did.
    QString board;
    /// One for each claim of the script. A claim that was never checked has none, and counts as failed.
    std::vector<std::optional<Claim::Verdict>> verdicts;
    QStringList warnings;
    std::vector<Lamps> lamps; ///< Those that the design uses, at the script's end.
    QByteArray picture;       ///< The monitor at the script's end, as a PNG; empty if it shows nothing.

    bool passes(std::size_t claim) const { return verdicts[claim].value_or(Claim::Verdict()).holds; }
    int passed() const {
        return static_cast<int>(std::ranges::count_if(verdicts, [](const auto& it) { return it && it->holds; }));
    }
    int failed() const { return static_cast<int>(verdicts.size()) - passed(); }
    bool isRight() const { return problem.isEmpty() && failed() == 0; }
    /// In a few words, after a tick or a cross.
    QString outcome() const;
};

} // namespace swordsim
