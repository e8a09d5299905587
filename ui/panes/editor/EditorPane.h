#pragma once

#include "ui/common/Banner.h"
#include "ui/common/Pane.h"
#include "ui/panes/editor/EditorTabs.h"
#include "ui/panes/editor/FindBar.h"
#include "ui/state/Project.h"

#include <QComboBox>

namespace swordsim {

/// The design's files, to read and to edit. Its actions() are for a menu.
class EditorPane : public Pane {
    Q_OBJECT

public:
    EditorPane(Workbench& workbench, Project& project);
    ~EditorPane() override;

    /// Line 0 leaves the place in the file as it is.
    void showLine(const QString& path, int line);
    /// Asks about unsaved edits; false if the user wants to stay.
    bool mayClose() { return tabs_->mayClose(tabs_->all()); }
    bool hasEdits() const { return std::ranges::any_of(tabs_->all(), &SourceTab::isUnsaved); }

signals:
    /// It has something to show, and may be hidden.
    void wanted();
    void copyRequested();

protected:
    void refresh(const View&) override { showValues(); }
    void showEvent(QShowEvent*) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeBar();
    void listFiles();
    void markAllProblems();
    void markProblems(SourceTab& tab);
    void showState();
    void readAs(const QByteArray& encoding);
    void showValues();

    Project& project_;
    EditorTabs* tabs_ = new EditorTabs;
    QComboBox* files_ = new QComboBox;
    QComboBox* encoding_ = new QComboBox;
    QLabel* keysHint_;
    Banner* fileNote_ = new Banner(tr("About this file"));
    Banner* failure_ = new Banner(tr("Editor's notice"));
    FindBar* find_ = new FindBar;
    QAction* save_ = nullptr;
    std::optional<QPoint> hovered_;
};

} // namespace swordsim
