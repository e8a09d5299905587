#pragma once

#include "ui/state/Workbench.h"

#include <QApplication>
#include <QLineEdit>

namespace swordsim {

/// Lets the user type a new value for `target` over `area` of `parent`. Enter writes it; leaving the field does not.
inline void editInPlace(Workbench& bench, const std::string& target, const QString& text, QWidget* parent,
                        const QRect& area) {
    auto* field = new QLineEdit(text, parent);
    field->setAccessibleName(QObject::tr("New value"));
    field->setContextMenuPolicy(Qt::NoContextMenu);
    field->setGeometry(area);
    field->selectAll();
    field->show();
    field->setFocus();
    QObject::connect(field, &QLineEdit::returnPressed, field, [&bench, target, field] {
        bench.edit(target, field->text());
        field->parentWidget()->setFocus();
        field->deleteLater();
    });
    QObject::connect(qApp, &QApplication::focusChanged, field, &QObject::deleteLater);
    QObject::connect(&bench, &Workbench::designChanged, field, &QObject::deleteLater);
}

} // namespace swordsim
