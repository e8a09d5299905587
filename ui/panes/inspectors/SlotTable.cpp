#include "ui/panes/inspectors/SlotTable.h"

#include "ui/common/InlineEditor.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

#include <numeric>

namespace swordsim {

/// The first column is the slot's number.
class SlotModel : public QAbstractTableModel {
public:
    struct Slot {
        std::vector<InspectorCell> cells;
        bool active = true;
    };

    SlotModel(const Manifest::Table& table, bool isWritten, QObject* parent)
        : QAbstractTableModel(parent), rows(table.slotCount, {std::vector<InspectorCell>(table.columns.size())}),
          order(table.slotCount), first_(table.first) {
        std::iota(order.begin(), order.end(), 0);
        for (const Manifest::Value& column : table.columns) {
            headings_ << labelText(column.label.empty() ? column.name : column.label, isWritten);
            reads_ << qt(column.read.text);
        }
    }

    int rowCount(const QModelIndex& = {}) const override { return static_cast<int>(rows.size()); }
    int columnCount(const QModelIndex& = {}) const override { return static_cast<int>(headings_.size()); }
    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        return index.column() == 0 ? QString::number(first_ + order[index.row()])
                                   : qt(slotAt(index).cells[index.column() - 1].reading.text);
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal)
            return {};
        if (role == Qt::ToolTipRole && section > 0)
            return plainTip(reads_[section - 1]);
        return role == Qt::DisplayRole ? headings_[section] : QVariant();
    }

    const Slot& slotAt(const QModelIndex& index) const { return rows[order[index.row()]]; }

    std::vector<Slot> rows;
    std::vector<int> order; ///< For each line on the screen, the row that it shows.

private:
    int first_;
    QStringList headings_{"#"};
    QStringList reads_;
};

namespace {

/// Paints a cell much faster than Qt's styled delegate does, which matters for hundreds of cells 25 times a second.
class SlotPainter : public QAbstractItemDelegate {
public:
    explicit SlotPainter(SlotModel* model) : QAbstractItemDelegate(model), model_(*model) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {}; }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& colours = theme();
        const SlotModel::Slot& slot = model_.slotAt(index);
        const bool fresh = index.column() > 0 && slot.active && slot.cells[index.column() - 1].highlighted;
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, mixed(colours.screen, colours.accent, 0.35));
        else if (fresh)
            painter->fillRect(option.rect.adjusted(1, 1, 0, 0), faded(colours.changed, 0.13));
        painter->setFont(option.font);
        if (!slot.active)
            painter->setPen(colours.faintText);
        else if (fresh)
            painter->setPen(colours.changed);
        else
            painter->setPen(index.column() == 0 ? colours.dimText : colours.text);
        painter->drawText(option.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data().toString());
    }

private:
    const SlotModel& model_;
};

std::size_t lettersOfColumn(const Expression& cell, Manifest::Format format) {
    constexpr std::size_t usual = 4;
    // A calculated value always has 64 bits, so its type says nothing about how many letters it needs.
    if (!cell.place())
        return usual;
    const Type& type = cell.type();
    std::size_t letters = formatValue(-1, type, format == Manifest::Format::Hex ? Radix::Hex : Radix::Decimal).size();
    for (const auto& item : type.enumNames)
        letters = std::max(letters, item.second.size());
    return std::max(letters, usual);
}

} // namespace

SlotTable::SlotTable(Workbench& workbench, Spotlight& spotlight, std::shared_ptr<const ShownInspectors> shown,
                     int index)
    : workbench_(workbench), shown_(std::move(shown)), index_(index), spotlight_(spotlight) {
    const Manifest::Table& table = shown_->tables()[index];
    const bool isWritten = shown_->isWritten({true, table.name});
    model_ = new SlotModel(table, isWritten, this);
    setAccessibleName(labelText(table.label, isWritten));
    setModel(model_);
    setItemDelegate(new SlotPainter(model_));
    keepMonoFont(this);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    keepStyled(this, [this] { verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3); });

    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& current) {
        if (current.isValid())
            spotlight_.aim(Spotlight::Target{index_, model_->order[current.row()]});
    });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& cell) {
        if (cell.column() > 0)
            workbench_.select(shown_->sourceOfCell(index_, model_->order[cell.row()], cell.column() - 1));
    });
    connect(this, &QTableView::doubleClicked, this, &SlotTable::editCell);
    connect(&spotlight, &Spotlight::moved, this, &SlotTable::followSpotlight);
}

