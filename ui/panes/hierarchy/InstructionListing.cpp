#include "ui/panes/hierarchy/InstructionListing.h"

#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QRegularExpressionValidator>
#include <QScrollBar>

#include <bit>

namespace swordsim {

InstructionListing::InstructionListing(Workbench& workbench, const QString& source, QWidget* parent)
    : Pane(workbench, tablePace, parent), source_(source.toStdString()), counterNote_(plainLabel({}, theme().warning)),
      failure_(plainLabel({}, theme().danger)) {
    setWindowFlag(Qt::Tool);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("%1 as instructions").arg(source));
    resize(px(560), px(560));
    makeTable();
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeControls());
    column->addWidget(table_, 1);
    for (QLabel* label : {counterNote_, failure_}) {
        label->setWordWrap(true);
        column->addWidget(label);
    }
    counterNote_->setAccessibleName(tr("About the program counter"));
    table_->setFocus();
    connect(&model_, &InstructionModel::disassembled, this, &Pane::catchUp);
    connect(&model_, &InstructionModel::failed, failure_, &QLabel::setText);
    connect(&model_, &InstructionModel::failed, failure_, &QWidget::show);

    if (const std::optional<Place> memory = Expression::parseLarge(source_, workbench.design()->catalog()))
        program_ = Program{*memory};
    highestByteFirst_->setVisible(program_ && program_->isOfBytes());
    takeCounter();
    takeSettings();
}

void InstructionListing::makeTable() {
    table_->setAccessibleName(tr("Instructions"));
    table_->setModel(&model_);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(1);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    keepMonoFont(table_);
    keepStyled(table_, [this] {
        const QFontMetrics metrics(theme().monoFont);
        table_->verticalHeader()->setDefaultSectionSize(metrics.height() + 4);
        table_->horizontalHeader()->setDefaultSectionSize(metrics.horizontalAdvance('0') * 11);
        table_->setColumnWidth(InstructionModel::Mark, metrics.height() * 3 / 2);
    });
    connect(table_->verticalScrollBar(), &QScrollBar::valueChanged, this, &Pane::catchUp);
}

QLayout* InstructionListing::makeControls() {
    set_->setAccessibleName(tr("Instruction set"));
    set_->addItems({"RISC-V", "MIPS"});
    counterSource_->setAccessibleName(tr("Program counter"));
    counterSource_->setEditable(true);
    counterSource_->setInsertPolicy(QComboBox::NoInsert);
    counterSource_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    counterSource_->addItems(programCounters(workbench().design()->catalog()));
    firstAddress_->setAccessibleName(tr("First address, in hex"));
    firstAddress_->setValidator(new QRegularExpressionValidator(QRegularExpression("(0[xX])?[0-9a-fA-F]{0,8}"), this));
    follows_->setChecked(true);

    auto* grid = new QGridLayout;
    int row = 0;
    for (QWidget* field : std::initializer_list<QWidget*>{set_, counterSource_, firstAddress_}) {
        grid->addWidget(plainLabel(field->accessibleName()), row, 0);
        grid->addWidget(field, row++, 1);
    }
    grid->addWidget(numbersRegisters_, 0, 2);
    grid->addWidget(follows_, 1, 2);
    grid->addWidget(countsWords_, 2, 2);
    grid->addWidget(highestByteFirst_, 3, 2);
    grid->setColumnStretch(1, 1);

    connect(set_, &QComboBox::activated, this, &InstructionListing::takeSettings);
    connect(firstAddress_, &QLineEdit::textEdited, this, &InstructionListing::takeSettings);
    for (const QCheckBox* option : {numbersRegisters_, highestByteFirst_, countsWords_, follows_})
        connect(option, &QCheckBox::clicked, this, &InstructionListing::takeSettings);
    connect(counterSource_, &QComboBox::currentTextChanged, this, &InstructionListing::takeCounter);
    return grid;
}

void InstructionListing::load(const Design& design) {
    const std::optional<Place> memory = Expression::parseLarge(source_, design.catalog());
    program_.reset();
    if (!workbench().isReload() || !memory || !Program::fits(*memory->type)) {
        close();
        return;
    }
    program_ = Program{*memory};
    takeCounter();
    takeSettings();
}

std::uint32_t InstructionListing::firstAddress() const {
    return firstAddress_->text().toUInt(nullptr, 16);
}

void InstructionListing::takeSettings() {
    if (!program_)
        return;
    program_->hasHighestByteFirst = highestByteFirst_->isChecked();
    const int top = table_->verticalScrollBar()->value();
    model_.setProgram(
        *program_, {static_cast<InstructionSet>(set_->currentIndex()), numbersRegisters_->isChecked(), firstAddress()});
    table_->verticalScrollBar()->setValue(top);
    failure_->hide();
    catchUp();
}

void InstructionListing::takeCounter() {
    counter_.reset();
    const std::string source = counterSource_->currentText().trimmed().toStdString();
    counterNote_->setText(tr("Name the program counter to see where the processor is."));
    try {
        if (!source.empty())
            counter_ = workbench().design()->expression(source);
    } catch (const Error& error) {
        counterNote_->setText(qt(error.what()));
    }
    catchUp();
}

std::optional<std::uint32_t> InstructionListing::counterAddress(const StateView& state) const {
    if (!counter_)
        return std::nullopt;
    return static_cast<std::uint32_t>(counter_->evaluate(state)) * (countsWords_->isChecked() ? 4 : 1);
}

void InstructionListing::guessSettings(const StateView& state) {
    if (!program_)
        return;
    constexpr int sample = 256;
    const InstructionSet set = guessInstructionSet(program_->words(state, 0, sample));
    set_->setCurrentIndex(static_cast<int>(set));
    highestByteFirst_->setChecked(set == InstructionSet::Mips);
    countsWords_->setChecked(stepsByOne(*workbench().design(), counterSource_->currentText().toStdString()));
    // A small memory ignores the high bits of an address, so its first address gets the program counter's high bits.
    const std::uint32_t size = std::bit_ceil(4 * static_cast<std::uint32_t>(program_->wordCount()));
    firstAddress_->setText(QString::number(counterAddress(state).value_or(0) / size * size, 16));
    takeSettings();
}

void InstructionListing::markCounter(const StateView& state) {
    const std::optional<std::uint32_t> address = counterAddress(state);
    int row = -1;
    if (address) {
        const std::uint32_t word = (*address - firstAddress()) / 4;
        if (word < static_cast<std::uint32_t>(model_.rowCount()))
            row = static_cast<int>(word);
        else
            counterNote_->setText(tr("The program counter is at 0x%1, outside this memory.").arg(*address, 0, 16));
    }
    counterNote_->setVisible(row < 0);
    if (row == model_.markedRow())
        return;
    model_.mark(row);
    const QModelIndex marked = model_.index(row, 0);
    if (row >= 0 && follows_->isChecked() && !table_->viewport()->rect().contains(table_->visualRect(marked)))
        table_->scrollTo(marked, QAbstractItemView::PositionAtCenter);
}

void InstructionListing::refresh(const View& view) {
    if (!view.state || !program_)
        return;
    const StateView state = view.state->state();
    if (!std::exchange(hasGuessed_, true))
        guessSettings(state);
    markCounter(state);
    const int rowsOnScreen = table_->viewport()->height() / table_->verticalHeader()->defaultSectionSize() + 2;
    model_.read(state, std::max(0, table_->rowAt(0)), rowsOnScreen);
}

} // namespace swordsim
