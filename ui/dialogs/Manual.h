#pragma once

#include <QDialog>
#include <QTextBrowser>
#include <QToolButton>

namespace swordsim {

/// The name by which a link in Markdown refers to a heading.
QString anchorOfHeading(const QString& heading);

/// The pages of docs/, which the program carries, in a window of their own.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Visit {
        QUrl page;
        int scrolled = 0;
    };

    void follow(const QUrl& link);
    void goBack();
    void showPage();
    void scrollToHeading(const QString& anchor);

    QTextBrowser* text_ = new QTextBrowser;
    QToolButton* back_ = new QToolButton;
    QList<Visit> visits_; ///< The last one is shown.
};

} // namespace swordsim
