#include "ui/panes/editor/SourceTab.h"

#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/files/ProjectFiles.h"
#include "ui/common/Questions.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace swordsim {
namespace {

constexpr qint64 largestEditedFile = qint64{16} << 20;

QByteArray hashOfBytes(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace

SourceTab::SourceTab(const QString& path) : CodeView(hasSuffix(path, verilogSuffixes)), path_(path) {
    setAccessibleName(name());
    connect(this, &QsciScintilla::modificationChanged, this, &SourceTab::stateChanged);
}

void SourceTab::reload(const QByteArray& encoding) {
    const QByteArray bytes = readFile(path_, largestEditedFile);
    source_ = SourceText::decode(bytes, path_, encoding.isEmpty() ? chosenEncoding_ : encoding);
    if (!encoding.isEmpty())
        chosenEncoding_ = encoding;
    known_ = hashOfBytes(bytes);
    isGone_ = isInConflict_ = false;
    setReadOnly(path_.startsWith(':') || !QFileInfo(path_).permission(QFile::WriteOwner));
    setContents(source_.text);
    emit stateChanged();
}

std::optional<QByteArray> SourceTab::bytesOnDisk() const {
    return QFileInfo(path_).isFile() ? std::optional(readFile(path_)) : std::nullopt;
}

bool SourceTab::save() {
    if (!isUnsaved())
        return true;
    if (const std::optional<QByteArray> bytes = bytesOnDisk();
        bytes && hashOfBytes(*bytes) != known_ &&
        askUser(this, tr("Another program has changed %1. Overwrite its changes with yours?").arg(name()),
                {tr("Overwrite")}) != 0)
        return false;
    const QByteArray bytes = currentSource().encode(path_);
    writeFile(path_, bytes);
    known_ = hashOfBytes(bytes);
    isGone_ = isInConflict_ = false;
    SendScintilla(SCI_SETSAVEPOINT);
    emit stateChanged();
    return true;
}

void SourceTab::saveCopy(const QString& path) const {
    writeFile(path, currentSource().encode(path));
}

SourceText SourceTab::currentSource() const {
    return {contents(), source_.encoding, source_.hasByteOrderMark};
}

UnsavedEdit SourceTab::unsavedEdit(const QString& design) const {
    return {path_, currentSource(), known_, design};
}

void SourceTab::restore(const UnsavedEdit& edit) {
    setReadOnly(false);
    const QByteArray bytes = edit.source.text.toUtf8();
    SendScintilla(SCI_TARGETWHOLEDOCUMENT);
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(bytes.size()), bytes.constData());
    source_ = edit.source;
    known_ = edit.hashOfFile;
    lookAtDisk();
}

void SourceTab::lookAtDisk() {
    const std::optional<QByteArray> bytes = bytesOnDisk();
    isGone_ = !bytes;
    isInConflict_ = bytes && hashOfBytes(*bytes) != known_;
    if (isInConflict_ && !isModified())
        reload();
    emit stateChanged();
}

void SourceTab::keepEdits() {
    if (const std::optional<QByteArray> bytes = bytesOnDisk())
        known_ = hashOfBytes(*bytes);
    isInConflict_ = false;
    emit stateChanged();
}

} // namespace swordsim
