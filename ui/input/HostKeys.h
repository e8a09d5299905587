#pragma once

#include "ui/state/Workbench.h"

#include <QKeyEvent>

namespace swordsim {

/// Gives the design its keys, whichever widget has the focus, except while the user types text or is in a menu.
/// After Tab the user is steering: the keys that work a control go to the one with the focus, until Esc or a click.
class HostKeys : public QObject {
    Q_OBJECT

public:
    HostKeys(Workbench& workbench, QObject* parent);

    bool isSteering() const { return steering_; }
    void setSteering(bool steering);

signals:
    void steeringChanged();
    /// The keys that the design now sees down.
    void heldChanged(const QStringList& names);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    /// Tab starts steering, and Esc ends it or leaves a field. True if the key is used up by that.
    bool followSteering(const QKeyEvent& event);
    /// True if the key is for a field, a menu, a dialog or a control, and so not for the design.
    bool isForWindow(const QKeyEvent& event) const;
    bool isBound(const std::string& name) const;
    bool press(const QKeyEvent& event);
    bool release(const QKeyEvent& event);
    void releaseAll();
    void announceHeld();

    Workbench& workbench_;
    bool steering_ = false;
    /// The key that the window is working with. Qt offers a stroke in several events and to one widget after another.
    /// The first may move the focus or close a list, so that the rest would look like a key for the design.
    std::optional<quint32> usedByWindow_;
    std::map<quint32, std::string> held_; ///< By physical key, since Shift may change a key's name while it is down.
};

} // namespace swordsim
