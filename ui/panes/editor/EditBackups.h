#pragma once

#include "ui/panes/editor/SourceTab.h"
#include "ui/state/Background.h"

#include <QLockFile>

namespace swordsim {

/// Keeps a copy of all unsaved edits on disk, in a folder that this run of the program has locked. A folder whose lock
/// is stale has the edits of a run that crashed or was killed.
class EditBackups : public QObject {
    Q_OBJECT

public:
    EditBackups();
    /// Leaves the edits that keep() was last given on disk.
    ~EditBackups() override;

    /// Replaces the copy on disk with these edits. They are written in the background.
    void keep(std::vector<UnsavedEdit> edits);

    /// The edits that earlier runs have left behind, without those that have been saved to their files since.
    const std::vector<UnsavedEdit>& leftOver() const { return leftOver_; }
    /// Keeps `edits`, and deletes what was left over once those are on disk. Throws Error, and then deletes nothing.
    void replaceLeftOver(std::vector<UnsavedEdit> edits);

signals:
    void failed(const QString& reason);

private:
    void findLeftOver();
    /// Brings the copy on disk up to date with `wanted_`. Throws Error.
    void writeWanted();

    QString folder_;
    std::vector<UnsavedEdit> leftOver_;
    std::vector<std::pair<QString, std::unique_ptr<QLockFile>>> earlierFolders_;

    std::mutex wantedMutex_;
    std::vector<UnsavedEdit> wanted_;
    std::mutex diskMutex_; ///< Guards `written_`, `lock_` and the files.
    std::vector<UnsavedEdit> written_;
    std::unique_ptr<QLockFile> lock_;
    std::optional<Background> background_{std::in_place};
};

} // namespace swordsim
