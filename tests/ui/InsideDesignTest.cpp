#include "core/files/Files.h"
#include "core/project/BuiltIn.h"
#include "tests/support/Rig.h"
#include "tests/ui/Desk.h"
#include "ui/common/SignalDrag.h"
#include "ui/panes/editor/EditorTabs.h"
#include "ui/panes/hierarchy/Disassembler.h"
#include "ui/panes/hierarchy/InstructionModel.h"
#include "ui/panes/hierarchy/SignalTree.h"
#include "ui/panes/inspectors/InspectorsPane.h"
#include "ui/panes/monitor/MonitorPane.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace swordsim;

namespace {

/// The headings, or the cells of a line, with a space between each two.
QString lineOf(const QTableView& table, int line) {
    const QAbstractItemModel& model = *table.model();
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column)
        cells << (line < 0 ? model.headerData(column, Qt::Horizontal) : model.index(line, column).data()).toString();
    return cells.join(' ').simplified();
}

void openMenuAt(QWidget& widget, QPoint at) {
    QContextMenuEvent event(QContextMenuEvent::Mouse, at, widget.mapToGlobal(at));
    QApplication::sendEvent(&widget, &event);
}

/// The entries of a submenu of the context menu that is open.
QList<QAction*> entriesUnder(const QString& title) {
    for (const QMenu* menu : QApplication::activePopupWidget()->findChildren<QMenu*>())
        if (menu->title() == title)
            return menu->actions();
    return {};
}

} // namespace

