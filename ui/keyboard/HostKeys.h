#pragma once

#include "ui/Workbench.h"

#include <QKeyEvent>

namespace swordsim {

/// Gives the design its keys, whichever widget has the focus, except while the user types text or is in a menu.
class HostKeys : public QObject {
    Q_OBJECT

public:
    HostKeys(Workbench& bench, QObject* parent);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    bool isBound(const std::string& name) const;
    bool press(const QKeyEvent& event);
    bool release(const QKeyEvent& event);
    void releaseAll();

    Workbench& bench_;
    std::map<quint32, std::string> held_; ///< By physical key, since Shift may change a key's name while it is down.
};

} // namespace swordsim
