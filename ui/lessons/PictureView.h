#pragma once

#include <QWidget>

namespace swordsim {

/// A step's picture, as large as it fits.
class PictureView : public QWidget {
    Q_OBJECT

public:
    void showPicture(const QImage& picture);

    QSize minimumSizeHint() const override { return {160, 120}; }

protected:
    void paintEvent(QPaintEvent*) override;

private:
    QImage picture_;
};

} // namespace swordsim