/// What the window shows of a design that has no inspectors of its own. Each test starts at power-on.
class InsideDesignTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> desk_;
    DesignPtr design_;

    void awaitAnotherBuild() {
        const DesignPtr before = desk_->workbench().design();
        const auto isBuilt = [&] { return desk_->workbench().design() != before && desk_->workbench().view(); };
        const auto hasEnded = [&] { return isBuilt() || desk_->window().project().state() == Project::State::Failed; };
        if (!QTest::qWaitFor(hasEnded, 300'000) || !isBuilt())
            throw Error("the build failed: " + desk_->shown("Build").toStdString());
    }

    void step() {
        const std::int64_t score = desk_->read("u_snake.score");
        desk_->workbench().act({Action::Kind::Set, "SW0", 1});
        desk_->await([&] { return desk_->read("u_snake.score") > score; });
        desk_->workbench().act({Action::Kind::Set, "SW0", 0});
        desk_->await([&] { return desk_->read("was_up") == 0; });
    }

    SlotTable& table(const QString& label) { return desk_->find<SlotTable>(label); }

    QStringList tableLabels() const {
        QStringList labels;
        for (const SlotTable* table : desk_->window().findChildren<SlotTable*>())
            labels << table->accessibleName();
        labels.sort();
        return labels;
    }

    void showInspectors() {
        desk_->dock("inspectors").setWanted(true);
        desk_->dock("inspectors").raise();
    }

    void dropOnInspectors(const QByteArray& sources) {
        QMimeData data;
        data.setData(signalMimeType, sources);
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(desk_->window().findChild<InspectorsPane*>(), &enter);
        QApplication::sendEvent(desk_->window().findChild<InspectorsPane*>(), &drop);
    }

    std::map<QString, QRectF> lastingOutlines() const {
        std::map<QString, QRectF> found;
        for (const Spotlight::Outline& outline : desk_->window().findChild<Spotlight*>()->outlines(desk_->view()))
            if (outline.isAlwaysShown)
                found[outline.name] = outline.pixels;
        return found;
    }

    SourceTab& code() { return *desk_->find<EditorTabs>("Open files").current(); }

    /// Shows the line that has `text`, and gives the point of the character after the "|" in that.
    QPoint pointAt(const QString& text) {
        const QString path = QFileInfo(desk_->file("arcade/arcade.sv")).canonicalFilePath();
        const QString source = readText(path);
        const qsizetype at = source.indexOf(QString(text).remove('|')) + text.indexOf('|');
        emit desk_->workbench().lineRequested(path, static_cast<int>(source.left(at).count('\n')) + 1);
        QCoreApplication::processEvents();
        code().recolor();
        code().SendScintilla(SourceTab::SCI_GOTOPOS, static_cast<long>(at));
        return code().caretPoint();
    }

    QString tipAt(const QString& text) {
        const QPoint point = pointAt(text);
        QHelpEvent hover(QEvent::ToolTip, point, code().viewport()->mapToGlobal(point));
        QApplication::sendEvent(code().viewport(), &hover);
        return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText().simplified();
    }

private slots:
    void initTestCase() {
        useScratchCache();
        desk_ = std::make_unique<Desk>("gravity");
        desk_->pause();
        QDir().mkdir(desk_->file("arcade"));
        for (const QString name : {"/arcade.sv", "/arcade.xdc", "/design.toml"})
            writeFile(desk_->file("arcade") + name, readFile(SWORDSIM_SOURCE "/tests/design/fixtures/arcade" + name));
        desk_->window().project().open(desk_->file("arcade"));
        awaitAnotherBuild();
        design_ = desk_->workbench().design();
    }

    void init() {
        desk_->workbench().open(design_);
        desk_->await([this] { return desk_->workbench().view() != nullptr; });
        showInspectors();
    }

    void cleanupTestCase() { desk_.reset(); }

    void arraysBecomeTablesAndCountersValues() {
        QCOMPARE(tableLabels(), QStringList({"cube", "lines", "star", "trail"}));
        QCOMPARE(lineOf(table("cube"), -1), "# x y is_exist");
        QCOMPARE(lineOf(table("trail"), -1), "# x y life");
        QCOMPARE(lineOf(table("lines"), -1), "# valid tag");
        QTRY_COMPARE(desk_->shown("phase"), "RESTING");
        step();
        QTRY_COMPARE(desk_->shown("phase"), "MOVING");
        QCOMPARE(desk_->shown("score"), "1");
        QCOMPARE(desk_->shown("pc"), "80000004");
        QCOMPARE(lineOf(table("cube"), 1), "1 7 2 1");
        // It has too many slots to show them all, so its only live one comes first.
        desk_->window().findChild<Spotlight*>()->aim(Spotlight::Target{1, 38});
        QTRY_COMPARE(lineOf(table("trail"), 0), "38 100 50 1");

        // The ROM, the heap and the copy of the trail are no tables.
        openMenuAt(desk_->find("score"), {5, 5});
        QStringList offered;
        for (const QAction* entry : entriesUnder("Add"))
            offered << entry->text();
        QCOMPARE(offered.filter("Table"), QStringList({"Table: x", "Table: lane"}));
        entriesUnder("Add").at(1)->trigger();
        QTRY_COMPARE(lineOf(table("lane"), 2), "2 3");
        dropOnInspectors("u_cpu.x");
        QTRY_COMPARE(lineOf(table("x"), 0), "1 00000005");
    }

    void aCellIsAskedAboutByItsOwnName() {
        step();
        SlotTable& trail = table("trail");
        desk_->window().findChild<Spotlight*>()->aim(Spotlight::Target{1, 38});
        QTRY_VERIFY(lineOf(trail, 0).startsWith("38"));
        desk_->mouseOnRow(QTest::MouseClick, trail, trail.model()->index(0, 3));
        QCOMPARE(desk_->workbench().selection(), "u_trail.trail_life[38]");
        desk_->click("score");
        QCOMPARE(desk_->workbench().selection(), "u_snake.score");
        const QSignalSpy asked(&desk_->workbench(), &Workbench::whyAsked);
        openMenuAt(*trail.viewport(), trail.visualRect(trail.model()->index(0, 2)).center());
        desk_->choose("Why this value?");
        QCOMPARE(asked.value(0).value(0), "u_trail.trail_y[38]");
    }

    void aClickedNameIsSelectedEverywhere() {
        auto& tree = desk_->find<SignalTree>("Hierarchy");
        const QPoint point = pointAt("+ cube|_y[0];");
        desk_->mouse(QTest::MouseClick, *code().viewport(), point);
        QCOMPARE(desk_->workbench().selection(), "u_snake.cube_y[0]");
        QCOMPARE(SignalTree::sourceOf(*tree.currentItem()), "u_snake.cube_y[0]");

        desk_->workbench().select("u_cpu.rom[700]");
        QCOMPARE(SignalTree::sourceOf(*tree.currentItem()), "u_cpu.rom[700]");
        tree.setCurrentItem(tree.findItems("score", Qt::MatchRecursive).value(0));
        QCOMPARE(desk_->workbench().selection(), "u_snake.score");
        const auto isMarked = [this](const char* text) {
            const qsizetype at = code().contents().indexOf(text);
            return code().SendScintilla(SourceTab::SCI_INDICATORVALUEAT, SourceTab::nameIndicator,
                                        static_cast<long>(at)) != 0;
        };
        QVERIFY(isMarked("score <= ") && isMarked("score]"));
        QVERIFY(!isMarked("cube_y[0];"));
    }

    void pointingAtANameShowsItsValue() {
        step();
        QCOMPARE(tipAt("arcade_pkg::|STRIDE"), "arcade_pkg::STRIDE = 100 ('h64)");
        QCOMPARE(tipAt("stage <= |EXECUTE"), "EXECUTE = 3");
        QCOMPARE(tipAt("6'(|START"), "START = 7 ('h7)");
        QCOMPARE(tipAt("phase <= |GROWN"), "GROWN = 2 ('h2)");
        QCOMPARE(tipAt("case (|phase)"), "u_snake.phase = MOVING ('h1)");
        QCOMPARE(tipAt("= |cube_x[score]"), "u_snake.cube_x[1] = 7 ('h07)");
        QCOMPARE(tipAt("= cube_x[|score]"), "u_snake.score = 1 ('h1)");
        QCOMPARE(tipAt("<= |cube_x[i-1]"), "u_snake.cube_x = {[0] 8, [1] 7, [2] 6, [3] 5}");
        QCOMPARE(tipAt("= |rom[pc[11:2]]"), "u_cpu.rom[1] = 1081651 ('h00108133)");
        QCOMPARE(tipAt("|word[11:7]"), "u_cpu.word[11:7] = 2 ('h02)");
        QCOMPARE(tipAt("lines[1].|valid"), "u_cpu.lines[1].valid = 0");
        QCOMPARE(tipAt("|lines[1].valid"), "u_cpu.lines[1] = {valid: 0, tag: 0}");
    }

    void aNameLeadsToItsDriversAndUses() {
        const auto linesUnder = [](const QString& title) {
            QStringList lines;
            for (const QAction* entry : entriesUnder(title))
                lines << entry->text().section("   ", 1);
            return lines;
        };
        // This wire is driven through a port, and read in another module.
        const QPoint point = pointAt("shown_x <= |trail_x");
        openMenuAt(*code().viewport(), point);
        QVERIFY(linesUnder("Go to a driver").contains("trail_x[38] <= trail_x[38] + 100;"));
        QCOMPARE(linesUnder("Go to a use"),
                 QStringList({"always @(posedge clk) shown_x <= trail_x;", "trail_x[38] <= trail_x[38] + 100;"}));
        entriesUnder("Go to a driver").back()->trigger();
        const QSignalSpy shown(&desk_->workbench(), &Workbench::channelRequested);
        QApplication::activePopupWidget()->close();
        int line = 0;
        int column = 0;
        code().getCursorPosition(&line, &column);
        QVERIFY(code().text(line).contains("+ 100"));

        const QPoint other = pointAt("|score <= ");
        openMenuAt(*code().viewport(), other);
        desk_->choose("Show in the analyzer");
        QCOMPARE(shown.value(0).value(0), "u_snake.score");
    }

    void aMemoryIsShownAsInstructions() {
        auto& tree = desk_->find<SignalTree>("Hierarchy");
        desk_->workbench().select("u_cpu.rom");
        openMenuAt(*tree.viewport(), {5, 5});
        desk_->choose("View as instructions");
        const auto& listing = desk_->find<QTableView>("Instructions");
        QTRY_COMPARE(lineOf(listing, 0), "▶ 80000000 00500093 addi ra, zero, 5");
        QCOMPARE(lineOf(listing, 2), "80000008 fe000ce3 beq zero, zero, 0x80000000");
        QCOMPARE(lineOf(listing, 3), "8000000c 00000000");
        step();
        QTRY_COMPARE(lineOf(listing, 1), "▶ 80000004 00108133 add sp, ra, ra");
        desk_->workbench().edit("u_cpu.rom[1]", "0x00008067");
        QTRY_COMPARE(lineOf(listing, 1), "▶ 80000004 00008067 jalr zero, 0(ra)");
        desk_->workbench().edit("u_cpu.pc", "64");
        QTRY_VERIFY(desk_->find<QLabel>("About the program counter").text().contains("0x40, outside"));
        QVERIFY(stepsByOne(*design_, "u_cpu.word_pc") && !stepsByOne(*design_, "u_cpu.pc"));
        listing.window()->close();
        desk_->window().activateWindow();
    }

    void wordsAreDecodedAsTheManualsEncodeThem() {
        // lw $9, 4($8); beq $8, $9, -2; j 0x400008; and no instruction.
        const std::vector<std::uint32_t> mips{35U << 26 | 8 << 21 | 9 << 16 | 4, 4 << 26 | 8 << 21 | 9 << 16 | 0xFFFE,
                                              2 << 26 | 0x100002, 0xFFFFFFFF};
        QCOMPARE(guessInstructionSet(mips), InstructionSet::Mips);
        QCOMPARE(disassemble(mips, {InstructionSet::Mips, true, 0x400000}),
                 QStringList({"lw     $9, 4($8)", "beq    $8, $9, 0x400000", "j      0x400008", ""}));
        // The first word would begin an instruction of 48 bits, and the second has two of 16.
        const std::vector<std::uint32_t> riscV{0x1F, 0x45014501, 0x12345 << 12 | 7 << 7 | 0x37};
        QCOMPARE(disassemble(riscV, {InstructionSet::RiscV, true}), QStringList({"", "", "lui    x7, 0x12345"}));
    }

    void whatIsPinnedAndOutlinedIsSaved() {
        const QSignalSpy refused(&desk_->workbench(), &Workbench::failed);
        dropOnInspectors("total\nshown_x\n@SW0\nclk");
        QCOMPARE(refused.size(), 1);
        emit desk_->workbench().inspectorRequested("u_snake.score * 10");
        showInspectors();
        openMenuAt(desk_->find("pc"), {5, 5});
        desk_->choose("Remove the value");
        for (const char* label : {"cube", "trail"})
            desk_->find<QToolButton>(QString("Outline ") + label).click();
        step();

        const auto check = [this] {
            QTRY_COMPARE(desk_->shown("u_snake.score * 10"), "10");
            QCOMPARE(desk_->shown("total"), "9");
            QVERIFY_THROWS_EXCEPTION(Error, desk_->find("pc"));
            QCOMPARE(lineOf(table("trail"), -1), "# x y life shown_x");
            // The snake's picture compares its cubes with pixel_x[8:3], so a cube has 8 pixels.
            const std::map<QString, QRectF> expected{{"cube [0]", {64, 16, 8, 8}},
                                                     {"cube [1]", {56, 16, 8, 8}},
                                                     {"cube [2]", {48, 16, 8, 8}},
                                                     {"trail [38]", {95, 45, 10, 10}}};
            QCOMPARE(lastingOutlines(), expected);
        };
        check();
        desk_->workbench().reload(design_);
        desk_->await([this] { return desk_->workbench().view() != nullptr; });
        step();
        check();

        const QByteArray before = readFile(desk_->file("arcade/design.toml"));
        desk_->find<QToolButton>("Save to design.toml").click();
        QVERIFY(readFile(desk_->file("arcade/design.toml")).startsWith(before));
        awaitAnotherBuild();
        QCOMPARE(desk_->workbench().design()->manifest().tables.size(), 4U);
        QVERIFY(!desk_->find("Save to design.toml").isEnabled());
        step();
        check();
    }

    /// It comes last, because it closes the folder that the others save into.
    void anOutlineCarriesItsSlotsNumber() {
        desk_->workbench().open(loadBuiltIn("gravity"));
        desk_->workbench().act({Action::Kind::Set, "SW1", 1});
        desk_->await([this] { return desk_->workbench().view() && desk_->view().frame; });
        showInspectors();
        desk_->find<QToolButton>("Outline Obstacles").click();
        const auto isInView = [](const auto& outline) { return outline.second.right() < 640; };
        desk_->await([&] { return std::ranges::any_of(lastingOutlines(), isInView); });
        desk_->workbench().send(command::Pause{});
        desk_->await([this] { return !desk_->view().running; });

        // The number is the only text in the outline's corner, on a patch of the panes' colour.
        auto& monitor = *desk_->window().findChild<MonitorPane*>();
        const std::map<QString, QRectF> outlines = lastingOutlines();
        const QRectF pixels = std::ranges::find_if(outlines, isInView)->second;
        const QRect corner(monitor.place(pixels).topLeft().toPoint(), QSize(8, 12));
        const auto hasNumber = [&] {
            const QImage picture = monitor.grab(corner).toImage();
            int background = 0;
            for (int y = 0; y < picture.height(); ++y)
                for (int x = 0; x < picture.width(); ++x)
                    background += picture.pixelColor(x, y) == theme().screen ? 1 : 0;
            return background > 20 && background < picture.width() * picture.height() - 10;
        };
        QTRY_VERIFY(hasNumber());
        desk_->find<QToolButton>("Outline Obstacles").click();
        QVERIFY(!hasNumber());
    }
};

QTEST_MAIN(InsideDesignTest)
#include "InsideDesignTest.moc"
