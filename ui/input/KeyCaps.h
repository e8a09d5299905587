#pragma once

#include "ui/input/HostKeys.h"

#include <QTimer>
#include <QWidget>

namespace swordsim {

/// Shows the audience which of the design's keys and of the window's shortcuts are pressed, at the foot of its parent.
/// Typed text is never shown.
class KeyCaps : public QWidget {
    Q_OBJECT

public:
    KeyCaps(HostKeys& keys, QWidget* parent);

    void setWanted(bool wanted);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;
    void paintEvent(QPaintEvent*) override;

private:
    void arrange();

    bool wanted_ = false;
    QStringList held_;
    QStringList shown_; ///< A tap stays for a moment, or nobody would see it.
    QTimer linger_;
};

} // namespace swordsim
