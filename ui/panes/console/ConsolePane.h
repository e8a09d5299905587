#pragma once

#include "ui/common/Pane.h"

#include <QPlainTextEdit>

namespace swordsim {

/// What the design has printed with $display. The engine keeps only the last lines, so this is bounded too.
class ConsolePane : public Pane {
    Q_OBJECT

public:
    explicit ConsolePane(Workbench& workbench);

    bool suits(const Design& design) const override;

protected:
    void load(const Design&) override;
    void refresh(const View& view) override;

private:
    QPlainTextEdit* text_ = new QPlainTextEdit;
    ConsoleLines shown_;
};

} // namespace swordsim
