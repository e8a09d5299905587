#pragma once

#include "core/capture/Recording.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace swordsim {

/// Every signal of a recording, as a tree of its scopes, or as a list of those that a search finds.
class RecordedSignals : public QWidget {
    Q_OBJECT

public:
    RecordedSignals();

    /// Another run of the same bench keeps the scopes open that were.
    void showRecording(const RecordingPtr& recording, bool isRerun);

signals:
    void channelRequested(const QString& path);

private:
    void fill();
    void addMatches(const QString& text);
    void addChildren(QTreeWidgetItem& parent, int scope);
    void addVariable(QTreeWidgetItem& parent, const Recording::Variable& variable, const std::string& label);
    void openScope(QTreeWidgetItem& item);
    void showMenu(QPoint point);

    RecordingPtr recording_;
    QSet<QString> open_;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* tree_;
};

} // namespace swordsim
