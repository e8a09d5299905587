#include "ui/panes/editor/LiveNames.h"

#include "core/design/SignalLines.h"
#include "core/design/SignalNames.h"
#include "core/files/Files.h"
#include "core/project/Sources.h"
#include "ui/common/SignalMenu.h"
#include "ui/panes/editor/NameValues.h"
#include "ui/state/Wording.h"

#include <QContextMenuEvent>
#include <QScopedValueRollback>
#include <QTextDocument>
#include <QToolTip>

namespace swordsim {
namespace {

constexpr qsizetype mostLinesInMenu = 40;

/// The name under which a signal or an instance is declared, and where that is.
std::optional<std::pair<QString, Location>> declaredNameOf(const Design& design, const std::string& source) {
    // Fields and subscripts are cut off the end, one by one, until the rest is the path of a signal.
    for (std::size_t end = source.size(); end != std::string::npos && end > 0; end = source.find_last_of(".[", end - 1))
        if (const std::optional<int> signal = design.catalog().find(source.substr(0, end)))
            return std::pair(qt(lastNameOf(source.substr(0, end))), design.catalog()[*signal].declared);
    for (const ModuleInstance& instance : design.catalog().instances())
        if (instance.path == source)
            return std::pair(qt(lastNameOf(source)), instance.where);
    return std::nullopt;
}

} // namespace

LiveNames::LiveNames(Workbench& workbench, EditorTabs& tabs) : workbench_(workbench), tabs_(tabs) {
    connect(&tabs, &EditorTabs::opened, this, [this](SourceTab* tab) {
        tab->installEventFilter(this);
        tab->viewport()->installEventFilter(this);
        markSelection(*tab);
    });
    connect(&workbench, &Workbench::selectionChanged, this, &LiveNames::followSelection);
}

bool LiveNames::eventFilter(QObject* watched, QEvent* event) {
    const SourceTab* tab = tabs_.current();
    if (tab && watched == tab && event->type() == QEvent::ContextMenu) {
        showMenu(tab->caretPoint());
        return true;
    }
    if (!tab || watched != tab->viewport())
        return false;
    switch (event->type()) {
    case QEvent::ToolTip:
        hovered_ = static_cast<QHelpEvent*>(event)->pos();
        showValues();
        return true;
    case QEvent::ContextMenu:
        showMenu(static_cast<QContextMenuEvent*>(event)->pos());
        return true;
    case QEvent::MouseButtonPress:
        selectAt(static_cast<QMouseEvent*>(event)->pos());
        return false;
    case QEvent::Leave:
    case QEvent::MouseMove:
    case QEvent::Wheel:
        hovered_.reset();
        return false;
    default:
        return false;
    }
}

std::optional<NameInCode> LiveNames::nameAt(QPoint point) const {
    const SourceTab* tab = tabs_.current();
    const ViewPtr& view = workbench_.view();
    if (!tab || !view || !view->state)
        return std::nullopt;
    const std::optional<CodeView::TextPlace> place = tab->placeOfNameAt(point);
    return place ? NameInCode::at(tab->path(), tab->contents(), place->line, place->column) : std::nullopt;
}

std::vector<NamedSignal> LiveNames::signalsAt(QPoint point) const {
    const std::optional<NameInCode> name = nameAt(point);
    if (!name)
        return {};
    const View& view = *workbench_.view();
    std::vector<NamedSignal> found = signalsNamed(*name, *view.design, view.state->state());
    std::stable_partition(found.begin(), found.end(), [this](const NamedSignal& signal) {
        return (workbench_.selection() + ".").starts_with(scopeOfPath(signal.path) + ".");
    });
    return found;
}

void LiveNames::showValues() {
    if (!hovered_ || !tabs_.current())
        return;
    QWidget* viewport = tabs_.current()->viewport();
    const std::optional<NameInCode> name = nameAt(*hovered_);
    const ViewPtr& view = workbench_.view();
    const QString values = name ? valuesOfName(*name, *view->design, view->state->state()) : QString();
    QToolTip::showText(viewport->mapToGlobal(*hovered_),
                       values.isEmpty() ? values : Qt::convertFromPlainText(values, Qt::WhiteSpacePre), viewport);
    if (values.isEmpty())
        hovered_.reset();
}

void LiveNames::selectAt(QPoint point) {
    const QScopedValueRollback selecting(isSelecting_, true);
    if (const std::vector<NamedSignal> found = signalsAt(point); !found.empty())
        workbench_.select(found.front().source);
}

void LiveNames::markSelection(SourceTab& tab) const {
    tab.markName({}, {});
    if (!workbench_.design())
        return;
    const auto declared = declaredNameOf(*workbench_.design(), workbench_.selection());
    if (declared && sourcePath(*workbench_.design(), declared->second) == tab.path())
        tab.markName(declared->first, moduleAround(tab.contents(), declared->second.line));
}

void LiveNames::followSelection() {
    for (SourceTab* tab : tabs_.all())
        markSelection(*tab);
    // The editor does not jump to the declaration while the user is in the middle of an edit.
    const bool isEditing = tabs_.current() && tabs_.current()->isUnsaved();
    const auto declared = declaredNameOf(*workbench_.design(), workbench_.selection());
    if (isSelecting_ || isEditing || !tabs_.isVisible() || !declared || declared->second.file.empty())
        return;
    // A tab that comes to the front must not take the keys from the pane where the user selects.
    QWidget* focus = tabs_.window()->focusWidget();
    if (SourceTab* tab = tabs_.open(sourcePath(*workbench_.design(), declared->second)))
        tab->goToLine(declared->second.line);
    if (focus && focus->isVisible())
        focus->setFocus();
}

void LiveNames::showMenu(QPoint point) {
    SourceTab& tab = *tabs_.current();
    auto* menu = new QMenu(&tab);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&workbench_, &Workbench::designChanged, menu, &QWidget::close);
    const std::vector<NamedSignal> found = signalsAt(point);
    if (!found.empty()) {
        if (found.size() > 1)
            menu->addAction(literalLabel(qt(found.front().source)))->setEnabled(false);
        addActionsOf(*menu, found.front());
    }
    QMenu* others = found.size() > 1 ? menu->addMenu(tr("In another instance")) : nullptr;
    for (std::size_t index = 1; index < found.size(); ++index) {
        QMenu* other = others->addMenu(literalLabel(qt(found[index].source)));
        const auto fill = [this, other, signal = found[index]] { addActionsOf(*other, signal); };
        connect(other, &QMenu::aboutToShow, this, fill, Qt::SingleShotConnection);
    }
    menu->addSeparator();
    if (QMenu* editing = tab.createStandardContextMenu()) {
        editing->setParent(menu, Qt::Popup);
        menu->addActions(editing->actions());
    }
    menu->popup(tab.viewport()->mapToGlobal(point));
}

