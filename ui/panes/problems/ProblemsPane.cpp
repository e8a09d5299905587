#include "ui/panes/problems/ProblemsPane.h"

#include "core/files/Paths.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QStyledItemDelegate>

namespace swordsim {
namespace {

enum ProblemColumn { SeverityColumn, PlaceColumn, MessageColumn };
enum ProblemRole { ProblemFileRole = Qt::UserRole, ProblemLineRole };
constexpr int mostProblemsOfAKind = 500;

/// Makes a row as high as its wrapped message, whose end names the cure. A tree does not tell its delegate the width.
class WrappedMessage : public QStyledItemDelegate {
public:
    explicit WrappedMessage(QTreeView* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem inColumn = option;
        inColumn.rect = QRect(0, 0, list_->columnWidth(MessageColumn), 1);
        return QStyledItemDelegate::sizeHint(inColumn, index) + QSize(0, px(3));
    }

private:
    QTreeView* list_;
};

} // namespace

ProblemsPane::ProblemsPane(Workbench& workbench, Project& project) : Pane(workbench, readingPace), project_(project) {
    list_->setAccessibleName(tr("List of problems"));
    onRestyle(this, [this] { fill(); });
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setIndentation(14);
    list_->setWordWrap(true);
    list_->setItemDelegateForColumn(MessageColumn, new WrappedMessage(list_));
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(list_);

    connect(&project, &Project::changed, this, &ProblemsPane::fill);
    connect(list_->header(), &QHeaderView::sectionResized, list_, &QTreeView::doItemsLayout, Qt::QueuedConnection);
    for (const auto chosen : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(list_, chosen, this, [&workbench](const QTreeWidgetItem* item) {
            if (const QString path = item->data(0, ProblemFileRole).toString(); !path.isEmpty())
                emit workbench.lineRequested(path, item->data(0, ProblemLineRole).toInt());
        });
}

void ProblemsPane::fill() {
    using enum Problem::Severity;
    struct Kind {
        Problem::Severity severity;
        QString name;
        QColor colour;
        QString heading; ///< Of a kind that is folded away.
    };
    const Problems& problems = project_.findings().problems;
    const auto addNote = [](QTreeWidgetItem* parent, const QString& text) {
        auto* note = new QTreeWidgetItem(parent, {text});
        note->setFirstColumnSpanned(true);
        note->setForeground(0, theme().dimText);
        return note;
    };
    list_->clear();
    if (project_.state() == Project::State::Building) {
        addNote(list_->invisibleRootItem(), tr("Building…"));
        return;
    }
    if (project_.state() == Project::State::Ready &&
        std::ranges::none_of(problems, [](const Problem& problem) { return problem.severity <= Warning; }))
        addNote(list_->invisibleRootItem(), tr("No errors and no warnings."));

    for (const Kind& kind : {Kind{Error, tr("Error"), theme().danger}, Kind{Warning, tr("Warning"), theme().warning},
                             Kind{Repair, tr("Repair"), theme().accent, tr("Repairs, made on a copy: %1")},
                             Kind{Hint, tr("Hint"), theme().dimText, tr("Hints: %1")}}) {
        const auto count = std::ranges::count(problems, kind.severity, &Problem::severity);
        QTreeWidgetItem* parent = list_->invisibleRootItem();
        if (count > 0 && !kind.heading.isEmpty())
            parent = addNote(parent, kind.heading.arg(count));
        int shown = 0;
        for (const Problem& problem : problems) {
            if (problem.severity != kind.severity || ++shown > mostProblemsOfAKind)
                continue;
            const QString text = qt(problem.code.empty() ? problem.text : problem.text + " (" + problem.code + ")");
            auto* item = new QTreeWidgetItem(parent, {kind.name, qt(problem.where.text()).section('/', -1), text});
            for (const int column : {SeverityColumn, PlaceColumn, MessageColumn})
                item->setTextAlignment(column, Qt::AlignLeft | Qt::AlignTop);
            item->setForeground(SeverityColumn, kind.colour);
            item->setForeground(PlaceColumn, theme().dimText);
            item->setToolTip(PlaceColumn, plainTip(qt(problem.where.text())));
            item->setToolTip(MessageColumn, plainTip(text));
            if (const QString path = project_.pathOf(problem.where); isFile(path))
                item->setData(0, ProblemFileRole, path);
            item->setData(0, ProblemLineRole, problem.where.line);
        }
        if (count > mostProblemsOfAKind)
            addNote(parent, tr("…and %1 more").arg(count - mostProblemsOfAKind));
    }
}

} // namespace swordsim
