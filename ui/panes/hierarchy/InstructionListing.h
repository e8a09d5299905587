#pragma once

#include "ui/common/Pane.h"
#include "ui/panes/hierarchy/InstructionModel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace swordsim {

/// A window that shows a memory as a processor's instructions, live, and marks the one at the program counter. It
/// outlasts a rebuild, and closes with its design.
class InstructionListing : public Pane {
    Q_OBJECT

public:
    /// `source` names a memory that Program::fits().
    InstructionListing(Workbench& workbench, const QString& source, QWidget* parent);

protected:
    void load(const Design& design) override;
    void refresh(const View& view) override;
    void resizeEvent(QResizeEvent*) override { catchUp(); }

private:
    QLayout* makeControls();
    void makeTable();
    void guessSettings(const StateView& state);
    void takeSettings();
    void takeCounter();
    std::uint32_t firstAddress() const;
    std::optional<std::uint32_t> counterAddress(const StateView& state) const;
    void markCounter(const StateView& state);

    std::string source_;
    std::optional<Program> program_;
    std::optional<Expression> counter_;
    bool hasGuessed_ = false;
    InstructionModel model_;
    QTableView* table_ = new QTableView;
    QComboBox* set_ = new QComboBox;
    QComboBox* counterSource_ = new QComboBox;
    QLineEdit* firstAddress_ = new QLineEdit;
    QCheckBox* countsWords_ = new QCheckBox(tr("The counter counts words"));
    QCheckBox* follows_ = new QCheckBox(tr("Follow the counter"));
    QCheckBox* numbersRegisters_ = new QCheckBox(tr("Registers by number"));
    QCheckBox* highestByteFirst_ = new QCheckBox(tr("Highest byte first"));
    QLabel* counterNote_;
    QLabel* failure_;
};

} // namespace swordsim
