#include "ui/RunWindow.h"

#include "core/system/System.h"
#include "ui/Language.h"
#include "ui/MainWindow.h"
#include "ui/Style.h"

#include <QApplication>

namespace swordsim {

std::unique_ptr<QCoreApplication> makeWindowApplication(int& argc, char** argv) {
    // Qt would abort.
    if (!os::hasDisplay())
        throw Error("there is no display to open the window on; swordsim run works without one");
    auto application = std::make_unique<QApplication>(argc, argv);
    QApplication::setOrganizationName("swordsim");
    QApplication::setApplicationName("swordsim");
    QApplication::setWindowIcon(icon("swordsim"));
    applyTheme();
    return application;
}

int runWindow(DesignPtr design, const QString& project) {
    QSettings settings;
    installLanguage(settings);
    Workbench bench;
    MainWindow window(bench, settings);
    bench.open(std::move(design));
    window.show();
    if (!project.isEmpty())
        window.project().open(project);
    return QApplication::exec();
}

} // namespace swordsim
