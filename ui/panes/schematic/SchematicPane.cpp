#include "ui/panes/schematic/SchematicPane.h"

#include "ui/state/Wording.h"

#include <QBoxLayout>

namespace swordsim {
namespace {

/// Comfortably more than 25 pictures a second.
constexpr std::chrono::milliseconds schematicPace{33};

/// The instance whose schematic shows a signal, or that is meant itself.
std::optional<int> instanceShowing(const circuit::Circuit& circuit, const std::string& source) {
    if (const std::optional<schematic::Sheet> sheet = schematic::sheetOf(circuit, source))
        return sheet->instance;
    for (const circuit::Variable& variable : circuit.variables)
        if (!variable.path.empty() && variable.instance > 0 && source.starts_with(variable.path))
            if (source.size() == variable.path.size() || source[variable.path.size()] == '[' ||
                source[variable.path.size()] == '.')
                return variable.instance;
    return std::nullopt;
}

} // namespace

SchematicPane::SchematicPane(Workbench& workbench) : Pane(workbench, schematicPace), view_(new SchematicView(workbench)) {
    up_ = bar_->addAction(tr("↑ Up"), this, [this] { goUpTo(trail_.size() - 1); });
    up_->setToolTip(tr("Back to the schematic that has this one in it"));
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    afterTrail_ = bar_->addWidget(gap);
    bar_->addAction("−", view_, [this] { view_->zoomBy(1 / 1.5); })->setToolTip(tr("Zoom out"));
    bar_->addAction("+", view_, [this] { view_->zoomBy(1.5); })->setToolTip(tr("Zoom in"));
    bar_->addAction(tr("Fit"), view_, &ZoomView::fit);
    bar_->addAction(tr("Save…"), view_, &SchematicView::savePicture)->setToolTip(tr("Save the picture as SVG or PNG"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(view_, 1);

    connect(view_, &SchematicView::sheetRequested, this, [this](const schematic::Sheet& sheet) {
        std::vector<schematic::Sheet> trail = trail_;
        trail.push_back(sheet);
        follow(std::move(trail));
    });
    connect(&workbench, &Workbench::selectionChanged, this, [this] {
        mustFindSelection_ = true;
        catchUp();
    });
}

void SchematicPane::load(const Design&) {
    showInstance(workbench().isReload() ? instance_ : QString());
}

void SchematicPane::showInstance(const QString& path) {
    if (!workbench().design())
        return;
    const circuit::Circuit& circuit = workbench().design()->circuit();
    const std::optional<schematic::Sheet> sheet = schematic::sheetOf(circuit, path.toStdString());
    std::vector<schematic::Sheet> trail;
    for (int instance = sheet.value_or(*schematic::sheetOf(circuit, "")).instance; instance > 0;
         instance = circuit.instances[instance].parent)
        trail.insert(trail.begin(), schematic::sheetOf(circuit, instance));
    follow(std::move(trail));
}

void SchematicPane::goUpTo(std::size_t depth) {
    if (depth > 0 && depth < trail_.size())
        follow({trail_.begin(), trail_.begin() + static_cast<std::ptrdiff_t>(depth)});
}

void SchematicPane::follow(std::vector<schematic::Sheet> trail) {
    trail_ = std::move(trail);
    instance_ = qt(workbench().design()->circuit().instances[trail_.back().instance].path);
    // One of them may be the action that is being triggered.
    for (QAction* action : std::exchange(trailActions_, {})) {
        bar_->removeAction(action);
        action->deleteLater();
    }
    for (std::size_t depth = 1; depth <= trail_.size(); ++depth) {
        auto* step = new QAction(literalLabel((depth > 1 ? "› " : "") + qt(trail_[depth - 1].title)), this);
        step->setToolTip(plainTip(qt(workbench().design()->circuit().instances[trail_[depth - 1].instance].module)));
        connect(step, &QAction::triggered, this, [this, depth] { goUpTo(depth); });
        trailActions_.append(step);
    }
    bar_->insertActions(afterTrail_, trailActions_);
    up_->setEnabled(trail_.size() > 1);
    view_->setPicture(nullptr);
    mustDraw_ = true;
    mustFindSelection_ = false;
    catchUp();
}

void SchematicPane::showSelection() {
    const std::string& source = workbench().selection();
    const circuit::Circuit& circuit = workbench().design()->circuit();
    const bool isHere = view_->picture() && view_->picture()->mark(source);
    view_->viewport()->update();
    if (isHere || source.empty())
        return;
    const std::optional<int> instance = instanceShowing(circuit, source);
    if (instance && (*instance != trail_.back().instance || !trail_.back().drivers.empty()))
        showInstance(qt(circuit.instances[*instance].path));
}

void SchematicPane::refresh(const View& view) {
    if (std::exchange(mustFindSelection_, false))
        showSelection();
    if (std::exchange(mustDraw_, false))
        workbench().attempt([&] {
            view_->setPicture(std::make_unique<SchematicPicture>(view.design, trail_.back()));
            view_->picture()->mark(workbench().selection());
        });
    if (view_->picture() && view.state && view_->picture()->showValues(view.state->state()))
        view_->viewport()->update();
}

} // namespace swordsim
