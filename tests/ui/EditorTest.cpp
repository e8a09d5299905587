#include "core/files/DesignFile.h"
#include "core/files/Files.h"
#include "core/project/BuiltIn.h"
#include "tests/support/Rig.h"
#include "tests/ui/Desk.h"
#include "ui/panes/analyzer/Instrument.h"
#include "ui/panes/editor/EditorTabs.h"
#include "ui/panes/hierarchy/SignalTree.h"
#include "ui/state/Copies.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace swordsim;

namespace {

constexpr QSize laptop(1366, 728);

const QByteArray tinyDesign = R"(module tiny (input clk, input [1:0] sw, output [7:0] led);
  reg [7:0] answer;
  always @(posedge clk) answer <= 41;
  always @(posedge clk) if (sw[1]) begin
    $display("answer %0d", answer);
    $finish;
  end
  assign led = answer;
endmodule
)";

SourceTab& front(Desk& desk) {
    return *desk.find<EditorTabs>("Open files").current();
}

int caretLine(Desk& desk) {
    int line = 0;
    int index = 0;
    front(desk).getCursorPosition(&line, &index);
    return line + 1;
}

void edit(Desk& desk, const QString& path, const QByteArray& bytes) {
    writeFile(path, bytes);
    emit desk.workbench().lineRequested(path, 0);
}

/// Selects `text` with the find bar, and types over it.
void retype(Desk& desk, const QString& text, const QString& replacement) {
    desk.key(Qt::Key_F, QTest::Click, Qt::ControlModifier);
    desk.type(text);
    desk.key(Qt::Key_Escape);
    desk.type(replacement);
}

void save(Desk& desk) {
    desk.key(Qt::Key_S, QTest::Click, Qt::ControlModifier);
}

void press(QWidget& within, const QString& caption) {
    for (QPushButton* button : within.findChildren<QPushButton*>())
        if (button->text() == caption && button->isVisible() && button->isEnabled())
            return QTest::mouseClick(button, Qt::LeftButton);
    throw Error("there is no button " + caption.toStdString());
}

void returnToWindow(Desk& desk) {
    desk.window().activateWindow();
    desk.await([&] { return !QApplication::activeModalWidget() && desk.window().isActiveWindow(); });
}

QWidget& dialog(Desk& desk) {
    desk.await([] { return QApplication::activeModalWidget() != nullptr; });
    return *QApplication::activeModalWidget();
}

/// Answers the question that `work` raises, and gives its text; empty if there is none.
QString answering(Desk& desk, const QString& answer, const std::function<void()>& work) {
    QString question;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            question = box->text();
            press(*box, answer);
        }
    });
    poll.start(10);
    work();
    returnToWindow(desk);
    return question;
}

void drop(Desk& desk, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = desk.dock("monitor").geometry().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(desk.window().windowHandle(), &enter);
    QApplication::sendEvent(desk.window().windowHandle(), &release);
}

QString makeTiny(Desk& desk, const QByteArray& source = tinyDesign) {
    QDir().mkdir(desk.file("tiny"));
    writeFile(desk.file("tiny/tiny.v"), source);
    return desk.file("tiny");
}

