#include "ui/common/WhyAt.h"

#include "ui/state/Wording.h"

#include <QMenu>

namespace swordsim {
namespace {

/// Waits until the run has reached a moment, and then asks. It gives up when the run goes on from there.
class WaitingQuestion : public QObject {
public:
    WaitingQuestion(Workbench& workbench, QString source, SimTime when)
        : QObject(&workbench), workbench_(workbench), source_(std::move(source)), when_(when) {
        connect(&workbench, &Workbench::viewChanged, this, &WaitingQuestion::check);
        connect(&workbench, &Workbench::designChanged, this, &WaitingQuestion::end);
        connect(&workbench, &Workbench::whyAsked, this, &WaitingQuestion::end);
        workbench.send(command::Seek{when});
    }

private:
    void check(const ViewPtr& view) {
        if (view->running && hasPaused_)
            return end();
        hasPaused_ = !view->running;
        const SimTime late = view->now - when_;
        if (hasPaused_ && !view->progress && late >= SimTime(0) && late <= view->design->clock().period())
            emit workbench_.whyAsked(source_);
    }

    void end() {
        workbench_.disconnect(this);
        deleteLater();
    }

    Workbench& workbench_;
    QString source_;
    SimTime when_;
    bool hasPaused_ = false;
};

} // namespace

void addWhyAt(QMenu& menu, Workbench& workbench, const std::string& port, SimTime when) {
    menu.addAction(QObject::tr("Why this value of %1?").arg(literalLabel(qt(port))), &workbench,
                   [&workbench, port, when] { new WaitingQuestion(workbench, qt(port), when); });
}

} // namespace swordsim
