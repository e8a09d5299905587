#pragma once

#include "ui/common/Pane.h"

#include <QTextEdit>

namespace swordsim {

/// How to play the design.
class GuidePane : public Pane {
    Q_OBJECT

public:
    explicit GuidePane(Workbench& workbench);

    bool suits(const Design& design) const override;

protected:
    void load(const Design& design) override;
    void resizeEvent(QResizeEvent*) override;

private:
    QTextEdit* text_ = new QTextEdit;
};

} // namespace swordsim
