#pragma once

#include "ui/common/Banner.h"

#include <QSet>

namespace swordsim {

/// A strip across the bottom of a pane for what the real hardware would do wrong.
class WarningBanner : public Banner {
    Q_OBJECT

public:
    WarningBanner(const QString& name, QWidget* pane);

    /// Hides the banner if there are none. What the user has dismissed stays away, even when its figures change.
    void showWarnings(const std::vector<std::string>& warnings);
    /// Lets dismissed warnings appear again. Call it when another design is loaded.
    void forgetDismissed() { dismissed_.clear(); }

private:
    QStringList shown_;
    QSet<QString> dismissed_;
};

} // namespace swordsim
