#include "ui/panes/editor/FileTree.h"

#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QDir>

namespace swordsim {
namespace {

constexpr int pathRole = Qt::UserRole;

/// Joins a folder that holds only one other folder with it into one row, because Vivado's sources lie five folders
/// deep.
void joinLoneFolders(QTreeWidgetItem& row) {
    while (row.childCount() == 1 && row.child(0)->childCount() > 0) {
        const std::unique_ptr<QTreeWidgetItem> only(row.takeChild(0));
        row.setText(0, row.text(0) + '/' + only->text(0));
        row.addChildren(only->takeChildren());
    }
    for (int index = 0; index < row.childCount(); ++index)
        joinLoneFolders(*row.child(index));
}

} // namespace

FileTree::FileTree() {
    setAccessibleName(tr("Files"));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIndentation(12);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    const auto choose = [this](const QTreeWidgetItem* row) {
        if (row->childCount() == 0)
            emit fileChosen(row->data(0, pathRole).toString());
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

QSize FileTree::sizeHint() const {
    return {px(190), px(200)};
}

void FileTree::setFiles(const QString& folder, const QStringList& paths) {
    // A rebuild leaves the folders open or closed as they are.
    if (folder == folder_ && paths == paths_)
        return;
    folder_ = folder;
    paths_ = paths;
    clear();
    std::map<QString, QTreeWidgetItem*> rows{{"", invisibleRootItem()}};
    const std::function<QTreeWidgetItem*(const QString&)> rowOf = [&](const QString& relative) {
        if (!rows.contains(relative))
            rows[relative] = new QTreeWidgetItem(rowOf(relative.section('/', 0, -2)), {relative.section('/', -1)});
        return rows[relative];
    };
    const QStringList notText{"png", "jpg", "jpeg", "bmp", "gif", "xcix", "ngc", "dcp", "zip"};
    for (const QString& path : paths) {
        if (notText.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            continue;
        QTreeWidgetItem* row = rowOf(QDir(folder).relativeFilePath(path));
        row->setData(0, pathRole, path);
        row->setToolTip(0, plainTip(path));
    }
    for (int index = 0; index < topLevelItemCount(); ++index)
        joinLoneFolders(*topLevelItem(index));
    expandAll();
}

void FileTree::markFile(const QString& path) {
    QTreeWidgetItem* found = nullptr;
    for (QTreeWidgetItemIterator row(this, QTreeWidgetItemIterator::NoChildren); *row; ++row)
        if ((*row)->data(0, pathRole) == path)
            found = *row;
    setCurrentItem(found);
}

} // namespace swordsim
