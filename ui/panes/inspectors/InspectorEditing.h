#pragma once

#include "ui/state/Spotlight.h"
#include "ui/state/Workbench.h"

#include <QMenu>

namespace swordsim {

/// Holds the inspectors that are shown, and does what the user asks of them: pinning, removing, outlining and saving.
class InspectorEditing : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `pane`.
    InspectorEditing(Workbench& workbench, Spotlight& spotlight, QWidget& pane);

    /// Takes the workbench's design. After a rebuild, the user's changes are made again.
    void load();
    const std::shared_ptr<const ShownInspectors>& shown() const { return shown_; }
    /// Tells the user if the change cannot be made.
    void change(const InspectorChange& change);

    /// True if it has an outline, or two of its columns or values look like a position.
    bool canOutline(const InspectorName& inspector) const;
    void showOutline(const InspectorName& inspector, bool isShown);

    bool canSave() const;
    void save();

    void addValueActions(QMenu& menu, int value);
    /// `row` and `column` are -1 where the user has pointed at no cell.
    void addTableActions(QMenu& menu, int table, int row, int column);
    /// Adds an entry for each table and value that was found in the design, but is not shown.
    void addFoundActions(QMenu& menu);
    /// Adds the entries that are about the whole pane, and not about one inspector.
    void addPaneActions(QMenu& menu);

signals:
    void changed();

private:
    void show(ShownInspectors inspectors);
    std::optional<Manifest::Outline> outlineOf(const InspectorName& inspector) const;
    std::optional<Manifest::Outline> guessedOutlineOf(const InspectorName& inspector) const;
    void editOutline(const InspectorName& inspector);
    void addInspectorActions(QMenu& menu, const InspectorName& inspector, const Location& written);

    Workbench& workbench_;
    Spotlight& spotlight_;
    QWidget& pane_;
    std::shared_ptr<const ShownInspectors> shown_;
    bool isSaved_ = false; ///< design.toml has all that is shown, though no build has read it yet.
};

} // namespace swordsim
