#pragma once

#include <QLineEdit>

class QCheckBox;
class QLabel;
class QsciScintilla;

namespace swordsim {

/// Finds and replaces text in the file that is in front. It finds as the text is typed, and round the file's end.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar();

    /// May be null.
    void setView(QsciScintilla* view);
    /// Shows the bar, with the selected text in it.
    void begin(bool replaces);
    void findNext(bool forwards);

private:
    void find(bool forwards, bool mayStay);
    void replaceOne();
    void replaceAll();
    bool isExact() const;
    bool mayReplace();
    /// Makes the first match in a range Scintilla's target, and gives its start; or -1.
    long aimAtMatch(long from, long to);
    long targetEnd() const;
    void replaceTarget();
    int matchCount();
    void end();

    QsciScintilla* view_ = nullptr;
    QLineEdit* field_ = new QLineEdit;
    QLineEdit* replacement_ = new QLineEdit;
    QWidget* replacing_ = new QWidget;
    QCheckBox* exact_;
    QLabel* result_;
};

} // namespace swordsim
