#pragma once

#include <QLineEdit>

class QCheckBox;
class QLabel;
class QsciScintilla;

namespace swordsim {

/// Finds and replaces text in the file that is in front. It searches while the user types, and goes on at the file's
/// start when it reaches the end.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar();

    /// Sets the editor to search in. It is null if no file is open.
    void setView(QsciScintilla* view);
    /// Shows the bar, with the selected text in it.
    void begin(bool replaces);

private:
    /// `Here` searches forwards like `Next`, but the match that is selected may be found again.
    enum class Search { Here, Next, Previous };

    void find(Search search);
    void replaceOne();
    void replaceAll();
    bool isExact() const;
    bool mayReplace();
    /// Sets Scintilla's target to the first match in a range. Gives the start of the match, or -1 if there is none.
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
