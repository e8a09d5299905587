#pragma once

#include "ui/state/Workbench.h"

#include <QApplication>
#include <QLineEdit>

namespace swordsim {

/// Lets the user type a new value for `target` over `area` of `parent`. Enter writes it; leaving the field does not.
inline void editInPlace(Workbench& workbench, const std::string& target, const QString& text, QWidget* parent,
                        const QRect& area) {
    auto* field = new QLineEdit(text, parent);
    field->setAccessibleName(QObject::tr("New value"));
    field->setContextMenuPolicy(Qt::NoContextMenu);
    field->setGeometry(area);
    field->selectAll();
    field->show();
    field->setFocus();
    QObject::connect(field, &QLineEdit::returnPressed, field, [&workbench, target, field] {
        workbench.edit(target, field->text());
        field->parentWidget()->setFocus();
        field->deleteLater();
    });
    QObject::connect(qApp, &QApplication::focusChanged, field, &QObject::deleteLater);
    QObject::connect(&workbench, &Workbench::designChanged, field, &QObject::deleteLater);
}

} // namespace swordsim
