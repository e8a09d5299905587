#pragma once

#include "ui/panes/machines/DiagramLayout.h"

#include <QWidget>

namespace swordsim {

/// One state machine, with its current state and the transition that led there lit.
class StateDiagram : public QWidget {
    Q_OBJECT

public:
    explicit StateDiagram(Manifest::Machine machine);

    void showState(const std::string& before, const std::string& current);
    QSize minimumSizeHint() const override { return {160, 100}; }

protected:
    void resizeEvent(QResizeEvent*) override { layout_.reset(); }
    void paintEvent(QPaintEvent*) override;

private:
    Manifest::Machine machine_;
    std::optional<DiagramLayout> layout_;
    std::string before_;
    std::string current_;
};

} // namespace swordsim
