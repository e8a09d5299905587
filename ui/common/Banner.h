#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QProgressBar>

#include "ui/common/Theme.h"

namespace swordsim {

/// A framed message with buttons. Unlike a dialog, it stops nothing and takes no keys. It starts hidden.
class Banner : public QFrame {
    Q_OBJECT

public:
    using Buttons = std::vector<std::pair<QString, std::function<void()>>>;

    explicit Banner(const QString& name);

    void say(const QString& text, const QColor& colour, const Buttons& buttons);
    /// Changes the text, and adds a bar that is full at 1.
    void showProgress(const QString& text, double done);

private:
    Ink edge_{theme().accent};
    QLabel* text_;
    QProgressBar* progress_ = new QProgressBar;
    QHBoxLayout* buttons_ = new QHBoxLayout;
};

} // namespace swordsim
