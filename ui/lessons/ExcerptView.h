#pragma once

#include "core/teaching/LessonCode.h"
#include "ui/panes/editor/CodeView.h"

namespace swordsim {

/// A few lines of Verilog with their numbers, as large as they fit.
class ExcerptView : public CodeView {
    Q_OBJECT

public:
    ExcerptView();

    void showLines(const CodeExcerpt& shown);
    /// The height of the type.
    int textPixels() const;

    QSize minimumSizeHint() const override { return {200, 24}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();
    bool fits();

    CodeExcerpt shown_;
};

} // namespace swordsim
