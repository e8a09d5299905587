#include "core/files/Files.h"
#include "core/teaching/Lesson.h"
#include "tests/support/Rig.h"
#include "tests/ui/Desk.h"
#include "ui/common/Markdown.h"
#include "ui/common/Style.h"
#include "ui/dialogs/Manual.h"
#include "ui/lessons/LessonPlayer.h"

#include <QtWidgets>

#include <random>

using namespace swordsim;

namespace {

const QStringList layoutEntries{"Layout for signals", "Layout for code", "Layout for the schematic",
                                "Layout for the test bench", "Layout for playing"};

QList<Dock*> docksInSight(Desk& desk) {
    QCoreApplication::processEvents();
    QList<Dock*> docks = desk.window().findChildren<Dock*>();
    docks.removeIf([](const Dock* dock) { return dock->visibleRegion().isEmpty(); });
    return docks;
}

QMap<QString, QRect> placesOfDocks(Desk& desk) {
    QMap<QString, QRect> places;
    for (const Dock* dock : docksInSight(desk))
        places[dock->objectName()] = dock->geometry();
    return places;
}

bool canBeScrolledTo(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    return parent && (parent->inherits("QScrollArea") || canBeScrolledTo(*parent));
}

/// The buttons and fields that are cut off, or squeezed until they cannot be used.
QStringList controlsOutOfReach(const Dock& dock) {
    QStringList names;
    for (const QWidget* widget : dock.findChildren<QWidget*>()) {
        const bool isControl =
            widget->inherits("QAbstractButton") || widget->inherits("QComboBox") || widget->inherits("QLineEdit");
        if (!isControl || !widget->isVisible() || canBeScrolledTo(*widget))
            continue;
        const QRect place(widget->mapTo(&dock, QPoint()), widget->size());
        if (!dock.rect().contains(place) || place.width() < 10)
            names << dock.objectName() + ": " + widget->accessibleName();
    }
    return names;
}

bool hasColour(const QImage& image, const QColor& colour) {
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (image.pixelColor(x, y) == colour)
                return true;
    return false;
}

/// The targets of the links in the text that is shown.
QStringList linksIn(const QTextEdit& view) {
    QStringList links;
    for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next())
        for (const QTextLayout::FormatRange& range : block.textFormats())
            if (range.format.isAnchor())
                links << range.format.anchorHref();
    links.removeDuplicates();
    return links;
}

} // namespace

