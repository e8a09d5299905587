#include "ui/common/SignalMenu.h"

namespace swordsim {

void addSignalActions(QMenu& menu, Workbench& workbench, const std::string& source, SignalAction without) {
    const QString text = QString::fromStdString(source);
    Workbench* const bench = &workbench;
    if (without != SignalAction::Why)
        menu.addAction(QObject::tr("Why this value?"), bench, [bench, text] { emit bench->whyAsked(text); });
    if (without != SignalAction::Analyze)
        menu.addAction(QObject::tr("Show in the analyzer"), bench,
                       [bench, text] { emit bench->channelRequested(text); });
    if (without != SignalAction::Pin)
        menu.addAction(QObject::tr("Pin to the inspectors"), bench,
                       [bench, text] { emit bench->inspectorRequested(text); });
    if (without != SignalAction::Code)
        menu.addAction(QObject::tr("Show in the code"), bench, [bench, source] { bench->showSource(source); });
    menu.addSeparator();
    menu.addAction(QObject::tr("Go to the previous change"), bench,
                   [bench, text] { emit bench->changeSought(text, -1); });
    menu.addAction(QObject::tr("Go to the next change"), bench, [bench, text] { emit bench->changeSought(text, 1); });
    menu.addAction(QObject::tr("Mark the changes on the timeline"), bench,
                   [bench, text] { emit bench->marksRequested(text); });
}

} // namespace swordsim
