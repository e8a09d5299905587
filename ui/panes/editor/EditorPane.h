#pragma once

#include "ui/common/Banner.h"
#include "ui/common/Pane.h"
#include "ui/panes/editor/FileTree.h"
#include "ui/panes/editor/FindBar.h"
#include "ui/panes/editor/LiveNames.h"
#include "ui/state/Project.h"

#include <QComboBox>

namespace swordsim {

/// The design's files, to read and to edit. Its actions() are for a menu.
class EditorPane : public Pane {
    Q_OBJECT

public:
    EditorPane(Workbench& workbench, Project& project);
    ~EditorPane() override;

    /// Opens a file at a line. With line 0 the caret stays where it was.
    void showLine(const QString& path, int line);
    /// Asks about unsaved edits; false if the user wants to stay.
    bool mayClose() { return tabs_->mayQuit(); }
    bool hasEdits() const { return std::ranges::any_of(tabs_->all(), &SourceTab::isUnsaved); }

signals:
    /// The pane has something to show, so the window should bring it to the front.
    void wanted();
    void copyRequested();

protected:
    void refresh(const View&) override { names_.showValues(); }
    void showEvent(QShowEvent*) override;
    void resizeEvent(QResizeEvent*) override;

private:
    QLayout* makeBar();
    void listFiles();
    void markAllProblems();
    void markProblems(SourceTab& tab);
    void offerLeftOver();
    void restoreLeftOver();
    void showState();
    void showFileNote(SourceTab* tab);
    void sayGone(SourceTab& tab);
    void readAs(const QByteArray& encoding);

    Project& project_;
    EditorTabs* tabs_ = new EditorTabs;
    LiveNames names_{workbench(), *tabs_};
    FileTree* files_ = new FileTree;
    QAction* showFiles_ = nullptr;
    bool hasChosenFiles_ = false; ///< Until the user shows or hides the file tree, the pane's width decides.
    QComboBox* encoding_ = new QComboBox;
    QLabel* keysHint_;
    Banner* fileNote_ = new Banner(tr("About this file"));
    Banner* leftOver_ = new Banner(tr("Unsaved edits"));
    Banner* failure_ = new Banner(tr("Editor's notice"));
    FindBar* find_ = new FindBar;
    QAction* save_ = nullptr;
};

} // namespace swordsim
