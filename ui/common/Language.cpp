#include "ui/common/Language.h"

#include "core/base/Translated.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QMenu>
#include <QMessageBox>
#include <QTranslator>

namespace swordsim {
namespace {

constexpr auto languageKey = "view/language";

} // namespace

void installLanguage(const QSettings& settings) {
    const QString chosen = settings.value(languageKey).toString();
    installLanguage(QLocale(chosen.isEmpty() ? QLocale::system().uiLanguages().value(0) : chosen).name());
}

void installLanguage(const QString& locale) {
    QStringList files;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"*_" + locale + ".qm"}))
        files << file.filePath();
    // Qt's own texts are translated only if ours are, because a window in two languages would confuse.
    if (!files.empty())
        files.prepend(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + locale + ".qm");
    for (const QString& file : files)
        if (auto* translator = new QTranslator(qApp); translator->load(file))
            QCoreApplication::installTranslator(translator);
    if (!files.empty())
        setTranslator(locale.toStdString(),
                      [](const char* english) { return QCoreApplication::translate("Core", english).toStdString(); });
}

void addLanguageMenu(QMenu& menu, QSettings& settings) {
    QMenu* languages = menu.addMenu(QObject::tr("Language"));
    auto* group = new QActionGroup(languages);
    // Each language is named in that language, so that its readers find it.
    const QList<std::pair<QString, QString>> choices{
        {"", QObject::tr("The system's")}, {"en", "English"}, {"zh_CN", "简体中文"}};
    for (const auto& [code, name] : choices) {
        QAction* action = group->addAction(languages->addAction(name));
        action->setCheckable(true);
        action->setChecked(settings.value(languageKey).toString() == code);
        QObject::connect(action, &QAction::triggered, &menu, [&menu, &settings, locale = code] {
            settings.setValue(languageKey, locale);
            // The note is in both languages, because the reader may know only the one that is not shown yet.
            auto* note = new QMessageBox(QMessageBox::Information, QObject::tr("Language"),
                                         "The language changes when swordsim is next started.\n"
                                         "语言将在下次启动 swordsim 时切换。",
                                         QMessageBox::Ok, menu.parentWidget()->window());
            note->setAttribute(Qt::WA_DeleteOnClose);
            note->open();
        });
    }
}

} // namespace swordsim
