#pragma once

#include "ui/common/Pane.h"

#include <QDockWidget>

namespace swordsim {

/// Holds a pane. It is shown if the user wants it and the design has a use for it.
class Dock : public QDockWidget {
    Q_OBJECT

public:
    /// The settings and the layouts refer to the dock by `name`.
    Dock(const QString& name, const QString& title, QWidget* contents, QWidget* parent);

    bool isWanted() const { return wanted_; }
    void setWanted(bool wanted);
    void adaptTo(const Design& design);

signals:
    /// The user has closed the dock with the button in its title bar.
    void closed();
    void enlargingRequested();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    bool wanted_ = true;
    bool useful_ = true;
};

} // namespace swordsim
