#include "ui/common/SignalMenu.h"

namespace swordsim {

void addSignalActions(QMenu& menu, Workbench& workbench, const std::string& source) {
    const QString text = QString::fromStdString(source);
    menu.addAction(QObject::tr("Why this value?"), &workbench, [&workbench, text] { emit workbench.whyAsked(text); });
    menu.addAction(QObject::tr("Show in the analyzer"), &workbench,
                   [&workbench, text] { emit workbench.channelRequested(text); });
    menu.addAction(QObject::tr("Pin to the inspectors"), &workbench,
                   [&workbench, text] { emit workbench.inspectorRequested(text); });
    menu.addAction(QObject::tr("Show in the code"), &workbench, [&workbench, source] { workbench.showSource(source); });
}

} // namespace swordsim
