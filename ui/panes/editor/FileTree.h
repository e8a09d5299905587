#pragma once

#include <QTreeWidget>

namespace swordsim {

/// A design's text files by folder.
class FileTree : public QTreeWidget {
    Q_OBJECT

public:
    FileTree();

    /// `paths` are absolute, and are shown as they lie from `folder`.
    void setFiles(const QString& folder, const QStringList& paths);
    /// Any other path marks none.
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
