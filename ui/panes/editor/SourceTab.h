#pragma once

#include "ui/panes/editor/CodeView.h"
#include "ui/panes/editor/SourceText.h"

namespace swordsim {

/// The text of a tab whose edits have not been saved.
struct UnsavedEdit {
    QString path;
    SourceText source;
    QByteArray hashOfFile; ///< The hash of the file as it was when the edits began.
    QString design;        ///< The path of the user's design that was open, if any.

    bool operator==(const UnsavedEdit&) const = default;
};

/// One open file. It knows what the disk held when it last looked, so it can ask before the user's edits or another
/// program's changes are lost.
class SourceTab : public CodeView {
    Q_OBJECT

public:
    /// It is empty until reload() or restore().
    explicit SourceTab(const QString& path);

    const QString& path() const { return path_; }
    QString name() const { return path_.section('/', -1); }
    const QByteArray& encoding() const { return source_.encoding; }
    bool isUnsaved() const { return isModified() || isGone_; }
    /// True if the file is no longer at its path.
    bool isGone() const { return isGone_; }
    /// True if the file has changed on disk while it had edits here.
    bool isInConflict() const { return isInConflict_; }

    /// Asks before it overwrites another program's changes, and gives false if the user refuses. Throws Error.
    bool save();
    /// Writes the text to another file, in its encoding. Throws Error.
    void saveCopy(const QString& path) const;
    UnsavedEdit unsavedEdit(const QString& design) const;
    /// Takes the edits of an earlier run as one step that can be undone. A file that has changed since is in conflict.
    /// Throws Error.
    void restore(const UnsavedEdit& edit);
    /// Reads the file again, and drops the edits. If no `encoding` is given, the one that was given last is used.
    /// Throws Error.
    void reload(const QByteArray& encoding = {});
    /// Compares the file with what was read. A changed file is read again if the tab has no edits, and is in conflict
    /// if it has.
    void lookAtDisk();
    /// Ends a conflict: the next save overwrites what is on disk now.
    void keepEdits();

signals:
    void stateChanged();

private:
    std::optional<QByteArray> bytesOnDisk() const;
    SourceText currentSource() const;

    QString path_;
    SourceText source_;
    QByteArray chosenEncoding_;
    QByteArray known_; ///< The hash of what the disk held.
    bool isGone_ = false;
    bool isInConflict_ = false;
};

} // namespace swordsim
