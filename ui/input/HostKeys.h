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
    /// Starts steering on Tab. On Esc it ends steering or leaves a text field, and gives true: the key is then used up.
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
    /// The key whose present stroke belongs to the window. Qt sends several events for one stroke, to one widget after
    /// another. The first may move the focus or close a list, and the later ones would then seem to be for the design.
    std::optional<quint32> usedByWindow_;
    /// The names of the keys that are down, by physical key, because Shift may change a key's name while it is down.
    std::map<quint32, std::string> held_;
};

} // namespace swordsim
