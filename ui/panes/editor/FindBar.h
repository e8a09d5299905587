#pragma once

#include <QLineEdit>

class QLabel;
class QsciScintilla;

namespace swordsim {

/// Finds text in the file that is in front, as it is typed, in either case, and round the file's end.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar();

    /// May be null.
    void setView(QsciScintilla* view);
    /// Shows the bar, with the selected text in it.
    void begin();
    void findNext(bool forwards);

private:
    void find(bool forwards, bool mayStay);
    void end();

    QsciScintilla* view_ = nullptr;
    QLineEdit* field_ = new QLineEdit;
    QLabel* result_;
};

} // namespace swordsim
