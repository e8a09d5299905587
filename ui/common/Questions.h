#pragma once

#include <QStringList>

class QWidget;

namespace swordsim {

/// Asks in a message box, which also has Cancel. Gives the index of the answer, or -1.
int askUser(QWidget* parent, const QString& question, const QStringList& answers);

} // namespace swordsim