/// What the window puts on the screen: layouts that fit, and pages of text.
class ScreenTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useScratchCache(); }

    void everyLayoutFitsTheSmallestScreen() {
        const QSize smallest(1280, 660);
        Desk desk("snake-bluetooth", smallest);
        desk.pause();
        QStringList faults;
        for (const QString& entry : layoutEntries) {
            desk.choose(entry);
            for (Dock* dock : desk.window().findChildren<Dock*>()) {
                dock->raise();
                if (docksInSight(desk).contains(dock))
                    faults += controlsOutOfReach(*dock);
            }
            QCOMPARE(desk.window().minimumSizeHint().expandedTo(smallest), smallest);
        }
        faults.removeDuplicates();
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void theFullScreenOutlastsLessonsAndDesigns() {
        Desk desk("gravity");
        desk.key(Qt::Key_F11);
        desk.await([] { return theme().look.scale > 1; });
        desk.window().findChild<LessonPlayer*>()->open(builtInLessons().front());
        desk.await([&] { return desk.find("Lesson").isVisible(); });
        desk.window().project().openBuiltIn("dino");
        QCoreApplication::processEvents();
        QVERIFY(desk.window().isFullScreen());
        QVERIFY(desk.window().screen()->geometry().contains(desk.window().geometry()));
    }

    void aDesignWithoutVgaHasNoMonitor() {
        Desk desk("gravity");
        desk.window().project().open(SWORDSIM_SOURCE "/rtl/templates/gates");
        QTRY_VERIFY_WITH_TIMEOUT(desk.window().project().state() == Project::State::Ready, 300'000);
        const QMap<QString, QRect> places = placesOfDocks(desk);
        QVERIFY(!places.contains("monitor"));
        for (const QString large : {"board", "schematic"})
            QVERIFY2(places.value(large).width() > desk.window().width() / 2, qPrintable(large));
        desk.window().project().openBuiltIn("gravity");
        QVERIFY(placesOfDocks(desk).contains("monitor"));
    }

    void oneKeyEnlargesAPaneAndRestoresIt() {
        Desk desk("gravity");
        desk.pause();
        const QMap<QString, QRect> before = placesOfDocks(desk);
        desk.mouse(QTest::MouseMove, desk.dock("board"));
        desk.key(Qt::Key_F10);
        QCOMPARE(placesOfDocks(desk).keys(), QStringList{"board"});
        QCOMPARE(desk.dock("board").width(), desk.window().width());
        desk.key(Qt::Key_F10);
        QCOMPARE(placesOfDocks(desk), before);

        // The enlarged pane is not what is remembered.
        desk.key(Qt::Key_F10);
        desk.reopen();
        QCOMPARE(placesOfDocks(desk).keys(), before.keys());
    }

    void damagedSettingsGiveTheUsualLayout() {
        Desk desk("gravity");
        const QMap<QString, QRect> usual = placesOfDocks(desk);
        std::mt19937 random(1);
        for (int round = 0; round < 3; ++round) {
            desk.dock("analyzer").close();
            desk.reopen([&](QSettings& settings) {
                for (const QString& key : settings.allKeys().filter(QRegularExpression("^(layouts|window)/"))) {
                    QByteArray bytes = settings.value(key).toByteArray();
                    if (key == "window/layout" || round == 0)
                        bytes = "77";
                    else if (round == 1)
                        bytes.chop(bytes.size() / 2);
                    else
                        bytes[static_cast<qsizetype>(8 + random() % (bytes.size() - 8))] ^= 0x40;
                    settings.setValue(key, bytes);
                }
            });
            QCOMPARE(placesOfDocks(desk), usual);
        }
    }

    void aTextShowsOnlyThePicturesThatItIsGiven() {
        applyTheme();
        const QTemporaryDir folder;
        QImage canary(40, 40, QImage::Format_RGB32);
        canary.fill(Qt::magenta);
        const QString path = folder.filePath("private.png");
        QVERIFY(canary.save(path));
        const QString text = QString("![a](%1) ![b](file://%1) ![c][d] <img src='%1'>\n\n[d]: %1").arg(path);
        QTextEdit view;
        view.show();
        showMarkdown(view, text, 5);
        QVERIFY(!hasColour(view.grab().toImage(), Qt::magenta));
        showMarkdown(view, text, 5, [&](const QString&) { return canary; });
        QVERIFY(hasColour(view.grab().toImage(), Qt::magenta));
    }

    void helpOpensTheManualWhoseLinksAndPicturesExist() {
        Desk desk("gravity");
        desk.pause();
        desk.choose("Manual");
        auto& page = desk.find<QTextBrowser>("Page of the manual");
        QVERIFY(page.isVisible());
        QVERIFY(linksIn(page).contains("window.md"));
        emit page.anchorClicked(QUrl("window.md"));
        QTRY_VERIFY(page.toPlainText().startsWith("The window"));

        QStringList faults;
        for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); pages.hasNext();) {
            const QFileInfo file(pages.next());
            showMarkdown(page, readText(file.filePath()), 0, [&](const QString& name) {
                if (!file.dir().exists(QDir::cleanPath(name)))
                    faults << file.fileName() + " shows " + name;
                return QImage();
            });
            for (const QString& link : linksIn(page))
                if (!link.contains("://") && !hasTarget(file, QUrl(link)))
                    faults << file.fileName() + " links to " + link;
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void clicksLeadFromAValueToItsCauses() {
        Desk desk("gravity");
        desk.key(Qt::Key_Return);
        desk.await([&] { return desk.view().monitor.frames > 20; });
        desk.pause();
        emit desk.workbench().whyAsked("mode");
        auto& page = desk.find<QTextBrowser>("Causes");
        desk.await([&] { return page.toPlainText().contains("It changed from"); });
        QVERIFY(docksInSight(desk).contains(&desk.dock("why")));
        QVERIFY(page.toPlainText().startsWith("mode = PLAY"));

        emit page.anchorClicked(QUrl("ask:0:0"));
        desk.await([&] { return linksIn(page).contains("code:1"); });
        const SimTime paused = desk.view().now;
        emit page.anchorClicked(QUrl("moment:0"));
        desk.await([&] { return desk.view().now < paused; });
        const std::int64_t playing = desk.read("mode");
        const SimTime changed = desk.view().now;
        desk.key(Qt::Key_F4);
        desk.await([&] { return desk.view().now < changed; });
        QVERIFY(desk.read("mode") != playing);

        emit desk.workbench().changeSought("mode", 1);
        desk.await([&] { return desk.view().now == changed; });
        emit page.anchorClicked(QUrl("code:0"));
        QTRY_VERIFY(docksInSight(desk).contains(&desk.dock("editor")));
    }

private:
    static bool hasTarget(const QFileInfo& from, const QUrl& link) {
        const QString path =
            link.path().isEmpty() ? from.filePath() : QDir::cleanPath(from.dir().filePath(link.path()));
        if (!QFile::exists(path))
            return false;
        const auto isTarget = [&](const QString& line) {
            return line.startsWith('#') && anchorOfHeading(line.section(' ', 1)) == link.fragment();
        };
        return !link.hasFragment() || std::ranges::any_of(readText(path).split('\n'), isTarget);
    }
};

QTEST_MAIN(ScreenTest)
#include "ScreenTest.moc"