/// A build on a busy machine outlasts Desk::await().
void awaitBuild(Desk& desk, Project::State end) {
    if (!QTest::qWaitFor([&] { return desk.window().project().state() == end && desk.workbench().view(); }, 300'000))
        throw Error("the build did not end so: " + desk.shown("Build").toStdString());
}

/// Run as another process: types into each file, and waits to be killed.
int typeAndWait(const QStringList& paths) {
    EditorTabs tabs;
    tabs.setDesign(QFileInfo(paths.front()).canonicalPath());
    for (const QString& path : paths)
        tabs.open(path)->insert("typed ");
    return QApplication::exec();
}

QStringList backupFiles(const QString& name) {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    QStringList paths;
    for (QDirIterator file(folder, {name}, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
        paths << file.next();
    return paths;
}

qsizetype backupCount() {
    return backupFiles("edits.json").size();
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useScratchCache(); }

    void aSaveChangesOnlyWhatWasTyped() {
        const QByteArray gbk =
            QByteArray::fromHex("d5e2cac7d2bbb8f6cab1d6d3b7d6c6b5c6f7a3accbfcb5c4cae4b3f6d3c3c0b4c7fdb6af"
                                "cafdc2ebb9dcb5c4c9a8c3e8a1a3");
        const std::vector<std::pair<QByteArray, QString>> files{
            {"a\r\nx = 41;\r\nb", "a\r\nx"},
            {"a\r\nb\nc\rx = 41;\n\r\n", "c\rx"},
            {"\xEF\xBB\xBFx = 41; // 时钟\n", "时钟"},
            {"// " + gbk + "\r\nx = 41; // " + gbk + "\r\n", "这是一个时钟分频器"},
            {"// 时钟分频器的输出\nx = 41; // \xFF\xC3 \xE4\xB8\n// \x80\n", "x = 41"},
            {QByteArray("\0\nx = 41;\0\x1A", 11), "x = 41"}};
        Desk desk("gravity", laptop);
        for (int index = 0; index < std::ssize(files); ++index) {
            const auto& [bytes, shown] = files[index];
            const QString path = desk.file(QString("%1.v").arg(index));
            edit(desk, path, bytes);
            QVERIFY2(front(desk).contents().contains(shown), front(desk).encoding());
            retype(desk, "41", "420");
            save(desk);
            QCOMPARE(readFile(path), QByteArray(bytes).replace("41", "420"));
        }

        edit(desk, desk.file("gbk.v"), "// " + gbk + "\r\n");
        desk.key(Qt::Key_Return);
        front(desk).insert("中");
        save(desk);
        QCOMPARE(readFile(desk.file("gbk.v")), "\r\n\xD6\xD0// " + gbk + "\r\n");
    }

    void textThatTheEncodingLacksIsRefused() {
        Desk desk("gravity", laptop);
        const QByteArray latin = "// caf\xE9 cr\xE8me et g\xE2teau\nx\n";
        edit(desk, desk.file("a.v"), latin);
        front(desk).insertAt("中", 1, 0);
        save(desk);
        QVERIFY(desk.shown("Editor's notice").contains("a.v:2: not saved"));
        QCOMPARE(readFile(desk.file("a.v")), latin);
        QVERIFY(front(desk).isUnsaved());
    }

    void editsAreNeverLostUnasked() {
        Desk desk("gravity", laptop);
        const QString path = desk.file("a.v");
        edit(desk, path, "one\n");
        writeFile(path, "two\n");
        desk.await([&] { return front(desk).contents() == "two\n"; });

        desk.type("my ");
        const QString other = makeTiny(desk);
        for (const std::function<void()>& leave :
             std::vector<std::function<void()>>{[&] { desk.click("Close a.v"); }, [&] { desk.window().close(); },
                                                [&] { desk.window().project().open(other); },
                                                [&] { desk.window().project().openBuiltIn("board-test"); }}) {
            QCOMPARE(answering(desk, "Cancel", leave), "Save your changes to a.v?");
            QCOMPARE(front(desk).contents(), "my two\n");
            QVERIFY(desk.window().isVisible());
            QCOMPARE(desk.window().project().name(), "gravity");
        }

        writeFile(path, "three\n");
        desk.await([&] { return desk.shown("About this file").contains("Another program"); });
        QCOMPARE(front(desk).contents(), "my two\n");
        QVERIFY(answering(desk, "Cancel", [&] { save(desk); }).contains("Overwrite"));
        QCOMPARE(readFile(path), "three\n");
        press(desk.find("About this file"), "Keep mine");
        desk.await([&] { return !desk.find("About this file").isVisible(); });
        answering(desk, "Save", [&] { desk.click("Close a.v"); });
        QCOMPARE(readFile(path), "my two\n");
    }

    void editsOutlastAKillAndAPowerCut() {
        Desk desk("gravity", laptop);
        const QByteArray latin = "// caf\xE9 cr\xE8me et g\xE2teau\r\n";
        QDir().mkdir(desk.file("lab"));
        const QStringList paths{desk.file("lab/same.v"), desk.file("lab/changed.v"), desk.file("lab/gone.v")};
        for (const QString& path : paths)
            writeFile(path, latin);
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), QStringList("--type-and-wait") + paths);
        desk.await([] { return backupCount() == 1; });
        // The edits of a program that still runs are its own.
        QCOMPARE(EditorTabs().leftOverNames(), {});
        other.kill();
        other.waitForFinished();
        // A power cut can leave the lock without its contents.
        QVERIFY(QFile::resize(backupFiles("lock").value(0), 0));
        writeFile(paths[1], "theirs\n");
        QFile::remove(paths[2]);

        // An offer that gets no answer is made again.
        for (int start = 0; start < 2; ++start) {
            desk.reopen();
            QTRY_VERIFY(desk.find("Unsaved edits").isVisible());
        }
        QVERIFY(desk.shown("Unsaved edits").contains("same.v, changed.v, gone.v"));
        press(desk.find("Unsaved edits"), "Bring them back");
        auto& tabs = desk.find<EditorTabs>("Open files");
        QTRY_COMPARE(front(desk).name(), "gone.v");
        QCOMPARE(desk.window().project().path(), QFileInfo(desk.file("lab")).canonicalFilePath());
        QVERIFY(tabs.tabText(tabs.currentIndex()).contains("moved or deleted"));
        QVERIFY(tabs.open(paths[1])->isInConflict());
        QCOMPARE(readFile(paths[0]), latin);
        QVERIFY(tabs.save({tabs.open(paths[0]), tabs.open(paths[2])}));
        QCOMPARE(readFile(paths[0]), "typed " + latin);
        QCOMPARE(readFile(paths[2]), "typed " + latin);
        QCOMPARE(readFile(paths[1]), "theirs\n");
        QCOMPARE(backupCount(), 1);

        answering(desk, "Discard", [&] { desk.reopen(); });
        QCOMPARE(backupCount(), 0);
    }

    void aFileOrFolderThatGoesIsReported() {
        Desk desk("gravity", laptop);
        QDir place(desk.file(""));
        place.mkpath("lab/src");
        edit(desk, desk.file("lab/src/a.v"), "one\n");
        QFile::remove(desk.file("lab/src/a.v"));
        QTRY_VERIFY(desk.shown("About this file").startsWith("a.v has been moved or deleted"));
        press(desk.find("About this file"), "Save it again");
        QTRY_VERIFY(!desk.find("About this file").isVisible());
        QCOMPARE(readFile(desk.file("lab/src/a.v")), "one\n");

        // The save's own events must be over, or they would reveal the move.
        QTest::qWait(500);
        desk.type("my ");
        QVERIFY(place.rename("lab", "moved"));
        QTRY_VERIFY(desk.shown("About this file").startsWith("The folder of a.v has been moved"));
        QTimer::singleShot(100, &desk.window(), [&] {
            QWidget& chooser = dialog(desk);
            chooser.findChild<QLineEdit*>("fileNameEdit")->setText(desk.file("moved/b.v"));
            QMetaObject::invokeMethod(&chooser, "accept");
        });
        press(desk.find("About this file"), "Save as…");
        desk.await([&] { return front(desk).name() == "b.v"; });
        QCOMPARE(readFile(desk.file("moved/b.v")), "my one\n");
    }

    void textIsReplacedOnceOrEverywhere() {
        Desk desk("gravity", laptop);
        const QString text = "时钟 a = A + ab + a;\n";
        edit(desk, desk.file("a.v"), text.toUtf8());
        desk.key(Qt::Key_H, QTest::Click, Qt::ControlModifier);
        desk.type("a");
        desk.key(Qt::Key_Tab);
        desk.type("aa");
        desk.key(Qt::Key_Return);
        QCOMPARE(front(desk).contents(), "时钟 aa = A + ab + a;\n");
        desk.click("Replace all");
        QCOMPARE(front(desk).contents(), "时钟 aaaa = aa + aab + aa;\n");
        front(desk).undo();
        front(desk).undo();
        QCOMPARE(front(desk).contents(), text);
        desk.find<QLineEdit>("Find").parentWidget()->findChild<QCheckBox*>()->click();
        desk.click("Replace all");
        QCOMPARE(front(desk).contents(), "时钟 aa = A + ab + aa;\n");
    }

    void theTreeOpensTheDesignsFiles() {
        Desk desk("gravity", laptop);
        desk.key(Qt::Key_E, QTest::Click, Qt::ControlModifier | Qt::ShiftModifier);
        auto& tree = desk.find<QTreeWidget>("Files");
        QTRY_VERIFY(tree.isVisible());
        QTreeWidgetItem* shared = tree.findItems("vga_timing.sv", Qt::MatchRecursive).value(0);
        QCOMPARE(shared->parent()->text(0), "../../lib");
        tree.scrollToItem(shared);
        desk.mouse(QTest::MouseClick, *tree.viewport(), tree.visualItemRect(shared).center());
        QCOMPARE(front(desk).name(), "vga_timing.sv");
    }

    void aSignalLeadsToItsSourceAndShowsItsValueThere() {
        Desk desk("gravity", laptop);
        desk.pause();
        desk.dock("hierarchy").raise();
        auto& tree = desk.find<SignalTree>("Hierarchy");
        desk.click("Search signals");
        desk.type("player.y_q");
        QTreeWidgetItem* signal = tree.findItems("y_q", Qt::MatchRecursive).value(0);
        const std::string path = SignalTree::sourceOf(*signal).toStdString();
        for (QTreeWidgetItem* row : {signal->parent(), signal}) {
            tree.setCurrentItem(row);
            QContextMenuEvent menu(QContextMenuEvent::Mouse, {5, 5}, tree.mapToGlobal(QPoint(5, 5)));
            QApplication::sendEvent(tree.viewport(), &menu);
            desk.choose("Show in the code");
            QVERIFY(front(desk).text(caretLine(desk) - 1).contains(row->text(0)));
        }
        QCOMPARE(front(desk).name(), "gravity_player.sv");
        QVERIFY(front(desk).isReadOnly() && desk.find("About this file").isVisible());
        QTRY_VERIFY(front(desk).width() > 600 && desk.dock("monitor").width() > 450);
        QCOMPARE(desk.window().size(), laptop);

        SourceTab& tab = front(desk);
        const int line = caretLine(desk) - 1;
        const long at = tab.positionFromLineIndex(line, static_cast<int>(tab.text(line).indexOf("y_q")) + 1);
        const QPoint point(static_cast<int>(tab.SendScintilla(tab.SCI_POINTXFROMPOSITION, 0UL, at)),
                           static_cast<int>(tab.SendScintilla(tab.SCI_POINTYFROMPOSITION, 0UL, at)) + 4);
        QHelpEvent hover(QEvent::ToolTip, point, tab.viewport()->mapToGlobal(point));
        QApplication::sendEvent(tab.viewport(), &hover);
        QVERIFY(QTextDocumentFragment::fromHtml(QToolTip::text())
                    .toPlainText()
                    .startsWith(QString("%1 = %2 ").arg(path.c_str()).arg(desk.read(path))));
    }

    void keysGoToTheEditorOrTheGameButNeverBoth() {
        Desk desk("gravity", laptop);
        edit(desk, desk.file("a.v"), "");
        desk.key(Qt::Key_Space);
        desk.key(Qt::Key_Escape);
        desk.key(Qt::Key_Space);
        // Space flips a switch, so a second one would flip it back.
        desk.pause();
        QCOMPARE(desk.view().board.raised.size(), 1U);
        QCOMPARE(front(desk).contents(), " ");
    }

    void copiesStandAloneAndOverwriteNothing() {
        const QTemporaryDir place;
        QStringList originals;
        for (const BuiltIn& game : builtInDesigns())
            originals << ":/rtl/games/" + game.name;
        for (const Original& original : designTemplates())
            originals << original.folder;
        QVERIFY(designTemplates().size() >= 5);
        for (const QString& original : originals) {
            const QString target = place.filePath(original.section('/', -1));
            copyDesign(original, target);
            const DesignFile copy = DesignFile::read(target);
            std::vector<Quoted> used = copy.recipe.sources;
            used.insert(used.end(), copy.recipe.fpgaSources.begin(), copy.recipe.fpgaSources.end());
            for (const Recipe::Rom& rom : copy.recipe.roms)
                used.push_back(rom.picture);
            for (const Quoted& name : used) {
                const QFileInfo file(QDir::cleanPath(QDir(target).filePath(name.text.c_str())));
                QVERIFY(file.filePath().startsWith(target + "/"));
                QVERIFY(file.permission(QFile::WriteOwner));
            }
            writeFile(target + "/design.toml", "mine");
            QVERIFY_THROWS_EXCEPTION(Error, copyDesign(original, target));
            QCOMPARE(readFile(target + "/design.toml"), "mine");
        }
    }

    void aNewDesignCanBeCancelledAndTheWindowClosedWhileItBuilds() {
        Desk desk("gravity", laptop);
        desk.choose("New design…");
        const QList<QLineEdit*> fields = dialog(desk).findChildren<QLineEdit*>();
        for (QLineEdit* field : fields)
            field->setText(field->accessibleName() == "Name" ? "first try" : desk.file(""));
        press(dialog(desk), "Create");
        QVERIFY(QFile::exists(desk.file("first try/design.toml")));
        QVERIFY(desk.shown("Build").contains("Building first try"));
        press(desk.find("Build"), "Cancel");
        desk.await([&] { return desk.shown("Build").contains("cancelled"); });
        QCOMPARE(desk.workbench().design()->name(), "gravity");

        desk.window().project().rebuild();
        QSignalSpy progress(&desk.window().project(), &Project::progressed);
        desk.await([&] { return !progress.empty(); });
        desk.reopen();
        emit desk.window().menuBar()->actions().front()->menu()->aboutToShow();
        desk.choose(QFileInfo(desk.file("first try")).canonicalFilePath());
        QCOMPARE(desk.window().project().state(), Project::State::Building);
    }

    void aFolderIsBoundEditedAndRebuilt() {
        using enum Project::State;
        Desk desk("gravity", laptop);
        desk.pause();
        const QString folder = makeTiny(desk);
        drop(desk, folder);
        awaitBuild(desk, Failed);
        QCOMPARE(desk.find<QComboBox>("sw[1]").currentText(), "SW1");
        desk.find<QComboBox>("sw[0]").setCurrentText("SW1");
        QVERIFY_THROWS_EXCEPTION(Error, press(dialog(desk), "Run"));
        desk.find<QComboBox>("sw[0]").setCurrentText("SW7");
        press(dialog(desk), "Run");
        returnToWindow(desk);
        QCOMPARE(desk.workbench().design()->name(), "gravity");
        awaitBuild(desk, Ready);
        desk.await([&] { return desk.read("answer") == 41; });
        QCOMPARE(QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot), {"tiny.v"});
        QVERIFY(desk.find("Report").findChild<QTextEdit*>()->toPlainText().contains("sw[0] → SW7"));

        auto& analyzer = *desk.dock("analyzer").findChild<Instrument*>();
        analyzer.add("answer");
        emit desk.find<SignalTree>("Hierarchy").watchRequested("answer");
        desk.workbench().act({Action::Kind::Set, "SW7", 1});
        desk.choose("Contacts bounce");
        desk.choose("Slower");
        desk.await([&] { return desk.view().board.raised.contains("SW7") && desk.view().wantedSpeed == 0.5; });

        desk.key(Qt::Key_E, QTest::Click, Qt::ControlModifier);
        retype(desk, "41", "nothing");
        front(desk).goToLine(1);
        const DesignPtr good = desk.workbench().design();
        desk.key(Qt::Key_F9);
        awaitBuild(desk, Failed);
        QVERIFY(desk.workbench().design() == good && desk.view().running);
        QCOMPARE(caretLine(desk), 3);
        front(desk).goToLine(1);
        auto& problems = desk.find<QTreeWidget>("List of problems");
        QVERIFY(problems.topLevelItem(0)->text(2).contains("nothing"));
        desk.mouseOnRow(QTest::MouseClick, problems, problems.model()->index(0, 1));
        QCOMPARE(caretLine(desk), 3);

        // As another editor saves it: by renaming a new file over the old.
        writeFile(folder + "/tiny.v", QByteArray(tinyDesign).replace("41", "42"));
        awaitBuild(desk, Ready);
        desk.await([&] { return desk.read("answer") == 42 && desk.view().channels.contains("answer"); });
        QVERIFY(front(desk).contents().contains("42"));
        QVERIFY(desk.view().board.raised.contains("SW7") && desk.view().board.bouncing);
        QCOMPARE(desk.view().wantedSpeed, 0.5);
        QCOMPARE(desk.find<SignalTree>("Watch list").topLevelItemCount(), 1);

        desk.dock("console").raise();
        desk.workbench().act({Action::Kind::Set, "SW1", 1});
        desk.await([&] { return desk.find<QPlainTextEdit>("Printed lines").toPlainText().contains("answer 42"); });
        desk.await([&] { return desk.notice().contains("tiny.v:6"); });

        desk.window().project().saveChoices();
        QVERIFY(readFile(folder + "/design.toml").contains("SW7"));
        QVERIFY(desk.window().project().openBuiltIn("board-test"));
        desk.await([&] { return desk.workbench().view() && desk.view().frame; });
    }

    void aRomWithSeveralFilesIsAskedAboutWithPictures() {
        Desk desk("gravity", laptop);
        const QString folder = makeTiny(desk, "module tiny (input clk, output [11:0] led);\n  reg [3:0] at;\n"
                                              "  sprite rom (.clka(clk), .addra(at), .douta(led));\nendmodule\n");
        for (const auto& [name, word] : {std::pair("/red.coe", "F00"), std::pair("/yellow.coe", "FF0")})
            writeFile(folder + name, "memory_initialization_radix=16;\nmemory_initialization_vector=" +
                                         (word + QByteArray(",")).repeated(15) + word + ";\n");
        desk.window().project().open(folder, {.board = "sword", .pins = {{"clk", "CLK"}}});
        awaitBuild(desk, Project::State::Failed);
        auto& gallery = desk.find<QListWidget>("sprite");
        QListWidgetItem* yellow = gallery.findItems("yellow.coe", Qt::MatchExactly).value(0);
        QVERIFY(yellow && gallery.count() == 2);
        desk.await([&] { return yellow->icon().pixmap(144, 108).toImage().pixelColor(72, 54) == Qt::yellow; });
        QVERIFY_THROWS_EXCEPTION(Error, press(dialog(desk), "Run"));
        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, gallery.visualItemRect(yellow).center());
        press(dialog(desk), "Save in design.toml and run");
        QCOMPARE(DesignFile::read(folder).recipe.memories.at("sprite"), "yellow.coe");
    }

    void withoutVerilatorTheGamesStillPlay() {
        const QByteArray before = qEnvironmentVariable("SWORDSIM_VERILATOR", "verilator").toLocal8Bit();
        const auto restore = qScopeGuard([&] { qputenv("SWORDSIM_VERILATOR", before); });
        Desk desk("gravity", laptop);
        qputenv("SWORDSIM_VERILATOR", desk.file("absent").toLocal8Bit());
        copyDesign(designTemplates().front().folder, desk.file("mine"));
        desk.choose("Open project…");
        desk.pickFile(desk.file("mine/design.toml"));
        awaitBuild(desk, Project::State::Failed);
        QVERIFY2(desk.shown("Build").contains("install", Qt::CaseInsensitive), qPrintable(desk.shown("Build")));
        const SimTime then = desk.view().now;
        desk.await([&] { return desk.view().now > then; });
    }
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == "--type-and-wait")
        return typeAndWait(QApplication::arguments().mid(2));
    EditorTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "EditorTest.moc"
