#pragma once

#include "ui/panes/analyzer/Export.h"

#include <QToolBar>

class QLineEdit;

namespace swordsim {

class Instrument;

/// The analyzer's controls, in one row.
class AnalyzerBar : public QToolBar {
    Q_OBJECT

public:
    AnalyzerBar(Instrument& instrument, QWidget* parent);

    /// Shows the instrument's present settings.
    void refresh();
    void forgetCondition();

signals:
    void exportRequested(swordsim::WaveFormat format);

private:
    QAction* addButton(const QString& text, const QString& name, const QString& tip, const std::function<void()>& act);
    QAction* addMenuButton(const QString& text, const QString& name, const QString& tip,
                           const std::function<void(QMenu&)>& fill);
    void addJump(const QString& text, const QString& name, int direction);
    void addCondition();
    void applyCondition();

    Instrument& instrument_;
    QList<QAction*> forPicture_;
    QAction* tone_;
    QList<QAction*> forDesign_;
    QList<QAction*> forRecording_;
    QAction* trigger_;
    QAction* follow_;
    QAction* cursors_;
    QLineEdit* condition_;
    QAction* armed_ = nullptr;
    QString applied_;
};

} // namespace swordsim
