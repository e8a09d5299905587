#pragma once

#include "ui/common/Pane.h"

#include <QComboBox>
#include <QSpinBox>

namespace swordsim {

/// A window that shows a memory's words as pixels, live. It closes with its design.
class MemoryPicture : public Pane {
    Q_OBJECT

public:
    MemoryPicture(Workbench& workbench, const QString& name, const Place& memory, QWidget* parent);

    const QImage& picture() const { return picture_; }

protected:
    void load(const Design&) override { close(); }
    void refresh(const View& view) override;
    void paintEvent(QPaintEvent*) override;

private:
    enum Format { Grey, Rgb444, Argb1444, Bits };

    void render();

    Place first_; ///< The memory's first word, however many dimensions the memory has.
    std::size_t count_ = 1;
    std::vector<std::uint64_t> words_;
    QImage picture_;
    QSpinBox* width_ = new QSpinBox;
    QComboBox* format_ = new QComboBox;
};

} // namespace swordsim
