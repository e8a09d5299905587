#include "ui/dialogs/BindingDialog.h"

#include "core/files/BoardFile.h"
#include "ui/state/Wording.h"

#include <QFormLayout>
#include <QHeaderView>

namespace swordsim {
namespace {

constexpr int pinColumn = 2;

/// The wheel scrolls the table, and must not move a port to another pin on the way.
class PinChooser : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

BindingDialog::BindingDialog(const Findings& findings, Choices before, QWidget* parent)
    : ChoiceDialog(tr("Board and pins"),
                   findings.needsBinding
                       ? tr("No constraint file places this design on a board that swordsim knows. These pins are "
                            "proposed from the names of its ports.")
                       : tr("The pins that you choose here take the place of the constraint file."),
                   parent),
      findings_(findings), before_(std::move(before)) {
    board_->setAccessibleName(tr("Board"));
    for (const QString& id : boardIds())
        board_->addItem(qt(loadBoard(id).title), id);
    const int known = board_->findData(qt(findings.board));
    board_->setCurrentIndex(known >= 0 ? known : std::max(board_->findData("sword"), 0));
    top_->setAccessibleName(tr("Top module"));
    top_->addItem(qt(findings.top));
    for (const std::string& top : findings.tops)
        if (top != findings.top)
            top_->addItem(qt(top));

    table_->setAccessibleName(tr("Pins"));
    table_->setColumnCount(3);
    table_->setRowCount(static_cast<int>(findings.ports.size()));
    table_->setHorizontalHeaderLabels({tr("Port"), tr("Direction"), tr("Pin of the board")});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(26);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setTabKeyNavigation(false);
    const QStringList directions{"input", "output", "inout"};
    for (int row = 0; row < table_->rowCount(); ++row) {
        const Findings::PortBit& port = findings.ports[row];
        table_->setItem(row, 0, new QTableWidgetItem(qt(port.name)));
        table_->setItem(row, 1, new QTableWidgetItem(directions[static_cast<int>(port.direction)]));
    }
    auto* form = new QFormLayout;
    form->addRow(tr("Board"), board_);
    form->addRow(tr("Top module"), top_);
    body().addLayout(form);
    body().addWidget(table_, 1);
    resize(560, 600);

    propose();
    connect(board_, &QComboBox::currentIndexChanged, this, &BindingDialog::propose);
    // Another top has other ports, which only opening it again can tell.
    connect(top_, &QComboBox::currentIndexChanged, this, [this] {
        Choices other = choices();
        other.pins.clear();
        accept();
        emit chosen(other, false);
    });
}

void BindingDialog::propose() {
    const BoardSpec board = loadBoard(board_->currentData().toString());
    const bool isBound = !findings_.needsBinding && board.id == findings_.board;
    std::map<std::string, std::string> proposed = proposeBinding(findings_.ports, board);
    for (int row = 0; row < table_->rowCount(); ++row) {
        const Findings::PortBit& port = findings_.ports[row];
        auto* chooser = new PinChooser;
        chooser->setAccessibleName(qt(port.name));
        chooser->setFocusPolicy(Qt::StrongFocus);
        chooser->addItem(tr("(none)"), QString());
        if (port.direction == PortDirection::Input)
            chooser->addItem(
                tr("%1, %2 MHz").arg(BoardSpec::Oscillator::pinName).arg(static_cast<double>(board.clock.hz) / 1e6),
                BoardSpec::Oscillator::pinName);
        for (const Pin* pin : board.pins())
            if (pin->takes(port.direction))
                chooser->addItem(qt(pin->name), qt(pin->name));
        for (const auto& [name, package] : board.headerPins)
            if (const Pin* pin = board.pinAt(package); !pin || !pin->takes(port.direction))
                chooser->addItem(qt(name), qt(name));
        chooser->setCurrentIndex(std::max(chooser->findData(qt(isBound ? port.pin : proposed[port.name])), 0));
        connect(chooser, &QComboBox::currentIndexChanged, this, &BindingDialog::checkPins);
        table_->setCellWidget(row, pinColumn, chooser);
    }
    checkPins();
}

QString BindingDialog::pinAt(int row) const {
    return static_cast<QComboBox*>(table_->cellWidget(row, pinColumn))->currentData().toString();
}

void BindingDialog::checkPins() {
    std::map<QString, QString> portOnPin;
    for (int row = 0; row < table_->rowCount(); ++row) {
        const QString port = qt(findings_.ports[row].name);
        if (const QString pin = pinAt(row); !pin.isEmpty() && !portOnPin.emplace(pin, port).second)
            return setObjection(tr("%1 and %2 are both on %3.").arg(portOnPin[pin], port, pin));
    }
    setObjection(portOnPin.empty() ? tr("Put at least one port on a pin.") : QString());
}

Choices BindingDialog::choices() const {
    Choices chosen = before_;
    chosen.board = board_->currentData().toString().toStdString();
    chosen.top = top_->currentText().toStdString();
    chosen.pins.clear();
    for (int row = 0; row < table_->rowCount(); ++row)
        if (!pinAt(row).isEmpty())
            chosen.pins[findings_.ports[row].name] = pinAt(row).toStdString();
    return chosen;
}

} // namespace swordsim
