#pragma once

#include "ui/panes/editor/CodeView.h"
#include "ui/panes/editor/SourceText.h"

namespace swordsim {

/// What a tab had that its file did not.
struct UnsavedEdit {
    QString path;
    SourceText source;
    QByteArray hashOfFile; ///< Of the bytes that the edits began from.
    QString design;        ///< The path of the user's design that was open, if any.

    bool operator==(const UnsavedEdit&) const = default;
};

/// One open file. It knows what the disk held when it last looked, so that neither side's changes are lost unasked.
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

    /// Asks before it overwrites another program's changes; false if the user will not. Throws Error.
    bool save();
    /// Writes the text to another file, in its encoding. Throws Error.
    void saveCopy(const QString& path) const;
    UnsavedEdit unsavedEdit(const QString& design) const;
    /// Takes the edits of an earlier run as one step that can be undone. A file that has changed since is in conflict.
    /// Throws Error.
    void restore(const UnsavedEdit& edit);
    /// Drops the edits. Without an `encoding`, one that was given before stays. Throws Error.
    void reload(const QByteArray& encoding = {});
    /// Follows the disk if there are no edits.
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