void LiveNames::addActionsOf(QMenu& menu, const NamedSignal& signal) {
    if (!signal.place.isMemory() && signal.place.type->width <= 64)
        addSignalActions(menu, workbench_, signal.source);
    else if (signal.place.type->kind != Type::Kind::Bits)
        menu.addAction(tr("Pin to the inspectors"), this,
                       [this, source = qt(signal.source)] { emit workbench_.inspectorRequested(source); });
    const SignalLines lines = SignalLines::of(workbench_.design()->circuit(), signal.path);
    addLines(*menu.addMenu(tr("Go to a driver")), lines.drivers);
    addLines(*menu.addMenu(tr("Go to a use")), lines.uses);
}

void LiveNames::addLines(QMenu& menu, const std::vector<Location>& lines) {
    constexpr qsizetype mostLetters = 70;
    std::map<QString, QStringList> files;
    menu.setEnabled(!lines.empty());
    for (const Location& where : lines) {
        if (menu.actions().size() == mostLinesInMenu) {
            menu.addAction(tr("… of %1").arg(lines.size()))->setEnabled(false);
            break;
        }
        const QString path = sourcePath(*workbench_.design(), where);
        try {
            if (!files.contains(path))
                files[path] = readText(path).split('\n');
        } catch (const Error&) {
            // The entry then shows no code. If it is chosen, the editor says why the file cannot be read.
        }
        const QString code = files[path].value(where.line - 1).section("//", 0, 0).simplified().left(mostLetters);
        const QString label = QString("%1:%2   %3").arg(path.section('/', -1), QString::number(where.line), code);
        menu.addAction(literalLabel(label), this,
                       [this, path, line = where.line] { emit workbench_.lineRequested(path, line); });
    }
}

} // namespace swordsim
