#include "ui/panes/designs/DesignsPane.h"

#include "core/project/BuiltIn.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>

namespace swordsim {
namespace {

constexpr int nameRole = Qt::UserRole;
constexpr int captionHeight = 20;
constexpr int cardMargin = 5;

class CardPainter : public QAbstractItemDelegate {
public:
    explicit CardPainter(QListView* gallery) : QAbstractItemDelegate(gallery), gallery_(*gallery) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return gallery_.gridSize(); }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool current = option.state & QStyle::State_Selected;
        const QRect picture = option.rect.adjusted(cardMargin, cardMargin, -cardMargin, -px(captionHeight));
        const bool isPointedAt = option.state & QStyle::State_MouseOver;
        QColor frame = isPointedAt ? theme().dimText : theme().border;
        if (current)
            frame = theme().accent;
        const int thickness = current ? 3 : 1;
        painter->fillRect(picture.adjusted(-thickness, -thickness, thickness, thickness), frame);
        painter->drawPixmap(
            picture, index.data(Qt::DecorationRole).value<QIcon>().pixmap(picture.size(), gallery_.devicePixelRatio()));
        painter->setFont(sizedFont(12, current));
        painter->setPen(current ? theme().text : theme().dimText);
        painter->drawText(
            option.rect.adjusted(0, 0, 0, -1), Qt::AlignHCenter | Qt::AlignBottom,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, option.rect.width()));
    }

private:
    const QListView& gallery_;
};

/// A drop-down list that ignores the wheel, because a stray turn would open another design and end the present run.
class Chooser : public QComboBox {
protected:
    void wheelEvent(QWheelEvent*) override {}
    /// The placeholder holds the name of the user's own design, so it is drawn like ordinary text.
    void initStyleOption(QStyleOptionComboBox* option) const override {
        QComboBox::initStyleOption(option);
        option->palette.setColor(QPalette::PlaceholderText, theme().text);
    }
};

} // namespace

DesignsPane::DesignsPane(Workbench& workbench, Project& project) : Pane(workbench, readingPace), project_(project) {
    connect(&project, &Project::changed, this, &DesignsPane::showCurrent);
    workbench.attempt([this] {
        for (const BuiltIn& design : builtInDesigns()) {
            auto* item = new QStandardItem(QIcon(design.thumbnail()), designText(design.manifest.title));
            item->setData(design.name, nameRole);
            item->setToolTip(plainTip(designText(design.manifest.summary)));
            item->setEditable(false);
            designs_->appendRow(item);
        }
    });
    gallery_->setAccessibleName(tr("Built-in designs"));
    gallery_->setModel(designs_);
    gallery_->setItemDelegate(new CardPainter(gallery_));
    gallery_->setViewMode(QListView::IconMode);
    gallery_->setMovement(QListView::Static);
    gallery_->setResizeMode(QListView::Adjust);
    gallery_->setFrameShape(QFrame::NoFrame);
    gallery_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    gallery_->viewport()->setAutoFillBackground(false);
    gallery_->viewport()->setAttribute(Qt::WA_Hover);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 3, 0, 0);
    column->addWidget(gallery_);
    for (const auto chosen : {&QListView::clicked, &QListView::activated})
        connect(gallery_, chosen, this, [this](const QModelIndex& index) { choose(index.row()); });
}

QWidget* DesignsPane::makeChooser() {
    auto* chooser = new Chooser;
    chooser->setAccessibleName(tr("Design"));
    chooser->setFocusPolicy(Qt::TabFocus);
    keepFont(chooser, 13, true);
    chooser->setView(new QListView);
    chooser->setModel(designs_);
    chooser->setIconSize({28, 21});
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(chooser, &QComboBox::activated, this, &DesignsPane::choose);
    connect(this, &DesignsPane::currentRowChanged, chooser, [this, chooser](int row) {
        chooser->setPlaceholderText(project_.name());
        chooser->setCurrentIndex(row);
        chooser->update();
    });
    return chooser;
}

void DesignsPane::showCurrent() {
    const QString name = project_.isOwn() ? QString() : project_.name();
    const QModelIndex current = designs_->match(designs_->index(0, 0), nameRole, name, 1, Qt::MatchExactly).value(0);
    gallery_->setCurrentIndex(current);
    emit currentRowChanged(current.row());
}

void DesignsPane::choose(int row) {
    const QString name = designs_->item(row)->data(nameRole).toString();
    if ((project_.isOwn() || name != project_.name()) && !project_.openBuiltIn(name))
        showCurrent();
}

void DesignsPane::resizeEvent(QResizeEvent*) {
    // Chooses the largest cards of which all fit. If even the narrowest do not, the gallery scrolls.
    constexpr int narrowestCard = 96;
    const int room = width() - 18;
    QSize card;
    for (int columns = 1; columns == 1 || room / columns >= px(narrowestCard); ++columns) {
        card = {room / columns, (room / columns - 2 * cardMargin) * 3 / 4 + cardMargin + px(captionHeight)};
        if (card.height() * ((designs_->rowCount() + columns - 1) / columns) <= height() - 3)
            break;
    }
    gallery_->setGridSize(card);
}

} // namespace swordsim