void SlotTable::showRows(const std::vector<Row>& rows, SimTime now, bool stepped) {
    bool changed = false;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        SlotModel::Slot& slot = model_->rows[row];
        changed |= std::exchange(slot.active, rows[row].active) != rows[row].active;
        for (std::size_t column = 0; column < slot.cells.size(); ++column)
            changed |= slot.cells[column].update(rows[row].cells[column], now, stepped);
    }
    if (!changed)
        return;
    orderRows();
    viewport()->update();
}

void SlotTable::orderRows() {
    std::vector<int> order(model_->rows.size());
    std::iota(order.begin(), order.end(), 0);
    // A short table keeps its order while it fits, since rows that stay in place are easier to follow.
    constexpr int mostSlotsInFixedOrder = 16;
    if (model_->rowCount() > mostSlotsInFixedOrder || verticalHeader()->length() > viewport()->height())
        std::stable_partition(order.begin(), order.end(), [this](int row) { return model_->rows[row].active; });
    if (std::exchange(model_->order, order) != order)
        followSpotlight();
}

SlotTable::Cell SlotTable::cellAt(QPoint inViewport) const {
    const int line = rowAt(inViewport.y());
    // The first column on the screen is the slot's number.
    return {line < 0 ? -1 : model_->order[line], std::max(columnAt(inViewport.x()) - 1, -1)};
}

void SlotTable::editCell(const QModelIndex& index) {
    if (index.column() == 0)
        return;
    const std::string source = shown_->sourceOfCell(index_, model_->order[index.row()], index.column() - 1);
    const Reading& reading = model_->slotAt(index).cells[index.column() - 1].reading;
    const bool isBcd = shown_->tables()[index_].columns[index.column() - 1].format == Manifest::Format::Bcd;
    if (!isBcd && shown_->design()->canEdit(source))
        editInPlace(workbench_, source, reading.isName ? qt(reading.text) : QString::number(reading.number), viewport(),
                    visualRect(index).adjusted(-px(8), -2, 0, 2));
}

int SlotTable::wantedWidth(int column) const {
    const QString heading = model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    const Manifest::Table& table = shown_->tables()[index_];
    std::size_t letters = std::max<std::size_t>(2, std::to_string(table.first + table.slotCount - 1).size());
    if (column > 0)
        letters = lettersOfColumn(shown_->inspectors().cell(index_, 0, column - 1), table.columns[column - 1].format);
    return std::max(QFontMetrics(theme().smallFont).horizontalAdvance(heading) + 10,
                    fontMetrics().horizontalAdvance('0') * static_cast<int>(letters) + 6);
}

int SlotTable::wantedWidth() const {
    int width = 0;
    for (int column = 0; column < model_->columnCount(); ++column)
        width += wantedWidth(column);
    return width;
}

void SlotTable::resizeEvent(QResizeEvent* event) {
    const int wanted = wantedWidth();
    const int room = std::clamp(viewport()->width(), wanted * 9 / 10, wanted * 2);
    for (int column = 0; column < model_->columnCount(); ++column)
        setColumnWidth(column, wantedWidth(column) * room / wanted);
    QTableView::resizeEvent(event);
    orderRows();
}

bool SlotTable::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        spotlight_.aim({});
    } else if (event->type() == QEvent::MouseMove) {
        const int row = cellAt(static_cast<QMouseEvent*>(event)->pos()).row;
        spotlight_.aim(row < 0 ? std::nullopt : std::optional(Spotlight::Target{index_, row}));
    }
    return QTableView::viewportEvent(event);
}

void SlotTable::followSpotlight() {
    const std::optional<Spotlight::Target> target = spotlight_.target();
    if (!target || target->table != index_)
        return clearSelection();
    const auto line = std::ranges::find(model_->order, target->row) - model_->order.begin();
    const QModelIndex first = model_->index(static_cast<int>(line), 0);
    selectionModel()->select(first, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!underMouse())
        scrollTo(first);
}

} // namespace swordsim
