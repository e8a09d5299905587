#include "ui/window/TeachingOptions.h"

#include <QInputDialog>
#include <QMenu>

namespace swordsim {

void addTeachingOptions(QMenu& menu, Workbench& bench) {
    QAction* autoplay =
        menu.addAction(QObject::tr("Play by itself"), &menu, [&bench](bool on) { bench.send(command::Autoplay{on}); });
    autoplay->setObjectName("autoplay");
    autoplay->setCheckable(true);
    QObject::connect(&bench, &Workbench::viewChanged, autoplay, [autoplay](const ViewPtr& view) {
        autoplay->setEnabled(!view->design->manifest().autoplay.rules.empty());
        autoplay->setChecked(view->autoplaying);
    });
    QAction* bounce = menu.addAction(QObject::tr("Contacts bounce"), &menu, [&bench](bool on) {
        bench.act({Action::Kind::Bounce, {}, on ? 1 : 0});
    });
    QAction* scramble = menu.addAction(QObject::tr("Random state at power-on…"), &menu, [&menu, &bench] {
        if (bench.scrambleSeed())
            return bench.setScrambleSeed({});
        bool accepted = false;
        const int seed = QInputDialog::getInt(
            menu.parentWidget()->window(), QObject::tr("Random state at power-on"),
            QObject::tr("Registers without an initial value start with random ones, which shows a missing reset.\n"
                        "The same seed gives the same values. Seed:"),
            1, 1, 1'000'000, 1, &accepted);
        if (accepted)
            bench.setScrambleSeed(seed);
    });
    bounce->setCheckable(true);
    scramble->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [=, &bench] {
        bounce->setChecked(bench.view() && bench.view()->board.bouncing);
        scramble->setChecked(bench.scrambleSeed().has_value());
    });
}

} // namespace swordsim
