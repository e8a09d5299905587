#pragma once

#include "ui/state/Workbench.h"

#include <QAbstractButton>

namespace swordsim {

/// The direction pad of design.toml, drawn as a phone. Its buttons send bytes to the design's UART.
class PhonePad : public QWidget {
    Q_OBJECT

public:
    PhonePad(Workbench& workbench, QWidget* parent);

    /// Lights each button whose press was sent more recently than its release.
    void showTraffic(const std::vector<SerialByte>& traffic);

protected:
    void paintEvent(QPaintEvent*) override;

private:
    struct Key {
        Manifest::PadButton spec;
        QAbstractButton* button;
        int degrees;
        bool lit = false;
    };

    std::vector<Key> keys_;
};

} // namespace swordsim
