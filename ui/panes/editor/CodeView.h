#pragma once

#include "core/base/Problem.h"

#include <Qsci/qsciscintilla.h>

namespace swordsim {

/// QScintilla in our theme. Its text may hold any character, and any mix of line ends.
class CodeView : public QsciScintilla {
    Q_OBJECT

public:
    explicit CodeView(bool isVerilog);

    QString contents() const;
    /// Keeps the place, and forgets what could be undone.
    void setContents(const QString& text);
    /// Lines count from 1.
    void goToLine(int line);
    /// Marks the lines of errors and warnings, and writes each error below its line.
    void markProblems(const Problems& problems);

    struct Name {
        QString text; ///< With the names before it that dots join it to: "slot.x".
        int line = 0;
    };
    /// Nothing in a comment or a string, and for the port in ".port(signal)".
    std::optional<Name> nameAt(QPoint point) const;

    QSize minimumSizeHint() const override { return {200, 80}; }

private:
    void restyle();
    void colourVerilog();
    void fitMargin();
};

} // namespace swordsim
