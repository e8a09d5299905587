#pragma once

#include <QTreeWidget>

namespace swordsim {

/// A design's text files by folder.
class FileTree : public QTreeWidget {
    Q_OBJECT

public:
    FileTree();

    /// `paths` are absolute. They are shown relative to `folder`.
    void setFiles(const QString& folder, const QStringList& paths);
    /// Selects the file's row. A path that is not in the tree clears the selection.
    void markFile(const QString& path);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {60, 60}; }

signals:
    void fileChosen(const QString& path);

private:
    QString folder_;
    QStringList paths_;
};

} // namespace swordsim
