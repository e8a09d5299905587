#include "core/files/InspectorFile.h"
#include "core/files/DesignFile.h"
#include "core/files/Files.h"
#include "tests/support/Rig.h"

#include <QStringConverter>
#include <QTemporaryDir>
#include <QTest>

using namespace swordsim;

namespace {

const Manifest::Outline savedOutline{{"x * 16"}, {"y * 16"}, {"16"}, {"16"}};
const Manifest::Value savedValue{"pc", "a \"b\" \\ 分", {"cpu.pc"}, Manifest::Format::Hex};

Manifest::Table savedTable(const std::string& name) {
    return {name, "cubes", 31, {{"x", "x", {"x[slot]"}}, {"y", "y", {"y[slot]"}}}, Quoted{"x"}, savedOutline, 1};
}

/// True if `after` has every byte of `before`, in the same order.
bool keepsAllOf(const QByteArray& before, const QByteArray& after) {
    qsizetype at = 0;
    for (const char byte : before) {
        at = after.indexOf(byte, at) + 1;
        if (at == 0)
            return false;
    }
    return true;
}

} // namespace

class InspectorFileTest : public QObject {
    Q_OBJECT

private slots:
    void addsToTheUsersText_data() {
        QTest::addColumn<QByteArray>("before");
        const QByteArray plain =
            "format = 1 # mine\n\n[[table]]\nname = 'old' # kept\nslots = 2\n\n[uart]\nbaud = 300\n";
        const QByteArray old = "table = [{ name = 'old', slots = 2 }]\n";
        QTest::newRow("plain") << plain;
        QTest::newRow("CRLF") << QByteArray(plain).replace("\n", "\r\n");
        QTest::newRow("no last line end") << plain + "# the end";
        QTest::newRow("byte order mark") << "\xEF\xBB\xBF" + old + "format = 1\n";
        QTest::newRow("GBK") << QByteArray(plain).replace("mine", "\xCA\xB1\xD6\xD3\xB7\xD6\xC6\xB5");
        QTest::newRow("GBK with the byte of a backslash") << "title = \"\x95\x5C\"\n" + plain;
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom).encode(QString(plain)));
        QTest::newRow("inline lists") << "format = 1\nvalue = [{ name = 'v', label = '分数', read = 'v' }, ] # ]\n" +
                                             old;
        QTest::newRow("empty list") << "format = 1\nvalue = []\n" + old;
        QTest::newRow("lists of the board") << plain + "[[on.sword.value]]\nname = 'v'\nread = 'v'\n";
    }

    void addsToTheUsersText() {
        QFETCH(QByteArray, before);
        const QTemporaryDir folder;
        writeFile(folder.filePath("design.toml"), before);
        saveInspectors(folder.path(), "sword", {savedValue}, {savedTable("old"), savedTable("cube")});

        const QByteArray after = readFile(folder.filePath("design.toml"));
        QVERIFY2(keepsAllOf(before, after), after);
        QCOMPARE(after.count("\r\n"), before.contains("\r\n") ? after.count('\n') : 0);
        const Manifest manifest = DesignFile::read(folder.path(), "sword").manifest;
        QCOMPARE(manifest.values.back().label, savedValue.label);
        QCOMPARE(manifest.values.back().format, Manifest::Format::Hex);
        QCOMPARE(manifest.tables.size(), 2U);
        QCOMPARE(manifest.tables[0].slotCount, 2);
        QCOMPARE(manifest.tables[0].outline.value_or(Manifest::Outline()).y.text, "y * 16");
        QCOMPARE(manifest.tables[1].first, 1);
        QCOMPARE(manifest.tables[1].columns.back().read.text, "y[slot]");
        QCOMPARE(manifest.tables[1].active.value_or(Quoted()).text, "x");

        saveInspectors(folder.path(), "sword", {savedValue}, {savedTable("old"), savedTable("cube")});
        QCOMPARE(readFile(folder.filePath("design.toml")), after);
    }

    void changesOnlyTheExpressionsOfAnOutline() {
        const QTemporaryDir folder;
        const QByteArray text = "format = 1\n[[table]]\nname = 'old'\nslots = 2\n[table.outline]\n"
                                "height = H # tall\nx = X\ny = Y\nwidth = H\n";
        const auto with = [&](const char* x, const char* y, const char* size) {
            return QByteArray(text).replace("X", x).replace("Y", y).replace("H", size);
        };
        writeFile(folder.filePath("Design.toml"), with("'1'", "'''2'''", "\"3\""));
        saveInspectors(folder.path(), "sword", {}, {savedTable("old")});
        QCOMPARE(readFile(folder.filePath("Design.toml")), with("\"x * 16\"", "\"y * 16\"", "\"16\""));
    }

    void tellsChineseNamesApart() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("design.toml"),
                  "format = 1\ntable = [{ name = '蛇身', slots = 2 }, { name = '食物', slots = 2 }]\n");
        saveInspectors(folder.path(), "sword", {}, {savedTable("食物")});
        const Manifest manifest = DesignFile::read(folder.path(), "sword").manifest;
        QCOMPARE(manifest.tables.size(), 2U);
        QVERIFY(!manifest.tables[0].outline && manifest.tables[1].outline);
    }

    void leavesAWrongFileAlone() {
        const QTemporaryDir folder;
        for (const char* text : {"format = 1\ntitle = \n", "format = 1\nvalue = 3\n"}) {
            writeFile(folder.filePath("design.toml"), text);
            const QString error = errorOf([&] { saveInspectors(folder.path(), "sword", {savedValue}, {}); });
            QVERIFY2(error.contains("design.toml:"), qPrintable(error));
            QCOMPARE(readFile(folder.filePath("design.toml")), text);
        }
    }
};

QTEST_GUILESS_MAIN(InspectorFileTest)
#include "InspectorFileTest.moc"
