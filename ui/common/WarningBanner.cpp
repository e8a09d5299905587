#include "ui/common/WarningBanner.h"

#include "ui/state/Wording.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

QString withoutFigures(QString warning) {
    static const QRegularExpression figure(R"(\d+)");
    return warning.remove(figure);
}

} // namespace

WarningBanner::WarningBanner(const QString& name, QWidget* pane) : Banner(name) {
    auto* layout = new QVBoxLayout(pane);
    // The banner lies over the pane, and must not change the size that the pane asks for.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addStretch();
    layout->addWidget(this);
}

void WarningBanner::showWarnings(const std::vector<std::string>& warnings) {
    QStringList texts;
    for (const std::string& warning : warnings)
        if (!dismissed_.contains(withoutFigures(qt(warning))))
            texts << qt(warning);
    if (std::exchange(shown_, texts) == texts)
        return;
    const auto dismiss = [this] {
        for (const QString& text : shown_)
            dismissed_.insert(withoutFigures(text));
        showWarnings({});
    };
    if (texts.isEmpty())
        hide();
    else
        say(texts.join('\n'), theme().warning, {{tr("Dismiss"), dismiss}});
}

} // namespace swordsim
