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

    /// Marks each use of a name between two lines, in the place of what was marked before.
    void markName(const QString& name, std::pair<int, int> lines);

    struct TextPlace {
        int line = 0;
        int column = 0; ///< From 0, as a QString counts.
    };
    /// Nothing unless the point is on a name, outside comments and strings.
    std::optional<TextPlace> placeOfNameAt(QPoint point) const;
    /// In the viewport, on the character after the caret.
    QPoint caretPoint() const;

    static constexpr int nameIndicator = 8;

    QSize minimumSizeHint() const override { return {200, 80}; }

private:
    bool isNameAt(long position) const;
    void restyle();
    void colourVerilog();
    void fitMargin();
};

} // namespace swordsim
