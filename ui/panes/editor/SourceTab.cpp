#include "ui/panes/editor/SourceTab.h"

#include "core/files/Files.h"
#include "ui/common/Questions.h"

#include <QFileInfo>

namespace swordsim {
namespace {

constexpr qint64 largestEditedFile = qint64{16} << 20;

} // namespace

SourceTab::SourceTab(const QString& path)
    : CodeView(QStringList{"v", "sv", "vh", "svh", "vf"}.contains(QFileInfo(path).suffix().toLower())), path_(path) {
    setAccessibleName(name());
    setReadOnly(path.startsWith(':'));
    reload();
    connect(this, &QsciScintilla::modificationChanged, this, &SourceTab::stateChanged);
}

void SourceTab::reload(const QByteArray& encoding) {
    const QByteArray bytes = readFile(path_, largestEditedFile);
    source_ = SourceText::decode(bytes, path_, encoding.isEmpty() ? chosenEncoding_ : encoding);
    if (!encoding.isEmpty())
        chosenEncoding_ = encoding;
    known_ = bytes;
    isGone_ = isInConflict_ = false;
    setContents(source_.text);
    emit stateChanged();
}

std::optional<QByteArray> SourceTab::bytesOnDisk() const {
    return QFileInfo(path_).isFile() ? std::optional(readFile(path_)) : std::nullopt;
}

bool SourceTab::save() {
    if (!isUnsaved())
        return true;
    if (bytesOnDisk().value_or(known_) != known_ &&
        askUser(this, tr("Another program has changed %1. Overwrite its changes with yours?").arg(name()),
                {tr("Overwrite")}) != 0)
        return false;
    source_.text = contents();
    const QByteArray bytes = source_.encode(path_);
    writeFile(path_, bytes);
    known_ = bytes;
    isGone_ = isInConflict_ = false;
    SendScintilla(SCI_SETSAVEPOINT);
    emit stateChanged();
    return true;
}

void SourceTab::lookAtDisk() {
    const std::optional<QByteArray> bytes = bytesOnDisk();
    isGone_ = !bytes;
    isInConflict_ = bytes && *bytes != known_;
    if (isInConflict_ && !isModified())
        reload();
    emit stateChanged();
}

void SourceTab::keepEdits() {
    known_ = bytesOnDisk().value_or(known_);
    isInConflict_ = false;
    emit stateChanged();
}

} // namespace swordsim
