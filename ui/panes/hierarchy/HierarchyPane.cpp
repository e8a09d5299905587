#include "ui/panes/hierarchy/HierarchyPane.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QGridLayout>
#include <QSplitter>

namespace swordsim {

HierarchyPane::HierarchyPane(Workbench& workbench)
    : Pane(workbench, tablePace), tree_(new SignalTree(workbench, SignalTree::Role::Hierarchy)),
      watched_(new SignalTree(workbench, SignalTree::Role::WatchList)) {
    search_->setAccessibleName(tr("Search signals"));
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    radix_->setAccessibleName(tr("Radix"));
    for (const auto& [name, radix] : {std::pair(tr("Natural"), Radix::Natural), std::pair(tr("Binary"), Radix::Binary),
                                      std::pair(tr("Hex"), Radix::Hex), std::pair(tr("Decimal"), Radix::Decimal),
                                      std::pair(tr("Signed"), Radix::Signed)})
        radix_->addItem(name, static_cast<int>(radix));

    auto* lists = new QSplitter(Qt::Vertical);
    lists->addWidget(tree_);
    lists->addWidget(watched_);
    lists->setStretchFactor(0, 1);
    lists->setSizes({300, 56});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 6, 6, 4);
    grid->addWidget(search_, 0, 0);
    grid->addWidget(radix_, 0, 1);
    grid->addWidget(lists, 1, 0, 1, 2);

    connect(search_, &QLineEdit::textEdited, this, [this, &workbench] { fill(*workbench.design()); });
    connect(radix_, &QComboBox::currentIndexChanged, this, &Pane::catchUp);
    connect(&workbench, &Workbench::selectionChanged, tree_, &SignalTree::reveal);
    for (const SignalTree* tree : {tree_, watched_}) {
        connect(tree, &SignalTree::rowsChanged, this, &Pane::catchUp);
        connect(tree, &SignalTree::watchRequested, this, &HierarchyPane::watch);
    }
}

void HierarchyPane::load(const Design& design) {
    QStringList watched;
    QSet<QString> open;
    if (workbench().isReload()) {
        for (int row = 0; row < watched_->topLevelItemCount(); ++row)
            watched << SignalItem::from(watched_->topLevelItem(row))->source();
        for (QTreeWidgetItemIterator row(tree_); *row; ++row)
            if ((*row)->isExpanded())
                open << SignalTree::sourceOf(**row);
    } else {
        search_->clear();
    }
    watched_->clear();
    fill(design);
    for (QTreeWidgetItemIterator row(tree_); *row && !open.empty(); ++row)
        if (open.remove(SignalTree::sourceOf(**row)))
            (*row)->setExpanded(true);
    for (const QString& source : watched)
        watch(source);
}

void HierarchyPane::fill(const Design& design) {
    using enum Signal::Kind;
    const std::map<Signal::Kind, std::pair<QIcon, QString>> kinds{
        {Register, {icon("register", theme().accent), tr("register")}},
        {Memory, {icon("memory", theme().good), tr("memory")}},
        {Wire, {icon("wire", theme().dimText), tr("wire")}},
        {Clock, {icon("clock", theme().warning), tr("clock")}}};
    const QIcon moduleIcon = icon("module");
    tree_->clear();
    std::map<QString, QTreeWidgetItem*> scopes{{"", tree_->invisibleRootItem()}};
    const std::function<QTreeWidgetItem*(const QString&)> scope = [&](const QString& path) {
        if (!scopes.contains(path)) {
            auto* item = new QTreeWidgetItem(scope(path.section('.', 0, -2)), {path.section('.', -1)});
            item->setIcon(0, moduleIcon);
            item->setData(0, SignalTree::scopeRole, path);
            item->setFlags(item->flags() & ~Qt::ItemIsDragEnabled);
            item->setExpanded(!search_->text().isEmpty());
            scopes[path] = item;
        }
        return scopes[path];
    };

    const Catalog& catalog = design.catalog();
    std::vector<int> found;
    for (int index = Catalog::FirstOfDesign; index < std::ssize(catalog.all()); ++index)
        if (qt(catalog[index].path).contains(search_->text().trimmed(), Qt::CaseInsensitive))
            found.push_back(index);
    // Each module lists first the modules inside it, then its registers and memories, and then its wires.
    for (const int index : found)
        scope(qt(catalog[index].path).section('.', 0, -2));
    std::stable_partition(found.begin(), found.end(), [&](int index) { return catalog[index].holdsState(); });
    for (const int index : found) {
        const Signal& signal = catalog[index];
        const QString path = qt(signal.path);
        const auto& [kindIcon, kindName] = kinds.at(signal.kind);
        auto* item = new SignalItem(path.section('.', -1), path, Expression(catalog.place(index)));
        const QString size = item->isMemory() ? kindName : tr("%1-bit %2").arg(signal.type->width).arg(kindName);
        item->setIcon(0, kindIcon);
        item->setToolTip(0, plainTip(path + "\n" + size + ", " + qt(signal.declared.text()).section('/', -1)));
        scope(path.section('.', 0, -2))->addChild(item);
    }
    catchUp();
}

void HierarchyPane::watch(const QString& source) {
    if (!watched_->findItems(source, Qt::MatchExactly).empty())
        return;
    workbench().attempt([&] {
        // Design::expression() gives only numbers, but a whole memory can be watched too.
        const Design& design = *workbench().design();
        const std::optional<Place> large = Expression::parseLarge(source.toStdString(), design.catalog());
        watched_->addTopLevelItem(
            new SignalItem(source, source, large ? Expression(*large) : design.expression(source.toStdString())));
    });
    catchUp();
}

void HierarchyPane::refresh(const View& view) {
    if (view.state)
        for (SignalTree* tree : {tree_, watched_})
            tree->showValues(view.state->state(), static_cast<Radix>(radix_->currentData().toInt()));
}

} // namespace swordsim
