#include "ui/window/RunWindow.h"

#include "core/base/System.h"
#include "ui/common/Language.h"
#include "ui/common/Style.h"
#include "ui/window/MainWindow.h"

#include <QApplication>

namespace swordsim {

std::unique_ptr<QCoreApplication> makeWindowApplication(int& argc, char** argv) {
    // Without a display, QApplication would abort the program.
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
    Workbench workbench;
    MainWindow window(workbench, settings);
    workbench.open(std::move(design));
    window.show();
    if (!project.isEmpty())
        window.project().open(project);
    return QApplication::exec();
}

} // namespace swordsim
