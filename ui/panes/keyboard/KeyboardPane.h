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

    std::vector<SerialByte> codes_;
    std::vector<Stroke> strokes_;
};

} // namespace swordsim
