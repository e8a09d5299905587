#pragma once

#include "ui/panes/analyzer/Export.h"

#include <QToolBar>

class QBoxLayout;
class QLineEdit;

namespace swordsim {

class Instrument;

/// The analyzer's controls. In a narrow pane, the condition gets a row of its own.
class AnalyzerBar : public QWidget {
    Q_OBJECT

public:
    AnalyzerBar(Instrument& instrument, QWidget* parent);

    /// Shows the instrument's present settings.
    void refresh();
    void forgetCondition();

signals:
    void exportRequested(swordsim::WaveFormat format);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrangeRows();
    QAction* addButton(const QString& text, const QString& name, const QString& tip, const std::function<void()>& act);
    QAction* addMenuButton(const QString& text, const QString& name, const QString& tip,
                           const std::function<void(QMenu&)>& fill);
    void addJump(const QString& text, const QString& name, int direction);
    void addCondition();
    void applyCondition();

    Instrument& instrument_;
    QBoxLayout* rows_;
    QToolBar* buttons_;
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
