#pragma once

#include "ui/state/Background.h"
#include "ui/state/Workbench.h"

namespace swordsim {

/// Answers the workbench's requests to go to a signal's previous or next change, and to mark its changes.
class ChangeFinder : public QObject {
    Q_OBJECT

public:
    ChangeFinder(Workbench& workbench, QObject* parent);

signals:
    void marksFound(const QString& label, const std::vector<swordsim::SimTime>& moments);

private:
    void goToChange(const QString& source, int direction);
    void mark(const QString& source);
    /// Runs `search` on another thread. If it throws, the user is told why.
    void start(Background& background, std::function<void(const std::stop_token&)> search);

    Workbench& workbench_;
    Background seeking_;
    Background marking_;
};

} // namespace swordsim
