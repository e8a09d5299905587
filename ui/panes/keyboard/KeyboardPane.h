#pragma once

#include "ui/common/Pane.h"

namespace swordsim {

/// The last scan codes that the PS/2 keyboard sent, gathered by key.
class KeyboardPane : public Pane {
    Q_OBJECT

public:
    explicit KeyboardPane(Workbench& workbench);

    bool suits(const Design& design) const override;

protected:
    void load(const Design&) override;
    void refresh(const View& view) override;
    void paintEvent(QPaintEvent*) override;

private:
    struct Stroke {
        QString codes;
        QString meaning;
    };

    /// Names the lamps that are lit, and gives the width that this takes.
    int paintLamps(QPainter& painter) const;

    unsigned lamps_ = 0;
    std::vector<SerialByte> codes_;
    std::vector<Stroke> strokes_;
};

} // namespace swordsim
