#include "ui/window/TeachingOptions.h"

#include <QInputDialog>
#include <QMenu>

namespace swordsim {

void addTeachingOptions(QMenu& menu, Workbench& workbench) {
    QAction* autoplay = menu.addAction(QObject::tr("Play by itself"), &menu,
                                       [&workbench](bool on) { workbench.send(command::Autoplay{on}); });
    autoplay->setObjectName("autoplay");
    autoplay->setCheckable(true);
    QObject::connect(&workbench, &Workbench::viewChanged, autoplay, [autoplay](const ViewPtr& view) {
        autoplay->setEnabled(!view->design->manifest().autoplay.rules.empty());
        autoplay->setChecked(view->autoplaying);
    });
    QAction* bounce = menu.addAction(QObject::tr("Contacts bounce"), &menu, [&workbench](bool on) {
        workbench.act({Action::Kind::Bounce, {}, on ? 1 : 0});
    });
    QAction* scramble = menu.addAction(QObject::tr("Random state at power-on…"), &menu, [&menu, &workbench] {
        if (workbench.scrambleSeed())
            return workbench.setScrambleSeed({});
        bool accepted = false;
        const int seed = QInputDialog::getInt(
            menu.parentWidget()->window(), QObject::tr("Random state at power-on"),
            QObject::tr("Registers without an initial value start with random ones, which shows a missing reset.\n"
                        "The same seed gives the same values. Seed:"),
            1, 1, 1'000'000, 1, &accepted);
        if (accepted)
            workbench.setScrambleSeed(seed);
    });
    bounce->setCheckable(true);
    scramble->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [=, &workbench] {
        bounce->setChecked(workbench.view() && workbench.view()->board.bouncing);
        scramble->setChecked(workbench.scrambleSeed().has_value());
    });
}

} // namespace swordsim
