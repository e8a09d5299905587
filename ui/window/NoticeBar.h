#pragma once

#include "ui/common/Banner.h"
#include "ui/state/Workbench.h"

namespace swordsim {

/// A strip for what went wrong, why the engine paused, or how far a long seek has got.
class NoticeBar : public Banner {
    Q_OBJECT

public:
    explicit NoticeBar(Workbench& workbench);

private:
    void showView(const ViewPtr& view);
    void tell(const QString& text, const QColor& colour);

    Workbench& workbench_;
    std::string notice_;
    bool seeking_ = false;
};

} // namespace swordsim
