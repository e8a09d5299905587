#include "ui/panes/inspectors/SlotTable.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace swordsim {

/// The first column is the slot's number.
class SlotModel : public QAbstractTableModel {
public:
    struct Slot {
        std::vector<InspectorCell> cells;
        bool active = true;
    };

    SlotModel(const Manifest::Table& table, QObject* parent)
        : QAbstractTableModel(parent), rows(table.slotCount, {std::vector<InspectorCell>(table.columns.size())}) {
        for (const Manifest::Value& column : table.columns)
            headings_ << designText(column.label.empty() ? column.name : column.label);
    }

    int rowCount(const QModelIndex& = {}) const override { return static_cast<int>(rows.size()); }
    int columnCount(const QModelIndex& = {}) const override { return static_cast<int>(headings_.size()); }
    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        return index.column() == 0 ? QString::number(index.row())
                                   : qt(rows[index.row()].cells[index.column() - 1].reading.text);
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headings_[section] : QVariant();
    }

    std::vector<Slot> rows;

private:
    QStringList headings_{"#"};
};

namespace {

/// Far cheaper than the styled delegate, which matters for hundreds of cells 25 times a second.
class SlotPainter : public QAbstractItemDelegate {
public:
    explicit SlotPainter(SlotModel* model) : QAbstractItemDelegate(model), model_(*model) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {}; }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& colours = theme();
        const SlotModel::Slot& slot = model_.rows[index.row()];
        const bool fresh = index.column() > 0 && slot.active && slot.cells[index.column() - 1].highlighted;
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, mixed(colours.screen, colours.accent, 0.35));
        else if (fresh)
            painter->fillRect(option.rect.adjusted(1, 1, 0, 0), faded(colours.changed, 0.13));
        painter->setFont(option.font);
        painter->setPen(!slot.active          ? colours.faintText
                        : fresh               ? colours.changed
                        : index.column() == 0 ? colours.dimText
                                              : colours.text);
        painter->drawText(option.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data().toString());
    }

private:
    const SlotModel& model_;
};

} // namespace

SlotTable::SlotTable(const Manifest::Table& table, int index, Spotlight& spotlight)
    : index_(index), spotlight_(spotlight), model_(new SlotModel(table, this)) {
    setAccessibleName(designText(table.label));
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
            spotlight_.aim(Spotlight::Target{index_, current.row()});
    });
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
    if (changed)
        viewport()->update();
}

int SlotTable::wantedWidth(int column) const {
    const QString heading = model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    return std::max(QFontMetrics(theme().smallFont).horizontalAdvance(heading) + 10,
                    fontMetrics().horizontalAdvance(column == 0 ? "00" : "-000") + 6);
}

int SlotTable::wantedWidth() const {
    int width = 0;
    for (int column = 0; column < model_->columnCount(); ++column)
        width += wantedWidth(column);
    return width;
}

void SlotTable::resizeEvent(QResizeEvent* event) {
    const int wanted = wantedWidth();
    const int room = std::max(viewport()->width(), wanted * 9 / 10);
    for (int column = 0; column < model_->columnCount(); ++column)
        setColumnWidth(column, wantedWidth(column) * room / wanted);
    QTableView::resizeEvent(event);
}

bool SlotTable::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        spotlight_.aim({});
    } else if (event->type() == QEvent::MouseMove) {
        const int row = rowAt(static_cast<QMouseEvent*>(event)->pos().y());
        spotlight_.aim(row < 0 ? std::nullopt : std::optional(Spotlight::Target{index_, row}));
    }
    return QTableView::viewportEvent(event);
}

void SlotTable::followSpotlight() {
    const std::optional<Spotlight::Target> target = spotlight_.target();
    if (!target || target->table != index_)
        return clearSelection();
    const QModelIndex first = model_->index(target->row, 0);
    selectionModel()->select(first, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!underMouse())
        scrollTo(first);
}

} // namespace swordsim
