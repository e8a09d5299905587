#pragma once

#include "ui/common/Pane.h"
#include "ui/common/WarningBanner.h"
#include "ui/panes/serial/PhonePad.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace swordsim {

/// The far end of the design's UART: a terminal for text or hex, and the phone pad if the design has one.
class SerialPane : public Pane {
    Q_OBJECT

public:
    explicit SerialPane(Workbench& workbench);

    bool suits(const Design& design) const override;
    QSize sizeHint() const override { return {280, 140}; }

protected:
    void load(const Design& design) override;
    void refresh(const View& view) override;

private:
    void sendInput();
    void showTraffic();
    void showBaud(const BoardView& board);

    QHBoxLayout* row_ = new QHBoxLayout(this);
    PhonePad* pad_ = nullptr;
    QPlainTextEdit* log_ = new QPlainTextEdit;
    QLineEdit* input_ = new QLineEdit;
    QCheckBox* hex_ = new QCheckBox(tr("Hex"));
    QComboBox* baud_ = new QComboBox;
    WarningBanner* warning_ = new WarningBanner(tr("Serial warning"), log_);
    std::vector<SerialByte> traffic_;
};

} // namespace swordsim
