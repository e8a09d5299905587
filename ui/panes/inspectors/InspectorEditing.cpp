#include "ui/panes/inspectors/InspectorEditing.h"

#include "core/design/FindPositions.h"
#include "core/files/InspectorFile.h"
#include "core/project/Sources.h"
#include "ui/common/SignalMenu.h"
#include "ui/panes/inspectors/OutlineDialog.h"
#include "ui/state/Wording.h"

#include <QFileInfo>

namespace swordsim {
namespace {

constexpr std::size_t mostFoundInMenu = 30;

const Manifest::Table& tableNamed(const ShownInspectors& shown, const InspectorName& inspector) {
    return *std::ranges::find(shown.tables(), inspector.name, &Manifest::Table::name);
}

const Manifest::Value& valueNamed(const ShownInspectors& shown, const InspectorName& inspector) {
    return *std::ranges::find(shown.values(), inspector.name, &Manifest::Value::name);
}

/// For a table, gives the first two columns that look like a position. For a value, gives the position whose x it is.
std::optional<Position> positionOf(const ShownInspectors& shown, const InspectorName& inspector) {
    for (const Position position :
         findPositions(inspector.isTable ? tableNamed(shown, inspector).columns : shown.values()))
        if (inspector.isTable || shown.values()[position.x].name == inspector.name)
            return position;
    return std::nullopt;
}

/// False for a built-in design, and for one from a zip, whose files are write-protected copies.
bool isWritable(const Design& design) {
    const std::vector<Signal>& all = design.catalog().all();
    if (isBuiltIn(design) || all.size() == Catalog::FirstOfDesign)
        return false;
    return QFileInfo(sourcePath(design, all[Catalog::FirstOfDesign].declared)).permission(QFile::WriteOwner);
}

} // namespace

InspectorEditing::InspectorEditing(Workbench& workbench, Spotlight& spotlight, QWidget& pane)
    : workbench_(workbench), spotlight_(spotlight), pane_(pane) {}

void InspectorEditing::load() {
    const bool isSameDesign = shown_ && workbench_.isReload();
    if (!isSameDesign)
        spotlight_.forgetLasting();
    const bool keepsChanges = isSameDesign && !isSaved_;
    show(ShownInspectors(workbench_.design(), keepsChanges ? shown_->changes() : std::vector<InspectorChange>()));
}

void InspectorEditing::show(ShownInspectors inspectors) {
    shown_ = std::make_shared<ShownInspectors>(std::move(inspectors));
    isSaved_ = false;
    emit changed();
    spotlight_.setInspectors(shown_);
}

void InspectorEditing::change(const InspectorChange& change) {
    workbench_.attempt([&] { show(shown_->with(change)); });
}

std::optional<Manifest::Outline> InspectorEditing::outlineOf(const InspectorName& inspector) const {
    return inspector.isTable ? tableNamed(*shown_, inspector).outline : valueNamed(*shown_, inspector).outline;
}

std::optional<Manifest::Outline> InspectorEditing::guessedOutlineOf(const InspectorName& inspector) const {
    const std::optional<Position> position = positionOf(*shown_, inspector);
    if (!position)
        return std::nullopt;
    if (inspector.isTable)
        return guessOutline(*shown_->design(), tableNamed(*shown_, inspector), *position);
    return guessOutline(*shown_->design(), shown_->values()[position->x], shown_->values()[position->y]);
}

bool InspectorEditing::canOutline(const InspectorName& inspector) const {
    return outlineOf(inspector) || positionOf(*shown_, inspector);
}

void InspectorEditing::showOutline(const InspectorName& inspector, bool isShown) {
    spotlight_.setLasting(inspector, isShown);
    if (isShown && !outlineOf(inspector))
        workbench_.attempt([&] {
            show(shown_->with(inspector_change::SetOutline{inspector, guessedOutlineOf(inspector)}));
        });
}

void InspectorEditing::editOutline(const InspectorName& inspector) {
    std::optional<Manifest::Outline> outline = outlineOf(inspector);
    if (!outline)
        outline = guessedOutlineOf(inspector);
    QStringList names;
    for (const Manifest::Value& value : inspector.isTable ? tableNamed(*shown_, inspector).columns : shown_->values())
        names << qt(value.name);
    const auto apply = [this, inspector](const Manifest::Outline& edited) {
        show(shown_->with(inspector_change::SetOutline{inspector, edited}));
        spotlight_.setLasting(inspector, true);
    };
    const Manifest::Outline square{{"0"}, {"0"}, {"16"}, {"16"}};
    auto* dialog = new OutlineDialog(qt(inspector.name), outline.value_or(square), names, apply, &pane_);
    // A rebuild may take the inspector away.
    connect(&workbench_, &Workbench::designChanged, dialog, &QWidget::close);
    dialog->open();
}

bool InspectorEditing::canSave() const {
    const bool hasUnsaved = !shown_->unsavedValues().empty() || !shown_->unsavedTables().empty();
    return hasUnsaved && !isSaved_ && isWritable(*shown_->design());
}

void InspectorEditing::save() {
    const Design& design = *shown_->design();
    isSaved_ = workbench_.attempt([&] {
        saveInspectors(qt(design.sourceFolder()), design.board().id, shown_->unsavedValues(), shown_->unsavedTables());
    });
    emit changed();
}

void InspectorEditing::addValueActions(QMenu& menu, int value) {
    const Manifest::Value& shown = shown_->values()[value];
    addSignalActions(menu, workbench_, shown.read.text, SignalAction::Pin);
    addInspectorActions(menu, {false, shown.name}, shown.read.where);
}

void InspectorEditing::addTableActions(QMenu& menu, int table, int row, int column) {
    const Manifest::Table& shown = shown_->tables()[table];
    const InspectorName inspector{true, shown.name};
    if (row >= 0 && column >= 0)
        addSignalActions(menu, workbench_, shown_->sourceOfCell(table, row, column));
    if (column >= 0 && !shown_->isWritten(inspector)) {
        const inspector_change::Remove remove{inspector, shown.columns[column].name};
        menu.addAction(tr("Remove the column %1").arg(literalLabel(qt(shown.columns[column].label))), this,
                       [this, remove] { change(remove); });
    }
    addInspectorActions(menu, inspector, shown.columns.empty() ? Location() : shown.columns.front().read.where);
}

void InspectorEditing::addInspectorActions(QMenu& menu, const InspectorName& inspector, const Location& written) {
    menu.addSeparator();
    if (canOutline(inspector)) {
        QAction* outline = menu.addAction(tr("Outline on the monitor"), this,
                                          [this, inspector](bool isOn) { showOutline(inspector, isOn); });
        outline->setCheckable(true);
        outline->setChecked(spotlight_.isLasting(inspector));
    }
    menu.addAction(tr("Edit the outline…"), this, [this, inspector] { editOutline(inspector); });
    if (!shown_->isWritten(inspector))
        menu.addAction(inspector.isTable ? tr("Remove the table") : tr("Remove the value"), this,
                       [this, inspector] { change(inspector_change::Remove{inspector}); });
    else if (!written.file.empty())
        menu.addAction(tr("Show in design.toml"), this, [this, written] {
            emit workbench_.lineRequested(sourcePath(*shown_->design(), written), written.line);
        });
    menu.addSeparator();
    addPaneActions(menu);
}

void InspectorEditing::addFoundActions(QMenu& menu) {
    for (const std::string& label : shown_->otherTables())
        menu.addAction(tr("Table: %1").arg(literalLabel(qt(label))), this,
                       [this, label] { change(inspector_change::AddTable{label}); });
    menu.addSeparator();
    std::vector<std::string> paths = shown_->otherValues();
    paths.resize(std::min(paths.size(), mostFoundInMenu));
    for (const std::string& path : paths)
        menu.addAction(literalLabel(qt(path)), this, [this, path] { change(inspector_change::Pin{path}); });
    menu.addSeparator();
    menu.addAction(tr("Drag any other signal here from the Signals pane"))->setEnabled(false);
}

void InspectorEditing::addPaneActions(QMenu& menu) {
    addFoundActions(*menu.addMenu(tr("Add")));
    menu.addAction(tr("Save to design.toml"), this, &InspectorEditing::save)->setEnabled(canSave());
}

} // namespace swordsim
