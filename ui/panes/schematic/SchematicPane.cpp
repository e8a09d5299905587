#include "ui/panes/schematic/SchematicPane.h"

#include "ui/state/Wording.h"

#include <QBoxLayout>

namespace swordsim {
namespace {

/// This gives 30 pictures a second, so that changing values look smooth.
constexpr std::chrono::milliseconds schematicPace{33};

} // namespace

SchematicPane::SchematicPane(Workbench& workbench)
    : Pane(workbench, schematicPace), view_(new SchematicView(workbench)) {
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
    if (workbench().isReload())
        showInstance(instance_);
    else
        showFigure({});
}

void SchematicPane::showFigure(Figure figure) {
    highlights_ = std::move(figure.highlights);
    showInstance(figure.instance);
    view_->keepTextAtLeast(figure.leastTextPixels);
}

void SchematicPane::showInstance(const std::string& path) {
    if (!workbench().design())
        return;
    const circuit::Circuit& circuit = workbench().design()->circuit();
    const schematic::Sheet top = *schematic::sheetOf(circuit, "");
    const schematic::Sheet sheet = schematic::sheetOf(circuit, path).value_or(top);
    std::vector<schematic::Sheet> trail;
    for (int instance = sheet.instance; instance > 0; instance = circuit.instances[instance].parent)
        trail.insert(trail.begin(), schematic::sheetOf(circuit, instance));
    follow(std::move(trail));
}

void SchematicPane::goUpTo(std::size_t depth) {
    if (depth > 0 && depth < trail_.size())
        follow({trail_.begin(), trail_.begin() + static_cast<std::ptrdiff_t>(depth)});
}

void SchematicPane::follow(std::vector<schematic::Sheet> trail) {
    trail_ = std::move(trail);
    instance_ = workbench().design()->circuit().instances[trail_.back().instance].path;
    // The old actions are deleted later, because this call may come from one of them.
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

void SchematicPane::markSources() {
    std::vector<std::string> sources = highlights_;
    sources.push_back(workbench().selection());
    view_->picture()->mark(sources);
}

void SchematicPane::showSelection() {
    const std::string& source = workbench().selection();
    const circuit::Circuit& circuit = workbench().design()->circuit();
    bool isHere = false;
    if (view_->picture()) {
        isHere = view_->picture()->mark({source});
        view_->revealMarks();
        markSources();
    }
    if (isHere || source.empty())
        return;
    const std::optional<int> instance = schematic::instanceOf(circuit, source);
    if (instance && (*instance != trail_.back().instance || !trail_.back().drivers.empty()))
        showInstance(circuit.instances[*instance].path);
}

void SchematicPane::refresh(const View& view) {
    if (std::exchange(mustFindSelection_, false))
        showSelection();
    if (std::exchange(mustDraw_, false))
        workbench().attempt([&] {
            auto picture = std::make_unique<SchematicPicture>(view.design, trail_.back());
            picture->mark(highlights_);
            view_->setPicture(std::move(picture));
            markSources();
        });
    if (view_->picture() && view.state && view_->picture()->showValues(view.state->state()))
        view_->viewport()->update();
}

} // namespace swordsim
