#include "ui/RunWindow.h"

#include "ui/MainWindow.h"
#include "ui/Style.h"

#include <QApplication>

namespace swordsim {

int runWindow(int& argc, char** argv, DesignPtr design) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("swordsim");
    QApplication::setApplicationName("swordsim");
    QApplication::setWindowIcon(icon("swordsim"));
    applyTheme();

    QSettings settings;
    Workbench bench;
    MainWindow window(bench, settings);
    bench.open(std::move(design));
    window.show();
    return QApplication::exec();
}

} // namespace swordsim
