#include "ui/panes/why/ChangeFinder.h"

#include "core/causes/Changes.h"

namespace swordsim {

ChangeFinder::ChangeFinder(Workbench& workbench, QObject* parent) : QObject(parent), workbench_(workbench) {
    connect(&workbench, &Workbench::changeSought, this, &ChangeFinder::goToChange);
    connect(&workbench, &Workbench::marksRequested, this, &ChangeFinder::mark);
    connect(&workbench, &Workbench::designChanged, this, [this] {
        seeking_.stop();
        marking_.stop();
    });
}

void ChangeFinder::start(Background& background, std::function<void(const std::stop_token&)> search) {
    background.start([this, &background, search = std::move(search)](const std::stop_token& stop) {
        try {
            search(stop);
        } catch (const std::exception& error) {
            background.tell(stop, [this, reason = QString(error.what())] { emit workbench_.failed(reason); });
        }
    });
}

void ChangeFinder::goToChange(const QString& source, int direction) {
    const ViewPtr view = workbench_.view();
    if (!view)
        return;
    workbench_.send(command::Pause{});
    start(seeking_, [this, view, source, direction](const std::stop_token& stop) {
        const Changes changes(view->design, view->history, source.toStdString(), stop);
        // A seek to a change stops at the end of its clock cycle. The search back skips the cycle that has just ended,
        // or it would find the same change again.
        const SimTime beforeThisCycle = view->now - view->design->clock().period() - SimTime(1);
        const std::optional<SimTime> found =
            direction < 0 ? changes.last(SimTime(0), beforeThisCycle) : changes.firstAfter(view->now);
        seeking_.tell(stop, [this, found, source, direction] {
            if (found)
                workbench_.send(command::Seek{*found + SimTime(1)});
            else if (direction < 0)
                emit workbench_.failed(tr("The history has no earlier change of %1.").arg(source));
            else
                emit workbench_.failed(tr("The history has no later change of %1.").arg(source));
        });
    });
}

void ChangeFinder::mark(const QString& source) {
    const ViewPtr view = workbench_.view();
    if (!view)
        return;
    start(marking_, [this, view, source](const std::stop_token& stop) {
        constexpr int mostMarks = 2000;
        const Changes changes(view->design, view->history, source.toStdString(), stop);
        std::vector<SimTime> moments = changes.all((view->history.end() - changes.earliest()) / mostMarks);
        for (SimTime& moment : moments)
            moment += SimTime(1);
        marking_.tell(stop, [this, source, moments] {
            emit marksFound(source, moments);
            if (moments.empty())
                emit workbench_.failed(tr("The history has no change of %1.").arg(source));
        });
    });
}

} // namespace swordsim
