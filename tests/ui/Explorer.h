#pragma once

#include "tests/ui/Desk.h"

#include <QFileInfo>

#include <filesystem>
#include <random>

namespace swordsim {

/// Opens students' projects, runs their test benches, and looks inside the design that is open, at random.
class Explorer {
public:
    static constexpr int kindsOfAction = 8;

    /// It works on copies of the folders `projects`.
    Explorer(Desk& desk, unsigned seed, QStringList projects)
        : desk_(desk), random_(seed), projects_(std::move(projects)) {}

    /// Does one thing, and gives its name. The first calls do one of each kind.
    const char* act() {
        struct Kind {
            const char* name;
            void (Explorer::*work)();
        };
        static constexpr std::array<Kind, kindsOfAction> kinds{{{"project", &Explorer::openProject},
                                                                {"schematic", &Explorer::useSchematic},
                                                                {"machine", &Explorer::useMachines},
                                                                {"why", &Explorer::askWhy},
                                                                {"change", &Explorer::seekChange},
                                                                {"inspector", &Explorer::pinInspector},
                                                                {"undo", &Explorer::actInThePast},
                                                                {"bench", &Explorer::runBench}}};
        const Kind& kind = kinds[done_ < kindsOfAction ? done_ : below(kindsOfAction)];
        ++done_;
        (this->*kind.work)();
        return kind.name;
    }

private:
    int below(qsizetype count) { return static_cast<int>(random_() % std::max<qsizetype>(count, 1)); }

    QString anySignal() {
        const std::vector<Signal>& all = desk_.workbench().design()->catalog().all();
        return QString::fromStdString(all[below(std::ssize(all))].path);
    }

    /// Brings a pane to the front, if the design has a use for it, and clicks about in it.
    void clickIn(const QString& pane) {
        Dock& dock = desk_.dock(pane);
        if (!dock.isVisible() && dock.toggleViewAction()->isVisible())
            dock.toggleViewAction()->trigger();
        dock.raise();
        for (int clicks = 0; clicks < 5; ++clicks) {
            QTest::qWait(20);
            if (dock.isFloating() || !dock.isVisible() || QApplication::activePopupWidget())
                return;
            QWidget& contents = *dock.widget();
            const QPoint at(below(contents.width()), below(contents.height()));
            desk_.mouse(below(3) == 0 ? QTest::MouseDClick : QTest::MouseClick, contents, at);
        }
    }

    void openProject() {
        // F9 saves all files. Otherwise the window would ask about unsaved edits, and every dialog is cancelled.
        desk_.key(Qt::Key_F9);
        const QString original = projects_[below(projects_.size())];
        const QString copy = desk_.file(QFileInfo(original).fileName());
        // Copying it again takes back what stray keys have typed into it.
        using Options = std::filesystem::copy_options;
        std::filesystem::copy(original.toStdString(), copy.toStdString(),
                              Options::recursive | Options::overwrite_existing);
        Project& project = desk_.window().project();
        project.open(copy);
        // Only the first project is waited for. Later ones are built while the class goes on.
        if (done_ == 1)
            QVERIFY(QTest::qWaitFor([&] { return project.path() == copy && project.isRunning(); }, 300'000));
    }

    void useSchematic() {
        desk_.workbench().select(anySignal().toStdString());
        clickIn("schematic");
    }

    void useMachines() { clickIn("machines"); }

    void askWhy() {
        emit desk_.workbench().whyAsked(anySignal());
        clickIn("why");
    }

    void seekChange() {
        const QString signal = anySignal();
        emit desk_.workbench().marksRequested(signal);
        QTest::qWait(below(40));
        emit desk_.workbench().changeSought(signal, below(2) == 0 ? -1 : 1);
    }

    void pinInspector() {
        emit desk_.workbench().inspectorRequested(anySignal());
        clickIn("inspectors");
    }

    void actInThePast() {
        Workbench& workbench = desk_.workbench();
        workbench.send(command::Step{command::Step::Unit::Clock, -1 - below(1000)});
        workbench.act({Action::Kind::Set, "SW0", below(2)});
        workbench.send(below(3) == 0 ? Command(command::Redo{}) : command::Undo{});
    }

    void runBench() {
        desk_.chooseFromMenuBar("Run the test bench");
        clickIn("bench");
    }

    Desk& desk_;
    std::mt19937 random_;
    QStringList projects_;
    int done_ = 0;
};

} // namespace swordsim
