#include "ui/panes/inspectors/TableShelf.h"

#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QToolButton>

namespace swordsim {
namespace {

QToolButton* makeOutlineButton(const InspectorName& inspector, const QString& label, Spotlight& spotlight,
                               InspectorEditing& editing) {
    auto* button = new QToolButton;
    button->setAccessibleName(TableShelf::tr("Outline %1").arg(label));
    button->setToolTip(TableShelf::tr("Outline these rows on the monitor"));
    button->setIcon(icon("outlines"));
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    keepStyled(button, [button] {
        button->setFixedSize(px(24), px(20));
        button->setIconSize({px(15), px(15)});
    });
    const auto follow = [button, &spotlight, inspector] { button->setChecked(spotlight.isLasting(inspector)); };
    follow();
    QObject::connect(&spotlight, &Spotlight::moved, button, follow);
    QObject::connect(button, &QToolButton::clicked, &editing,
                     [&editing, inspector](bool isOn) { editing.showOutline(inspector, isOn); });
    return button;
}

} // namespace

TableShelf::TableShelf(Workbench& workbench, Spotlight& spotlight, InspectorEditing& editing) : tabs_(new QTabBar) {
    tabs_->setAccessibleName(tr("Tables"));
    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    auto* headings = new QHBoxLayout;
    auto* tables = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(headings);
    column->addLayout(tables, 1);
    headings->setSpacing(6);
    tables->setSpacing(6);
    headings->addWidget(tabs_);

    const std::vector<Manifest::Table>& shown = editing.shown()->tables();
    for (int index = 0; index < std::ssize(shown); ++index) {
        const QString label = labelText(shown[index].label, editing.shown()->isWritten({true, shown[index].name}));
        const Entry entry{new QWidget, plainLabel(label), new SlotTable(workbench, spotlight, editing.shown(), index)};
        keepFont(entry.title, 12, true);
        entry.title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* row = new QHBoxLayout(entry.heading);
        row->setContentsMargins({});
        row->addWidget(entry.title, 1);
        if (const InspectorName name{true, shown[index].name}; editing.canOutline(name))
            row->addWidget(makeOutlineButton(name, label, spotlight, editing), 0, Qt::AlignRight);
        entry.table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        headings->addWidget(entry.heading, entry.table->wantedWidth());
        tables->addWidget(entry.table, entry.table->wantedWidth());
        tabs_->addTab(literalLabel(label));
        entries_.push_back(entry);
    }
    connect(tabs_, &QTabBar::currentChanged, this, &TableShelf::arrange);
    connect(&spotlight, &Spotlight::moved, this, [this, &spotlight] {
        if (const std::optional<Spotlight::Target>& target = spotlight.target())
            bringToFront(target->table);
    });
}

int TableShelf::front() const {
    return tabs_->currentIndex();
}

void TableShelf::bringToFront(int index) {
    tabs_->setCurrentIndex(index);
}

void TableShelf::arrange() {
    int wanted = 0;
    for (const Entry& entry : entries_)
        wanted += entry.table->wantedWidth();
    const bool hasTabs = entries_.size() > 1 && wanted * 9 / 10 > width();
    tabs_->setVisible(hasTabs);
    for (int index = 0; index < std::ssize(entries_); ++index) {
        const bool isShown = !hasTabs || index == front();
        entries_[index].heading->setVisible(isShown);
        entries_[index].title->setVisible(!hasTabs);
        entries_[index].table->setVisible(isShown);
    }
}

} // namespace swordsim
