#include "ui/panes/inspectors/OutlineDialog.h"

#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace swordsim {

OutlineDialog::OutlineDialog(const QString& label, const Manifest::Outline& outline, const QStringList& names,
                             std::function<void(const Manifest::Outline&)> apply, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Outline of %1").arg(label));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(px(380));
    auto* form = new QFormLayout(this);
    QLabel* help = plainLabel(tr("Each is an expression in pixels. It may use signals, and %1.").arg(names.join(", ")),
                              theme().dimText);
    help->setWordWrap(true);
    form->addRow(help);
    const std::array<std::pair<QString, Quoted>, 4> sides{{{tr("Left"), outline.x},
                                                           {tr("Top"), outline.y},
                                                           {tr("Width"), outline.width},
                                                           {tr("Height"), outline.height}}};
    for (std::size_t side = 0; side < sides.size(); ++side) {
        fields_[side] = new QLineEdit(qt(sides[side].second.text));
        fields_[side]->setAccessibleName(sides[side].first);
        keepMonoFont(fields_[side]);
        form->addRow(sides[side].first, fields_[side]);
    }
    QLabel* mistake = plainLabel({}, theme().danger);
    mistake->setWordWrap(true);
    form->addRow(mistake);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Apply | QDialogButtonBox::Close);
    form->addRow(buttons);

    const auto tryOut = [this, mistake, apply = std::move(apply)] {
        try {
            apply(this->outline());
            mistake->clear();
            return true;
        } catch (const Error& error) {
            mistake->setText(qt(error.what()));
            return false;
        }
    };
    connect(buttons->button(QDialogButtonBox::Apply), &QPushButton::clicked, this, tryOut);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, tryOut] {
        if (tryOut())
            accept();
    });
}

Manifest::Outline OutlineDialog::outline() const {
    const auto side = [this](std::size_t index) { return Quoted{fields_[index]->text().trimmed().toStdString()}; };
    return {side(0), side(1), side(2), side(3)};
}

} // namespace swordsim
