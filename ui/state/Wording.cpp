#include "ui/state/Wording.h"

#include <QCoreApplication>
#include <QTextDocument>

namespace swordsim {

QString designText(const std::string& text) {
    // No count is passed, so a "%n" in the user's text stays as it is.
    return QCoreApplication::translate("Designs", text.c_str());
}

QString momentText(SimTime time, int decimals) {
    QString text = QString::number(seconds(time), 'f', decimals);
    for (qsizetype gap = text.indexOf('.') + 4; decimals > 3 && gap < text.size(); gap += 4)
        text.insert(gap, ' ');
    return text + " s";
}

QString plainTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace swordsim
