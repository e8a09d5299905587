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
    /// Replaces the whole text. The caret and the scroll position stay, and the steps to undo are forgotten.
    void setContents(const QString& text);
    /// Lines count from 1.
    void goToLine(int line);
    /// Marks the lines of errors and warnings, and writes each error below its line.
    void markProblems(const Problems& problems);

    /// Marks each use of a name from the first of `lines` to the second, and removes the earlier marks.
    void markName(const QString& name, std::pair<int, int> lines);

    struct TextPlace {
        int line = 0;
        int column = 0; ///< An index into the line's QString, so it counts from 0.
    };
    /// Gives the place in the text if the point is on a name. Words in comments and strings do not count.
    std::optional<TextPlace> placeOfNameAt(QPoint point) const;
    /// The point of the viewport that lies on the character after the caret.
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
